import { Check, Minus, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { DateMove } from '../../core/edits/date-move';
import { useBook, useQuery } from '../app';
import styles from './move.module.css';

/** Each forecast checks the whole book again, so it waits until the day has held still this long. */
const PAUSES = { dates: 100, prose: 450 };

function useHasSettled(day: number | undefined, pause: number): boolean {
  const [settled, setSettled] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(day), pause);
    return () => clearTimeout(timer);
  }, [day, pause]);
  return day !== undefined && settled === day;
}

/** What the rules of dates say comes at once; `isWhole` follows when the prose has been checked too. */
export function useForecast(move: DateMove | null) {
  const { isPartial } = useBook();

  const dates = useQuery(
    'forecastMove',
    useHasSettled(move?.day, PAUSES.dates) && move ? { ...move, prose: false } : null,
  );
  const wantsProse = useHasSettled(move?.day, PAUSES.prose) && dates.isCurrent && !isPartial;
  const whole = useQuery('forecastMove', wantsProse && move ? { ...move, prose: true } : null);
  const best = whole.isCurrent ? whole : dates;
  return {
    effects: best.isCurrent ? best.data : undefined,
    error: best.error,
    isWhole: whole.isCurrent,
  };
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
  isWhole,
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
            {effects[kind].length === 0 && <dd>{isWhole ? 'Nothing' : 'Checking the prose…'}</dd>}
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
