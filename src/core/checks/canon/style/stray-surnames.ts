import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { kinWord, type Person, quotationAt, readingOf, rosterOf } from '../../../prose';
import { isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { type Name, parseName } from '../../../prose/who/names';
import type { Use } from '../../../style/spellings';
import { groupedBy } from '../../../text/grouping';
import { folded } from '../../../text/wording';
import { isDiscursive } from '../world/support/notes';
import { isIntroduced, isPlainTitle } from './own-name';
import { bearerOf, type Displacement, isStranger, scenesOf, usesOf } from './strangers';

const FEW_NAMES = 25;
const KIN_REACH = 25;
const MARRIAGE = /\b(?:marri|wed|wife|husband|née|maiden|widow)/i;

/** Somebody outside canon, and the one other person who has their first name. */
interface Namesakes {
  stranger: Person;
  holder: Person;
  /** The holder's first name and surname. */
  right: string;
}

function namesakesOf(project: Project, name: Name): Namesakes | undefined {
  const [first = ''] = name.parts;
  const stranger = name.parts.length === 2 ? bearerOf(project, name) : undefined;
  if (!stranger || stranger.inCanon) return undefined;
  const bearers = rosterOf(project).named({ titles: [], parts: [first], key: first });
  const [holder, another] = bearers.map(({ person }) => person).filter((each) => each !== stranger);
  const right = holder?.name.split(' ').slice(-2).join(' ') ?? '';
  return holder && !another && folded(right).startsWith(`${first} `)
    ? { stranger, holder, right }
    : undefined;
}

const fullUsesOf = (project: Project, person: Person) =>
  usesOf(project, person).filter(({ name }) => name?.parts.length === 2);

const untitled = (use: Use): Use => ({ ...use, from: use.to - 2 });

/** A trade and a title run in families. */
function speaksOfKin({ reading, from }: Use): boolean {
  return reading.tokens
    .slice(Math.max(0, from - KIN_REACH), from + KIN_REACH)
    .some(
      ({ word }) => kinWord(word) ?? /^(?:old|young|elder|younger|late|senior|junior)$/.test(word),
    );
}

/** One scene gives the holder a surname that nothing explains. */
function isSlip(
  project: Project,
  name: Name,
  { holder }: Namesakes,
  uses: readonly Use[],
  scene: Scene,
): boolean {
  const [first = ''] = name.parts;
  const theirs = fullUsesOf(project, holder);
  const reading = readingOf(project, scene);
  // Any two people may be called Mary.
  const isCommon = GIVEN_NAMES.has(first) || isRealName(first) || isEnglishWord(first);
  // But hardly two doctors, nor two of a handful of people.
  const isMarkedOut =
    reading.viewpoint === holder ||
    rosterOf(project).usages.size < FEW_NAMES ||
    name.titles.some(
      (title) => !isPlainTitle(title) && parseName(holder.name).titles.includes(title),
    );
  const mayHaveMarried =
    holder.sex !== 'male' &&
    !theirs.some((use) => use.scene.order > scene.order) &&
    (name.titles.includes('mrs') || MARRIAGE.test(reading.text));
  return (
    (isMarkedOut || (!isCommon && uses.some(({ from }) => !quotationAt(reading, from)))) &&
    !mayHaveMarried &&
    !scenesOf(theirs).has(scene) &&
    (holder.inCanon || theirs.length > uses.length)
  );
}

/** A known first name with a surname that is nobody's, or that only canon lacks. */
export function straySurnames(project: Project): Displacement[] {
  const usages = [...rosterOf(project).usages.values()];
  const bySurname = groupedBy(usages, ({ name }) => name.parts.at(-1));
  return usages.flatMap(({ name }) => {
    const namesakes = namesakesOf(project, name);
    if (!namesakes) return [];
    const { stranger, holder, right } = namesakes;
    const uses = fullUsesOf(project, stranger);
    const [scene, more] = scenesOf(uses);
    if (!scene || uses.some(isIntroduced)) return [];
    const isCanonStale = more !== undefined;
    const isFound = isCanonStale
      ? holder.inCanon && !bySurname.has(folded(right).split(' ')[1]) && !isDiscursive(project)
      : bySurname.get(name.parts[1])?.length === 1 &&
        isStranger(project, stranger) &&
        isSlip(project, name, namesakes, uses, scene);
    const reason = () => `has the first name of ${right}`;
    return isFound
      ? { scene, uses: uses.map(untitled), holder, right, isCanonStale, reason, related: [] }
      : [];
  });
}

/** "Dr Henry Tull", where canon's one Dr Tull is Corwen. */
export function strayFirstNames(project: Project): Displacement[] {
  return [...rosterOf(project).usages.values()].flatMap(({ name }) => {
    const title = name.titles.find((each) => !isPlainTitle(each));
    const stranger = title && name.parts.length === 2 ? bearerOf(project, name) : undefined;
    if (!title || !stranger || !isStranger(project, stranger)) return [];
    const [entry, namesake] = project.canon.characters.filter((each) => {
      const { titles, parts } = parseName(each.name);
      return titles.includes(title) && parts.length === 2 && parts[1] === name.parts[1];
    });
    const holder = entry && !namesake && bearerOf(project, parseName(entry.name));
    const uses = fullUsesOf(project, stranger);
    const [scene, more] = scenesOf(uses);
    if (!holder || !scene || more || scenesOf(fullUsesOf(project, holder)).has(scene)) return [];
    if (uses.some((use) => isIntroduced(use) || speaksOfKin(use))) return [];
    const right = entry.name.split(' ').slice(-2).join(' ');
    const reason = () => `has the title and surname of ${entry.name}`;
    return { scene, uses: uses.map(untitled), holder, right, reason, related: [] };
  });
}
