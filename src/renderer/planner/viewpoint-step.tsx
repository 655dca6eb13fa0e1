import { clsx } from 'clsx';
import { capitalised } from '../../core/text/wording';
import { Picker, Section, hueStyle } from '../ui';
import cards from './cards.module.css';
import { cardName } from './scene-card';
import styles from './steps.module.css';
import type { StepProps } from './wizard';

export function ViewpointStep({
  plan: { chapters, cast },
  work,
  selected,
  onSelect,
  hueOf,
}: StepProps) {
  const options = cast.map(({ name, short }) => ({ id: name, label: capitalised(short) }));
  return (
    <div className={styles.page}>
      <p className={styles.lead}>
        A drafted scene keeps its point of view. Change any other, and watch the balance below.
      </p>
      {chapters.map(({ number, title, cards: own }) => (
        <Section key={number} title={`${number} ${title}`}>
          <ul>
            {own.map((card) => (
              <li
                key={card.key}
                className={clsx(styles.scene, card === selected && styles.current)}
                style={hueStyle(hueOf(card.pov))}
                onFocus={() => onSelect(card)}
              >
                <button type="button">{cardName(card)}</button>
                <span className={clsx(styles.reason, card.isPovGuessed && styles.guess)}>
                  {card.isPovGuessed ? `Suggested: ${card.povReason}` : capitalised(card.povReason)}
                </span>
                <span className={styles.viewpoint}>
                  <span className={cards.dot} />
                  {card.draft && !card.isPovGuessed ? (
                    <span>{card.povShort}</span>
                  ) : (
                    <Picker
                      label={`Point of view of ${cardName(card)}`}
                      options={options}
                      value={card.pov}
                      onChange={(pov) => work.choose(card.key, { pov })}
                    />
                  )}
                </span>
              </li>
            ))}
          </ul>
        </Section>
      ))}
    </div>
  );
}
