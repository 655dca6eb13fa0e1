import type { Project } from '../project/project';
import { fromNotes, mentionAt, positionsOf, rosterOf } from '../prose';
import type { KinClaim, Kinship } from '../prose/claims/people/kin';
import { wordAt, wordSet } from '../prose/claims/people/vocabulary';
import { generationOf, isCalled, shortened } from '../prose/family/kin-paths';
import { suits } from '../prose/family/members';
import type { Person } from '../prose/reading';
import { longDead } from '../prose/who/kindred';
import { bestOf, sumOf } from '../text/grouping';
import { type Kinsman, kinsmenOf, type Relation } from './family';
import odds from './kin-odds.json';
import { ownersOfKin } from './kin-owners';
import { factOf, type KinFact, ruledOut, seniorityOf } from './kin-rulings';
import { prominenceOf, type Setting, settingOf } from './kin-setting';
import { entryOf } from './notes';
import type { Sighting } from './sightings';

/** One way to take a kin word that has no name beside it. */
export interface Construal {
  of: Person;
  likelihood: number;
  /** How readily the word would be used, and rightly: of a relative in canon, or of a new one. */
  right: number;
  /** Canon says that they have none. */
  isDenied: boolean;
  /** How readily it would be a slip, and for whom. */
  wrong: number;
  person: Person;
  fact: KinFact | undefined;
}

/** A speaker this sure is named by a tag. */
export const TAGGED = 0.96;
const BIRTH = wordSet('newborn midwife contraction umbilical swaddle cradle crib obstetrician');
/** In tokens. */
const IN_THE_TALK = 300;

function isSuch(
  project: Project,
  said: Kinship,
  path: string,
  of: Person,
  { person, relations }: Kinsman,
): boolean {
  return relations.some((relation) => {
    const seniority = said.seniority && seniorityOf(project, relation, person.name, of.name);
    // A stepmother may be called a mother, and a wife was once a fiancée.
    const isBonded = !said.bond || relation.bond === said.bond;
    return (
      isCalled(relation.path, path) &&
      suits({ ...person, sex: relation.sex ?? person.sex }, said.sex) &&
      isBonded &&
      (!seniority || seniority === said.seniority) &&
      (!said.side || !relation.side || said.side === relation.side)
    );
  });
}

const longDeadIn = fromNotes((project) => {
  const roster = rosterOf(project);
  return new Set(longDead(roster.family).map((member) => roster.personFor(member).name));
});

/** A writer slips to a word of the same generation sooner than to one across it. */
function confusability(relation: Relation, path: string): number {
  const [meant, said] = [generationOf(relation.path), generationOf(path)];
  const gap = meant * said < 0 ? Infinity : Math.abs(meant - said);
  // A brother-in-law may be called a brother.
  if (!relation.bond && relation.path.length === 2 && relation.path.replace('S', '') === path)
    return 0;
  const isDistant =
    relation.ties.length > 2 ||
    (relation.path === 'S' && !!relation.bond && path !== 'S') ||
    relation.path.length > 2 ||
    /.S|S./.test(relation.path);
  return (odds.byGenerations[gap] ?? odds.acrossGenerations) * (isDistant ? odds.distant : 1);
}

/** How readily a book speaks of a relative of this kind whom canon has left out. */
function noveltyOf(said: Kinship, path: string, setting: Setting): number {
  const kinds: Record<string, number | undefined> = odds.unlisted;
  const kind = (said.bond ? kinds[said.bond] : undefined) ?? kinds[path] ?? odds.unlisted.other;
  if (said.isNews ?? said.steps ?? (said.isPlural && !setting.isHere)) return kind * odds.away;
  const stranger = setting.hasStranger ? odds.stranger : 1;
  if (setting.isHere || setting.isPointedOut)
    return kind * odds.here * stranger * (setting.isAway ? odds.away : 1);
  if (setting.isShown) return kind * odds.shown * stranger;
  return (
    kind *
    stranger *
    (setting.isAway ? odds.away : 1) *
    (setting.isPast || setting.isOwning ? odds.past : 1)
  );
}

/** The dead are not the one who is in the room. A dead parent who is there is `after-death`'s. */
function isGone(
  project: Project,
  said: Kinship,
  setting: Setting,
  { person, relations }: Kinsman,
): boolean {
  const isTheOne = /^[US]+$/.test(said.path) && relations[0]?.path === said.path;
  return setting.isHere && !isTheOne && longDeadIn(project).has(person.name);
}

/** In "He was my uncle", said to her one uncle, it is not he. */
function isElsewhere({ isShown, beside, links: [first] }: Setting, { person }: Kinsman): boolean {
  return isShown && beside.has(person.name) && first?.person.name !== person.name;
}

/** Where no tag names the speaker, one turn miscounted gives "my" to another who is talking. */
function mayBeSpeaker({ claim, reading }: Sighting<KinClaim>, person: Person): boolean {
  const { speech, value: said } = claim;
  const isUntagged =
    !!speech && (speech.speaker?.confidence ?? 0) < TAGGED && wordAt(reading, said.start) === 'my';
  return (
    isUntagged &&
    reading.quotations.some(
      ({ speaker, from }) =>
        speaker?.person.name === person.name && Math.abs(from - said.start) < IN_THE_TALK,
    )
  );
}

