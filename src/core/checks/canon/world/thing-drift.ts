import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { mentionAt, nounPhraseAt, ownerOf, sure, textOf } from '../../../prose';
import { isTangible } from '../../../prose/claims/world/noun-kinds';
import { anyAgree, clash, groupOf, qualityOf } from '../../../prose/claims/world/qualities';
import { positionsOfTerm, termAt } from '../../../prose/claims/world/terms';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  personAt,
  wordAt,
} from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../text/grouping';
import { capitalised } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { type Described, describedIn, isChanging, isPlainlySaid } from './support/descriptions';
import { rarityIn } from './support/rarity';
import { referencesAt } from './support/references';
import {
  againstPassages,
  distinct,
  plainScenes,
  rewording,
  spanOfSighting,
  wordsOf,
} from './support/sightings';

/** A description of something that keeps its identity from scene to scene. */
interface Identified extends Described {
  /** "Odile’s bicycle". */
  name: string;
  key: string;
  /** By a name or an owner. Otherwise it is only "the" something. */
  certain: boolean;
  owner: string | undefined;
}

const TELLING_RARITY = 4.5;
const TIE_REACH = 10;

function identified(project: Project, described: Described): Identified[] {
  const { reading, noun, claim } = described;
  const token = reading.tokens[noun];
  const references = referencesAt(project, reading, noun).filter(
    ({ by }) => by !== 'foreign' && by !== 'indefinite',
  );
  const isInCanon = references.some(({ thing }) =>
    thing.facts.some(({ property }) => property === claim.property),
  );
  if (
    !token ||
    isInCanon ||
    cue.body.has(token) ||
    (mentionAt(reading, noun)?.head === noun &&
      !cue.christened.has(token) &&
      !qualityOf(token)?.kind &&
      token.tag === 'NOUN')
  )
    return [];
  const named = references.find(({ thing, by }) => by === 'named' && thing.entry)?.thing.name;
  const phrase = nounPhraseAt(reading, noun) ?? { from: noun, to: noun + 1 };
  const isName =
    claim.predicated &&
    token.tag === 'PROPN' &&
    !personAt(reading, noun) &&
    claim.property !== 'colour';
  if (named ?? isName) {
    const name = named ?? textOf(reading, phrase);
    return [{ ...described, name, key: name, certain: true, owner: undefined }];
  }
  const kind = qualityOf(token)?.kind?.map(groupOf)[0];
  const term = claim.property === 'kind' ? kind : termAt(reading, noun);
  const isKept = kind !== undefined || cue.lasting.has(token) || term === 'house';
  const compound =
    isTagged(reading, noun - 1, 'NOUN') && !qualityOf(reading.tokens[noun - 1])
      ? `${wordAt(reading, noun - 1)} `
      : '';
  if (
    token.word !== token.lemma ||
    indexesIn(phrase).some((at) => cue.another.has(reading.tokens[at]))
  )
    return [];
  const owner = sure(ownerOf(reading, noun));
  const word = compound + (claim.property === 'kind' ? kind : token.word);
  const isParticular =
    token.tag === 'NOUN' &&
    !cue.commonplace.has(token) &&
    claim.property !== 'kind' &&
    (isKept ||
      isTangible(token.lemma) ||
      rarityIn(project)(termAt(reading, noun)) >= TELLING_RARITY);
  const byNounAlone = isParticular
    ? [
        {
          ...described,
          name: `the ${word}`,
          key: `${compound}${term}`,
          certain: false,
          owner: undefined,
        },
      ]
    : [];
  if (owner?.named && isKept) {
    return [
      {
        ...described,
        name: `${owner.name}’s ${word}`,
        key: `${owner.name} ${compound}${term}`,
        certain: claim.property !== 'kind',
        owner: owner.inCanon ? owner.name : undefined,
      },
      ...byNounAlone,
    ];
  }
  return byNounAlone;
}

/** The book speaks of a new or a second one, or of several. */
function hasSeveral(
  project: Project,
  { reading: own, noun }: Identified,
  countsPlurals: boolean,
): boolean {
  const term = termAt(own, noun);
  return plainScenes(project).some(({ reading }) =>
    positionsOfTerm(reading, term).some(
      (at) =>
        (countsPlurals && wordAt(reading, at) !== reading.tokens[at]?.lemma) ||
        cue.another.firstIn(reading, { from: at - 2, to: at }) !== undefined,
    ),
  );
}

