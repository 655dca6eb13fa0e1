import type { Link, Person } from '../reading';
import type { Spot } from './spot';

/** What the writer's notes say about whose text this is. */
export interface Frame {
  viewpoint?: Person | undefined;
  /** Who tells a first-person scene that names no viewpoint. */
  usualNarrator?: Person | undefined;
  /** The person whose entry of canon the text is in. */
  entry?: Person | undefined;
  /** Whom the outline, or the scene's title or place, names. */
  expected?: readonly Person[];
}

/** Who stands behind the narration. */
export interface Voice {
  viewpoint: Person | undefined;
  entry: Person | undefined;
  expected: readonly Person[];
  /** Who "I" is outside speech. */
  self: Link | undefined;
  /** It is told in the first person, so `self` is never "he" or "she" in it. */
  narrates: boolean;
  /** Who "you" is outside speech. */
  you: Link | undefined;
}

const NARRATOR: Person = { name: 'the narrator', inCanon: false, named: false, sex: undefined };

export function voiceOf(spots: readonly Spot[], frame: Frame): Voice {
  const { viewpoint, usualNarrator, entry, expected = [] } = frame;
  const narrated = spots.filter(({ quotation }) => quotation < 0);
  const count = (form: Spot['form']) => narrated.filter((spot) => spot.form === form).length;
  const timesNamed = (person: Person | undefined) =>
    narrated.filter(({ bearers }) => bearers?.length === 1 && bearers[0]?.person === person).length;
  const firsts = count('first-person');
  const teller =
    viewpoint ?? entry ?? (timesNamed(usualNarrator) === 0 ? usualNarrator : undefined);
  // A stray "I" in a third-person scene is a thought, a letter or the author's aside.
  const narrates = !entry && firsts > 2 * timesNamed(teller) && firsts * 12 >= count('pronoun');
  const confidence = narrates ? (viewpoint || !teller ? 0.98 : 0.85) : entry ? 0.9 : 0.6;
  const addressed = count('second-person') > Math.max(4, count('pronoun'), 4 * firsts);
  return {
    viewpoint: viewpoint ?? entry ?? (narrates ? (teller ?? NARRATOR) : undefined),
    entry,
    expected,
    self:
      firsts > 0
        ? { person: (narrates ? teller : (viewpoint ?? entry)) ?? NARRATOR, confidence }
        : undefined,
    narrates,
    you: addressed && viewpoint ? { person: viewpoint, confidence: 0.9 } : undefined,
  };
}
