import { Check, Minus, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DateMove } from '../../core/edits/date-move';
import { useQuery } from '../app';
import styles from './move.module.css';

/** Each forecast checks the whole book again, so one is asked for only when the day holds still. */
const PAUSE = 140;

export function useForecast({
  sceneId,
  day,
  shiftLater,
}: Omit<DateMove, 'day'> & { day: number | undefined }) {
  const [settled, setSettled] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(day), PAUSE);
    return () => clearTimeout(timer);
  }, [day]);
  const isSettled = day !== undefined && settled === day;
  const { data, error, isCurrent } = useQuery(
    'forecastMove',
    isSettled ? { sceneId, day, shiftLater } : null,
  );
  return { effects: isCurrent ? data : undefined, error };
}

const KINDS = [
  { kind: 'mends', word: 'Mends', icon: Check },
  { kind: 'breaks', word: 'Breaks', icon: X },
  { kind: 'leaves', word: 'Leaves', icon: Minus },
] as const;

/** What a move would mend and break, with at most `limit` lines of each. */
export function Forecast({
  effects,
  error,
  limit,
}: ReturnType<typeof useForecast> & { limit: number }) {
  if (error) return <p className={styles.refusal}>{error}</p>;
  if (!effects) return <p className={styles.waiting}>Checking the book with the new date…</p>;
  return (
    <dl className={styles.effects}>
      {KINDS.filter(({ kind }) => kind !== 'leaves' || effects.leaves.length > 0).map(
        ({ kind, word, icon: Icon }) => (
          <div key={kind} data-kind={effects[kind].length > 0 ? kind : undefined}>
            <dt>
              <Icon /> {word}
            </dt>
            {effects[kind].length === 0 && <dd>Nothing</dd>}
            {effects[kind].slice(0, limit).map(({ id, description }) => (
              <dd key={id}>{description}</dd>
            ))}
            {effects[kind].length > limit && <dd>and {effects[kind].length - limit} more</dd>}
          </div>
        ),
      )}
    </dl>
  );
}
