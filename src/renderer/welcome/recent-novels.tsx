import { clsx } from 'clsx';
import { intlFormatDistance } from 'date-fns';
import { Check, CircleDashed, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { sumOf } from '../../core/text/grouping';
import { capitalised, counted } from '../../core/text/wording';
import type { Reply } from '../../ipc/contract';
import { attempt } from '../app';
import { call } from '../app/bridge';
import { IconButton, SeverityCounts } from '../ui';
import styles from './welcome.module.css';

type Recent = Reply<'recentNovels'>[number];

const CLOTHS = 5;

function clothOf(title: string): string {
  const sum = sumOf(title, (letter) => letter.charCodeAt(0));
  return `var(--cloth-${sum % CLOTHS})`;
}

function whenOpened({ openedAt }: Recent): string {
  const now = Date.now();
  if (now - openedAt < 60_000) return 'Just now';
  return capitalised(intlFormatDistance(openedAt, now, { locale: 'en-GB' }));
}

function Standing({ novel: { missing, tally, skippedSome } }: { novel: Recent }) {
  if (missing) {
    return (
      <>
        <CircleDashed /> This folder has moved. <span className={styles.cure}>Find it</span>
      </>
    );
  }
  if (Object.values(tally).some(Boolean)) return <SeverityCounts tally={tally} />;
  return skippedSome ? (
    <>
      <CircleDashed /> No problems in what could be checked
    </>
  ) : (
    <>
      <Check color="var(--mended)" /> No problems found at the last check
    </>
  );
}

function RecentNovel({ novel, onForget }: { novel: Recent; onForget: () => void }) {
  const { root, title, chapters, words, missing } = novel;
  const facts = [
    chapters > 0 && counted(chapters, 'chapter'),
    counted(words, 'word'),
    root.split(/[\\/]/).slice(-2).join('/'),
  ];
  return (
    <li className={styles.recent}>
      <Button
        className={styles.book}
        onPress={() => void attempt(call(missing ? 'findRecent' : 'openRecent', root))}
      >
        <span
          aria-hidden
          className={clsx(styles.cover, missing && styles.missing)}
          style={missing ? undefined : { background: clothOf(title) }}
        >
          {title}
        </span>
        <span className={styles.about}>
          <span className={styles.bookTitle}>{title}</span>
          <span className={styles.when}>{whenOpened(novel)}</span>
          <span className={styles.facts} title={root}>
            {facts.filter(Boolean).join(' · ')}
          </span>
          <span className={styles.standing}>
            <Standing novel={novel} />
          </span>
        </span>
      </Button>
      <IconButton
        className={styles.forget}
        icon={X}
        label={`Take “${title}” off this list`}
        onPress={onForget}
      />
    </li>
  );
}

export function RecentNovels() {
  const [novels, setNovels] = useState<Recent[]>();
  useEffect(() => {
    const load = () => void call('recentNovels').then(setNovels);
    load();
    window.addEventListener('focus', load);
    return () => window.removeEventListener('focus', load);
  }, []);
  const forget = (root: string) =>
    call('forgetRecent', root)
      .then(() => call('recentNovels'))
      .then(setNovels);

  return (
    <section className={styles.shelf} aria-labelledby="recent-novels">
      <div>
        <h2 id="recent-novels">Recent novels</h2>
        {novels?.length === 0 && (
          <p className={styles.none}>
            <span className={clsx(styles.cover, styles.missing)} />
            The novels that you open will wait for you here.
          </p>
        )}
        <ul>
          {novels?.map((novel) => (
            <RecentNovel
              key={novel.root}
              novel={novel}
              onForget={() => void attempt(forget(novel.root))}
            />
          ))}
        </ul>
      </div>
    </section>
  );
}
