import type { Story } from '../../core/story/story';
import { viewpointColour } from '../ui';
import styles from './calendar.module.css';

/** Whose colour is whose, and what the outlines mean. */
export function Legend({ story: { viewpoints, scenes } }: { story: Story }) {
  const coloured = viewpoints.filter(({ hue }) => hue > 0);
  return (
    <ul className={styles.key} aria-label="Key">
      {coloured.map(({ name, shortName, initial, hue }) => (
        <li key={name} title={name}>
          <span className={styles.badge} style={{ background: viewpointColour(hue) }} aria-hidden>
            {initial}
          </span>
          <span>{shortName}</span>
        </li>
      ))}
      {coloured.length > 0 && scenes.some(({ viewpoint }) => viewpoint?.hue === 0) && (
        <li>
          <span className={styles.others} /> Others
        </li>
      )}
      {scenes.some(({ planned }) => planned) && (
        <li>
          <span className={styles.planned} /> <em>Planned</em>
        </li>
      )}
      {scenes.some(({ reasons, reckoned }) => reasons && !reckoned) && <li>≈ Date inferred</li>}
      {scenes.some(({ reckoned }) => reckoned) && (
        <li>
          <span className={styles.planned} /> Provisional day
        </li>
      )}
    </ul>
  );
}
