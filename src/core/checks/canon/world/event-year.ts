import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { wordAt } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import type { Happening } from '../../../prose/claims/world/years';
import type { Reading } from '../../../prose/reading';
import { groupedBy } from '../../../text/grouping';
import { capitalised } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { againstPassages, rewording, spanOfSighting } from './support/sightings';
import { verdictsOn } from './support/verdicts';
import {
  type DatedFact,
  datedFactsOf,
  eventKey,
  type YearSighting,
  yearSightingsOf,
} from './support/years';

/** A town may have had two floods; years further apart than this are taken for two. */
const NEAR_YEARS = 20;

function topicOf(reading: Reading, { who, at }: Happening): string {
  const word = wordAt(reading, at);
  return who === undefined
    ? `The year of the ${word}`
    : `The year of “${capitalised(who)} … ${word}”`;
}

function mayBeOneEvent({ claim }: YearSighting, year: number): boolean {
  const digits = (value: number) => [...String(value)].sort().join();
  const isMistyped = digits(year) === digits(claim.value) || year % 100 === claim.value % 100;
  return (
    claim.subject.who !== undefined || isMistyped || Math.abs(year - claim.value) <= NEAR_YEARS
  );
}

function againstFacts(
  project: Project,
  sightings: readonly YearSighting[],
  facts: readonly DatedFact[],
): Problem[] {
  const [fact] = facts;
  if (!fact || facts.some(({ year }) => year !== fact.year)) return [];
  const agreeing = sightings.filter(({ claim }) => claim.value === fact.year);
  const wrong = sightings.filter(
    (sighting) =>
      sighting.claim.value !== fact.year &&
      mayBeOneEvent(sighting, fact.year) &&
      !agreeing.some(({ scene }) => scene === sighting.scene),
  );
  const disagreements = wrong.map((sighting) => ({
    sighting,
    canon: fact.canon,
    topic: topicOf(sighting.reading, sighting.claim.subject),
    found: String(sighting.claim.value),
    expected: String(fact.year),
    canonWords: fact.figures,
    swappable: true,
    type: fact.type,
    severity: fact.isPremise ? ('CRITICAL' as const) : ('MAJOR' as const),
  }));
  return verdictsOn(project, disagreements, agreeing.length);
}

function amongThemselves(project: Project, sightings: readonly YearSighting[]): Problem[] {
  const [usual = [], others = [], ...more] = [
    ...groupedBy(sightings, ({ claim }) => claim.value).values(),
  ].sort((a, b) => b.length - a.length);
  const [first, odd] = [usual[0], others[0]];
  if (!first || !odd || others.length > 1 || more.length > 0) return [];
  const isEvent =
    odd.claim.subject.who !== undefined ||
    cue.events.has(odd.reading.tokens[odd.claim.subject.at]) ||
    usual.length > 1;
  if (
    !isEvent ||
    usual.some(({ scene }) => scene === odd.scene) ||
    !mayBeOneEvent(odd, first.claim.value)
  )
    return [];
  const [found, expected] = [odd.claim.value, first.claim.value];
  return [
    {
      ...againstPassages(odd, first, usual.slice(1)),
      type: 'story_fact',
      severity: 'MAJOR',
      description: `${topicOf(odd.reading, odd.claim.subject)} is ${found} here, but ${expected} in ${sceneNameInline(first.scene)}.`,
      suggestion: `Change ${found} to ${expected}, or make it plain that these are two events.`,
      subject: odd.claim.subject.what,
      fixes: [rewording(project, 'text', spanOfSighting(odd), String(expected))],
    },
  ];
}

const keyOfFact = ({ reading, happening }: DatedFact) => eventKey(reading, happening);

export const eventYear: Rule = {
  id: 'event-year',
  checker: 'canon',
  description: 'One event is given two years, by canon and a scene or by two scenes.',
  readsProse: true,
  *check(project) {
    const facts = groupedBy(datedFactsOf(project), keyOfFact);
    const told = groupedBy(yearSightingsOf(project), ({ reading, claim }) =>
      eventKey(reading, claim.subject),
    );
    for (const [key, sightings] of told) {
      if (key === undefined) continue;
      const known = facts.get(key);
      yield* known ? againstFacts(project, sightings, known) : amongThemselves(project, sightings);
    }
  },
  understands: (project) =>
    datedFactsOf(project)
      .filter((fact) => fact.figures && keyOfFact(fact))
      .map(({ canon, reading, happening, year }) => ({
        span: canon.span,
        meaning: `${topicOf(reading, happening)} is ${year}`,
      })),
};
