import type { Project } from '../project/project';
import { mentionAt, sentenceOf, textOf } from '../prose';
import { looksAgree } from '../prose/claims/people/scales';
import type { Feature } from '../prose/claims/people/scales';
import { memoised } from '../text/memo';
import { ageTestimony, yearsOff } from './age-testimony';
import { mayHaveAged } from './ageing';
import { ageBetween, bornFor, daysOf, skipsYearsBy, yearsIntoStory } from './ages';
import { isCalled, shortened } from '../prose/family/kin-paths';
import { kinTestimony } from './kinship';
import { FEATURE_LABELS, isToldChange, lookTestimony } from './looks';
import { compareMarks, markTestimony } from './marks';
import { isLongAgo } from './moments';
import type { Sighting, Testimony } from './sightings';

/** A passage that is at odds with the rest of the book, on a matter where canon is silent. */
export interface Drift {
  /** "Hair", "Age". */
  topic: string;
  odd: Testimony;
  /** The passages of other scenes that say otherwise, in reading order. */
  others: readonly Testimony[];
}

/** Enough to tell what the book holds, so that much-described people cost no more than others. */
const MOST_WITNESSES = 40;

/** Both passages must be about one person, so each must be surer than one that is set against canon. */
const SURE_ENOUGH = 0.8;

function isFirm({ sighting: { claim, reading } }: Testimony): boolean {
  // "The dark-haired man" is told from others by that very hair.
  const mention = mentionAt(reading, claim.tokens.from);
  const isEpithet = mention?.form === 'description' && reading.tokens[mention.from]?.word === 'the';
  return !isEpithet && (claim.subject[0]?.confidence ?? 0) >= SURE_ENOUGH;
}

/**
 * The book is its own witness: a passage is out of line if more contradict it than bear it out or,
 * where they are level, if it comes later. `compare` takes two passages in reading order.
 */
function driftsAmong<Said extends Testimony>(
  testimony: readonly Said[],
  topicOf: (said: Said) => string | undefined,
  compare: (earlier: Said, later: Said) => 'agree' | 'differ' | undefined,
): Drift[] {
  const groups = new Map<string, { topic: string; all: Said[] }>();
  for (const said of testimony) {
    const topic =
      said.verdict === 'new' && said.person.named && isFirm(said) ? topicOf(said) : undefined;
    if (topic === undefined) continue;
    const key = `${said.person.name} ${topic}`;
    if (!groups.has(key)) groups.set(key, { topic, all: [] });
    groups.get(key)?.all.push(said);
  }
  return [...groups.values()].flatMap(({ topic, all }) =>
    all.flatMap((odd, index) => {
      const compared = all.slice(0, MOST_WITNESSES).map((other, at) => ({
        other,
        isEarlier: at < index,
        result: at === index ? 'agree' : at < index ? compare(other, odd) : compare(odd, other),
      }));
      const support = compared.filter(({ result }) => result === 'agree').length;
      const against = compared.filter(
        ({ result, other }) => result === 'differ' && other.sighting.scene !== odd.sighting.scene,
      );
      const isOdd =
        against.length > support || (against.length === support && against[0]?.isEarlier);
      return isOdd && support <= 1
        ? [{ topic, odd, others: against.map(({ other }) => other) }]
        : [];
    }),
  );
}

/** A haircut, a shave or a lean winter needs no explaining. */
const LASTING: readonly Feature[] = ['hair', 'eyes', 'beardColour', 'height', 'hand', 'skin'];

function yearsBetween(
  project: Project,
  { sighting: earlier }: Testimony,
  { sighting: later }: Testimony,
): number {
  const [from, to] = [earlier, later].map(
    ({ scene }) => yearsIntoStory(project, scene) ?? (isLongAgo(project, scene) ? -Infinity : 0),
  );
  return from === to ? 0 : (to ?? 0) - (from ?? 0);
}

