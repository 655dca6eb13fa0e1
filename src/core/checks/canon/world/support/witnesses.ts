import type { Project } from '../../../../project/project';
import { mentionsIn, whoIs } from '../../../../prose';
import { anyAgree, clash, qualityOf } from '../../../../prose/claims/world/qualities';
import { positionsOfTerm, termAt, termIn } from '../../../../prose/claims/world/terms';
import { around, indexesIn, paragraphAround, wordAt } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { type Described, describedIn, isChanging, isPlainlySaid } from './descriptions';
import { isDiscursive } from './notes';
import { rarityIn } from './rarity';
import { isCalledJust, isSetAt, isSpokenOfIn, type Reference, referencesAt } from './references';
import { plainScenes } from './sightings';
import type { Thing, ThingFact } from './things';

const LANDMARK_REACH = 8;
const TELLING_RARITY = 4;

/** A description of a noun that may mean `thing`, and the fact that it goes against, if any. */
export interface Witness extends Described, Reference {
  against: ThingFact | undefined;
}

/** "Gold" is no clash with a yellow thing, nor with one that has gold anywhere about it. */
function isTolerated({ reading, claim }: Described, { mentioned }: Thing): boolean {
  const sameNoun = mentioned.filter(({ property }) => property === claim.property);
  const isSaidToo = (value: string[]) => sameNoun.some((other) => anyAgree(value, other.value));
  const neighbours = [claim.at - 2, claim.at, claim.at + 2].filter(
    (at) => at === claim.at || ['and', '-'].includes(wordAt(reading, (at + claim.at) / 2)),
  );
  return (
    isSaidToo(claim.value) ||
    neighbours.some((at) => isSaidToo(qualityOf(reading.tokens[at])?.[claim.property] ?? []))
  );
}

/** The "red" of "cherry red". */
function chiefOf(facts: readonly ThingFact[]): ThingFact | undefined {
  return facts.find(
    ({ range }, index) => facts[index + 1]?.range?.start !== (range?.end ?? NaN) + 1,
  );
}

function witnessesOf(project: Project): Witness[] {
  return describedIn(project).flatMap((described) => {
    const { reading, noun, claim } = described;
    const references = referencesAt(project, reading, noun);
    const named = references.filter(({ by }) => by === 'named');
    const meant = named.length > 0 ? named : references;
    const fitsOne = meant.some(({ thing }) => isTolerated(described, thing));
    return meant.flatMap((reference) => {
      const facts = reference.thing.facts.filter(({ property }) => property === claim.property);
      const clashes = clash(
        claim.property,
        claim.value,
        facts.flatMap(({ value }) => value),
      );
      if (clashes ? fitsOne : !facts.some(({ value }) => anyAgree(value, claim.value))) return [];
      return { ...described, ...reference, against: clashes ? chiefOf(facts) : undefined };
    });
  });
}

/** "A gold locket" may be the locket's first appearance, if the book has not had one before. */
function isIntroduction(project: Project, { scene, reading, noun }: Witness): boolean {
  const term = termAt(reading, noun);
  const first = plainScenes(project).find((read) => positionsOfTerm(read.reading, term).length > 0);
  return first?.scene === scene && positionsOfTerm(reading, term)[0] === noun;
}

function isOwnerNear({ reading, noun, thing }: Witness): boolean {
  return mentionsIn(reading, paragraphAround(reading, noun)).some((mention) =>
    thing.owners.has(whoIs(mention)?.person.name ?? ''),
  );
}

/** Whether the words mean canon's thing, going by how the whole book uses their noun. */
function isTheSameThing(project: Project, witness: Witness, all: readonly Witness[]): boolean {
  const { by, reading, noun, claim, thing } = witness;
  if (by === 'named' || by === 'foreign') return by === 'named';
  const token = reading.tokens[noun];
  const term = termAt(reading, noun);
  const isOneOfMany =
    cue.commonplace.has(token) || cue.commonplace.has({ word: term, lemma: term });
  const isKept = cue.lasting.has(token) || cue.buildings.has(token) || term === 'house';
  if (by === 'owned' && (isKept || !isOneOfMany) && claim.property !== 'kind') return true;
  const agreeing = all.filter((other) => !other.against).length;
  const setting = thing.whole ?? thing;
  const isWhereTheyAre =
    by === 'definite' && setting.kind === 'place' && isSetAt(witness.scene, setting.name);
  if (isWhereTheyAre && (isKept || thing.whole)) return true;
  const sentence = around(reading, noun, LANDMARK_REACH);
  const isMarked = thing.landmarks.some(
    (mark) =>
      termIn(reading, sentence, mark) !== undefined && rarityIn(project)(mark) >= TELLING_RARITY,
  );
  if (by === 'definite' && isMarked && claim.property !== 'kind') return true;
  const isSameNoun = (other: Witness) =>
    claim.property === 'kind' || termAt(other.reading, other.noun) === term;
  const others = all.filter((other) => other.against && other.by !== 'named' && isSameNoun(other));
  const isLone = others.every(
    (other) =>
      (other.by === 'foreign' && !isOneOfMany) ||
      (other.by === 'indefinite' && by === 'definite' && !isOneOfMany && agreeing > 1) ||
      anyAgree(other.claim.value, claim.value),
  );
  if (!isLone || (isDiscursive(project) && by !== 'owned' && agreeing === 0)) return false;
  const isOwnerNamed = indexesIn(around(reading, noun, 4)).some(
    (at) => at < noun && wordAt(reading, at) === "'s",
  );
  if (by === 'owned')
    return claim.property === 'kind'
      ? others.filter((other) => other.by === 'owned').length <= 2
      : agreeing > 0 || isOwnerNamed || thing.entry !== undefined;
  const isNearby =
    isOwnerNear(witness) || isSpokenOfIn(project, reading, around(reading, noun - 8, 40), thing);
  const isTheOne =
    by === 'definite' &&
    (isCalledJust(thing, reading, noun) || (thing.entry && isOwnerNear(witness)));
  if (claim.property === 'kind' || (isOneOfMany && agreeing < 2 && !isTheOne)) return false;
  if (!thing.entry && !thing.owners.size && agreeing === 0 && (isOneOfMany || by !== 'definite'))
    return false;
  return by === 'definite' || (!isOneOfMany && (isNearby || isIntroduction(project, witness)));
}

/** What the manuscript says of one property of one of canon's things. */
export interface Testimony {
  agreeing: Witness[];
  disagreeing: Witness[];
}

function testimonyOf(project: Project, all: readonly Witness[]): Testimony {
  const changes = all.filter((one) => one.against && one.by !== 'foreign' && isChanging(one));
  const isExplained = ({ scene, claim }: Witness) =>
    changes.some(
      (change) => change.scene.order <= scene.order && anyAgree(change.claim.value, claim.value),
    );
  return {
    agreeing: all.filter(({ against }) => !against),
    disagreeing: all.filter(
      (one) =>
        one.against && isPlainlySaid(one) && !isExplained(one) && isTheSameThing(project, one, all),
    ),
  };
}

export const testimoniesOf = memoised((project: Project): Testimony[] =>
  [...groupedBy(witnessesOf(project), ({ thing }) => thing).values()].flatMap((ofThing) =>
    [...groupedBy(ofThing, ({ claim }) => claim.property).values()].map((all) =>
      testimonyOf(project, all),
    ),
  ),
);
