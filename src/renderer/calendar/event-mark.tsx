import { clsx } from 'clsx';
import { Anchor, Cake, Flag, Flower2, type LucideIcon, SquareDashed } from 'lucide-react';
import type { StoryEvent } from '../../core/story/story';
import styles from './chips.module.css';

const KINDS: Record<StoryEvent['kind'], { icon: LucideIcon; name: string }> = {
  anchor: { icon: Anchor, name: 'Anchor' },
  event: { icon: Flag, name: 'Event' },
  birthday: { icon: Cake, name: 'Birthday' },
  entry: { icon: SquareDashed, name: 'Planned entry' },
  death: { icon: Flower2, name: 'Death' },
};

export const describeEvent = ({ kind, text }: StoryEvent) => `${KINDS[kind].name}: ${text}`;

export function EventIcon({ kind }: Pick<StoryEvent, 'kind'>) {
  const { icon: Icon, name } = KINDS[kind];
  return <Icon className={styles.icon} role="img" aria-label={name} />;
}

export function EventMark({ event, lines }: { event: StoryEvent; lines: number }) {
  return (
    <div className={clsx(styles.event, lines > 1 && styles.wraps)} title={describeEvent(event)}>
      <EventIcon kind={event.kind} />
      <span className={styles.title} style={{ WebkitLineClamp: lines }}>
        {event.text}
      </span>
    </div>
  );
}
