import { clsx } from 'clsx';
import { Check, type LucideIcon, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import styles from './controls.module.css';
import { Hint } from './hint';

type ButtonProps = Omit<Aria.ButtonProps, 'className' | 'children'> & { className?: string };

export function Button({
  look = 'plain',
  className,
  ...props
}: ButtonProps & { look?: 'primary' | 'plain' | 'quiet'; children: ReactNode }) {
  return <Aria.Button {...props} className={clsx(styles.button, styles[look], className)} />;
}

export function IconButton({
  icon: Icon,
  label,
  className,
  ...props
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Hint text={label}>
      <Button {...props} look="quiet" aria-label={label} className={clsx(styles.icon, className)}>
        <Icon />
      </Button>
    </Hint>
  );
}

/** Words in the accent colour that lead somewhere, and wrap like any others. */
export function TextLink({
  className,
  ...props
}: Omit<Aria.LinkProps, 'className' | 'href'> & { className?: string }) {
  return <Aria.Link {...props} className={clsx(styles.link, className)} />;
}

export interface ChoiceProps<Id extends string> {
  /** Names the control for a screen reader. */
  label: string;
  options: readonly { id: Id; label: string }[];
  value: Id | undefined;
  onChange: (value: Id) => void;
}

export function Segmented<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>) {
  return (
    <Aria.ToggleButtonGroup
      aria-label={label}
      className={styles.segmented}
      disallowEmptySelection
      selectedKeys={value === undefined ? [] : [value]}
      onSelectionChange={([id]) => onChange(id as Id)}
    >
      {options.map((option) => (
        <Aria.ToggleButton key={option.id} id={option.id} className={styles.segment}>
          {option.label}
        </Aria.ToggleButton>
      ))}
    </Aria.ToggleButtonGroup>
  );
}

type FieldProps<Props> = Omit<Props, 'className' | 'children'> & {
  label: string;
  placeholder?: string;
  className?: string;
};

export function TextInput({
  label,
  hideLabel,
  multiline,
  placeholder,
  className,
  ...props
}: FieldProps<Aria.TextFieldProps> & { hideLabel?: boolean; multiline?: boolean }) {
  const Input = multiline ? Aria.TextArea : Aria.Input;
  return (
    <Aria.TextField
      {...props}
      aria-label={hideLabel ? label : undefined}
      className={clsx(styles.field, className)}
    >
      {!hideLabel && <Aria.Label className={styles.label}>{label}</Aria.Label>}
      <Input className={styles.input} placeholder={placeholder} />
    </Aria.TextField>
  );
}

export function SearchInput({
  label,
  placeholder = label,
  className,
  ...props
}: FieldProps<Aria.SearchFieldProps>) {
  return (
    <Aria.SearchField {...props} aria-label={label} className={clsx(styles.search, className)}>
      <Search />
      <Aria.Input placeholder={placeholder} />
    </Aria.SearchField>
  );
}

interface TickProps {
  isSelected: boolean;
  isDisabled?: boolean;
  onChange: (isSelected: boolean) => void;
  children: ReactNode;
}

export function Switch({ children, ...props }: TickProps) {
  return (
    <Aria.SwitchField {...props}>
      <Aria.SwitchButton className={styles.choice}>
        <span className={styles.track} />
        <span>{children}</span>
      </Aria.SwitchButton>
    </Aria.SwitchField>
  );
}

export function Checkbox({ children, ...props }: TickProps) {
  return (
    <Aria.CheckboxField {...props}>
      <Aria.CheckboxButton className={styles.choice}>
        <span className={styles.box}>
          <Check />
        </span>
        <span>{children}</span>
      </Aria.CheckboxButton>
    </Aria.CheckboxField>
  );
}
