import { sharesOf } from '../../core/planning/views/shares';
import type { CardView } from '../../core/planning/views/cards';
import { groupedBy } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import { hueStyle } from '../ui';
import styles from './balance.module.css';
import { cardName } from './scene-card';
import type { HueOf } from './use-hues';

const MOST_NAMED = 5;

interface ChartProps {
  cards: readonly CardView[];
  hueOf: HueOf;
}

/** Each viewpoint's share of the scenes. */
export function Balance({ cards, hueOf }: ChartProps) {
  const byName = groupedBy(cards, ({ pov }) => pov);
  const shares = sharesOf(cards.map(({ pov }) => pov));
  return (
    <section className={styles.chart} aria-label="Point-of-view balance">
      <h2>Point-of-view balance</h2>
      <div>
        <div className={styles.bars} aria-hidden>
          {shares.map(({ name, scenes }) => (
            <span key={name} style={{ ...hueStyle(hueOf(name)), flexGrow: scenes }} />
          ))}
        </div>
        <ul className={styles.key}>
          {shares.slice(0, MOST_NAMED).map(({ name, scenes, percent }) => (
            <li key={name} style={hueStyle(hueOf(name))}>
              <strong>{byName.get(name)?.[0]?.povShort ?? name}</strong> {counted(scenes, 'scene')}{' '}
              · {percent}%
            </li>
          ))}
          {shares.length > MOST_NAMED && <li>and {shares.length - MOST_NAMED} more</li>}
        </ul>
      </div>
    </section>
  );
}

const HEIGHTS = { Slow: '33%', Medium: '66%', Fast: '100%' };

/** The book from first scene to last: a taller bar is a faster scene, a hollow one is not drafted. */
export function PacingStrip({
  cards,
  hueOf,
  selected,
  onSelect,
}: ChartProps & { selected: CardView | undefined; onSelect: (card: CardView) => void }) {
  return (
    <section className={styles.chart} aria-label="Pacing">
      <h2>
        Pacing <small>Taller is faster; hollow is not yet drafted</small>
      </h2>
      <div className={styles.strip}>
        {cards.map((card) => {
          const label = `${cardName(card)}: ${card.pacing ?? 'no pace'}, ${card.povShort}, ${card.draft ? 'drafted' : 'planned'}`;
          return (
            <button
              key={card.key}
              type="button"
              tabIndex={-1}
              title={label}
              aria-label={label}
              aria-current={card === selected}
              data-opens={card.number === 1 || undefined}
              style={hueStyle(hueOf(card.pov))}
              onClick={() => onSelect(card)}
            >
              <span
                data-drafted={card.draft ? '' : undefined}
                style={{ height: HEIGHTS[card.pacing ?? 'Slow'] }}
              />
            </button>
          );
        })}
      </div>
    </section>
  );
}
