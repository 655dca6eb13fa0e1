import {
  FIELDS,
  type FieldName,
  type Line,
  LIST_FIELDS,
  perField,
  type Sheet,
} from '../sheet/sheet';
import { type Offer, STATED } from './offer';

export type Offers = Record<FieldName, readonly Offer[]>;

/** A canon line may come round again as a suggestion, but only after this many scenes. */
const RESTS_FOR = 20;
const MOST_ALTERNATIVES = 4;
const MOST_BULLETS: Partial<Record<FieldName, number>> = {
  'Character Development': 3,
  'Key Details to Include': 5,
  Avoid: 4,
};

/** One word or phrase may suit many scenes; a sentence that does is boilerplate. */
const MAY_REPEAT: readonly FieldName[] = [
  'Target Emotion',
  'Pacing',
  'Location',
  'Estimated Length',
  'POV',
  'Timeline',
];

const lineOf = ({ text, source, basis }: Offer): Line => ({ text, source, basis });

/**
 * Fills the fields of every sheet at once, best fits first, so that each canon line goes to the
 * scene that it suits most. A field whose offers are all spent takes its last, which is a question.
 */
export function chosen(book: readonly Offers[]): Offers[] {
  const results = book.map(() => perField((): Offer[] => []));
  const entries = book.flatMap((offers, scene) =>
    FIELDS.flatMap((field) => offers[field].map((offer) => ({ scene, field, offer }))),
  );
  const spentIn = new Map<string, number[]>();
  const said = new Set<string>();
  for (const { scene, field, offer } of entries.sort((a, b) => b.offer.fit - a.offer.fit)) {
    const taken = results[scene]?.[field] ?? [];
    const room = LIST_FIELDS.includes(field) ? (MOST_BULLETS[field] ?? Infinity) : 1;
    const isFull = taken.length >= room || (offer.isLastResort && taken.length > 0);
    const spent = spentIn.get(offer.uses ?? '') ?? [];
    const isOnce =
      offer.source === 'suggested' && offer.fit < STATED && !MAY_REPEAT.includes(field);
    if (isFull || taken.some(({ text }) => text === offer.text)) continue;
    if (spent.some((other) => Math.abs(other - scene) < (offer.rests ?? RESTS_FOR))) continue;
    if (isOnce && said.has(offer.text)) continue;
    taken.push(offer);
    said.add(offer.text);
    if (offer.uses) spentIn.set(offer.uses, [...spent, scene]);
  }
  return results;
}

export function alternativesTo(taken: Offers, offers: Offers): Sheet['alternatives'] {
  const others = (field: FieldName) =>
    offers[field]
      .filter((offer) => !taken[field].some(({ text }) => text === offer.text))
      .filter(({ source }) => source !== 'open')
      .sort((a, b) => b.fit - a.fit)
      .slice(0, MOST_ALTERNATIVES)
      .map(lineOf);
  return perField(others);
}

/** Drops the least needed bullets until `excess` words are gone. Each list keeps its first. */
export function trimmed(taken: Offers, excess: number): Offers {
  const spare = (Object.keys(MOST_BULLETS) as FieldName[])
    .flatMap((field) => taken[field].slice(1))
    .concat(taken['Appears In Scene'].filter(({ fit }) => fit < 50))
    .sort((a, b) => a.fit - b.fit);
  const dropped = new Set<Offer>();
  for (const offer of spare) {
    if (excess <= 0) break;
    dropped.add(offer);
    excess -= 1 + offer.text.split(' ').length;
  }
  return perField((field) => taken[field].filter((offer) => !dropped.has(offer)));
}
