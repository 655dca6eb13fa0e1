import { useState } from 'react';
import { run } from '../app';
import { Button, Dialog, Segmented, TextInput } from '../ui';

const VERDICTS = [
  { id: 'intentional', label: 'I meant it' },
  { id: 'misread', label: 'Throughline misread it' },
] as const;

export function ReasonDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [verdict, setVerdict] = useState<'intentional' | 'misread'>('intentional');
  const [reason, setReason] = useState('');
  const dismiss = () => {
    onClose();
    void run('dismissFinding', { id, verdict, reason: reason.trim() || undefined });
  };
  return (
    <Dialog
      title="Set this problem aside"
      onClose={onClose}
      buttons={
        <Button look="primary" onPress={dismiss}>
          Set it aside
        </Button>
      }
    >
      <div>
        <Segmented label="Why" options={VERDICTS} value={verdict} onChange={setVerdict} />
      </div>
      <TextInput
        autoFocus
        label="A note to yourself, if you like"
        placeholder="She is lying about it here"
        value={reason}
        onChange={setReason}
        onKeyDown={(event) => (event.key === 'Enter' ? dismiss() : event.continuePropagation())}
      />
    </Dialog>
  );
}
