import { Plus } from 'lucide-react';
import { useState } from 'react';
import { sceneIdOf } from '../../core/project/scene';
import { commit, select, usePreview, useQuery } from '../app';
import { setViewState } from '../app/store';
import { Button, ChangePreview, Dialog, TextInput } from '../ui';
import styles from './steps.module.css';

function ChapterDialog({ onClose }: { onClose: () => void }) {
  const [title, setTitle] = useState('');
  const [lines, setLines] = useState('');
  const scenes = lines.split('\n').filter((line) => line.trim());
  const number = useQuery('nextChapter', {}).data;
  const { data, error, isCurrent } = usePreview('addChapter', { title, scenes });
  const add = async () => {
    if (!data || !isCurrent || number === undefined) return;
    if (!(await commit(data))) return;
    onClose();
    select({ scene: sceneIdOf(number, 1) });
    setViewState('plan.card', '');
    setViewState('plan.step', 'scenes');
  };
  return (
    <Dialog
      title={`Add chapter ${number ?? ''}`}
      onClose={onClose}
      buttons={
        <Button look="primary" isDisabled={!data || !isCurrent} onPress={() => void add()}>
          Add to the outline
        </Button>
      }
    >
      <div className={styles.form}>
        <TextInput autoFocus label="Title" value={title} onChange={setTitle} />
        <TextInput
          multiline
          label="Its scenes, one to a line"
          placeholder={'The letter: Ida learns who sold the ferry.\nShe rows across by night.'}
          value={lines}
          onChange={setLines}
        />
      </div>
      {error ? <p role="alert">{error}</p> : data && <ChangePreview preview={data} />}
    </Dialog>
  );
}

/** Adds to the outline itself, at once, and turns the wizard to the new chapter. */
export function AddChapter() {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button look="quiet" onPress={() => setIsAsking(true)}>
        <Plus /> Add a chapter…
      </Button>
      {isAsking && <ChapterDialog onClose={() => setIsAsking(false)} />}
    </>
  );
}