/** The relatives for whom the word may be a slip, each weighed by how readily. */
function suspectsAmong(
  project: Project,
  sighting: Sighting<KinClaim>,
  setting: Setting,
  kinsmen: readonly Kinsman[],
) {
  const said = sighting.claim.value;
  const path = shortened(said.path);
  if (said.isNews || !path || (said.isPlural && !setting.isHere)) return [];
  return kinsmen.flatMap((kinsman) => {
    const {
      person,
      relations: [relation],
    } = kinsman;
    const sex = relation?.sex ?? person.sex;
    if (!relation || !suits({ ...person, sex }, said.sex)) return [];
    const weight =
      prominenceOf(project, sighting, setting, kinsman) *
      confusability(relation, path) *
      (said.sex && !sex ? odds.sexUnknown : 1);
    return { person, relation, weight };
  });
}

function construal(
  project: Project,
  sighting: Sighting<KinClaim>,
  setting: Setting,
  of: Person,
  likelihood: number,
): Construal {
  const said = sighting.claim.value;
  const path = shortened(said.path) ?? said.path;
  const kinsmen = kinsmenOf(project, of.name).filter(
    (kinsman) => !isGone(project, said, setting, kinsman),
  );
  // Somebody who is single when their entry opens may marry before it ends, and a wife was once engaged.
  const weddings =
    path === 'S'
      ? kinsmen.flatMap(({ relations }) => relations.filter((relation) => relation.path === 'S'))
      : [];
  // Nor does "no children" outlast a birth.
  const isBorn = path === 'D' && positionsOf(sighting.reading, BIRTH).length > 1;
  const denial = weddings.length > 0 || isBorn ? undefined : ruledOut(project, said, of);
  const isCourting =
    said.bond === 'unwed' &&
    weddings.some(
      ({ ties }) =>
        sighting.scene.flashback ||
        setting.isPast ||
        ties.some(({ line }) => /\d|marries/i.test(line.text)),
    );
  const isKnown =
    !denial &&
    kinsmen.some(
      (kinsman) => isSuch(project, said, path, of, kinsman) && !isElsewhere(setting, kinsman),
    );
  const novelty = noveltyOf(said, path, setting);
  const base = {
    of,
    likelihood,
    isDenied: !!denial,
    person: of,
    fact: undefined,
    wrong: 0,
  };
  if (isKnown || isCourting) {
    return {
      ...base,
      likelihood: Math.max(likelihood, mayBeSpeaker(sighting, of) ? odds.miscounted : 0),
      right: odds.listed,
    };
  }
  const suspects = suspectsAmong(project, sighting, setting, kinsmen);
  const best = bestOf(suspects, ({ weight }) => weight);
  const total = sumOf(suspects, ({ weight }) => weight);
  const slip = Math.min(
    odds.mostProminent,
    (best?.weight ?? 0) * (1 - odds.runnersUp) + total * odds.runnersUp,
  );
  const inferred =
    best && best.weight > total * odds.leadingShare && best.weight >= (denial ? odds.notFar : 0)
      ? best
      : undefined;
  const mistaken = inferred ?? (denial ? undefined : best);
  const fact = mistaken && factOf(mistaken.relation, mistaken.person, of, said);
  // Nobody has two husbands, nor a stepmother who is her mother.
  const isTaken = best && path === best.relation.path;
  const right = denial
    ? odds.denied * (denial.mayChange ? odds.mayChange : 1)
    : novelty * (entryOf(project, of.name) ? 1 : odds.noEntry) * (isTaken ? odds.taken : 1);
  return {
    ...base,
    right,
    wrong:
      (slip + (denial && !setting.isPaired ? odds.invented : 0)) *
      (path === 'S' && said.sex && said.sex === of.sex ? odds.mistakenOwner : 1),
    person: mistaken?.person ?? of,
    fact: fact
      ? {
          ...fact,
          isDirect: false,
          isInferred: !denial,
          ...(!inferred && { rightWord: undefined }),
        }
      : denial,
  };
}

/** Every way to take "her cousin", and how readily a relative of somebody unknown would be meant. */
export function construalsOf(
  project: Project,
  sighting: Sighting<KinClaim>,
): { construals: Construal[]; otherwise: number } {
  const owners = ownersOfKin(sighting);
  const said = sighting.claim.value;
  const [first] = owners;
  const path = shortened(said.path) ?? said.path;
  const isPlain = ({ person }: { person: Person }) =>
    kinsmenOf(project, person.name).some(
      (kinsman) =>
        !longDeadIn(project).has(kinsman.person.name) &&
        isSuch(project, said, path, person, kinsman),
    );
  if (
    !first ||
    (first.confidence > 0.5 &&
      !said.isPlural &&
      !said.isNews &&
      sighting.claim.subject.length === 0 &&
      isPlain(first))
  )
    return { construals: [], otherwise: 1 };
  // "The vicar and his wife": a description is too loosely tied to a name to hang a finding on.
  const fellow =
    wordAt(sighting.reading, said.start - 1) === 'and'
      ? mentionAt(sighting.reading, said.start - 2)
      : undefined;
  if (fellow?.form === 'description') return { construals: [], otherwise: 1 };
  const setting = settingOf(project, sighting);
  const unknown = Math.max(0, 1 - sumOf(owners, ({ confidence }) => confidence));
  return {
    construals: owners.map(({ person, confidence }) =>
      construal(project, sighting, setting, person, confidence),
    ),
    otherwise: unknown * odds.noEntry * noveltyOf(said, path, setting),
  };
}
