import type { Project } from '../project/project';
import { mentionAt, stancesAt } from '../prose';
import type { KinClaim } from '../prose/claims/people/kin';
import { holds, wordAt, wordSet } from '../prose/claims/people/vocabulary';
import { entryOf } from './notes';
import type { Sighting } from './sightings';
import words from './words.json';

const COVERS = wordSet(words.covers);
const LIES = wordSet('lied pretend pretence pretense fib');

/** Canon or the passage says that this speaker lies, or lives under cover. */
export function mayBeLying(
  project: Project,
  { claim, reading }: Sighting,
  speaker: string,
): boolean {
  const near = { from: claim.tokens.from - 40, to: claim.tokens.to + 40 };
  const marked = (entryOf(project, speaker)?.lines ?? []).some(
    ({ text, topic }) =>
      topic !== 'lie' &&
      text.split(/[.;]/).some(
        (part) =>
          !/\b(never|not|cannot)\b/i.test(part) &&
          part
            .toLowerCase()
            .split(/\W+/)
            .some((word) => COVERS.has(word)),
      ),
  );
  return marked || holds(reading, near, LIES);
}

const NAMESAKE =
  /\b(?:old|elder|late|first|dowager|other) (?:Mrs|Mr|Lady|Lord)\.? \p{Lu}[\p{L}-]+, (?:\S+ ){1,2}$/u;

/** "The old Mrs. Pike, Ann's mother" is told apart from the Mrs. Pike whom the book knows. */
function isOfNamesake({ claim, reading }: Sighting<KinClaim>): boolean {
  const start = reading.tokens[claim.tokens.from]?.start ?? 0;
  return NAMESAKE.test(reading.text.slice(Math.max(0, start - 80), start));
}

/** In "And your sister? Ann?", Ann is the sister, and not the one who is asked. */
function isNamedAfterwards({ claim, reading }: Sighting<KinClaim>): boolean {
  const { to } = claim.tokens;
  const name = wordAt(reading, to) === '?' ? mentionAt(reading, to + 1) : undefined;
  return (
    name?.form === 'name' &&
    wordAt(reading, name.to) === '?' &&
    name.links[0]?.person.name === claim.value.of[0]?.person.name
  );
}

export function isInEarnest(project: Project, sighting: Sighting<KinClaim>): boolean {
  const { claim, scene, reading } = sighting;
  // "He would have liked his cousin Otto" takes for granted that Otto is one.
  const isGranted =
    wordAt(reading, claim.tokens.from) !== 'married' &&
    mentionAt(reading, claim.tokens.to)?.form === 'name' &&
    !stancesAt(reading, claim.tokens.from).some((stance) =>
      /^(dream|pretence|simile)$/.test(stance),
    );
  // So does "Couldn't your cousin help?" that there is a cousin.
  const isAskedAbout =
    claim.subject.length === 0 &&
    /^(my|your|his|her)$/.test(wordAt(reading, claim.value.start)) &&
    reading.tokens[claim.tokens.to]?.tag !== 'PUNCT' &&
    stancesAt(reading, claim.tokens.from).every((stance) => /^(question|negation)$/.test(stance));
  const isSaid =
    isGranted || isAskedAbout || claim.mood === 'asserted' || claim.mood === 'remembered';
  if (scene.telling !== 'plain' || !isSaid) return false;
  if (isOfNamesake(sighting) || isNamedAfterwards(sighting)) return false;
  return !claim.speech || !mayBeLying(project, sighting, claim.speech.speaker?.person.name ?? '');
}
