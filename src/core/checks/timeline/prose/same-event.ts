import type { Scene } from '../../../project/scene';
import type { Happening } from '../../../prose/claims/time/happenings';
import DATA from '../../../prose/claims/time/happenings.json';
import { wordsIn } from '../../../prose/claims/time/phrases';
import { memoised } from '../../../text/memo';
import type { StoryEvent } from './story-events';

/** `sure` may accuse a passage; `maybe` can only clear it. */
export type Likeness = 'sure' | 'maybe' | undefined;

const VERBS_OF = new Map(
  Object.entries(DATA.verbsOfNouns).map(([noun, verbs]) => [noun, verbs.split(' ')]),
);
const BRIEF_NOTE = 8;
const MOVES = new Set(['arrival', 'departure']);

const WHEREABOUTS = wordsIn('@whereabouts');

function anyOf(items: ReadonlySet<string>, among: ReadonlySet<string>): boolean {
  for (const item of items) if (among.has(item)) return true;
  return false;
}

/** A scene's location and prose, in lower case, to look for the names of places in. */
export const settingOf = memoised(({ location = '', prose }: Scene) =>
  `${location} ${prose}`.toLowerCase(),
);

/** Whether the scene of an event is at a place, or at least speaks of it. */
function isSetAt({ scene }: StoryEvent, names: ReadonlySet<string>): boolean {
  return (
    scene !== undefined &&
    names.size > 0 &&
    [...names].every((name) => settingOf(scene).includes(name))
  );
}

/** How surely a sentence's event is one that the story has a date for. */
export function likeness(happening: Happening, event: StoryEvent): Likeness {
  const { kind, head, who, party, people, names, things } = happening;
  const { summary } = event;
  const mayBeStart = kind?.name === 'arrival';
  if (kind && !mayBeStart && !happening.isLandmark && !summary.kinds.has(kind)) return undefined;
  const sharesHead = [head, ...(VERBS_OF.get(head) ?? [])].some((word) => summary.words.has(word));
  // To have been somewhere a month is to have started there a month ago.
  const isStart =
    mayBeStart && !happening.isNoun && [...summary.kinds].some(({ name }) => name === 'beginning');
  const isNamed = kind
    ? summary.kinds.has(kind) || (isStart && anyOf(new Set([...things, ...names]), summary.words))
    : sharesHead;

  const isTheirs = typeof who === 'object' && summary.people.has(who.name);
  const isAnothers = typeof who === 'object' && !isTheirs && summary.people.size > 0;
  const sharesName = anyOf(names, summary.words);
  const sharesThing = anyOf(things, summary.words);
  const sharesPerson = anyOf(people, summary.people);
  const isBare = who === undefined && people.size + names.size + things.size === 0;
  const isTold = event.basis === 'prose';

  if (!isNamed) {
    const isSameMatter =
      happening.isLandmark &&
      event.basis === 'canon' &&
      sharesThing &&
      (sharesPerson || sharesName || (who === undefined && summary.people.size === 0));
    return isSameMatter && !kind?.once ? 'sure' : undefined;
  }
  if (kind?.once) {
    if (isTheirs || (who === undefined && (sharesName || sharesPerson))) return 'sure';
    if (isAnothers) return undefined;
    return isBare && happening.isNoun && !isTold ? 'sure' : 'maybe';
  }
  if (kind && MOVES.has(kind.name)) {
    // Others may have come with them, but only on an occasion that the story shows.
    if (sharesName) return isAnothers && (isTold || !event.scene) ? 'maybe' : 'sure';
    // To leave a note or to reach a verdict is not to move.
    if (!sharesThing && [...things].some((thing) => !WHEREABOUTS.has(thing)))
      return isTold ? undefined : 'maybe';
    if (isTold) return isTheirs ? 'maybe' : undefined;
    const isTheirParty = party.size > 0 && party.size === names.size;
    if (isTheirParty) return isSetAt(event, names) ? 'sure' : undefined;
    if (names.size > 0) return isTheirs && isSetAt(event, names) ? 'sure' : 'maybe';
    if (
      isTheirs ||
      sharesThing ||
      (isBare && head !== 'come' && (summary.people.size > 0 || event.basis === 'canon'))
    )
      return 'sure';
    return 'maybe';
  }
  if (isAnothers) return sharesThing || sharesName ? 'maybe' : undefined;
  const sharesDetail = sharesName || sharesThing || sharesPerson;
  const hasDetail = people.size + names.size + things.size > 0;
  if (isTold)
    return isTheirs && sharesDetail ? 'sure' : isTheirs || sharesDetail ? 'maybe' : undefined;
  if (sharesDetail && (sharesHead || isTheirs || sharesThing)) return 'sure';
  if (isTheirs && kind && (!hasDetail || head === 'be')) return 'sure';
  // One shared word is enough only for a note that says little else.
  const isBrief = event.text.split(' ').length <= BRIEF_NOTE && !event.text.includes(';');
  // "The storms worsen" dates no one storm.
  const isOneOfMany = event.text.toLowerCase().split(/\W+/).includes(`${head}s`);
  // The outline may name one storm of several, unless the story counts its days from it.
  const isTheOne = event.basis === 'canon' || happening.isLandmark;
  return happening.isNoun && sharesHead && isTheOne && isBrief && !isOneOfMany && names.size === 0
    ? 'sure'
    : 'maybe';
}
