import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { mentionAt, mentionsIn, positionsOf, readingOf } from '../prose';
import type { KinClaim, Kinship } from '../prose/claims/people/kin';
import { kinTermIn } from '../prose/claims/people/kin-terms';
import { holds, wordSet } from '../prose/claims/people/vocabulary';
import type { Link, Person } from '../prose/reading';
import { memoised } from '../text/memo';
import { agesOf } from './ages';
import { kinRuledOut, type Relation, relativesOf, tiesBetween } from './family';
import { generationOf, isCalled, kinName, shortened } from './kin-paths';
import { type Citation, entryOf } from './notes';
import {
  type Ruling,
  type Sighting,
  sightings,
  surePerson,
  type Testimony,
  weigh,
} from './sightings';
import words from './words.json';

/** What canon holds, against which a kin word is weighed. */
export interface KinFact extends Citation {
  /** "Wenna is Tamsin’s aunt". */
  meaning: string;
  /** The word that would be right, if one would. */
  rightWord?: string;
  /** The cited words say it outright of these two, so that they could be changed to the prose's. */
  isDirect: boolean;
  /** The text does not say who is meant; the scene suggests it. */
  isInferred?: boolean;
}

export interface KinTestimony extends Testimony<KinClaim, KinFact> {
  /** Whose relative `person` is said to be. */
  of: Person;
}

const COVERS = wordSet(words.covers);
const WEDDINGS = wordSet(words.weddings);

/** Canon or the passage says that this speaker lies, or lives under cover. */
function mayBeLying(
  project: Project,
  { claim, reading }: Sighting<KinClaim>,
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
  return marked || holds(reading, near, wordSet('lied lying pretend pretence pretense cover fib'));
}

function isInEarnest(project: Project, sighting: Sighting<KinClaim>): boolean {
  const { claim, scene } = sighting;
  if (scene.telling !== 'plain' || claim.mood === 'negated' || claim.mood === 'imagined')
    return false;
  return !claim.speech || !mayBeLying(project, sighting, claim.speech.speaker?.person.name ?? '');
}

const firstWedding = memoised(
  (project: Project) =>
    project.scenes.find((scene) => positionsOf(readingOf(project, scene), WEDDINGS).length > 0)
      ?.order ?? Infinity,
);

function seniorityOf(project: Project, relation: Relation, relative: string, of: string) {
  const [theirs, own] = [relative, of].map((name) => {
    const character = entryOf(project, name);
    return character && agesOf(project, character).find(({ at }) => !at)?.age;
  });
  if (relation.seniority || !theirs || !own) return relation.seniority;
  return theirs.least > own.most ? 'older' : theirs.most < own.least ? 'younger' : undefined;
}

function factOf(
  relation: Relation,
  relative: Person,
  of: Person,
  rightWord?: string,
): KinFact | undefined {
  const tie = relation.ties.at(-1);
  const name = kinName(relation, relation.sex ?? relative.sex);
  const isDirect = relation.ties.length === 1 && tie?.of.name === of.name && !!kinTermIn(tie.words);
  return (
    tie && {
      ...tie,
      meaning: `${relative.name} is ${of.name}’s ${rightWord ?? name}`,
      rightWord: rightWord ?? name,
      isDirect,
    }
  );
}

/** The right relative may still be given the wrong side of the family, order of birth or bond. */
function detailAtOdds(
  project: Project,
  scene: Scene,
  said: Kinship,
  relations: readonly Relation[],
  relative: Person,
  of: Person,
) {
  const [first] = relations;
  const sided = relations.find(({ side }) => side);
  if (said.side && sided && !relations.some(({ side }) => side === said.side)) {
    const parent = kinName({ path: 'U' }, sided.side);
    return factOf(
      sided,
      relative,
      of,
      `${parent}’s ${kinName({ path: sided.path.slice(1) }, said.sex)}`,
    );
  }
  if (first?.ties.length !== 1) return undefined;
  const seniority = seniorityOf(
    project,
    relations.find((each) => each.seniority) ?? first,
    relative.name,
    of.name,
  );
  if (said.seniority && seniority && said.seniority !== seniority) {
    return factOf(first, relative, of, `${seniority} ${kinName(first, said.sex)}`);
  }
  const isDemoted = said.bond === 'step' && !relations.some(({ bond }) => bond);
  const isWedUntold =
    said.path === 'S' &&
    !said.bond &&
    relations.every(({ bond }) => bond) &&
    !first.ties.some(({ line }) => /\b(wife|husband|marr(y|ies))\b/i.test(line.text)) &&
    scene.order < firstWedding(project);
  return isDemoted || isWedUntold ? factOf(first, relative, of) : undefined;
}

function ruledOut(project: Project, said: Kinship, of: Person): KinFact | undefined {
  const character = entryOf(project, of.name);
  const denial = (character ? kinRuledOut(project, character) : []).find(
    ({ path, sex }) => path === said.path && !said.bond && (!sex || sex === said.sex),
  );
  return (
    denial && {
      ...denial,
      meaning: `${of.name} has no ${kinName(denial, said.sex)}`,
      isDirect: false,
    }
  );
}

