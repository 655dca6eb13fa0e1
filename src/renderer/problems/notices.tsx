import { CircleAlert, CircleDashed, Info } from 'lucide-react';
import { useState } from 'react';
import { type Notice, skippedOf } from '../../core/text/source';
import { go, useBook, useQuery } from '../app';
import { FileLink, Section, TextLink } from '../ui';
import { ChooseScene } from './event-ties';
import styles from './problems.module.css';
import { showTab } from './tabs';

const SHOWN_AT_FIRST = 100;

function NoticeCure({ notice: { event, file, range } }: { notice: Notice }) {
  const readable = useQuery('readableFiles', {}).data;
  if (event !== undefined) return <ChooseScene event={event} />;
  return file && readable?.includes(file) && <FileLink span={{ file, ...range }} />;
}

/** What happened, and more quietly the cure. An event's cure is the link beside it. */
function Message({ notice: { message, event } }: { notice: Notice }) {
  const end = /\p{Ll}{4}\.(?= \p{Lu})/u.exec(message);
  const cut = end ? end.index + end[0].length : message.length;
  return (
    <div>
      <p>{message.slice(0, cut)}</p>
      {event === undefined && <p className={styles.aside}>{message.slice(cut)}</p>}
    </div>
  );
}

function NoticeList({ notices, areRemarks }: { notices: readonly Notice[]; areRemarks?: boolean }) {
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  return (
    <ul>
      {notices.slice(0, limit).map((notice, index) => (
        <li key={index} className={styles.notice}>
          {areRemarks ? (
            <Info />
          ) : notice.level === 'ERROR' ? (
            <CircleAlert color="var(--critical)" />
          ) : (
            <CircleDashed />
          )}
          <Message notice={notice} />
          <span className={styles.cures}>
            <NoticeCure notice={notice} />
          </span>
        </li>
      ))}
      {notices.length > limit && (
        <li className={styles.notice}>
          <TextLink onPress={() => setLimit(limit + SHOWN_AT_FIRST)}>
            Show more of the {notices.length}
          </TextLink>
        </li>
      )}
    </ul>
  );
}

export function Notices() {
  const { notices } = useBook();
  const skipped = new Set(skippedOf(notices));
  const remarks = notices.filter((notice) => !skipped.has(notice));
  return (
    <div className={styles.notices}>
      <Section
        title="Not checked"
        note={<TextLink onPress={() => go('settings')}>Choose the rules</TextLink>}
      >
        {skipped.size === 0 && <p className={styles.aside}>Nothing had to be left out.</p>}
        <NoticeList notices={[...skipped]} />
      </Section>
      {remarks.length > 0 && (
        <Section title="Worth knowing">
          <NoticeList notices={remarks} areRemarks />
        </Section>
      )}
    </div>
  );
}

/** The first thing left out, for the foot of the list of problems. */
export function NotCheckedLine() {
  const { notices, isPartial } = useBook();
  const [first, ...others] = skippedOf(notices);
  if (isPartial) return <p>The prose is still being read.</p>;
  if (!first) return <TextLink onPress={() => showTab('unchecked')}>Notes on this check</TextLink>;
  return (
    <>
      <CircleDashed />
      <p className={styles.footNote} title={first.message}>
        <strong>Not checked:</strong> {first.message}
      </p>
      {others.length > 0 ? (
        <TextLink onPress={() => showTab('unchecked')}>See all {others.length + 1}</TextLink>
      ) : (
        <NoticeCure notice={first} />
      )}
    </>
  );
}
