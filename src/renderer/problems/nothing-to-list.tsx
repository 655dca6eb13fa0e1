import { Check, CircleDashed, Feather, FolderSearch, SearchX } from 'lucide-react';
import { counted } from '../../core/text/wording';
import { skippedOf } from '../../core/text/source';
import { attempt, go, useBook } from '../app';
import { call } from '../app/bridge';
import { Button, Empty, Loading } from '../ui';
import { addScene } from '../editor/editor-actions';
import { showTab, type Tab } from './tabs';

/** Why the list is empty, and what to do next. */
export function NothingToList({ tab, onClearFilter }: { tab: Tab; onClearFilter?: () => void }) {
  const { scenes, noNovel, notices, isPartial } = useBook();
  const skipped = skippedOf(notices).length;
  const drafted = scenes.filter(({ planned }) => !planned).length;
  if (isPartial) return <Loading label="Reading the prose…" />;
  if (onClearFilter) {
    return (
      <Empty
        icon={SearchX}
        title="No problem matches"
        actions={<Button onPress={onClearFilter}>Show them all</Button>}
      />
    );
  }
  if (tab === 'dismissed') {
    return (
      <Empty title="Nothing is marked as intentional">
        When a problem is one that you meant, choose Intentional. It will wait here, and come back
        only if its passage changes.
      </Empty>
    );
  }
  if (noNovel) {
    const actions = (
      <>
        <Button look="primary" onPress={() => void attempt(call('startNovelHere'))}>
          Start a novel here
        </Button>
        <Button onPress={() => go('found')}>See what I found</Button>
        <Button onPress={() => void attempt(call('closeNovel'))}>Choose another folder</Button>
      </>
    );
    return (
      <Empty icon={FolderSearch} title="There is no novel in this folder" actions={actions}>
        {noNovel}
      </Empty>
    );
  }
  if (drafted === 0) {
    return (
      <Empty
        icon={Feather}
        title="Nothing to check yet"
        actions={
          <>
            <Button look="primary" onPress={() => void addScene('scene')}>
              Write the first scene
            </Button>
            <Button onPress={() => go('editor')}>Fill in your notes</Button>
          </>
        }
      >
        Write a scene here, or save one in the folder draft/scenes from any editor, and it will be
        checked at once.
      </Empty>
    );
  }
  return skipped > 0 ? (
    <Empty
      icon={CircleDashed}
      title="No problems in what was checked"
      actions={<Button onPress={() => showTab('unchecked')}>See what was not checked</Button>}
    >
      {counted(drafted, 'scene')} read; {counted(skipped, 'thing')} could not be checked.
    </Empty>
  ) : (
    <Empty icon={Check} title="No problems found">
      Nothing in {counted(drafted, 'scene')} was found at odds with your dates or your canon. Each
      save is checked again.
    </Empty>
  );
}
