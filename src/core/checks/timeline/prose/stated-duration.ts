import { plainScenes } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { readingOf, spanOf } from '../../../prose';
import { partsOf } from '../../../prose/claims/time/happenings';
import {
  isTravelWord,
  type Journey,
  modesIn,
  type UndertakingClaim,
  undertakingsIn,
} from '../../../prose/claims/time/undertakings';
import { describeDays } from '../../../time/duration';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { type ReadRule, rulesOn, understoodRules } from './duration-rules';
import { quoted, rewording, wordsAt } from './passages';
import { settingOf } from './same-event';
import { hasShortCut, isExplained, shortfall, tooQuick, yardstickOf } from './too-quick';

const HOURS_A_DAY = 24;
const LONGEST_SPURT = 5 / HOURS_A_DAY;

function everything({ tokens }: ReadRule['name']) {
  return { from: 0, to: tokens.length };
}

/** The names in a rule, each as its words: "Eel Quay to Varn" has two. */
function placesOf({ name }: ReadRule): string[][] {
  const places: string[][] = [];
  name.tokens.forEach(({ text, word }, index) => {
    const isName =
      /^\p{Lu}/u.test(text) &&
      (index > 0 || name.tokens[1]?.word === 'to' || /^\p{Lu}/u.test(name.tokens[1]?.text ?? ''));
    if (!isName || word === 'the') return;
    const runsOn = index > 0 && places.at(-1)?.at(-1) === name.tokens[index - 1]?.word;
    if (runsOn) places.at(-1)?.push(word);
    else places.push([word]);
  });
  return places;
}

/** The common nouns that a rule runs between: "from the hut to the summit". */
function endsOf({ name: { tokens } }: ReadRule): string[] {
  const leads = (index: number) =>
    ['from', 'to', 'between', 'and'].includes(tokens[index]?.word ?? '');
  return tokens.flatMap(({ word }, index) =>
    leads(index - 1) || (leads(index - 2) && tokens[index - 1]?.word === 'the') ? word : [],
  );
}

/** One end named in the sentence will do, if the scene supplies the other and it names no third. */
function isRoute(
  read: ReadRule,
  scene: Scene,
  journey: Journey,
  words: ReadonlySet<string>,
): boolean {
  const modes = modesIn(read.row, everything(read.row));
  const ownModes = journey.modes.filter(({ name }) => !(name === 'by road' && words.has('drive')));
  if (modes.length > 0 && ownModes.length > 0 && !ownModes.some((mode) => modes.includes(mode)))
    return false;
  if (words.has('walk') && !modes.some(({ name }) => name === 'on foot') && journey.places.size < 2)
    return false;
  if (journey.goal) return endsOf(read).includes(journey.goal);
  const places = placesOf(read).slice(0, 2);
  const named = places.filter((place) => place.some((word) => journey.places.has(word)));
  if (named.length === 2 || journey.isLoose) return named.length === 2;
  const known = new Set(placesOf(read).flat());
  if ([...journey.places].some((word) => !known.has(word))) return false;
  const setting = settingOf(scene);
  const inScene = places.filter((place) => setting.includes(place.join(' ')));
  const sharesNoun = read.name.tokens.some(
    ({ lemma, word }) =>
      !known.has(word) && isTravelWord(lemma) && (words.has(lemma) || words.has(word)),
  );
  if (places.length < 2) return sharesNoun && (named.length > 0 || journey.places.size === 0);
  if (named.length > 0) return inScene.length === 2 || sharesNoun || journey.isWhole;
  return inScene.length > 0 && sharesNoun;
}

/** The sentence has the rule's own words: all of two, or most of more. */
function sharesWords({ name }: ReadRule, words: ReadonlySet<string>): boolean {
  const { names, things } = partsOf(name, everything(name));
  const verbs = name.tokens.filter(({ tag }) => tag === 'VERB').map(({ lemma }) => lemma);
  const stem = (word: string) => word.replace(/(?:ing|ed|e|s|y)$/, '');
  const own = [...new Set([...names, ...things, ...verbs].map(stem))];
  const stems = new Set([...words].map(stem));
  const shared = own.filter((word) => stems.has(word)).length;
  return shared >= Math.max(Math.min(2, own.length), own.length * 0.6, 1);
}

