import type { Project } from '../project/project';
import { mentionAt, positionsOf, rangeOf } from '../prose';
import { runStart } from '../prose/claims/people/described';
import { kinTermIn } from '../prose/claims/people/kin-terms';
import type { KinClaim } from '../prose/claims/people/kin';
import type { NoKinClaim } from '../prose/claims/people/no-kin';
import { holds, wordAt, wordSet } from '../prose/claims/people/vocabulary';
import type { Link, Person } from '../prose/reading';
import { sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import { deathOf } from './deaths';
import { relativesOf, tiesBetween } from './family';
import { generationOf, isCalled, shortened } from './kin-paths';
import { factOf, type KinFact, ruledOut, rulingOn } from './kin-rulings';
import { citing, entryOf, notesOn } from './notes';
import {
  BEYOND_DOUBT,
  isNarrated,
  settled,
  NEARBY,
  peopleNear,
  type Sighting,
  sightings,
  surePerson,
  type Testimony,
  weigh,
} from './sightings';
import words from './words.json';

export interface KinTestimony extends Testimony<KinClaim, KinFact> {
  /** Whose relative `person` is said to be. */
  of: Person;
}

/** The least weight of somebody who is at hand, beside the likelihoods that the reader gives. */
const AT_HAND = 0.1;
const COVERS = wordSet(words.covers);

/** Canon or the passage says that this speaker lies, or lives under cover. */
function mayBeLying(project: Project, { claim, reading }: Sighting, speaker: string): boolean {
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
  return marked || holds(reading, near, wordSet('lied lying pretend pretence pretense cover fib'));
}

function isInEarnest(project: Project, sighting: Sighting<KinClaim>): boolean {
  const { claim, scene } = sighting;
  if (scene.telling !== 'plain' || claim.mood === 'negated' || claim.mood === 'imagined')
    return false;
  return !claim.speech || !mayBeLying(project, sighting, claim.speech.speaker?.person.name ?? '');
}

/**
 * Whose relative somebody is said to be. Where the pronoun leaves that open, as "their" always does,
 * it is one of those at hand to whom canon ties them: a relative that canon had left out would be odd.
 */
function likelyOwners(project: Project, sighting: Sighting<KinClaim>): readonly Link[] {
  const { claim, reading } = sighting;
  const owners = settled(claim.value.of);
  const relative = surePerson(settled(claim.subject));
  if (!relative?.inCanon || (owners[0]?.confidence ?? 0) >= BEYOND_DOUBT) return owners;
  const pronoun = reading.tokens
    .slice(Math.max(0, claim.tokens.from - 4), claim.tokens.from)
    .findLast(({ word }) => /^(his|her|their|our)$/.test(word));
  const sex = pronoun?.word === 'his' ? 'male' : pronoun?.word === 'her' ? 'female' : undefined;
  const atHand = [
    ...peopleNear(sighting, 2 * NEARBY),
    ...(reading.viewpoint ? [reading.viewpoint] : []),
  ];
  const tied = [...new Map(atHand.map((person) => [person.name, person])).values()].filter(
    (person) =>
      (!sex || person.sex === sex) &&
      (relativesOf(project, person.name).has(relative.name) ||
        tiesBetween(project, person.name, relative.name).length > 0),
  );
  if (!pronoun || tied.length === 0) return owners;
  const weightOf = ({ name }: Person) =>
    AT_HAND + (owners.find(({ person }) => person.name === name)?.confidence ?? 0);
  const total = sumOf(tied, weightOf);
  return tied.map((person) => ({ person, confidence: weightOf(person) / total }));
}

function weighNamed(project: Project, sighting: Sighting<KinClaim>): KinTestimony[] {
  const subject = settled(sighting.claim.subject);
  const owners = likelyOwners(project, sighting);
  const pairs = subject
    .flatMap((relative) => {
      // Nobody is their own sister, so that likelihood goes to the others.
      const own =
        owners.find(({ person }) => person.name === relative.person.name)?.confidence ?? 0;
      return owners
        .filter(({ person }) => person.name !== relative.person.name && own < 0.9)
        .map(({ person, confidence }) => ({
          person: relative.person,
          of: person,
          confidence: (relative.confidence * confidence) / (1 - own),
        }));
    })
    .sort((a, b) => b.confidence - a.confidence);
  return weigh(sighting, pairs, (_, { person, of }) =>
    rulingOn(project, sighting, person, of),
  ).flatMap((testimony) => {
    const of = pairs.find(({ person }) => person === testimony.person)?.of;
    return of ? [{ ...testimony, of }] : [];
  });
}

/** In speech, "his wife" is as likely to be a stranger's, in a story that is being told. */
function ownerOfUnnamed({ claim }: Sighting<KinClaim>): Person | undefined {
  const isTold = claim.mood === 'asserted' || claim.mood === 'remembered';
  return isTold ? surePerson(claim.speech ? claim.value.of : settled(claim.value.of)) : undefined;
}

const keyOf = ({ value }: KinClaim) => `${value.of[0]?.person.name} ${value.path} ${value.sex}`;

/** How often the book gives each person each kind of relative. */
const usesOf = memoised((project: Project) => {
  const uses = new Map<string, number>();
  const told = sightings.kin(project).filter((sighting) => ownerOfUnnamed(sighting));
  for (const { claim } of told) uses.set(keyOf(claim), (uses.get(keyOf(claim)) ?? 0) + 1);
  return uses;
});

/**
 * "His cousin", where neither canon nor the rest of the book gives him one, and his sister is in
 * the room: she is very likely meant.
 */
function weighUnnamed(project: Project, sighting: Sighting<KinClaim>): KinTestimony[] {
  const { claim, reading } = sighting;
  const said = claim.value;
  const of = ownerOfUnnamed(sighting);
  const path = shortened(said.path);
  const isBesideName = [0, 1].some(
    (gap) => mentionAt(reading, claim.tokens.to + gap)?.form === 'name',
  );
  if (!of || !path || isBesideName) return [];
  const relatives = [...relativesOf(project, of.name).values()].filter(
    ({ person, relations: [first] }) => !said.sex || said.sex === (first?.sex ?? person.sex),
  );
  if (
    relatives.some(({ relations }) => relations.some((relation) => isCalled(relation.path, path)))
  )
    return [];
  // "Her cousin in Leeds" and "a letter from her cousin" are somebody who is elsewhere.
  const lead = wordAt(
    reading,
    (mentionAt(reading, claim.tokens.from)?.from ?? claim.tokens.from - 1) - 1,
  );
  const isAway =
    /^(in|from|back|who)$/.test(wordAt(reading, claim.tokens.to)) || /^(about|from)$/.test(lead);
  const isLone = usesOf(project).get(keyOf(claim)) === 1;
  const near = new Set(
    [reading.viewpoint, ...peopleNear(sighting, NEARBY)].map((person) => person?.name),
  );
  // Everybody has parents and grandparents, whether canon names them or not.
  const mistaken =
    /^U+$/.test(path) || !isLone || isAway
      ? []
      : relatives.filter(
          ({ person, relations: [first] }) =>
            first &&
            near.has(person.name) &&
            Math.sign(generationOf(first.path)) === Math.sign(generationOf(path)),
        );
  const [only] = mistaken;
  const inferred =
    only?.relations[0] && mistaken.length === 1
      ? factOf(only.relations[0], only.person, of)
      : undefined;
  const denied = isLone ? ruledOut(project, said, of) : undefined;
  const fact = inferred ? { ...inferred, isDirect: false, isInferred: !denied } : denied;
  return fact
    ? [{ sighting, person: inferred && only ? only.person : of, of, verdict: 'disagrees', fact }]
    : [];
}

/** Every kin word of the narration and of speech, weighed against canon. */
export const kinTestimony = memoised((project: Project): KinTestimony[] =>
  sightings
    .kin(project)
    .filter((sighting) => isInEarnest(project, sighting))
    .flatMap((sighting) =>
      (sighting.claim.subject.length > 0 ? weighNamed : weighUnnamed)(project, sighting),
    ),
);

function isOwnWord(project: Project, sighting: Sighting<NoKinClaim>): boolean {
  const { claim, scene } = sighting;
  const speaker = claim.speech?.speaker?.person.name;
  const isOwn = speaker !== undefined && speaker === claim.subject[0]?.person.name;
  return (
    isOwn &&
    claim.mood === 'asserted' &&
    scene.telling === 'plain' &&
    !mayBeLying(project, sighting, speaker)
  );
}

/** Canon's "has two sisters". */
function namelessSibling(project: Project, name: string, sex: Person['sex']): KinFact | undefined {
  const character = entryOf(project, name);
  return (character ? notesOn(project, character) : []).flatMap((note) =>
    positionsOf(note.reading, ['sister', 'brother', 'sibling']).flatMap((index) => {
      const { tokens } = note.reading;
      const count = runStart(note.reading, index) - 1;
      const isCounted = tokens[count]?.tag === 'NUM' || /^an?$/.test(wordAt(note.reading, count));
      const isHad = count === 0 || wordAt(note.reading, count - 1) === 'has';
      if (!isCounted || !isHad || (sex && sex !== kinTermIn(wordAt(note.reading, index))?.sex))
        return [];
      const citation = citing(note, rangeOf(note.reading, { from: count, to: index + 1 }));
      return {
        ...citation,
        meaning: `${name} has ${citation.words.toLowerCase()}`,
        isDirect: false,
      };
    }),
  )[0];
}

/** "She was an only child", where canon gives her a living brother. */
export const denialTestimony = memoised((project: Project): Testimony<NoKinClaim, KinFact>[] =>
  sightings
    .noKin(project)
    .filter((sighting) => isNarrated(sighting) || isOwnWord(project, sighting))
    .flatMap((sighting) =>
      weigh(sighting, sighting.claim.subject, (name, { person: of }) => {
        const { path, sex } = sighting.claim.value;
        const facts = [...relativesOf(project, name).values()].flatMap(
          ({ person, relations: [first] }) => {
            const isDenied =
              first?.path === path && !first.bond && (!sex || sex === (first.sex ?? person.sex));
            // Spouses and children may come, and the dead go, in the course of the story.
            const isWidowed =
              path === 'S' &&
              /^never/i.test(sighting.words) &&
              !!first?.ties.some(({ words }) => /^widow/i.test(words));
            const isLifelong = isWidowed || (path === 'B' && !deathOf(project, person));
            return (isDenied && isLifelong && factOf(first, person, of)) || [];
          },
        );
        const fact = facts[0] ?? (path === 'B' ? namelessSibling(project, name, sex) : undefined);
        return fact && { agrees: false, fact };
      }),
    ),
);
