import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { doersOf, sure } from '../../../prose';
import { type Detail, detailsIn } from '../../../prose/claims/world/details';
import { gistOf, termAt } from '../../../prose/claims/world/terms';
import { isTagged, isWord, skipping } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../prose/reading';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import {
  agrees,
  fixedDetailsOf,
  governorOf,
  isAbout,
  surroundings,
  type ToldDetail,
} from './support/fixed-details';
import { rarityIn } from './support/rarity';
import {
  againstPassages,
  plainScenes,
  rewording,
  spanOfSighting,
  wordsOf,
} from './support/sightings';

/** A detail of something that does not change, and the words that say which. */
interface Lasting {
  detail: Detail;
  /** Two tellings of one fact have the same key. */
  key: string;
  terms: readonly string[];
}

const REACH = 8;
const TELLING_RARITY = 4.5;
/** Times and lengths of time are new on each occasion. */
const PASSING = new Set([
  'hour',
  'capacity',
  'month',
  'date',
  'length of time',
  'transport',
  'language',
  'tree',
  'side',
  'direction',
]);

/** "The Hales from Rye" says where they are from, whatever the verb. */
function homeKey(reading: Reading, { words, frame }: Detail): string | undefined {
  const at = skipping(words.from - 2, -1, (on) => isWord(reading, on, ',', 'be'));
  const isSomebody = isTagged(reading, at, 'PROPN') || cue.kindred.has(reading.tokens[at]);
  return frame === 'from' && isSomebody && !isWord(reading, words.to, 'to')
    ? `${termAt(reading, at)} from`
    : undefined;
}

const lastingIn = memoised((reading: Reading): Lasting[] =>
  detailsIn(reading).flatMap((detail) => {
    const { property, frame, words } = detail;
    const home = property === 'place' ? homeKey(reading, detail) : undefined;
    if (PASSING.has(property) || (property === 'place' && !home)) return [];
    if (detail.mood !== 'asserted' && detail.mood !== 'remembered') return [];
    const clause = surroundings(reading, detail, REACH, []);
    const own = gistOf(reading, words).terms;
    const terms = gistOf(reading, clause).terms.filter((term) => !own.includes(term));
    const who = sure(doersOf(reading, words.from)[0]);
    const topic =
      home ?? `${who?.named ? who.name : ''} ${frame ?? governorOf(reading, detail, clause)}`;
    return { detail, terms, key: `${property} ${topic}` };
  }),
);

type Told = ToldDetail & Lasting;

function areOneFact(project: Project, a: Told, b: Told): boolean {
  const telling = a.terms.filter(
    (term) => b.terms.includes(term) && rarityIn(project)(term) >= TELLING_RARITY,
  );
  return a.scene !== b.scene && telling.length >= 2;
}

function problemOf(project: Project, odd: Told, usual: Told): Problem {
  const [found, expected] = [wordsOf(odd), wordsOf(usual)];
  return {
    ...againstPassages(odd, usual),
    type: 'story_fact',
    severity: 'MINOR',
    description: `The ${odd.detail.property} is ${found} here, but ${expected} in ${sceneNameInline(usual.scene)}.`,
    suggestion: `Change “${found}” to “${expected}”, or correct the other passage.`,
    subject: odd.detail.property,
    fixes:
      odd.detail.property === 'cause of death'
        ? []
        : [rewording(project, 'text', spanOfSighting(odd), expected)],
  };
}

/** What is told more often than this is something that happens again and again. */
const MOST_TELLINGS = 6;

export const detailDrift: Rule = {
  id: 'detail-drift',
  checker: 'canon',
  description: 'Two scenes tell one fact with a different detail, and canon does not say.',
  readsProse: true,
  *check(project) {
    const all = plainScenes(project).flatMap((read) =>
      lastingIn(read.reading).map((lasting): Told => ({
        ...read,
        ...lasting,
        range: lasting.detail.range,
      })),
    );
    const isInCanon = (told: Told) =>
      fixedDetailsOf(project).some(
        (fixed) => fixed.detail.property === told.detail.property && isAbout(project, told, fixed),
      );
    for (const same of groupedBy(all, ({ key }) => key).values()) {
      if (same.length > MOST_TELLINGS) continue;
      const [odd, usual] =
        same.toReversed().flatMap((one) => {
          const others = same.filter((other) => other !== one && areOneFact(project, one, other));
          const isAlone = others.every((other) => !agrees(other.detail, one.detail));
          return others[0] && isAlone ? [[one, others[0]]] : [];
        })[0] ?? [];
      if (odd && usual && !isInCanon(odd)) yield problemOf(project, odd, usual);
    }
  },
};
