import { clsx } from 'clsx';
import { counted } from '../../core/text/wording';
import { Checkbox, Section } from '../ui';
import { Checks, Files, Warnings } from './run-report';
import { cardName } from './scene-card';
import styles from './steps.module.css';
import type { StepProps } from './wizard';

export function ReviewStep({ plan: { chapters, summary }, work, selected, onSelect }: StepProps) {
  const cards = chapters.flatMap((chapter) => chapter.cards);
  const { conflicts, orphans, notices, files, checks } = summary;
  const kept =
    conflicts.length > 0
      ? [
          `${counted(conflicts.length, 'line')} of yours will be kept, though the source has changed. Open the sheets marked “conflict” to choose.`,
        ]
      : [];
  return (
    <div className={styles.page}>
      <Section title="What Generate will do">
        <Files files={files} />
        <Checks checks={checks} />
        <Warnings messages={[...kept, ...notices.map(({ message }) => message)]} />
      </Section>
      {orphans.length > 0 && (
        <Section title="Sheets whose scene is gone">
          {orphans.map(({ id, title, fate }) => (
            <Checkbox
              key={id}
              isSelected={fate === 'deleted'}
              isDisabled={fate === 'deleted' && !work.choices.discard.includes(id)}
              onChange={(isDiscarded) => work.discard(id, isDiscarded)}
            >
              Delete {id}, “{title}”
            </Checkbox>
          ))}
        </Section>
      )}
      <Section title="Sheets" note="Choose one to read and change it">
        <ul>
          {cards.map((card) => (
            <li key={card.key} className={clsx(styles.scene, card === selected && styles.current)}>
              <button type="button" aria-current={card === selected} onClick={() => onSelect(card)}>
                {cardName(card)}
              </button>
              {card.conflicts > 0 && (
                <span className={styles.warning}>{counted(card.conflicts, 'conflict')}</span>
              )}
              <span className={card.questions > 0 ? styles.asks : styles.reason}>
                {card.questions > 0 ? counted(card.questions, 'question') : 'Nothing open'}
              </span>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
