import { useState } from 'react';
import { commit, run, usePreview, useQuery } from '../app';
import { Button, Dialog, TextInput } from '../ui';
import TEMPLATE from './calendar-template.md?raw';
import styles from './story-time.module.css';

interface DialogProps {
  onClose: () => void;
}

export function CalendarDialog({ onClose }: DialogProps) {
  const [text, setText] = useState(TEMPLATE);
  const { data, isCurrent } = useQuery('tryCalendar', { text });
  const add = async () => (await run('addCalendar', { text })) && onClose();
  return (
    <Dialog
      title="Describe your calendar"
      onClose={onClose}
      buttons={
        <Button look="primary" isDisabled={!isCurrent || !data?.summary} onPress={() => void add()}>
          Add to world notes
        </Button>
      }
    >
      <p className={styles.aside}>
        Change the names and numbers, and delete the lines that you do not need. Only the months are
        required.
      </p>
      <TextInput
        multiline
        autoFocus
        className={styles.template}
        hideLabel
        label="The calendar"
        value={text}
        onChange={setText}
      />
      <p role="status" className={data?.fault ? styles.fault : styles.aside}>
        {data?.fault ?? data?.summary}
      </p>
    </Dialog>
  );
}

export function PinDialog({ onClose }: DialogProps) {
  const [text, setText] = useState('');
  const { data, error, isCurrent } = usePreview('pinDayOne', text.trim() ? { text } : null);
  const ready = isCurrent && !error && text.trim() ? data : undefined;
  const pin = async () => ready && (await commit(ready)) && onClose();
  return (
    <Dialog
      title="Pin Day 1 to a date"
      onClose={onClose}
      buttons={
        <Button look="primary" isDisabled={!ready} onPress={() => void pin()}>
          Pin
        </Button>
      }
    >
      <TextInput
        autoFocus
        label="The date of Day 1"
        value={text}
        onChange={setText}
        onKeyDown={({ key }) => key === 'Enter' && void pin()}
      />
      <p role="status" className={error ? styles.fault : styles.aside}>
        {error ?? ready?.label ?? 'Your scenes keep their “Day 12”, and gain weekdays and seasons.'}
      </p>
    </Dialog>
  );
}
