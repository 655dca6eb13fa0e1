import type { Project } from '../../../project/project';
import { isRealPlace } from '../../../prose/claims/world/gazetteer';
import { compassPoint } from '../../../prose/claims/world/geography';
import { capitalised, folded } from '../../../text/wording';
import type { Fix } from '../../finding';
import type { Rule } from '../../rule';
import { againstFacts } from './support/facts/problems';
import {
  agreement,
  type PlaceFact,
  placeFactsOf,
  type PlaceSighting,
  placeSightingsOf,
  samePlace,
} from './support/geography';
import { citing, notesOf, spanIn } from './support/notes';
import { whereabouts } from './support/place-wording';
import { againstCanon, rewording, spanOfSighting, wordsOf } from './support/sightings';

/** A place may be "at" its village, its town and its county, if canon has them in one line. */
function isAlsoTrue(project: Project, { claim, place }: PlaceSighting, fact: PlaceFact): boolean {
  if (claim.property !== 'situation' || fact.claim.property !== 'situation') return false;
  const [found, expected] = [folded(claim.value.name), folded(fact.claim.value.name)];
  return notesOf(project).some(({ line, entry }) => {
    const text = folded(`${entry?.name ?? ''} ${line.text}`);
    return text.includes(found) && (text.includes(expected) || text.includes(folded(place)));
  });
}

function fixesFor(project: Project, sighting: PlaceSighting, fact: PlaceFact): Fix[] {
  const [{ claim }, { claim: known, note }] = [sighting, fact];
  const canonWords = note.reading.text.slice(known.range.start, known.range.end);
  const swap = (ours: string, theirs: string) => [
    rewording(project, 'text', spanOfSighting(sighting), ours),
    rewording(project, 'canon', spanIn(note, known.range), theirs),
  ];
  if (claim.property === 'bearing' && known.property === 'bearing') {
    const turn = samePlace(sighting.place, fact.place) ? 0 : 180;
    return swap(compassPoint(known.value.degrees + turn), compassPoint(claim.value.degrees + turn));
  }
  if (claim.property === 'distance' && known.property === 'distance') {
    const isSameUnit =
      claim.value.count.subject === known.value.count.subject &&
      [claim, known].every(({ value }) => value.count.value > 1);
    return isSameUnit ? swap(canonWords.toLowerCase(), wordsOf(sighting).toLowerCase()) : [];
  }
  return claim.property === 'situation' ? swap(canonWords, wordsOf(sighting)) : [];
}

/** "In" needs a place that we know. */
function isComparable({ claim }: PlaceFact): boolean {
  return (
    claim.property !== 'situation' || claim.value.feature !== 'in' || isRealPlace(claim.value.name)
  );
}

export const placeGeography: Rule = {
  id: 'place-geography',
  checker: 'canon',
  description:
    'A place is not where canon puts it: its coast, direction, distance, river or street.',
  readsProse: true,
  *check(project) {
    const facts = placeFactsOf(project);
    const reported = new Set<string>();
    for (const sighting of placeSightingsOf(project)) {
      const verdicts = facts.map((fact) => agreement(sighting, fact));
      const fact = facts[verdicts.indexOf(false)];
      if (!fact || verdicts.includes(true) || isAlsoTrue(project, sighting, fact)) continue;
      const sentence = `${sighting.scene.order} ${sighting.reading.tokens[sighting.claim.at]?.sentence} ${sighting.claim.property}`;
      if (reported.has(sentence)) continue;
      reported.add(sentence);
      const expected = `${samePlace(fact.place, sighting.place) ? 'it' : fact.place} ${whereabouts(fact, fact.note.reading)}`;
      yield {
        ...againstCanon(sighting, citing(fact.note, fact.claim.range)),
        type: 'world_fact',
        severity: 'MAJOR',
        description: `${capitalised(sighting.place)} is ${whereabouts(sighting, sighting.reading)} here, but canon puts ${expected}.`,
        suggestion: `Reword “${wordsOf(sighting)}” to put ${expected}, or update canon if the scene is right.`,
        subject: sighting.place,
        fixes: fixesFor(project, sighting, fact),
      };
    }
    yield* againstFacts(project, 'place');
  },
  understands: (project) =>
    placeFactsOf(project)
      .filter(isComparable)
      .map((fact) => ({
        span: fact.note.line.span,
        meaning: `${capitalised(fact.place)} is ${whereabouts(fact, fact.note.reading)}`,
      })),
};
