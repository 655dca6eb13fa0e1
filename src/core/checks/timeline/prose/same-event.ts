import type { Scene } from '../../../project/scene';
import { type Happening, type Kind, rootOf } from '../../../prose/claims/time/happenings';
import DATA from '../../../prose/claims/time/happenings.json';
import { wordsIn } from '../../../prose/claims/time/phrases';
import { memoised } from '../../../text/memo';
import type { StoryEvent } from './story-events';

/** `sure` may accuse a passage; `maybe` can only clear it. */
export type Likeness = 'sure' | 'maybe' | undefined;

const VERBS_OF = new Map(
  Object.entries(DATA.verbsOfNouns).map(([noun, verbs]) => [noun, verbs.split(' ')]),
);
const STARTS = wordsIn('beginning|discovery|theft|gift');
const POST = wordsIn(DATA.post);
const BLOWS = wordsIn(DATA.blows);
const WHEREABOUTS = wordsIn('@whereabouts');

/** A scene's location and prose, in lower case, to look for the names of places in. */
const settingOf = memoised(({ location = '', prose }: Scene) =>
  `${location} ${prose}`.toLowerCase(),
);

/** Whether a scene has a word, in any of its forms. */
export function speaksOf(scene: Scene | undefined, word: string): boolean {
  if (!scene) return false;
  const [text, root] = [settingOf(scene), rootOf(word)];
  for (let at = text.indexOf(root); at >= 0; at = text.indexOf(root, at + 1)) {
    if (!/\p{L}/u.test(text[at - 1] ?? '')) return true;
  }
  return false;
}

export function isMove({ name }: Kind): boolean {
  return name === 'arrival' || name === 'departure';
}

/** A happening is held to hundreds of events, so its sets are listed once. */
const listsOf = memoised(({ head, people, names, things }: Happening) => ({
  words: [head, ...(VERBS_OF.get(head) ?? [])],
  people: [...people],
  names: [...names],
  things: [...things],
}));

/** How far two accounts of an event agree, part by part. */
function compared(happening: Happening, { summary, scene, text, basis }: StoryEvent) {
  const { who, likeliest, pronoun } = happening;
  const { words, people, names, things } = listsOf(happening);
  const isNoted = (word: string) => summary.words.has(word) || summary.words.has(rootOf(word));
  // A doubtful link is borne out by the notes having that very person die, or marry.
  const isLikely =
    !!happening.kind?.once && basis !== 'prose' && summary.people.has(likeliest ?? '');
  const isTheirs = typeof who === 'object' ? summary.people.has(who.name) : isLikely;
  // A "he" who is not surely somebody may be any man.
  const mayBeTheirs =
    who === 'unsure' &&
    pronoun !== undefined &&
    !summary.sexes.has(pronoun === 'male' ? 'female' : 'male');
  return {
    sameWord: words.some(isNoted),
    isTheirs,
    mayBeTheirs,
    isAnothers: typeof who === 'object' && !isTheirs && summary.people.size > 0,
    sharesName: names.some(isNoted),
    sharesThing: things.some(isNoted),
    sharesPerson: people.some((name) => summary.people.has(name)),
    isBare: people.length + names.length + things.length === 0,
    /** It has a word that neither the note nor the scene has. */
    hasStray: () =>
      [...names, ...things].some(
        (word) => !isNoted(word) && !text.toLowerCase().includes(word) && !speaksOf(scene, word),
      ),
  };
}

type Comparison = ReturnType<typeof compared>;

/** A death or a wedding: it is the same one if it is the same person's. */
function ofOnce(
  { who, isNoun, isLandmark, isGuess, head, pronoun }: Happening,
  event: StoryEvent,
  shared: Comparison,
): Likeness {
  if (shared.isTheirs || (who === undefined && (shared.sharesName || shared.sharesPerson)))
    return 'sure';
  if (shared.isAnothers) return undefined;
  if (event.basis === 'prose') return event.summary.people.size > 0 ? 'maybe' : undefined;
  // "Since the captain died" and "they had been married" expect the reader to know who.
  const isKnown =
    who === undefined ? isNoun || (head === 'be' && !isGuess) : isLandmark && !pronoun;
  const isTheOne = shared.mayBeTheirs || (isKnown && !shared.hasStray());
  return isTheOne ? 'sure' : 'maybe';
}

