import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { fromBook, positionsOf, rangeOf, readingOf, sentenceOf, textOf } from '../prose';
import type { KinClaim, Kinship } from '../prose/claims/people/kin';
import { kinTermIn } from '../prose/family/kin-terms';
import { wordSet } from '../prose/claims/people/vocabulary';
import { suits } from '../prose/family/members';
import { kinWord } from '../prose/lexicon/lexicon';
import type { Person } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { agesOf } from './ages';
import { kinCounted, kinsmenOf, type Relation, noKinBy, relativesOf, tiesBetween } from './family';
import {
  generationOf,
  isCalled,
  kinName,
  lackOf,
  reversed,
  shortened,
} from '../prose/family/kin-paths';
import { type Citation, citing, entryOf, notesOn } from './notes';
import { type Ruling, type Sighting, sightings } from './sightings';
import words from './words.json';

/** What canon holds, against which a kin word is weighed. */
export interface KinFact extends Citation {
  /** "Hester is Odile’s aunt". */
  meaning: string;
  /** The word that would be right, if one would. */
  rightWord?: string;
  /** The cited words say it outright of these two, so that they could be changed to the prose's. */
  isDirect: boolean;
  /** The text does not say who is meant; the scene suggests it. */
  isInferred?: boolean;
}

/** A link this sure is a name's, and not a pronoun's. */
const BY_NAME = 0.95;
const WEDDINGS = wordSet(words.weddings);

const firstWedding = fromBook(
  memoised(
    (project: Project) =>
      project.scenes.find((scene) => positionsOf(readingOf(project, scene), WEDDINGS).length > 0)
        ?.order ?? Infinity,
  ),
);

export function seniorityOf(project: Project, relation: Relation, relative: string, of: string) {
  const [theirs, own] = [relative, of].map((name) => {
    const character = entryOf(project, name);
    return character && agesOf(project, character).find(({ at }) => !at)?.age;
  });
  if (relation.seniority || !theirs || !own) return relation.seniority;
  return theirs.least > own.most ? 'older' : theirs.most < own.least ? 'younger' : undefined;
}

