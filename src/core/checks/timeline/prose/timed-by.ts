import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import { partsOf, rootOf } from '../../../prose/claims/time/happenings';
import {
  isTravelWord,
  type Journey,
  modesIn,
  type Undertaking,
  type UndertakingClaim,
} from '../../../prose/claims/time/undertakings';
import { memoised } from '../../../text/memo';
import { type ReadRule, rulesOn } from './duration-rules';
import { speaksOf } from './same-event';

const LEADS_TO_AN_END = new Set(['from', 'to', 'between', 'and']);
const PROCESSES = [undefined, 'healing', 'training', 'pregnancy'] as const;

function everything({ tokens }: ReadRule['name']) {
  return { from: 0, to: tokens.length };
}

/** What a rule runs between, each end as its words: "Eel Quay to Varn", "from the hut to the summit". */
const endsOf = memoised(({ name: { tokens } }: ReadRule): string[][] => {
  const isCapital = (at: number) => /^\p{Lu}/u.test(tokens[at]?.text ?? '');
  const ends: { words: string[]; isLed: boolean }[] = [];
  tokens.forEach(({ word, lemma, tag }, at) => {
    const before = at - (tokens[at - 1]?.word === 'the' ? 2 : 1);
    const isLed = LEADS_TO_AN_END.has(tokens[before]?.word ?? '');
    const opens = at === 0 && (tokens[1]?.word === 'to' || isCapital(1)) && !isTravelWord(lemma);
    const last = ends.at(-1);
    const runsOn = at > 0 && last?.words.at(-1) === tokens[at - 1]?.word;
    if (word === 'the' || LEADS_TO_AN_END.has(word) || word === 'or') return;
    if (runsOn && (isCapital(at) || tag === 'NOUN') && !isTravelWord(lemma)) last?.words.push(word);
    else if (isLed || opens || (at > 0 && isCapital(at)))
      ends.push({ words: [word], isLed: isLed || opens });
  });
  // "The drive in the Ox between the station and Depot Two" does not start at the Ox.
  const led = ends.filter(({ isLed }) => isLed);
  return (led.length >= 2 ? led : ends).slice(0, 2).map(({ words }) => words);
});

function isByOtherMeans(read: ReadRule, journey: Journey, words: ReadonlySet<string>): boolean {
  const modes = modesIn(read.row, everything(read.row));
  const own = journey.modes.filter(({ name }) => !(name === 'by road' && words.has('drive')));
  if (modes.length > 0 && own.length > 0 && !own.some((mode) => modes.includes(mode))) return true;
  const isOnFoot = modes.some(({ name }) => name === 'on foot');
  return words.has('walk') && !isOnFoot && journey.places.size < 2;
}

/** One end named in the sentence will do, if the scene supplies the other and it names no third. */
function isRoute(
  read: ReadRule,
  scene: Scene,
  journey: Journey,
  words: ReadonlySet<string>,
): boolean {
  if (isByOtherMeans(read, journey, words)) return false;
  const ends = endsOf(read);
  const isSetAt = (end: string[]) => scene.location?.toLowerCase().includes(end.join(' '));

  if (journey.goal) return ends.some((end) => end.includes(journey.goal ?? ''));
  const named = ends.filter((end) => end.some((word) => journey.places.has(word)));
  if (named.length === 2 || journey.isLoose) return named.length === 2;
  const known = new Set(read.name.tokens.map(({ word }) => word));
  if ([...journey.names].some((word) => !known.has(word))) return false;
  const inScene = ends.filter((end) => speaksOf(scene, end.join(' ')));
  const sharesNoun = read.name.tokens.some(
    ({ lemma, word }) => isTravelWord(lemma) && (words.has(lemma) || words.has(word)),
  );
  if (ends.length < 2) return sharesNoun && (named.length > 0 || journey.names.size === 0);
  const [end] = named;
  if (!end) return !journey.isSinceLeaving && inScene.length > 0 && sharesNoun;
  // Whoever has come from one end, and is not there now, has come to where the story is.
  const isLeft = end.some((word) => journey.origins.has(word)) && !isSetAt(end);
  if (journey.isSinceLeaving) return isLeft && inScene.length === 2;
  return inScene.length === 2 || sharesNoun || journey.isWhole || isLeft;
}

const rootsOf = memoised(({ name }: ReadRule): string[] => {
  const { names, things } = partsOf(name, everything(name));
  const verbs = name.tokens.filter(
    ({ tag, lemma }) => tag === 'VERB' && !/^(?:get|make|take|have)$/.test(lemma),
  );
  return [...new Set([...names, ...things, ...verbs.map(({ lemma }) => lemma)].map(rootOf))];
});

/** The passage has the rule's own words, all of two or half of more, and the timed clause has one. */
function sharesWords(read: ReadRule, { words, clause, isComplete }: Undertaking): boolean {
  const own = rootsOf(read);
  const among = (some: ReadonlySet<string>) => {
    const roots = new Set([...some].map(rootOf));
    return own.filter((root) => roots.has(root)).length;
  };
  // "Shearing the flock" is told well enough by "the last of them was shorn".
  const [first] = read.name.tokens;
  const act = first?.word.endsWith('ing') ? rootOf(first.word) : undefined;
  if (isComplete && [...clause].some((word) => rootOf(word) === act)) return true;
  return among(clause) > 0 && among(words) >= Math.max(Math.min(2, own.length), own.length / 2);
}

/** The Duration Rules for what a sentence puts a time to. */
export function rulesTiming(
  project: Project,
  scene: Scene,
  { subject }: UndertakingClaim,
): ReadRule[] {
  const { journey, clause } = subject;
  const routes = journey
    ? rulesOn(project, 'travel').filter((read) => isRoute(read, scene, journey, clause))
    : [];
  if (routes.length > 0 || journey?.isLoose) return routes;
  return PROCESSES.flatMap((process) => rulesOn(project, process)).filter((read) =>
    sharesWords(read, subject),
  );
}
