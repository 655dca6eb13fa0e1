import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { isCommonWord, isEnglishWord } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { isDerived, mayBeNear, slipsBetween } from '../../../style/likeness';
import { spanOfUse } from '../../../style/spellings';
import { bestOf, groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { casedLike, counted } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { type NameWord, nameWordsOf, type Sighting } from './name-words';
import { actsAsPerson } from './own-name';
import { passageAt, quoted, respelling, updatingCanon } from './respelling';
import { bearersOf, oddsOfSlip, type Pair } from './slip-odds';

const SHORTEST = 3;
const MOST_SCENES = 2;
/** The more names a book has, the more of them are alike by chance. */
const oddsNeeded = (names: number) => 1.2 + 1.6 * Math.log10(Math.max(names, 5));

const scenesOf = memoised(
  ({ sightings }: NameWord) => new Set(sightings.map(({ scene }) => scene)).size,
);

/** Not a cry such as "Booom", which has its capital only because it opens a sentence. */
const isKnown = memoised(({ part, text, canon, sightings }: NameWord): boolean => {
  if (part.length < SHORTEST) return false;
  if (canon) return !isEnglishWord(part) || /^\p{Lu}/u.test(text);
  const isFree = ({ use }: Sighting) => !use.caseIsForced || use.to > use.from + 1;
  const free = sightings.filter(isFree).length;
  if (!isCommonWord(part) || GIVEN_NAMES.has(part))
    return sightings.length > 1 && (free > 0 || sightings.every(actsAsPerson));
  return free > 2 && 2 * free > sightings.length;
});

/** Canon has a spelling that the manuscript never uses, and the manuscript agrees with itself. */
const isCanonStale = ({ rare, known }: Pick<Pair, 'rare' | 'known'>) =>
  known.canon !== undefined && known.sightings.length === 0 && scenesOf(rare) > 1;

function isRarer(rare: NameWord, known: NameWord): boolean {
  const [few, many] = [rare.sightings.length, known.sightings.length];
  if (isCanonStale({ rare, known })) return true;
  const isGiven = known.canon !== undefined || known.settled;
  if (few <= 2) return many + (isGiven ? 2 : 0) > few;
  const scenes = scenesOf(rare);
  if (scenes === 1) return isGiven || (many > few && scenesOf(known) > 1);
  return many >= (scenes <= MOST_SCENES ? 3 : 20) * few;
}

function slipsIfNear(rare: NameWord, known: NameWord): number | undefined {
  const isAlike = rare.sound === known.sound;
  if (rare.part === known.part || !(isAlike || mayBeNear(rare.letters, known.letters)))
    return undefined;
  const slips = slipsBetween(rare.part, known.part);
  const shorter = Math.min(rare.part.length, known.part.length);
  const most = shorter >= 8 ? 3 : shorter >= 4 ? 2 : 1;
  return (slips <= most || isAlike) && !isDerived(rare.part, known.part) ? slips : undefined;
}

type Neighbours = { part: string; slips: number }[];

/** The known words near each rare one, kept while the book's known words stay the same. */
let neighbourhood = { known: '', near: new Map<string, Neighbours>() };

function neighbourFinder(known: readonly NameWord[]): (rare: NameWord) => Neighbours {
  const parts = known.map(({ part }) => part).join();
  if (neighbourhood.known !== parts) neighbourhood = { known: parts, near: new Map() };
  const { near } = neighbourhood;
  return (rare) => {
    let found = near.get(rare.part);
    if (found) return found;
    near.set(rare.part, (found = []));
    for (const other of known) {
      const slips = slipsIfNear(rare, other);
      if (slips !== undefined) found.push({ part: other.part, slips });
    }
    return found;
  };
}

const keptOdds = memoised<NameWord, WeakMap<NameWord, number | undefined>>(() => new WeakMap());

function meantBy(project: Project, pairs: readonly Pair[], needed: number) {
  const weighed = pairs.flatMap((pair) => {
    const { rare, known } = pair;
    if (!isRarer(rare, known)) return [];
    const kept = keptOdds(rare);
    if (!kept.has(known)) kept.set(known, oddsOfSlip(project, pair));
    const odds = kept.get(known);
    if (odds === undefined) return [];
    // That canon's name is nowhere else to be found is evidence too.
    const total = odds + (isCanonStale(pair) ? Math.log2(rare.sightings.length) / 2 + 1 : 0);
    return total >= needed ? [{ pair, total }] : [];
  });
  return bestOf(weighed, ({ total }) => total)?.pair;
}

function problemsOf(project: Project, pair: Pair): Problem[] {
  const { rare, known } = pair;
  const [usual] = known.sightings;
  const [person] = bearersOf(project, known);
  const isStale = isCanonStale(pair);
  const groups = groupedBy(rare.sightings, ({ scene }) => (isStale ? undefined : scene));
  return [...groups.values()].flatMap((sightings) => {
    const [first] = sightings;
    if (!first) return [];
    const span = spanOfUse(first);
    const right = casedLike(first.text, known.text);
    const fix = respelling(project, sightings.map(spanOfUse), right);
    const elsewhere = usual ? counted(known.sightings.length, 'time') : 'in canon';
    return {
      type: person ? 'character_fact' : 'world_fact',
      severity: 'MINOR',
      sceneId: first.scene.id,
      description: isStale
        ? `The name is “${rare.text}” in ${counted(scenesOf(rare), 'scene')}, and “${known.text}” only in canon.`
        : `“${rare.text}” looks like a slip for “${known.text}”, which is written so ${elsewhere}.`,
      evidence: {
        expected: known.text,
        found: quoted(project, span),
        source: usual ? sceneName(usual.scene) : 'Canon',
      },
      suggestion: isStale
        ? `Canon looks out of date: change “${known.text}” to “${rare.text}” there. If canon is right, correct each passage.`
        : `Change “${rare.text}” to “${known.text}” or, if it is another name, introduce it.`,
      span,
      related: usual
        ? [passageAt(usual)]
        : known.canon
          ? [{ span: known.canon, label: 'Canon' }]
          : [],
      fixes: isStale ? [updatingCanon(project, known.text, rare.text), fix] : [fix],
      subject: rare.part,
      characters: person?.inCanon ? [person.name] : [],
    };
  });
}

export const nameSpelling: Rule = {
  id: 'name-spelling',
  checker: 'canon',
  description: 'A rare spelling stands where a known name would.',
  readsProse: true,
  check(project) {
    const words = nameWordsOf(project);
    const known = words.filter(isKnown).sort((a, b) => (a.part < b.part ? -1 : 1));
    const byPart = new Map(known.map((word) => [word.part, word]));
    const neighboursOf = neighbourFinder(known);
    const needed = oddsNeeded(words.length);
    const found = words.flatMap((rare) => {
      if (rare.canon ?? (rare.settled || rare.part.length < SHORTEST)) return [];
      // “There are many Odiles in the world”, and “how very Marchantish”.
      if (byPart.has(/^(.+?)(?:s|ish|like|esque|ism)$/.exec(rare.part)?.[1] ?? '')) return [];
      const pairs = neighboursOf(rare).map(({ part, slips }) => ({
        rare,
        known: byPart.get(part) as NameWord,
        slips,
      }));
      return (
        (pairs.length > 0 && !/(.)\1\1\1/.test(rare.part) && meantBy(project, pairs, needed)) || []
      );
    });
    return found
      .sort((a, b) => (a.rare.part < b.rare.part ? -1 : 1))
      .flatMap((pair) => problemsOf(project, pair));
  },
};