function ruleFor(project: Project, scene: Scene, { subject }: UndertakingClaim): ReadRule[] {
  const { journey, words } = subject;
  const routes = journey
    ? rulesOn(project, 'travel').filter((read) => isRoute(read, scene, journey, words))
    : [];
  if (routes.length > 0) return routes;
  if (journey?.isLoose) return [];
  const processes = [undefined, 'healing', 'training', 'pregnancy'] as const;
  return processes
    .flatMap((process) => rulesOn(project, process))
    .filter((read) => sharesWords(read, words));
}

function tooSlow(
  project: Project,
  scene: Scene,
  claim: UndertakingClaim,
  { rule }: ReadRule,
): Problem {
  const most = rule.maximum?.text ?? '';
  return {
    type: 'unrealistic_span',
    severity: 'MINOR',
    sceneId: scene.id,
    description: `${sceneName(scene)} gives “${rule.process.text}” ${wordsAt(scene, claim.range)}, but canon allows at most ${most}.`,
    evidence: {
      expected: `At most ${most}`,
      found: quoted(scene, claim.range),
      source: `${rule.span.file} > Duration Rules > ${rule.process.text}`,
    },
    suggestion: `Change ${quoted(scene, claim.range)} to no more than ${most}, or show what held it up, or change the Duration Rule.`,
    span: spanOf(scene, claim.range),
    related: [{ span: rule.span, label: 'Canon' }],
    fixes: claim.value.form === 'count' ? [rewording(project, scene, claim.range, most)] : [],
  };
}

/** The least time that a stated distance takes by the quickest means that the sentence names. */
function byPace(project: Project, { miles, modes }: Journey) {
  const [mode] = modes.toSorted((a, b) => b.milesAnHour - a.milesAnHour);
  if (!mode || !miles || hasShortCut(project, 'travel')) return undefined;
  const spurt = miles / mode.milesAnHour / HOURS_A_DAY;
  const leastDays = spurt <= LONGEST_SPURT ? spurt : Math.max(spurt, miles / mode.milesADay - 0.5);
  return { process: `${Math.round(miles)} miles ${mode.name}`, leastDays, rule: undefined };
}

function problemOf(project: Project, scene: Scene, claim: UndertakingClaim): Problem[] {
  const { value: amount, subject, range, index } = claim;
  const rules = ruleFor(project, scene, claim);
  const yardsticks =
    rules.length > 0
      ? rules.map(({ rule }) => yardstickOf(rule))
      : [subject.journey && byPace(project, subject.journey)];
  const [yardstick] = yardsticks.toSorted((a, b) => (a?.leastDays ?? 0) - (b?.leastDays ?? 0));
  if (!yardstick || isExplained(project, scene, index)) return [];
  const days = amount.form === 'count' ? amount.days : amount.most;
  const severity = amount.most < yardstick.leastDays ? shortfall(yardstick, days) : undefined;
  if (!severity) {
    const [rule] = rules;
    const isSlow = rules.every(({ rule: { maximum } }) => maximum && amount.least > maximum.days);
    return rule && isSlow && subject.journey ? [tooSlow(project, scene, claim, rule)] : [];
  }
  const taken = describeDays(days);
  const problem = tooQuick({
    scene,
    range,
    yardstick,
    severity,
    taken,
    says: `takes ${amount.form === 'count' ? wordsAt(scene, range).toLowerCase() : `at most ${taken}`} over it`,
  });
  const least = yardstick.rule?.minimum?.text;
  return [
    {
      ...problem,
      fixes: least && amount.form === 'count' ? [rewording(project, scene, range, least)] : [],
    },
  ];
}

export const statedDuration: Rule = {
  id: 'stated-duration',
  checker: 'timeline',
  description: 'A journey or other process that the prose gives less time than it takes.',
  readsProse: true,
  check: (project) =>
    plainScenes(project).flatMap((scene) =>
      undertakingsIn(readingOf(project, scene)).flatMap((claim) =>
        problemOf(project, scene, claim),
      ),
    ),
  understands: (project) => [
    ...understoodRules(project, 'travel'),
    ...understoodRules(project, undefined),
  ],
};
