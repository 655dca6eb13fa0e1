import { useState } from 'react';
import type { SceneChoice } from '../../core/planning/choices';
import type { WizardCard } from '../../core/planning/views/wizard';
import { Button, Dialog, TextInput } from '../ui';
import styles from './steps.module.css';

interface SceneDialogProps {
  /** Undefined for a new scene. */
  card?: WizardCard;
  onSave: (choice: SceneChoice) => void;
  onClose: () => void;
}

export function SceneDialog({ card, onSave, onClose }: SceneDialogProps) {
  const [title, setTitle] = useState(card?.title ?? '');
  const [summary, setSummary] = useState(card?.summary ?? '');
  const save = () => {
    // What is left as it was goes on following the outline.
    onSave({
      ...(title !== card?.title && { title }),
      ...(summary !== card?.summary && { summary }),
    });
    onClose();
  };
  return (
    <Dialog
      title={card ? 'Rename the scene' : 'Add a scene'}
      onClose={onClose}
      buttons={
        <Button look="primary" onPress={save}>
          {card ? 'Save' : 'Add'}
        </Button>
      }
    >
      <form className={styles.form} onSubmit={(event) => (event.preventDefault(), save())}>
        <TextInput autoFocus label="Title" value={title} onChange={setTitle} />
        <TextInput multiline label="What happens" value={summary} onChange={setSummary} />
      </form>
    </Dialog>
  );
}

interface SplitDialogProps {
  card: WizardCard;
  onSplit: (at: number) => void;
  onClose: () => void;
}

export function SplitDialog({ card, onSplit, onClose }: SplitDialogProps) {
  return (
    <Dialog title={`Split “${card.title}”`} onClose={onClose}>
      <ol className={styles.pieces}>
        {card.pieces.map((piece, index) => (
          <li key={index}>
            {index > 0 && (
              <Button
                autoFocus={index === 1}
                aria-label={`Split before: ${piece}`}
                onPress={() => (onSplit(index), onClose())}
              >
                Split here
              </Button>
            )}
            <p>{piece}</p>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
