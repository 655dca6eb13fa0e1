import { LRUCache } from 'lru-cache';
import type { Calendar } from '../../time/calendar';
import {
  type DateHabits,
  DateReader,
  type DateReading,
  type FigureOrder,
} from '../../time/date-reader';

/** Every analysis reads the date of every scene, and nearly all are as they were. */
class RememberingReader extends DateReader {
  readonly #readings = new LRUCache<string, DateReading>({
    maxSize: 1_000_000,
    sizeCalculation: (_, key) => key.length,
  });

  override read(text: string, assumedYear?: number): DateReading {
    const key = `${assumedYear} ${text}`;
    let reading = this.#readings.get(key);
    if (!reading) this.#readings.set(key, (reading = super.read(text, assumedYear)));
    return reading;
  }
}

const readers = new LRUCache<string, DateReader>({ max: 8 });

/** One reader for each way of writing dates, so that `project.dates` outlasts a save. */
export function readerOf(
  calendar: Calendar,
  order: FigureOrder | undefined,
  habits?: DateHabits,
): DateReader {
  const key = JSON.stringify([calendar.spec, order, habits]);
  let reader = readers.get(key);
  if (!reader) readers.set(key, (reader = new RememberingReader(calendar, order, habits)));
  return reader;
}