function rulingOn(
  project: Project,
  { claim, scene }: Sighting<KinClaim>,
  relative: Person,
  of: Person,
): Ruling<KinFact> {
  const said = claim.value;
  const path = shortened(said.path);
  if (!path || (said.sex && relative.sex && said.sex !== relative.sex)) return undefined;
  const against = (fact: KinFact | undefined) => fact && { agrees: false, fact };
  const relatives = relativesOf(project, of.name);
  const relations = relatives.get(relative.name)?.relations ?? [];
  const matching = relations.filter((relation) => isCalled(relation.path, path));
  const [nearest] = relations;
  // What canon says outright overrules a roundabout way to the same two people.
  if (matching[0] && (nearest?.ties.length !== 1 || matching[0].ties.length === 1)) {
    const fact = factOf(matching[0], relative, of);
    return (
      against(detailAtOdds(project, scene, said, matching, relative, of)) ??
      (fact && { agrees: true, fact })
    );
  }
  // Cousins marry, and friends do.
  if (path === 'S' && (!nearest || nearest.path === 'UBD')) return undefined;
  if (nearest) return against(factOf(nearest, relative, of));
  const [tie] = tiesBetween(project, of.name, relative.name);
  if (
    tie &&
    !/guardian|ward|foster|adopt|god|family|kin\b|relative|related/i.test(
      tie.line.text.replace(/\bno kin\b/i, ''),
    )
  ) {
    const meaning = `${tie.relative.name} is no kin of ${tie.of.name} (“${tie.words}”)`;
    const rightWord = /^friend$/i.test(tie.words) ? 'friend' : undefined;
    if (!claim.speech && !/^knows$|^neutral$|^ally$|^enemy$/.test(tie.words))
      return against({ ...tie, meaning, rightWord, isDirect: false });
  }
  if (path === 'U' && !said.bond) {
    const parent = [...relatives.values()].find(
      ({ relations: [first] }) =>
        first?.path === 'U' &&
        first.ties.length === 1 &&
        !first.bond &&
        !!said.sex &&
        first.sex === said.sex,
    );
    const fact =
      parent?.person.inCanon && relative.inCanon && parent.relations[0]
        ? factOf(parent.relations[0], parent.person, of)
        : undefined;
    if (fact) return against({ ...fact, rightWord: undefined, isDirect: false });
  }
  return against(path === 'S' ? undefined : ruledOut(project, said, of));
}

/** How far back, in tokens, the people are looked for whom "their" or a bare "his cousin" means. */
const NEARBY = 120;

function peopleNear({ claim, reading }: Sighting<KinClaim>, reach: number): Person[] {
  const range = { from: claim.tokens.from - reach, to: claim.tokens.to + reach / 2 };
  const people = mentionsIn(reading, range)
    .filter(({ head }) => head < claim.tokens.from || head >= claim.tokens.to)
    .flatMap(({ links }) => surePerson(links) ?? []);
  return [...new Map(people.map((person) => [person.name, person])).values()];
}

function weighNamed(project: Project, sighting: Sighting<KinClaim>): KinTestimony[] {
  const { subject, value } = sighting.claim;
  const [first] = subject;
  // "Their aunt" is the aunt of those at hand to whom she is anything.
  const plural =
    first && value.of.length === 0
      ? peopleNear(sighting, NEARBY * 2).filter(({ name }) =>
          relativesOf(project, name).has(first.person.name),
        )
      : [];
  const owners: readonly Link[] =
    value.of.length > 0
      ? value.of
      : plural.map((person) => ({ person, confidence: 1 / plural.length }));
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

const keyOf = ({ value }: KinClaim) => `${value.of[0]?.person.name} ${value.path} ${value.sex}`;

/** How often the book gives each person each kind of relative. */
const usesOf = memoised((project: Project) => {
  const uses = new Map<string, number>();
  for (const { claim } of sightings.kin(project))
    uses.set(keyOf(claim), (uses.get(keyOf(claim)) ?? 0) + 1);
  return uses;
});

/**
 * "His cousin", where neither canon nor the rest of the book gives him one, and his sister is in
 * the room: she is very likely meant.
 */
function weighUnnamed(project: Project, sighting: Sighting<KinClaim>): KinTestimony[] {
  const { claim, reading } = sighting;
  const said = claim.value;
  const of = surePerson(said.of);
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
  const isLone = usesOf(project).get(keyOf(claim)) === 1;
  const near = new Set(peopleNear(sighting, NEARBY).map(({ name }) => name));
  // Everybody has parents and grandparents, whether canon names them or not.
  const mistaken =
    /^U+$/.test(path) || !isLone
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
  const denied = path === 'S' && !isLone ? undefined : ruledOut(project, said, of);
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
