import { wordsInBook } from '../../../project/lookup';
import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { type Happening, isSameEvent } from '../../../prose/claims/world/happenings';
import { termAt } from '../../../prose/claims/world/terms';
import { isCapitalised, isTagged, wordAt } from '../../../prose/claims/world/tokens';
import type { Reading } from '../../../prose/reading';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { capitalised } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { againstPassages, distinct, rewording, spanOfSighting, wordsOf } from './support/sightings';
import { verdictsOn } from './support/verdicts';
import { type DatedFact, datedFactsOf, type YearSighting, yearSightingsOf } from './support/years';

/** A town may have had two floods; years further apart than this are taken for two. */
const NEAR_YEARS = 20;
const SHORT_BOOK = 20_000;

const isNoun = (reading: Reading, { at }: Happening) => isTagged(reading, at, 'NOUN', 'PROPN');

function topicOf(reading: Reading, happening: Happening): string {
  const [word, [who]] = [wordAt(reading, happening.at), happening.parties];
  return who === undefined || isNoun(reading, happening)
    ? `The year of the ${isNoun(reading, happening) ? word : happening.what}`
    : `The year of “${capitalised(who)} … ${word}”`;
}

/** "’62" is any century's. */
const isSameYear = (a: number, b: number) =>
  a === b || (Math.min(a, b) < 100 && a % 100 === b % 100);

/** A year in the style of the one that it would replace. */
const yearLike = (found: number, year: number) =>
  found < 100 ? String(year % 100).padStart(2, '0') : String(year);

function tellsOf({ claim, reading }: YearSighting, event: Happening, year: number): boolean {
  const { subject, value } = claim;
  const isNamedAlike =
    subject.kind === 'other' &&
    isNoun(reading, subject) &&
    !wordAt(reading, subject.at).endsWith('s') &&
    subject.parties.join() === event.parties.join();
  if (!isNamedAlike && !isSameEvent(subject, event)) return false;
  if (subject.kind === 'once' && subject.parties.length > 0) return true;
  const digits = (figure: number) => [...String(figure)].sort().join();
  const apart = Math.min(value, year) < 100 ? (year % 100) - (value % 100) : year - value;
  return (
    Math.abs(apart) <= NEAR_YEARS || year % 100 === value % 100 || digits(year) === digits(value)
  );
}

/** A scene that gives both years tells of two floods; nobody is born twice. */
const tellsApart = (odd: YearSighting, others: readonly YearSighting[]) =>
  odd.claim.subject.kind !== 'once' && others.some(({ scene }) => scene === odd.scene);

function againstFact(
  project: Project,
  fact: DatedFact,
  wrong: readonly YearSighting[],
  all: readonly YearSighting[],
): Problem[] {
  const agreeing = all.filter(
    (one) => isSameYear(one.claim.value, fact.year) && tellsOf(one, fact.happening, fact.year),
  );
  const disagreements = wrong
    .filter((sighting) => !tellsApart(sighting, agreeing))
    .map((sighting) => ({
      sighting,
      canon: fact.canon,
      topic: topicOf(sighting.reading, sighting.claim.subject),
      found: /^\d/.test(wordsOf(sighting)) ? wordsOf(sighting) : String(sighting.claim.value),
      expected: yearLike(sighting.claim.value, fact.year),
      canonWords: sighting.claim.value < 100 ? undefined : fact.figures,
      swappable: true,
      type: fact.type,
      severity: fact.isPremise ? ('CRITICAL' as const) : ('MAJOR' as const),
    }));
  return verdictsOn(project, disagreements, agreeing.length);
}

