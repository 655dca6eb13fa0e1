import { wordsInBook } from '../project/lookup';
import type { Project } from '../project/project';
import { perItem, perScene, readingOf } from '../prose';
import { peopleClaimsOf } from '../prose/claims/people';
import type { KinClaim } from '../prose/claims/people/kin';
import { wordAt } from '../prose/claims/people/vocabulary';
import { sexOfPossessive } from '../prose/lexicon/lexicon';
import type { Link, Person } from '../prose/reading';
import { bestOf, countUpTo, groupedBy, sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import { kinsmenOf, tiesBetween } from './family';
import { isInEarnest } from './in-earnest';
import odds from './kin-odds.json';
import { ownersOfKin, partsIn } from './kin-owners';
import { type KinFact, rulingOn } from './kin-rulings';
import { type Construal, construalsOf, TAGGED } from './kin-slips';
import {
  BEYOND_DOUBT,
  peopleNear,
  settled,
  type Sighting,
  sightingOf,
  surePerson,
  type Testimony,
  weigh,
} from './sightings';

export interface KinTestimony extends Testimony<KinClaim, KinFact> {
  /** Whose relative `person` is said to be. */
  of: Person;
}

/** What is left of an owner's likelihood if canon knows of no tie between them and the relative. */
const UNTIED = 0.08;

/**
 * Whose relative a named person is said to be. Where the pronoun leaves that open, it is one to whom
 * canon ties them: a relative that canon had left out would be odd.
 */
function likelyOwners(
  project: Project,
  sighting: Sighting<KinClaim>,
  relative: Person,
): readonly Link[] {
  const owners = ownersOfKin(sighting).filter(({ person }) => person.name !== relative.name);
  const isTied = ({ person }: Link) =>
    kinsmenOf(project, person.name).some((kinsman) => kinsman.person.name === relative.name) ||
    tiesBetween(project, person.name, relative.name).length > 0;
  if ((owners[0]?.confidence ?? 0) >= BEYOND_DOUBT || !owners.some(isTied)) return settled(owners);
  const unknown = Math.max(0, 1 - sumOf(ownersOfKin(sighting), ({ confidence }) => confidence));
  const weights = owners.map((link) => ({
    ...link,
    confidence: link.confidence * (isTied(link) ? 1 : UNTIED),
  }));
  const total = sumOf(weights, ({ confidence }) => confidence) + unknown * UNTIED;
  return weights.map((link) => ({ ...link, confidence: link.confidence / total }));
}

/** In tokens. */
const AT_HAND = 60;

/** Whose a "her" or an untagged "my" could be, if the reader has it wrong. */
function otherOwners(sighting: Sighting<KinClaim>): Person[] {
  const { claim, reading } = sighting;
  const pronoun = wordAt(reading, claim.value.start);
  const sex = sexOfPossessive(pronoun);
  if (sex) return peopleNear(sighting, AT_HAND).filter((person) => person.sex === sex);
  const isGuessed =
    pronoun === 'your' || (pronoun === 'my' && (claim.speech?.speaker?.confidence ?? 0) < TAGGED);
  return claim.speech && isGuessed
    ? [...partsIn(reading).values()].flatMap(({ person, isOnStage }) => (isOnStage ? person : []))
    : [];
}

/** A slip seldom hits on the truth, so "her daughter Ann" is said of Ann's mother if she is at hand. */
function isRightForAnother(project: Project, sighting: Sighting<KinClaim>): boolean {
  const relative = surePerson(settled(sighting.claim.subject));
  return (
    !!relative &&
    otherOwners(sighting).some(
      (person) =>
        person.name !== relative.name && rulingOn(project, sighting, relative, person)?.agrees,
    )
  );
}

const weighNamed = perItem((project: Project, sighting: Sighting<KinClaim>): KinTestimony[] => {
  const pairs = settled(sighting.claim.subject)
    .flatMap((relative) =>
      likelyOwners(project, sighting, relative.person).map(({ person, confidence }) => ({
        person: relative.person,
        of: person,
        confidence: relative.confidence * confidence,
      })),
    )
    .sort((a, b) => b.confidence - a.confidence);
  const rulings = pairs.map(({ person, of }) => rulingOn(project, sighting, person, of));
  if (rulings[0]?.agrees === false && isRightForAnother(project, sighting)) return [];
  // "Their aunt" is as wrong for the brother as for the sister, so the first of them stands for both.
  const [first, ...rest] = pairs.filter(
    ({ person }, at) => person === pairs[0]?.person && rulings[at]?.agrees === false,
  );
  if (first && first === pairs[0]) {
    first.confidence += sumOf(rest, ({ confidence }) => confidence);
    for (const pair of rest) pair.confidence = 0;
  }
  return weigh(sighting, pairs, (_, pair) => rulings[pairs.indexOf(pair)]).flatMap((testimony) => {
    const of = pairs[rulings.findIndex((ruling) => ruling?.fact === testimony.fact)]?.of;
    return of ? [{ ...testimony, of }] : [];
  });
});

/** The text says who is meant, by name or by a pronoun that leaves little doubt. */
function isNamed({ claim }: Sighting<KinClaim>): boolean {
  return !!surePerson(settled(claim.subject));
}

const keyOf = (name: string, { path, sex, bond }: KinClaim['value']) =>
  `${name} ${path} ${sex} ${bond}`;

const SHORT_STORY = 10_000;

/** A word that is repeated within so many tokens is the same slip, and no witness. */
const IN_ONE_BREATH = 30;

/** By this many, any way of being right has reached the odds of kin whom canon lists. */
const ENOUGH_WITNESSES = 20;

const kinIn = perScene((project, scene) => {
  const reading = readingOf(project, scene);
  const all = peopleClaimsOf(reading).kin.map((claim) => sightingOf(scene, reading, claim));
  const earnest = all.filter((sighting) => isInEarnest(project, sighting));
  return {
    uses: all.flatMap((sighting) => {
      const [owner] = sighting.claim.value.of;
      return owner && owner.confidence >= 0.5
        ? { key: keyOf(owner.person.name, sighting.claim.value), sighting }
        : [];
    }),
    named: earnest.filter(({ claim }) => claim.subject.length > 0),
    unnamed: earnest
      .filter((sighting) => !isNamed(sighting) && !sighting.claim.value.isTitle)
      .map((sighting) => ({ sighting, ...construalsOf(project, sighting) }))
      .filter(({ construals }) => construals.some(({ fact }) => fact)),
  };
});

/**
 * "His cousin", with no name: a slip if that is far likelier than all the ways to be right, such as
 * a cousin whom the book speaks of elsewhere, or a "his" that is somebody else's.
 */
function slips(project: Project): KinTestimony[] {
  const scenes = project.scenes.map((scene) => kinIn(project, scene));
  // The longer the book, the more of its kin words are misread by chance.
  const chances = Math.max(1, wordsInBook(project) / SHORT_STORY) ** 2;
  const uses = groupedBy(
    scenes.flatMap(({ uses }) => uses),
    ({ key }) => key,
  );
  return scenes
    .flatMap(({ unnamed }) => unnamed)
    .flatMap(({ sighting, construals, otherwise }) => {
      const { claim, scene } = sighting;
      const isRanked = construals.some(({ fact }) =>
        /^(older|younger) /.test(fact?.rightWord ?? ''),
      );
      const elsewhere = ({ of, isDenied }: Construal) =>
        countUpTo(
          ENOUGH_WITNESSES,
          uses.get(keyOf(of.name, claim.value)) ?? [],
          ({ sighting: use }) =>
            (use.claim.value.of[0]?.confidence ?? 0) >= (isDenied ? BEYOND_DOUBT : 0) &&
            (!claim.value.seniority ||
              !isRanked ||
              use.claim.value.seniority === claim.value.seniority) &&
            (use.scene !== scene ||
              Math.abs(use.claim.tokens.from - claim.tokens.from) > IN_ONE_BREATH),
        );
      const right =
        otherwise +
        sumOf(
          construals,
          (one) =>
            one.likelihood * Math.min(odds.listed, one.right * odds.witnessed ** elsewhere(one)),
        );
      const best = bestOf(construals, ({ likelihood, wrong }) => likelihood * wrong);
      // A pronoun is misread most often just where its word then looks wrong, so doubt counts twice.
      const wrong = best ? best.likelihood ** 2 * best.wrong : 0;
      const needed = odds.enough * (best?.fact?.isInferred ? chances : 1);
      return best?.fact && wrong >= needed * right
        ? {
            sighting,
            person: best.person,
            of: best.of,
            verdict: 'disagrees' as const,
            fact: best.fact,
          }
        : [];
    });
}

/** Every kin word of the narration and of speech, weighed against canon. */
export const kinTestimony = memoised((project: Project): KinTestimony[] => {
  const named = project.scenes
    .flatMap((scene) => kinIn(project, scene).named)
    .flatMap((sighting) => weighNamed(project, sighting));
  const settledByName = new Set(
    named.filter(({ verdict }) => /grees$/.test(verdict)).map(({ sighting }) => sighting),
  );
  return [...named, ...slips(project).filter(({ sighting }) => !settledByName.has(sighting))];
});
