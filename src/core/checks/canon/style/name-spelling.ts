import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { isCommonWord, isEnglishWord } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { isDerived, mayBeNear, slipsBetween } from '../../../style/likeness';
import { spanOfUse } from '../../../style/spellings';
import { bestOf, groupedBy } from '../../../text/grouping';
import { casedLike, counted } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { type NameWord, nameWordsOf, type Sighting } from './name-words';
import { passageAt, quoted, respelling, updatingCanon } from './respelling';
import { bearersOf, oddsOfSlip, type Pair } from './slip-odds';

const SHORTEST = 3;
const MOST_SCENES = 2;
/** The more names a book has, the more of them are alike by chance. */
const oddsNeeded = (names: number) => 2.4 + 1.15 * Math.log10(Math.max(names, 10));

const scenesOf = ({ sightings }: NameWord) => new Set(sightings.map(({ scene }) => scene)).size;

/** Not a cry such as "Booom", which has its capital only because it opens a sentence. */
function isKnown({ part, text, canon, sightings }: NameWord): boolean {
  if (part.length < SHORTEST) return false;
  if (canon) return !isEnglishWord(part) || /^\p{Lu}/u.test(text);
  const isFree = ({ use }: Sighting) => !use.caseIsForced || use.to > use.from + 1;
  const free = sightings.filter(isFree).length;
  if (!isCommonWord(part) || GIVEN_NAMES.has(part)) return sightings.length > 1 && free > 0;
  return free > 2 && 2 * free > sightings.length;
}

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

function meantBy(project: Project, rare: NameWord, names: readonly NameWord[], needed: number) {
  const weighed = names.flatMap((known) => {
    const isAlike = rare.sound === known.sound;
    if (known === rare || !(isAlike || mayBeNear(rare.letters, known.letters))) return [];
    const slips = slipsBetween(rare.part, known.part);
    const shorter = Math.min(rare.part.length, known.part.length);
    const most = shorter >= 8 ? 3 : shorter >= 4 ? 2 : 1;
    if ((slips > most && !isAlike) || !isRarer(rare, known) || isDerived(rare.part, known.part))
      return [];
    const pair = { rare, known, slips };
    const odds = oddsOfSlip(project, pair);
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
    const known = words.filter(isKnown);
    const needed = oddsNeeded(words.length);
    return words.flatMap((rare) => {
      const isSuspect =
        !rare.canon &&
        !rare.settled &&
        rare.part.length >= SHORTEST &&
        !/(.)\1\1\1/.test(rare.part);
      const pair = isSuspect ? meantBy(project, rare, known, needed) : undefined;
      return pair ? problemsOf(project, pair) : [];
    });
  },
};
