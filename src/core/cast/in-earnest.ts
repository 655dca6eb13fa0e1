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

export function isInEarnest(project: Project, sighting: Sighting<KinClaim>): boolean {
  const { claim, scene, reading } = sighting;
  // "He would have liked his cousin Otto" takes for granted that Otto is one.
  const isGranted =
    mentionAt(reading, claim.tokens.to)?.form === 'name' &&
    !stancesAt(reading, claim.tokens.from).some((stance) =>
      /^(dream|pretence|hearsay|simile)$/.test(stance),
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
  return !claim.speech || !mayBeLying(project, sighting, claim.speech.speaker?.person.name ?? '');
}
