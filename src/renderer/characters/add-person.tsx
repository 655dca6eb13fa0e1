import { type SyntheticEvent, useId, useState } from 'react';
import { run, select } from '../app';
import { Button, Dialog, TextInput } from '../ui';
import styles from './characters.module.css';

export function AddPerson({ onClose }: { onClose: () => void }) {
  const form = useId();
  const [name, setName] = useState('');
  const [role, setRole] = useState('');

  async function add(event: SyntheticEvent) {
    event.preventDefault();
    if (!(await run('addPerson', { name, role: role.trim() || undefined }))) return;
    select({ person: name.trim() });
    onClose();
  }

  const submit = (
    <Button look="primary" type="submit" form={form} isDisabled={!name.trim()}>
      Add to canon
    </Button>
  );
  return (
    <Dialog title="Add a person" buttons={submit} onClose={onClose}>
      <form id={form} className={styles.form} onSubmit={(event) => void add(event)}>
        <TextInput label="Name" value={name} onChange={setName} maxLength={80} autoFocus />
        <TextInput
          label="Who they are (optional)"
          value={role}
          onChange={setRole}
          maxLength={200}
        />
      </form>
    </Dialog>
  );
}
