import { formatDistanceStrict } from 'date-fns';
import { millisecondsInMinute } from 'date-fns/constants';
import { ChevronLeft, ChevronRight, Search, Share } from 'lucide-react';
import { useEffect, useState } from 'react';
import { counted } from '../../core/text/wording';
import { skippedOf } from '../../core/text/source';
import { tallyOf } from '../../ipc/summary';
import { openPalette } from '../palette/palette-state';
import { showTab } from '../problems/tabs';
import { Button, IconButton, Menu, SeverityCounts, TextLink } from '../ui';
import { useDrafts } from './drafts';
import { FEATURES } from './features';
import styles from './frame.module.css';
import { shortcutLabel } from './shortcuts';
import { goBack, goForward, useApp, useBook } from './store';

function CheckStatus() {
  const { notices, isPartial, isLastSeen } = useBook();
  const skipped = skippedOf(notices).length;
  const checking = useApp((state) => state.checking);
  const checkedAt = useApp((state) => state.checkedAt);
  const hasUnsaved = useDrafts(({ drafts }) => Boolean(drafts?.size));
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), millisecondsInMinute / 2);
    return () => clearInterval(timer);
  }, []);

  if (isLastSeen) return <p className={styles.status}>As last seen; reading the folder…</p>;
  if (isPartial) {
    const percent = checking?.fraction ? ` ${Math.floor(checking.fraction * 100)}%` : '';
    return <p className={styles.status}>Dates checked; reading the prose…{percent}</p>;
  }
  if (checking) return <p className={styles.status}>Checking…</p>;
  const age =
    now - checkedAt < millisecondsInMinute
      ? 'just now'
      : formatDistanceStrict(checkedAt, now, { addSuffix: true });
  return (
    <p className={styles.status}>
      Checked
      <span className={styles.roomy}> {hasUnsaved ? 'as you type' : age}</span>
      {skipped > 0 && (
        <>
          ,{' '}
          <TextLink onPress={() => showTab('unchecked')}>
            except for {counted(skipped, 'thing')}
          </TextLink>
        </>
      )}
    </p>
  );
}

function Exports() {
  const exports = FEATURES.flatMap(({ actions = [] }) => actions).filter(
    ({ menu }) => menu === 'Export',
  );
  return (
    <Menu items={exports}>
      <IconButton icon={Share} label="Export" />
    </Menu>
  );
}

export function TitleBar() {
  const { title, findings } = useBook();
  const canGoBack = useApp(({ past }) => past.length > 0);
  const canGoForward = useApp(({ future }) => future.length > 0);
  return (
    <header className={styles.titleBar}>
      <title>{`${title} – Throughline`}</title>
      <p className={styles.bookTitle}>{title}</p>
      {findings.length > 0 && <SeverityCounts tally={tallyOf(findings)} />}
      <CheckStatus />
      <div className={styles.tools}>
        <IconButton icon={ChevronLeft} label="Back" isDisabled={!canGoBack} onPress={goBack} />
        <IconButton
          icon={ChevronRight}
          label="Forward"
          isDisabled={!canGoForward}
          onPress={goForward}
        />
        <Exports />
        <Button look="quiet" className={styles.find} onPress={openPalette}>
          <Search />
          <span>
            Find<span className={styles.roomy}> a scene, person or date</span>
          </span>
          <kbd>{shortcutLabel('Mod+K')}</kbd>
        </Button>
      </div>
    </header>
  );
}
