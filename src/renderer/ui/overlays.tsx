import { Check, ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import { Button, type ChoiceProps } from './controls';
import styles from './overlays.module.css';

/** A pop-up list of a few choices. For hundreds, use `ScenePicker` or a search. */
export function Picker<Id extends string>({
  label,
  options,
  value,
  onChange,
  look = 'quiet',
}: ChoiceProps<Id> & { look?: 'plain' | 'quiet' }) {
  return (
    <Aria.Select
      aria-label={label}
      placeholder={label}
      value={value ?? null}
      onChange={(id) => onChange(id as Id)}
    >
      <Button look={look}>
        <Aria.SelectValue className={styles.value}>
          {({ selectedText }) => selectedText || label}
        </Aria.SelectValue>
        <ChevronDown />
      </Button>
      <Aria.Popover className={styles.popover} offset={4}>
        <Aria.ListBox className={styles.list} items={options}>
          {(option) => (
            <Aria.ListBoxItem className={styles.item} textValue={option.label}>
              {option.label}
              {option.id === value && <Check />}
            </Aria.ListBoxItem>
          )}
        </Aria.ListBox>
      </Aria.Popover>
    </Aria.Select>
  );
}

export interface MenuItem {
  label: string;
  run: () => unknown;
  isDisabled?: boolean;
}

/** A menu that opens from the button that is its child. */
export function Menu({ items, children }: { items: readonly MenuItem[]; children: ReactNode }) {
  return (
    <Aria.MenuTrigger>
      {children}
      <Aria.Popover className={styles.popover} offset={4}>
        <Aria.Menu className={styles.list}>
          {items.map(({ label, run, isDisabled }) => (
            <Aria.MenuItem
              key={label}
              className={styles.item}
              onAction={run}
              isDisabled={isDisabled}
            >
              {label}
            </Aria.MenuItem>
          ))}
        </Aria.Menu>
      </Aria.Popover>
    </Aria.MenuTrigger>
  );
}

interface ModalProps {
  onClose: () => void;
  children: ReactNode;
}

/** A bare sheet over the window. It is open for as long as it is drawn. */
export function Sheet({ label, onClose, children }: ModalProps & { label: string }) {
  return (
    <Aria.ModalOverlay className={styles.scrim} isOpen isDismissable onOpenChange={onClose}>
      <Aria.Modal className={styles.modal}>
        <Aria.Dialog className={styles.dialog} aria-label={label}>
          {children}
        </Aria.Dialog>
      </Aria.Modal>
    </Aria.ModalOverlay>
  );
}

/** A sheet with a title, Cancel, and the given buttons after it. */
export function Dialog({
  title,
  buttons,
  onClose,
  children,
}: ModalProps & { title: string; buttons?: ReactNode }) {
  return (
    <Sheet label={title} onClose={onClose}>
      <h2 className={styles.title}>{title}</h2>
      <div className={styles.body} tabIndex={-1}>
        {children}
      </div>
      <div className={styles.buttons}>
        <Button onPress={onClose}>{buttons ? 'Cancel' : 'Close'}</Button>
        {buttons}
      </div>
    </Sheet>
  );
}
