import type { Project } from '../project/project';
import { fromNotes, mentionsIn, sentenceOf } from '../prose';
import type { PersonClaim } from '../prose/claims/people/person-claim';
import { wordSet } from '../prose/claims/people/vocabulary';
import { weakened } from '../prose/participants';
import type { Person, Reading, TokenRange } from '../prose/reading';
import { memoised } from '../text/memo';
import { notesOn } from './notes';
import type { Sighting } from './sightings';
import words from './words.json';

const COMMONPLACE = wordSet(words.commonplace);
/** A name leaves no doubt of who is meant. */
const NAMED = 0.97;
/** How surely somebody is known by what only they have. */
const RECOGNISED = 0.85;

/** The compounds and described things of a stretch: "straight-backed", "steel tooth". */
function detailsIn({ tokens }: Reading, { from, to }: TokenRange): string[] {
  const details: string[] = [];
  for (let at = from; at < to - 1; at++) {
    const isCompound = tokens[at + 1]?.word === '-';
    const [first, second] = [tokens[at], tokens[at + (isCompound ? 2 : 1)]];
    if (!first || !second || COMMONPLACE.has(second.word) || COMMONPLACE.has(first.word)) continue;
    const isThing = second.tag === 'NOUN' && /^(ADJ|NOUN)$/.test(first.tag);
    if (isCompound ? second.word.endsWith('ed') || second.tag === 'ADJ' : isThing)
      details.push(`${first.word} ${second.word}`);
  }
  return details;
}

/** The words of a stretch that describe: "alert", "sturdily", "eyebrows". */
function traitsIn({ tokens }: Reading, { from, to }: TokenRange): string[] {
  return tokens
    .slice(from, to)
    .flatMap(({ tag, word }) => (/^(ADJ|NOUN)$/.test(tag) && !COMMONPLACE.has(word) ? word : []));
}

/** What canon says in the sentences that describe each person. */
const portraits = fromNotes((project) =>
  project.canon.characters.map((character) => {
    const sentences = notesOn(project, character).flatMap(({ reading, looks, marks }) =>
      [...looks, ...marks].map(
        ({ tokens }) => [reading, sentenceOf(reading, tokens.from)] as const,
      ),
    );
    return {
      name: character.name,
      details: new Set(sentences.flatMap((sentence) => detailsIn(...sentence))),
      traits: new Set(sentences.flatMap((sentence) => traitsIn(...sentence))),
    };
  }),
);

/** The words about one person that hold a claim: they run from one who is named or pointed out to the next. */
function portraitAround({ claim, reading }: Sighting): TokenRange {
  const { from: at } = claim.tokens;
  const own = sentenceOf(reading, at);
  const [last, next] = [own.from - 1, own.to].map((index) => sentenceOf(reading, index));
  const range = {
    from: last?.paragraph === own.paragraph ? last.from : own.from,
    to: next?.paragraph === own.paragraph ? next.to : own.to,
  };
  const people = mentionsIn(reading, range).filter(
    ({ form }) => form === 'name' || form === 'description' || form === 'relation',
  );
  return {
    from: people.findLast(({ from }) => from <= at)?.from ?? range.from,
    to: people.find(({ from, head }) => from > at && head > at + 2)?.from ?? range.to,
  };
}

/** Everybody who may be in a scene, however doubtfully. */
const peopleIn = memoised(
  (reading: Reading) =>
    new Map<string, Person>(
      reading.mentions.flatMap(({ links }) =>
        links.map(({ person }) => [person.name, person] as const),
      ),
    ),
);

/** The same passage, taken to be about somebody else of the scene, unless a name or their sex forbids. */
export function takenFor<Claim extends PersonClaim<string, unknown>>(
  sighting: Sighting<Claim>,
  name: string,
): Sighting<Claim> {
  const { claim, reading } = sighting;
  const [first] = claim.subject;
  const person = peopleIn(reading).get(name);
  const isOtherSex = person?.sex && first?.person.sex && person.sex !== first.person.sex;
  if (!person || isOtherSex || (first?.person.named && first.confidence >= NAMED)) return sighting;
  if (first?.person.name === name && first.confidence >= RECOGNISED) return sighting;
  const others = claim.subject.filter((link) => link.person.name !== name);
  const subject = [{ person, confidence: RECOGNISED }, ...weakened(others, 1 - RECOGNISED)];
  return { ...sighting, claim: { ...claim, subject } };
}

/** A detail such as "steel tooth" is worth so many single words, and so many tell somebody from the rest. */
const TELLING = 3;

/** "A small, alert man with a steel tooth" is the one whom canon describes so. */
export function recognised<Claim extends PersonClaim<string, unknown>>(
  project: Project,
  sighting: Sighting<Claim>,
): Sighting<Claim> {
  const { claim, reading } = sighting;
  const [first] = claim.subject;
  if (!first || claim.speech || (first.person.named && first.confidence >= RECOGNISED))
    return sighting;
  const range = portraitAround(sighting);
  const [seenDetails, seenTraits] = [detailsIn(reading, range), new Set(traitsIn(reading, range))];
  const [best, rival] = portraits(project)
    .map(({ name, details, traits }) => ({
      name,
      likeness:
        TELLING * seenDetails.filter((detail) => details.has(detail)).length +
        [...seenTraits].filter((trait) => traits.has(trait)).length,
    }))
    .sort((a, b) => b.likeness - a.likeness);
  const standsOut = best && best.likeness >= TELLING && best.likeness - (rival?.likeness ?? 0) > 1;
  return standsOut ? takenFor(sighting, best.name) : sighting;
}