function againstOthers(
  project: Project,
  odd: YearSighting,
  all: readonly YearSighting[],
): Problem[] {
  const { subject, value } = odd.claim;
  const same = all
    .filter((other) => other.claim.at !== odd.claim.at || other.scene !== odd.scene)
    .filter((other) => tellsOf(odd, other.claim.subject, other.claim.value));
  const usual = same.filter((other) => !isSameYear(other.claim.value, value));
  const [first] = usual;
  if (!first || tellsApart(odd, usual)) return [];
  // The odd year may be said twice, but in one scene only.
  const again = same.filter((other) => !usual.includes(other));
  if (again.some(({ scene, claim }) => scene !== odd.scene || claim.at < odd.claim.at)) return [];
  const isLater = (odd.scene.order - first.scene.order || odd.claim.at - first.claim.at) > 0;
  const isOutvoted = new Set(usual.map(({ scene }) => scene)).size > 1;
  if (usual.some(({ claim }) => !isSameYear(claim.value, first.claim.value))) return [];
  if (
    !isOutvoted &&
    (!isLater || (subject.kind === 'other' && !isCapitalised(odd.reading, subject.at)))
  )
    return [];
  // A whole novel has room for two storms, so there a bare one needs more than one other telling.
  const isBare =
    subject.kind === 'public' &&
    !subject.parties.some((party) => first.claim.subject.parties.includes(party));
  if (!isOutvoted && isBare && wordsInBook(project) > SHORT_BOOK) return [];
  const [found, expected] = [wordsOf(odd), yearLike(value, first.claim.value)];
  return [
    {
      ...againstPassages(odd, first, usual.slice(1)),
      type: 'story_fact',
      severity: 'MAJOR',
      description: `${topicOf(odd.reading, subject)} is ${found} here, but ${wordsOf(first)} in ${sceneNameInline(first.scene)}.`,
      suggestion: `Change ${found} to ${expected}, or make it plain that these are two events.`,
      subject:
        wordAt(odd.reading, subject.at) === 'born' ? 'born' : termAt(odd.reading, subject.at),
      fixes: [rewording(project, 'text', spanOfSighting(odd), expected)],
    },
  ];
}

const signatureOf = memoised(
  ({ value, subject: { kind, parties, complements, isRepeat } }: YearSighting['claim']) =>
    [value, kind, parties, complements, isRepeat].join('|'),
);

export const eventYear: Rule = {
  id: 'event-year',
  checker: 'canon',
  description: 'One event is given two years, by canon and a scene or by two scenes.',
  readsProse: true,
  check(project) {
    const facts = groupedBy(datedFactsOf(project), ({ happening }) => happening.what);
    const told = groupedBy(yearSightingsOf(project), ({ claim }) => claim.subject.what);
    const problems = [...told].flatMap(([what, all]) => {
      // A book may tell one event many times, and each telling fares alike.
      const tellings = [...groupedBy(all, ({ claim }) => signatureOf(claim)).values()];
      const weighed = tellings.flatMap((same) => {
        const [one] = same;
        if (!one) return [];
        const known = (facts.get(what) ?? []).filter(({ happening, year }) =>
          tellsOf(one, happening, year),
        );
        const [fact] = known;
        // Canon that gives two years has two events in mind.
        const isClear = known.some(
          ({ year }) => isSameYear(year, one.claim.value) || year !== fact?.year,
        );
        return isClear ? [] : { one, same, fact };
      });
      return [...groupedBy(weighed, ({ fact }) => fact)].flatMap(([fact, wrong]) => {
        const isWrong = new Set(wrong.flatMap(({ same }) => same));
        if (fact)
          return againstFact(
            project,
            fact,
            all.filter((one) => isWrong.has(one)),
            all,
          );
        const lone = wrong.filter(({ one, same }) =>
          same.every(({ scene }) => scene === one.scene),
        );
        return tellings.length > 1
          ? lone.flatMap(({ one }) => againstOthers(project, one, all))
          : [];
      });
    });
    return distinct(problems);
  },
  understands: (project) =>
    datedFactsOf(project)
      .filter(({ figures, happening }) => figures && isSameEvent(happening, happening))
      .map(({ canon, reading, happening, year }) => ({
        span: canon.span,
        meaning: `${topicOf(reading, happening)} is ${year}`,
      })),
};
