import type { WizardChapter, WizardView } from '../../core/planning/views/wizard';
import { groupedBy } from '../../core/text/grouping';
import { counted, listed } from '../../core/text/wording';
import { FileLink, Section } from '../ui';
import { AddChapter } from './add-chapter';
import { Warnings } from './run-report';
import styles from './steps.module.css';

const ORIGINS = {
  listed: 'listed in the outline',
  diary: 'from the diary plan',
  split: 'divided from its events, which is a guess',
  draft: 'drafted but not outlined',
  added: 'added by you',
};

function understood({ cards }: WizardChapter): string {
  const origins = [...groupedBy(cards, ({ origin }) => origin)].map(
    ([origin, { length }]) => `${counted(length, 'scene')} ${ORIGINS[origin]}`,
  );
  const drafted = cards.filter(({ draft }) => draft).length;
  return [listed(origins) || 'No scenes', ...(drafted > 0 ? [`${drafted} drafted`] : [])].join(
    ' · ',
  );
}

/** What was understood of the outline, before anything is made of it. */
export function OutlineStep({ plan }: { plan: WizardView }) {
  const { chapters, outlineFile, summary, manner } = plan;
  const voices = summary.viewpoints.length;
  return (
    <div className={styles.page}>
      <div className={styles.opening}>
        <p className={styles.lead}>
          <FileLink span={{ file: outlineFile }} /> gives {counted(summary.scenes, 'scene')} in{' '}
          {counted(chapters.length, 'chapter')}, told in the {manner} from{' '}
          {counted(voices, 'point of view', 'points of view')}.
        </p>
        <AddChapter />
      </div>
      <Warnings messages={summary.notices.map(({ message }) => message)} />
      {[...groupedBy(chapters, ({ act }) => act ?? 'Chapters')].map(([act, members]) => (
        <Section key={act} title={act}>
          <ul className={styles.chapters}>
            {members.map((chapter) => (
              <li key={chapter.number}>
                <span className={styles.number}>{chapter.number}</span>
                <div>
                  <h3>{chapter.title || `Chapter ${chapter.number}`}</h3>
                  {chapter.goal && <p className={styles.goal}>{chapter.goal}</p>}
                  <p>{understood(chapter)}</p>
                  {chapter.unplaced.length > 0 && (
                    <p className={styles.unplaced}>
                      Not tied to an entry: {chapter.unplaced.join('; ')}.
                    </p>
                  )}
                </div>
                {chapter.span && <FileLink span={chapter.span}>Open</FileLink>}
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}