/** One says "the same", or both have some other rare word near them. */
function areTied(project: Project, a: Identified, b: Identified): boolean {
  const termsOf = ({ reading, noun }: Identified) =>
    indexesIn(around(reading, noun, TIE_REACH))
      .filter((at) => isTagged(reading, at, 'NOUN', 'PROPN') && !personAt(reading, at))
      .map((at) => termAt(reading, at));
  const own = [termAt(a.reading, a.noun), termAt(a.reading, a.noun - 1)];
  const isTie = (term: string) =>
    !own.includes(term) && termsOf(b).includes(term) && rarityIn(project)(term) >= TELLING_RARITY;
  return isWord(a.reading, a.claim.at - 1, 'same') || termsOf(a).some(isTie);
}

function driftAmong(project: Project, all: readonly Identified[]): Problem[] {
  if (all.length < 2) return [];
  const plain = all.filter(isPlainlySaid);
  const [first] = plain;
  if (!first || all.some(isChanging)) return [];
  const clashes = (a: Identified, b: Identified) =>
    clash(a.claim.property, a.claim.value, b.claim.value);
  const fromFirst = plain.filter((other) => clashes(other, first));
  const isFirstAlone = fromFirst.length > 1 && fromFirst.length === plain.length - 1;
  const [odd] = isFirstAlone ? [first] : fromFirst;
  if (!odd) return [];
  const rest = plain.filter((other) => clashes(other, odd));
  const [usual] = rest;
  const isTwoWay =
    usual &&
    all.every(
      ({ claim }) =>
        anyAgree(claim.value, odd.claim.value) || anyAgree(claim.value, usual.claim.value),
    );
  // Two values in one scene are two things, or one thing of two colours.
  if (!isTwoWay || rest.some(({ scene }) => scene === odd.scene)) return [];
  const isDefinite = (one: Identified) =>
    !isWord(one.reading, nounPhraseAt(one.reading, one.noun)?.from ?? -1, 'a', 'an');
  const isLoneOutlier =
    rest.length === plain.length - 1 && new Set(rest.map(({ scene }) => scene)).size > 1;
  const isOneThing =
    odd.certain || isLoneOutlier || (plain.length === 2 && areTied(project, odd, usual));
  if (!isDefinite(isFirstAlone ? usual : odd) || !isOneThing) return [];
  if (hasSeveral(project, odd, !odd.certain)) return [];
  const [found, expected] = [wordsOf(odd).toLowerCase(), wordsOf(usual).toLowerCase()];
  return [
    {
      ...againstPassages(odd, usual, rest.slice(1)),
      type: 'world_fact',
      severity: 'MINOR',
      description: `${capitalised(odd.name)} is ${found} here, but ${expected} in ${sceneNameInline(usual.scene)}.`,
      suggestion: `Change “${found}” to “${expected}”, or show that it was changed or replaced.`,
      subject: odd.key,
      characters: odd.owner ? [odd.owner] : [],
      fixes: [rewording(project, 'text', spanOfSighting(odd), expected)],
    },
  ];
}

export const thingDrift: Rule = {
  id: 'thing-drift',
  checker: 'canon',
  description:
    'Two scenes give a place or an object different colours or materials, and canon does not say.',
  readsProse: true,
  check(project) {
    const byNoun = groupedBy(
      describedIn(project),
      ({ reading, noun, claim }) =>
        `${claim.property === 'kind' ? '' : termAt(reading, noun)} ${claim.property}`,
    );
    const differ = (same: Described[]) =>
      same.some(
        ({ claim }) =>
          clash(claim.property, claim.value, same[0]?.claim.value ?? []) ||
          claim.property === 'kind',
      );
    const all = [...byNoun.values()]
      .filter(differ)
      .flat()
      .flatMap((described) => identified(project, described));
    const problems = [
      ...groupedBy(all, ({ key, claim }) => `${key} ${claim.property}`).values(),
    ].flatMap((same) => driftAmong(project, same));
    // "Silver" against "gold" differs in colour and in metal.
    return distinct(problems);
  },
};
