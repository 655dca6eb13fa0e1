import { useEffect, useState } from 'react';
import type { Trouble } from '../../ipc/contract';
import { Banner, Button } from '../ui';
import { call } from './bridge';
import { loadDeferred } from './deferred';
import { FEATURES, VIEWS } from './features';
import styles from './frame.module.css';
import { ProposalDialog } from './proposal-dialog';
import { Sidebar } from './sidebar';
import { go, useApp, useViewState } from './store';
import { TitleBar } from './title-bar';
import { attempt } from './toasts';
import { ViewBoundary } from './view-boundary';

function TroubleBanner() {
  const session = useApp((state) => state.session);
  const [seen, setSeen] = useState<Trouble>();
  if (session?.phase !== 'open' || !session.trouble || session.trouble === seen) return null;
  const { root, trouble } = session;
  const cures = {
    restarted: ['OK', () => setSeen(trouble)],
    stopped: ['Start it again', () => void attempt(call('reopenNovel'))],
    vanished: ['Find the folder…', () => void attempt(call('findRecent', root))],
    unwatched: ['Check again', () => void attempt(call('checkAgain'))],
  } as const;
  const [label, cure] = cures[trouble.kind];
  return <Banner buttons={<Button onPress={cure}>{label}</Button>}>{trouble.message}</Banner>;
}

/** Said once for each novel, since checking the wrong draft would waste the writer's day. */
function AlternativesBanner() {
  const hasAlternatives = useApp(({ book }) => book?.hasAlternatives);
  const [isSeen, setIsSeen] = useViewState('frame.alternativesSeen', false);
  if (!hasAlternatives || isSeen) return null;
  const look = () => {
    setIsSeen(true);
    go('found');
  };
  return (
    <Banner
      buttons={
        <>
          <Button onPress={look}>See which…</Button>
          <Button look="quiet" onPress={() => setIsSeen(true)}>
            Not now
          </Button>
        </>
      }
    >
      This folder holds more than one draft or book, and only one is being checked.
    </Banner>
  );
}

export function Frame() {
  const viewId = useApp((state) => state.place.view);
  const view = VIEWS.find(({ id }) => id === viewId) ?? VIEWS[0];
  const isRead = useApp(({ session }) => session?.phase === 'open');
  useEffect(() => void (isRead && loadDeferred()), [isRead]);
  return (
    <div className={styles.frame}>
      <Sidebar current={view?.id} />
      <div className={styles.desk}>
        <TitleBar />
        <TroubleBanner />
        <AlternativesBanner />
        <main className={styles.view} aria-label={view?.title}>
          <ViewBoundary key={view?.id}>{view && <view.component />}</ViewBoundary>
        </main>
      </div>
      {FEATURES.map(({ dialog: Dialog }, index) => Dialog && <Dialog key={index} />)}
      <ProposalDialog />
    </div>
  );
}