/** `right` is the word that would be right, or else what was said, whose order of birth is then put right too. */
export function factOf(
  relation: Relation,
  relative: Person,
  of: Person,
  right?: string | Kinship,
): KinFact | undefined {
  const tie = relation.ties.at(-1);
  const name = kinName(relation, relation.sex ?? relative.sex);
  const isRanked =
    typeof right === 'object' && right.seniority && right.path === relation.path && !right.bond;
  const ranked = isRanked ? `${right.seniority === 'older' ? 'younger' : 'older'} ${name}` : name;
  const rightWord = typeof right === 'string' ? right : ranked;
  const isDirect = relation.ties.length === 1 && tie?.of.name === of.name && !!kinTermIn(tie.words);
  const meaning = relative.named
    ? `${relative.name} is ${of.name}’s ${rightWord}`
    : `${of.name} has ${/^[aou]/.test(rightWord) ? 'an' : 'a'} ${rightWord}`;
  return tie && { ...tie, meaning, rightWord, isDirect };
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

const FAMILY_WORDS = wordSet(words.family);

/** Canon speaks of the one in the other's entry, and never with any word of family. */
function unrelatedIn(project: Project, a: Person, b: Person): KinFact | undefined {
  const meetings = [
    [a, b],
    [b, a],
  ].flatMap(([one, other]) => {
    const character = one && entryOf(project, one.name);
    return (character ? notesOn(project, character) : []).flatMap((note) =>
      note.reading.mentions
        .filter(({ form, links }) => form === 'name' && links[0]?.person.name === other?.name)
        .map((mention) => {
          const { from, to } = sentenceOf(note.reading, mention.head);
          const isFamily = note.reading.tokens
            .slice(from, to)
            .some(({ word, lemma }) => kinWord(lemma) ?? FAMILY_WORDS.has(word));
          const isDenied = /\b(no (blood )?(relation|kin)|not related|unrelated)\b/i.test(
            textOf(note.reading, { from, to }),
          );
          return { ...citing(note, rangeOf(note.reading, mention)), isFamily, isDenied };
        }),
    );
  });
  const denial = meetings.find(({ isDenied }) => isDenied);
  const first = denial ?? meetings[0];
  const shareAName = a.name.split(' ').at(-1) === b.name.split(' ').at(-1);
  if (!first || (!denial && (shareAName || meetings.some(({ isFamily }) => isFamily))))
    return undefined;
  return {
    ...first,
    meaning: `${a.name} and ${b.name} are not related`,
    isDirect: false,
    isInferred: !denial,
  };
}

const pairsTold = memoised((project: Project) =>
  groupedBy(sightings.kin(project), ({ claim }) =>
    [claim.subject[0]?.person.name, claim.value.of[0]?.person.name].sort().join(),
  ),
);

/** A kinship that the book gives more than once is no slip, whatever canon leaves out. */
const isSaidOnce = fromBook((project: Project, a: Person, b: Person): boolean => {
  return (pairsTold(project).get([a.name, b.name].sort().join())?.length ?? 0) <= 1;
});

/** Canon's word that somebody has no such kin, or has only others, whom it names. */
export function ruledOut(
  project: Project,
  said: Kinship,
  of: Person,
): (KinFact & { mayChange: boolean }) | undefined {
  if (said.bond) return undefined;
  const mayChange = said.path === 'S' || said.path === 'D';
  const counts = kinCounted(project, of.name);
  const denial = counts.find(
    ({ path, sex, count }) => path === said.path && count === 0 && (!sex || sex === said.sex),
  );
  if (denial)
    return {
      ...denial,
      meaning: `${of.name} ${lackOf({ path: denial.path, sex: said.sex })}`,
      isDirect: false,
      mayChange,
    };
  const kin = kinsmenOf(project, of.name).filter(
    ({ relations: [first] }) => first?.path === said.path && !first.bond,
  );
  const least = said.count ?? (said.isPlural ? 2 : 1);
  const limit = counts.find(({ path, sex, count }) => {
    if (path !== said.path || (sex && sex !== said.sex)) return false;
    const others =
      sex || !said.sex ? [] : kin.filter(({ person }) => person.named && !suits(person, said.sex));
    return (
      count - others.length < least ||
      (!!said.count && sex === said.sex && said.count !== count && !said.seniority)
    );
  });
  return (
    limit && {
      ...limit,
      meaning: `${of.name} has “${limit.words.toLowerCase()}”`,
      isDirect: false,
      mayChange,
    }
  );
}

/** Nobody takes a son for a grandfather: names run in families. To turn a tie round is a slip, though. */
function isNamesake(said: string, { path }: Relation): boolean {
  const gap = generationOf(path) - generationOf(said);
  return (
    (Math.abs(gap) > 2 || (gap === 2 && generationOf(path) >= 0)) &&
    shortened(reversed(path)) !== said
  );
}

export function rulingOn(
  project: Project,
  { claim, scene }: Pick<Sighting<KinClaim>, 'claim' | 'scene'>,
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
  if (said.steps && !nearest) {
    // The family tree has no word for a wife's cousin, but it knows what she is to the wife.
    const [inner, last] = said.steps;
    const [link, ...others] = [...relatives.values()].filter(
      ({ relations: [first] }) => first?.path === inner.path && first.sex === inner.sex,
    );
    const value = { ...last, of: said.of, start: said.start };
    const ruling =
      link && others.length === 0
        ? rulingOn(project, { claim: { ...claim, value }, scene }, relative, link.person)
        : undefined;
    return ruling && { ...ruling, fact: { ...ruling.fact, rightWord: undefined, isDirect: false } };
  }
  if (said.isTitle) {
    // A title may be a courtesy, or be given as a child would give it.
    const isAnybodys = [...relativesOf(project, relative.name).values()].some(
      ({ relations: [first] }) => first && isCalled(shortened(reversed(first.path)) ?? '', path),
    );
    const hasAnother = [...relatives.values()].some(
      ({ relations: [first] }) => first?.path === path && first.sex === said.sex,
    );
    const isCourtesy =
      !nearest ||
      isAnybodys ||
      hasAnother ||
      nearest.path === 'SU' ||
      (path === 'UB' && generationOf(nearest.path) <= 0 && nearest.path.length > 1);
    return isCourtesy ? undefined : against(factOf(nearest, relative, of));
  }
  // A brother-in-law may be called a brother.
  if (path === 'B' && /^(?:SB|BS)$/.test(nearest?.path ?? '')) return undefined;
  // Cousins marry, and friends do.
  if (path === 'S' && (!nearest || nearest.path === 'UBD')) return undefined;
  if (nearest)
    return isNamesake(path, nearest) ? undefined : against(factOf(nearest, relative, of));
  const [tie] = tiesBetween(project, of.name, relative.name);
  const meaning = tie && noKinBy(tie);
  if (tie && meaning) {
    const rightWord = /^friend$/i.test(tie.words) ? 'friend' : undefined;
    return against({ ...tie, meaning, rightWord, isDirect: false });
  }
  const strangers =
    tie || !isSaidOnce(project, relative, of) ? undefined : unrelatedIn(project, relative, of);
  if (strangers) return against(strangers);
  if (path === 'U' && !said.bond && (claim.subject[0]?.confidence ?? 0) >= BY_NAME) {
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
