import { Check, Ellipsis, FileX, Lock, PenLine } from 'lucide-react';
import { useEffect, useState } from 'react';
import { baseName } from '../../core/text/paths';
import { sceneName } from '../../core/project/scene';
import {
  attempt,
  openScene,
  propose,
  saveAs,
  type SceneSummary,
  useBook,
  useQuery,
  useSelection,
} from '../app';
import { call } from '../app/bridge';
import {
  Banner,
  Button,
  Empty,
  Failed,
  IconButton,
  Loading,
  Menu,
  type MenuItem,
  SceneFacts,
  TextLink,
  ViewLayout,
} from '../ui';
import { Conflict } from './conflict';
import { reconcile, save, setDraft, useDrafts } from '../app/drafts';
import { addScene, fileFor, openInOwnEditor } from './editor-actions';
import styles from './editor.module.css';
import { Margin } from './margin';
import { Page } from './page';

function tellingItems({ id, telling, flashback }: SceneSummary): MenuItem[] {
  const tellAs = (telling: SceneSummary['telling']) => () =>
    propose('setTelling', { sceneId: id, telling });
  return [
    ...(flashback
      ? []
      : [{ label: 'Mark as a flashback…', run: () => propose('markFlashback', { sceneId: id }) }]),
    ...(telling === 'plain'
      ? [
          { label: 'Mark as a dream…', run: tellAs('dream') },
          { label: 'Mark as unreliable…', run: tellAs('unreliable') },
        ]
      : [{ label: 'Hold it to canon again…', run: tellAs('plain') }]),
  ];
}

function NotHere({ file }: { file: string }) {
  const book = useBook();
  return (
    <Empty
      icon={FileX}
      title={`${baseName(file)} is not here`}
      actions={<Button onPress={() => openScene(book.scenes[0]?.id)}>Go to the first scene</Button>}
    >
      It is not in the novel’s folder, or it could not be read.
    </Empty>
  );
}

function GoneBanner({
  file,
  text,
  onDiscard,
}: {
  file: string;
  text: string;
  onDiscard: () => void;
}) {
  return (
    <Banner
      buttons={
        <>
          <Button onPress={() => void saveAs(Promise.resolve({ fileName: baseName(file), text }))}>
            Save a copy…
          </Button>
          <Button onPress={onDiscard}>Discard them</Button>
        </>
      }
    >
      {baseName(file)} is no longer in the folder. Your unsaved words are still here.
    </Banner>
  );
}

function FileEditor({ file }: { file: string }) {
  const book = useBook();
  const selection = useSelection();
  const { data: document, error, isCurrent } = useQuery('document', { file });
  const draft = useDrafts(({ drafts }) => drafts?.get(file));
  const [caret, setCaret] = useState(selection.span?.start ?? 0);
  const saved = isCurrent ? document?.saved : undefined;
  useEffect(() => {
    if (saved !== undefined) reconcile(file, saved);
  }, [file, saved]);

  const scenes = book.scenes.filter(({ span }) => span.file === file);
  const chosen = scenes.find(({ id }) => id === selection.scene);
  const scene = scenes.findLast(({ span }) => span.start <= caret) ?? chosen ?? scenes[0];
  const start = scenes.length > 1 ? chosen?.span.start : undefined;
  const target = selection.span ?? (start === undefined ? undefined : { start, end: start });

  if (error) return <Failed>{error}</Failed>;
  if (!document) return <Loading />;
  const isGone = document.saved === undefined;
  if (isGone && !draft) return <NotHere file={file} />;

  const discard = () => setDraft(file, undefined);
  const items: MenuItem[] = [
    { label: 'Open in my editor', run: () => openInOwnEditor(file) },
    { label: 'Show in its folder', run: () => attempt(call('showInFolder', file)) },
    ...(scene && !scene.planned ? tellingItems(scene) : []),
    { label: 'Go back to the saved text', run: discard, isDisabled: !draft || isGone },
  ];
  return (
    <ViewLayout
      bleed
      title={scene ? (scene.title ?? sceneName(scene)) : baseName(file)}
      controls={
        <>
          {draft ? (
            <Button
              look="primary"
              isDisabled={isGone || draft.theirs !== undefined}
              onPress={() => void save(file)}
            >
              Save
            </Button>
          ) : (
            <span className={styles.saved}>
              {document.readOnly ? <Lock /> : <Check />} {document.readOnly ? 'Read only' : 'Saved'}
            </span>
          )}
          <Menu items={items}>
            <IconButton icon={Ellipsis} label="More for this file" />
          </Menu>
        </>
      }
      foot={
        <>
          <span className={styles.facts}>
            {scene ? <SceneFacts scene={scene} withWords /> : file}
          </span>
          <TextLink onPress={() => void openInOwnEditor(file)}>Open in my editor</TextLink>
        </>
      }
      detail={<Margin document={document} caret={caret} />}
    >
      <div className={styles.desk}>
        {draft && isGone && <GoneBanner file={file} text={draft.text} onDiscard={discard} />}
        {draft?.theirs !== undefined && !isGone && (
          <Conflict file={file} base={draft.base} mine={draft.text} theirs={draft.theirs} />
        )}
        <Page
          document={document}
          isCurrent={isCurrent}
          target={target}
          occasion={selection.span ?? chosen?.id}
          onCaret={setCaret}
        />
      </div>
    </ViewLayout>
  );
}

export function EditorPage() {
  const book = useBook();
  const selection = useSelection();
  const isReady = useDrafts(({ drafts }) => drafts !== undefined);
  if (!isReady) return <Loading />;
  const file = fileFor(book, selection);
  if (file) return <FileEditor key={file} file={file} />;
  return (
    <Empty
      icon={PenLine}
      title="Nothing is written yet"
      actions={<Button onPress={() => void addScene('scene')}>Write the first scene</Button>}
    >
      Save a scene in the novel’s folder, from any editor, and it will open here.
    </Empty>
  );
}