/** People come and go all the time, so it must be the same people or the same place. */
function ofMove(happening: Happening, event: StoryEvent, shared: Comparison): Likeness {
  const { head, who, pronoun, party, people, names, things, isLandmark } = happening;
  const { isTheirs, isAnothers, sharesThing } = shared;
  const isTold = event.basis === 'prose';
  const isSetThere = names.size > 0 && [...names].every((name) => speaksOf(event.scene, name));
  // Others may have come with them, but only on an occasion that the story shows.
  if (shared.sharesName) return isAnothers && (isTold || !event.scene) ? 'maybe' : 'sure';
  // To leave a note or to reach a verdict is not to move.
  if (!sharesThing && [...things].some((thing) => !WHEREABOUTS.has(thing)))
    return isTold ? undefined : 'maybe';
  if (isTold) return isTheirs ? 'maybe' : undefined;
  if (party.size > 0 && party.size === names.size) return isSetThere ? 'sure' : undefined;
  const isStay = head === 'be' && who === undefined && event.basis === 'canon';
  if (names.size > 0) return (isTheirs || isStay) && isSetThere ? 'sure' : 'maybe';
  // "You have been here a month" is said to the one whom canon has arrive.
  const isAnyones =
    who === undefined ||
    (event.basis === 'canon' &&
      (head === 'be' || isLandmark) &&
      (pronoun ? shared.mayBeTheirs : who === 'unsure'));
  const isEveryones =
    isAnyones &&
    people.size === 0 &&
    ![...POST].some((word) => event.summary.words.has(word)) &&
    head !== 'come' &&
    (event.summary.people.size > 0 || event.basis === 'canon');
  return isTheirs || sharesThing || isEveryones ? 'sure' : 'maybe';
}

/** Anything else is the same event unless something speaks against it. */
function ofAnything(happening: Happening, event: StoryEvent, shared: Comparison): Likeness {
  const { head, who, isNoun, isLandmark, isGuess } = happening;
  const { isTheirs, hasStray } = shared;
  const agreements = [shared.sharesName, shared.sharesThing, shared.sharesPerson].filter(Boolean);
  const sharesDetail = agreements.length > 0;
  if (shared.isAnothers && !shared.sharesPerson) return sharesDetail ? 'maybe' : undefined;
  if (event.basis === 'prose') {
    const isSame = !isGuess && sharesDetail && (isTheirs || (isLandmark && !hasStray()));
    // That she once fell says nothing of when she was shot.
    const isAlike = shared.sameWord || isNoun || shared.sharesName || shared.sharesThing;
    return isSame ? 'sure' : isAlike && (isTheirs || sharesDetail) ? 'maybe' : undefined;
  }
  if (sharesDetail && (shared.sameWord || isTheirs || shared.sharesThing)) return 'sure';
  // "The storms worsen" dates no one storm.
  const isOneOfMany = isNoun && event.text.toLowerCase().split(/\W+/).includes(`${head}s`);
  if (isOneOfMany || hasStray()) return 'maybe';
  if (isTheirs || shared.mayBeTheirs) return 'sure';
  // The outline may name one storm of several, unless the story counts its days from it.
  if (event.basis !== 'canon' && !isLandmark) return 'maybe';
  return isNoun || !shared.isBare || (isLandmark && who !== 'unsure') ? 'sure' : 'maybe';
}

/** Whether it says enough to be `sure` of an event that only the prose tells. */
export function mayBeTold(happening: Happening): boolean {
  const { kind, who, isGuess, isLandmark, people, names, things } = happening;
  const isSomebodys = typeof who === 'object';
  if (kind?.once) return isSomebodys || (!who && people.size + names.size > 0);
  if (kind && isMove(kind)) return names.size > 0;
  return !isGuess && (isSomebodys || !!isLandmark) && people.size + names.size + things.size > 0;
}

/** How surely a sentence's event is one that the story has a date for. */
export function likeness(happening: Happening, event: StoryEvent): Likeness {
  const { kind, head, who, isNoun, isLandmark } = happening;
  const { summary } = event;
  // To have been somewhere a month is to have started there, and to have had a thing is to have got it.
  const mayBeStart =
    kind?.name === 'arrival' && !isNoun && [...summary.kinds].some(({ name }) => STARTS.has(name));
  const isNamed = kind
    ? summary.kinds.has(kind)
    : listsOf(happening).words.some((word) => summary.words.has(rootOf(word)));
  if (!isNamed && !mayBeStart && !isLandmark) return undefined;
  // "The fight" or "the attack" is what canon lists by its dead and wounded.
  const isBloodshed =
    isNoun &&
    BLOWS.has(head) &&
    happening.things.size + happening.names.size === 0 &&
    event.basis === 'canon' &&
    event.scene &&
    [...summary.kinds].some(({ name }) => name === 'accident' || name === 'battle');
  if (!isNamed && isBloodshed) return 'sure';
  const shared = compared(happening, event);
  const isStart = mayBeStart && (shared.sharesThing || (shared.sharesName && head === 'be'));
  if (!isNamed && !isStart) {
    // "Since they pulled his body out" is "the body is found", in other words.
    const isSameMatter =
      isLandmark &&
      event.basis !== 'prose' &&
      shared.sharesThing &&
      (shared.sharesPerson ||
        shared.sharesName ||
        shared.isTheirs ||
        (event.basis === 'canon' && (who === undefined || summary.people.size === 0)));
    return isSameMatter && !kind?.once ? 'sure' : undefined;
  }
  if (kind?.once) return ofOnce(happening, event, shared);
  return (kind && isMove(kind) ? ofMove : ofAnything)(happening, event, shared);
}
