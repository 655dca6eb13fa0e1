import type { Project } from '../project/project';
import { fromNotes, sentenceOf } from '../prose';
import type { PersonClaim } from '../prose/claims/people/person-claim';
import { weakened } from '../prose/claims/people/sitters';
import { wordSet } from '../prose/claims/people/vocabulary';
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
    if (isCompound ? second.word.endsWith('ed') : isThing)
      details.push(`${first.word} ${second.word}`);
  }
  return details;
}

/** Each detail of canon's portraits, and the name of the one person who has it. */
const bearers = fromNotes((project) => {
  const names = new Map<string, string | undefined>();
  for (const character of project.canon.characters) {
    for (const { reading, looks, marks } of notesOn(project, character)) {
      const portraits = [...looks, ...marks].map(({ tokens }) => sentenceOf(reading, tokens.from));
      for (const detail of [...new Set(portraits)].flatMap((range) => detailsIn(reading, range))) {
        const isShared = names.has(detail) && names.get(detail) !== character.name;
        names.set(detail, isShared ? undefined : character.name);
      }
    }
  }
  return names;
});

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

/** "A man with fair hair and a steel tooth" is the one whom canon gives a steel tooth. */
export function recognised<Claim extends PersonClaim<string, unknown>>(
  project: Project,
  sighting: Sighting<Claim>,
): Sighting<Claim> {
  const { claim, reading } = sighting;
  const [first] = claim.subject;
  if (!first || (first.person.named && first.confidence >= RECOGNISED)) return sighting;
  const { from, to } = sentenceOf(reading, claim.tokens.from);
  const near = {
    from: Math.max(from, claim.tokens.from - 16),
    to: Math.min(to, claim.tokens.to + 12),
  };
  const names = new Set(
    detailsIn(reading, near).flatMap((detail) => bearers(project).get(detail) ?? []),
  );
  const [name] = names;
  return name && names.size === 1 ? takenFor(sighting, name) : sighting;
}
