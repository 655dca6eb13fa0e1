import { mentionsIn, quotationAt } from '../prose';
import type { KinClaim } from '../prose/claims/people/kin';
import { wordAt } from '../prose/claims/people/vocabulary';
import { suits } from '../prose/family/members';
import { sexOfPossessive } from '../prose/lexicon/lexicon';
import type { Link, Person, Reading } from '../prose/reading';
import { sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import { type Sighting, surePerson } from './sightings';

/** How somebody comes into a scene. */
export interface Part {
  person: Person;
  /** The tokens at which they are surely meant. */
  places: number[];
  /** They speak, see, or are named by the narration. */
  isOnStage: boolean;
}

export const partsIn = memoised((reading: Reading): ReadonlyMap<string, Part> => {
  const parts = new Map<string, Part>();
  const partOf = (person: Person) => {
    const part = parts.get(person.name) ?? { person, places: [], isOnStage: false };
    parts.set(person.name, part);
    return part;
  };
  for (const { links, head, form } of reading.mentions) {
    const person = form === 'relation' ? undefined : surePerson(links);
    if (!person) continue;
    partOf(person).places.push(head);
    if (!quotationAt(reading, head)) partOf(person).isOnStage = true;
  }
  for (const { speaker } of reading.quotations) {
    const person = surePerson(speaker ? [speaker] : []);
    if (person) partOf(person).isOnStage = true;
  }
  if (reading.viewpoint) partOf(reading.viewpoint).isOnStage = true;
  return parts;
});

/** The tokens between a claim and the nearest place outside it where somebody is meant. */
export function distanceTo({ claim, reading }: Sighting<KinClaim>, name: string): number {
  const places = partsIn(reading).get(name)?.places ?? [];
  const outside = places.filter((at) => at < claim.value.start || at >= claim.tokens.to);
  return Math.min(...outside.map((at) => Math.abs(at - claim.tokens.from)));
}

/** How far, in tokens, somebody may stand from a pronoun that is theirs. */
const REACH = 200;
/** The share of the reader's doubt that goes to the others at hand, and not to somebody unknown. */
const TO_THOSE_AT_HAND = 0.7;

/**
 * Whose relative a kin word is. What the reader leaves in doubt is shared among all at hand whom
 * the pronoun suits, so that the one for whom the word is right is never quite ruled out.
 */
export function ownersOfKin(sighting: Sighting<KinClaim>): readonly Link[] {
  const { claim, reading } = sighting;
  const { of: links, start } = claim.value;
  const pronoun = wordAt(reading, start);
  if (!/^(?:his|her|my|your|their|our)$/.test(pronoun)) return links;
  const sex = sexOfPossessive(pronoun);
  const isPresent = /^(?:my|your|our)$/.test(pronoun);
  const isNarrator = /^(?:my|our)$/.test(pronoun) && !claim.speech;
  const atHand = [...partsIn(reading).values()].filter(
    ({ person, isOnStage }) =>
      suits(person, sex) &&
      (person.name === reading.viewpoint?.name ||
        (!isNarrator && (isOnStage || !isPresent) && distanceTo(sighting, person.name) < REACH)),
  );
  const doubt = Math.max(0, 1 - sumOf(links, ({ confidence }) => confidence));
  const share = (TO_THOSE_AT_HAND * doubt) / Math.max(1, atHand.length);
  const isAtHand = ({ name }: Person) => atHand.some(({ person }) => person.name === name);
  return [
    ...links.map(({ person, confidence }) => ({
      person,
      confidence: confidence + (isAtHand(person) ? share : 0),
    })),
    ...atHand
      .filter(({ person }) => !links.some((link) => link.person.name === person.name))
      .map(({ person }) => ({ person, confidence: share })),
  ].sort((a, b) => b.confidence - a.confidence);
}

const isInFirstPerson = memoised((reading: Reading) =>
  reading.mentions.some(({ form, head }) => form === 'first-person' && !quotationAt(reading, head)),
);

/** Those who have a part of their own in a claim's sentence, and so are not its relative. */
export function othersBeside(
  { claim, reading }: Sighting<KinClaim>,
  clause: { from: number; to: number },
): Set<string> {
  const others = mentionsIn(reading, clause).filter(
    ({ head, form }) => (head < claim.value.start || head >= claim.tokens.to) && form === 'name',
  );
  const quotation = quotationAt(reading, claim.tokens.from);
  const voices = quotation
    ? [quotation.speaker, quotation.addressee].flatMap((link) => (link ? [[link]] : []))
    : [];
  // A viewpoint who has not been heard of for a while is one of an all-seeing narrator's people.
  const own = reading.viewpoint && partsIn(reading).get(reading.viewpoint.name);
  const isSeenFromOutside =
    !quotation &&
    !isInFirstPerson(reading) &&
    !own?.places.some((at) => at >= clause.from - 25 && at < claim.value.start);
  const people = [...others.map(({ links }) => links), ...voices].flatMap(
    (links) => surePerson(links) ?? [],
  );
  return new Set(
    [...people, ...(reading.viewpoint && !isSeenFromOutside ? [reading.viewpoint] : [])].map(
      ({ name }) => name,
    ),
  );
}
