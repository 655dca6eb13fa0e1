import type { Range } from '../../text/source';
import type { Link, Mood } from '../reading';

/** One thing that a text says. Rules compare claims; they never search the text themselves. */
export interface Claim<Subject, Property extends string, Value> {
  subject: Subject;
  property: Property;
  value: Value;
  /** The words that give the value, counted from the start of the text that was read. */
  range: Range;
  /** Undefined in narration. */
  speech: { speaker: Link | undefined } | undefined;
  mood: Mood;
}
