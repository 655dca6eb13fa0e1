import { clsx } from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { Button } from 'react-aria-components';
import { counted } from '../../core/text/wording';
import { IconButton } from '../ui';
import { IS_MAC } from './bridge';
import { Contents } from './contents';
import type { View } from './registration';
import { LESSER_VIEWS, MAIN_VIEWS } from './features';
import styles from './sidebar.module.css';
import { go, useBook } from './store';

function ViewButton({ view, isCurrent }: { view: View; isCurrent: boolean }) {
  const badge = view.useBadge?.();
  return (
    <Button
      className={styles.view}
      aria-current={isCurrent ? 'page' : undefined}
      onPress={() => go(view.id)}
    >
      <span className={styles.icon} title={view.title} aria-hidden>
        <view.icon />
      </span>
      <span>{view.title}</span>
      {badge && <span className={styles.badge}>{badge}</span>}
    </Button>
  );
}

export function Sidebar({ current }: { current: string | undefined }) {
  const { scenes, words } = useBook();
  const drafted = scenes.filter(({ planned }) => !planned).length;
  const buttons = (views: readonly View[]) =>
    views.map((view) => <ViewButton key={view.id} view={view} isCurrent={view.id === current} />);
  return (
    <nav className={styles.sidebar} aria-label="Views and chapters">
      <div className={clsx(styles.top, IS_MAC && styles.underLights)} />
      <div className={styles.views}>{buttons(MAIN_VIEWS)}</div>
      <div className={styles.contents}>
        <Contents withNotes={current === 'editor'} />
      </div>
      <div className={clsx(styles.views, styles.lesser)}>
        {buttons(LESSER_VIEWS.filter(({ id }) => id !== 'settings'))}
      </div>
      <div className={styles.foot}>
        <p title={counted(drafted, 'scene')}>{counted(words, 'word')}</p>
        <IconButton icon={SlidersHorizontal} label="Settings" onPress={() => go('settings')} />
      </div>
    </nav>
  );
}