function lookDrifts(project: Project): Drift[] {
  return driftsAmong(
    lookTestimony(project),
    ({ sighting: { claim } }) =>
      LASTING.includes(claim.property) ? FEATURE_LABELS[claim.property] : undefined,
    (earlier, later) => {
      const [{ property, value: known }, { value: said }] = [
        earlier.sighting.claim,
        later.sighting.claim,
      ];
      if (looksAgree(property, known, said)) return 'agree';
      // Either hand may hold a pen once.
      if (property === 'hand' && known.manner === 'implied' && said.manner === 'implied')
        return undefined;
      const isExplained =
        [earlier, later].some(({ person, sighting }) =>
          isToldChange(project, person.name, sighting),
        ) || mayHaveAged(property, known, said, yearsBetween(project, earlier, later));
      return isExplained ? undefined : 'differ';
    },
  );
}

function markDrifts(project: Project): Drift[] {
  return driftsAmong(
    markTestimony(project),
    ({ sighting }) =>
      ({
        loss: 'Injury',
        injury: 'Injury',
        scar: 'Scar',
        tattoo: 'Tattoo',
        birthmark: 'Birthmark',
        sound: undefined,
        clear: undefined,
      })[sighting.claim.value.kind],
    (earlier, later) => {
      const [known, said] = [earlier.sighting.claim.value, later.sighting.claim.value];
      const match = compareMarks(known, said);
      // A fresh wound on the other side is a second wound.
      const isFresh =
        said.kind === 'injury' &&
        (said.standing === 'new' || Math.abs(yearsBetween(project, earlier, later)) > 1);
      return match === 'same' ? 'agree' : match === 'side' && !isFresh ? 'differ' : undefined;
    },
  );
}

function givesBoth({ reading, claim, words }: Sighting, other: Sighting): boolean {
  const sentence = textOf(reading, sentenceOf(reading, claim.tokens.from));
  return (
    words !== other.words &&
    /\b(?:appear|look|seem|pass)/.test(sentence) &&
    sentence.includes(other.words)
  );
}

function ageDrifts(project: Project): Drift[] {
  const { calendar } = project;
  return driftsAmong(
    ageTestimony(project),
    ({ sighting: { claim } }) => (claim.value.most - claim.value.least < 15 ? 'Age' : undefined),
    ({ sighting: earlier }, { sighting: later }) => {
      const [then, now] = [daysOf(project, earlier.scene), daysOf(project, later.scene)];
      const { value } = earlier.claim;
      // "Fifty, but looking thirty" allows both.
      if (givesBoth(earlier, later) || givesBoth(later, earlier)) return undefined;
      if (!(then && now) && (earlier.scene.flashback || later.scene.flashback)) return undefined;
      const expected =
        then && now
          ? ageBetween(calendar, bornFor(calendar, value, then), now)
          : {
              least: value.least,
              most: skipsYearsBy(project, later.scene) ? Infinity : value.most + 1,
            };
      return yearsOff(later.claim.value, expected, false) <= 1 ? 'agree' : 'differ';
    },
  );
}

/** "My cousin Pike" and "my uncle Pike" are two men of one family. */
function isBySurname({ claim, reading }: Sighting): boolean {
  const [first, ...others] = claim.subject[0]?.person.name.split(' ') ?? [];
  const next = reading.tokens[claim.tokens.to]?.text ?? '';
  return next !== first && others.includes(next);
}

function kinDrifts(project: Project): Drift[] {
  return driftsAmong(
    kinTestimony(project).filter(
      ({ of, sighting }) => of.named && !sighting.claim.value.isTitle && !isBySurname(sighting),
    ),
    ({ of }) => `Kinship with ${of.name}`,
    (earlier, later) => {
      const [a = '', b = ''] = [earlier, later].map(({ sighting }) =>
        shortened(sighting.claim.value.path),
      );
      if (isCalled(a, b) || isCalled(b, a)) return 'agree';
      // A cousin may be a stepson too.
      const isBonded =
        [earlier, later].filter(({ sighting }) => sighting.claim.value.bond === 'step').length ===
        1;
      const isCousin = [a, b].includes('UBD');
      return !a || !b || (isBonded && isCousin) || (a === 'UBD' && b === 'S')
        ? undefined
        : 'differ';
    },
  );
}

export const driftsOf = memoised((project: Project): Drift[] => [
  ...lookDrifts(project),
  ...markDrifts(project),
  ...ageDrifts(project),
  ...kinDrifts(project),
]);
