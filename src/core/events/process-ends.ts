import type { CanonEvent, DurationRule } from '../project/canon';
import type { Project } from '../project/project';
import { bestOf } from '../text/grouping';
import { isPerson, keyOf } from './event-words';
import { eventKey } from './pins';
import { type Telling, tellingsWith, wordsReader } from './tellings';
import { reasonFrom, statedTie, type Tie, tieOf } from './tie';

type Ends = [start: Telling | undefined, end: Telling | undefined];

const [LEAVE, ARRIVE, WOUND, HEAL] = ['leave', 'arrive', 'wound', 'heal'].map(keyOf) as [
  string,
  string,
  string,
  string,
];
const HURTING = [WOUND, keyOf('break')];
const FROM_TO =
  /^(.*?)\bfrom (.+?) (?:to|until) (.+?)(?: (?:by|over|via|on|under|in|through) (.+))?$/i;
const MENDED =
  /\b(cast|plaster|splint|sling|stitches|bandages?) (comes? off|(is|are) (off|out|removed))|\bout of plaster|\bwalks again|\bon (his|her|their) feet/i;

const happens = (telling: Telling, key: string) =>
  telling.words.some((word) => word.key === key && !word.after);
const orderOf = (telling: Telling | undefined) => telling?.scene?.order ?? -1;

function inScenes(project: Project, key: string): Telling[] {
  return tellingsWith(project, key)
    .filter((telling) => telling.scene && !telling.scene.flashback && happens(telling, key))
    .toSorted((a, b) => orderOf(a) - orderOf(b));
}

function mayShareAPerson(a: Telling, b: Telling): boolean {
  const [first = [], second = []] = [a, b].map(({ words }) =>
    words.map(({ key }) => key).filter(isPerson),
  );
  return (
    first.length === 0 || second.length === 0 || first.some((person) => second.includes(person))
  );
}

function routeOf({ process }: DurationRule) {
  const text = process.text
    .replace(/\bbetween (.+?) and /i, 'from $1 to ')
    .replace(/^(?!.*\bfrom )(?=\p{Lu}.* to )/u, 'from ');
  const [, kind = '', from = '', to = '', way = ''] = FROM_TO.exec(text) ?? [];
  return { kind, from, to, way };
}

/** The first leaving of the one place, and the first arrival at the other after it. */
function journeyEnds(project: Project, rule: DurationRule): Ends {
  const { kind, from, to, way } = routeOf(rule);
  const keysOf = (text: string) => wordsReader(project)(text).map(({ key }) => key);
  const at = (verb: string, place: string) =>
    inScenes(project, verb).filter(({ words }) => {
      const next = words
        .slice(words.findIndex(({ key }) => key === verb) + 1)
        .map(({ key }) => key);
      const wanted = keysOf(place);
      return wanted.length > 0 && wanted.every((key) => next.slice(0, wanted.length).includes(key));
    });
  // Where canon times two ways between the same places, the notes must say which was taken.
  const hasRival = project.canon.timeline.durations
    .filter((other) => other !== rule)
    .map(routeOf)
    .some((other) => other.from === from && other.to === to);
  const namesWay = (telling: Telling) =>
    keysOf(`${kind} ${way}`).some((key) => happens(telling, key));
  for (const start of at(LEAVE, from)) {
    // "They arrive" is the end of the way, if its scene is set there.
    const isThere = ({ scene }: Telling) => eventKey(scene?.location ?? '') === eventKey(to);
    const arrivals = [...at(ARRIVE, to), ...inScenes(project, ARRIVE).filter(isThere)];
    const end = arrivals
      .toSorted((a, b) => orderOf(a) - orderOf(b))
      .find((arrival) => orderOf(arrival) > orderOf(start) && mayShareAPerson(start, arrival));
    if (end && (!hasRival || namesWay(start) || namesWay(end))) return [start, end];
  }
  return [undefined, undefined];
}

/** The scene of the hurt that the rule names, and the first after it that tells of its mending. */
function recoveryEnds(project: Project, rule: DurationRule): Ends {
  const keys = wordsReader(project)(rule.process.text).map(({ key }) => key);
  if (!keys.some((key) => key === HEAL || HURTING.includes(key))) return [undefined, undefined];
  const particulars = keys.filter((key) => key !== HEAL && !HURTING.includes(key));
  const shared = (telling: Telling) => particulars.filter((key) => happens(telling, key));
  const hurts = HURTING.flatMap((key) => inScenes(project, key)).filter(
    (telling) =>
      shared(telling).some((key) => !isPerson(key)) &&
      particulars.filter(isPerson).every((key) => happens(telling, key)),
  );
  const [start] = hurts;
  if (!start || hurts.some(({ scene }) => scene !== start.scene)) return [undefined, undefined];
  const mendings = [
    HEAL,
    ...['cast', 'plaster', 'splint', 'sling', 'stitches', 'walks', 'feet'].map(keyOf),
  ]
    .flatMap((key) => inScenes(project, key))
    .filter(
      (telling) => /\b(healed|recovered|mended)\b/i.test(telling.text) || MENDED.test(telling.text),
    )
    .filter((telling) => orderOf(telling) > orderOf(start) && mayShareAPerson(start, telling));
  return [start, bestOf(mendings, (mending) => -orderOf(mending))];
}

/** The scenes that start and end the process that a Duration Rule times. */
export function processEnds(project: Project, rule: DurationRule): { start: Tie; end: Tie } {
  const { process, sceneIds } = rule;
  const journey = journeyEnds(project, rule);
  const told = journey[0] ? journey : recoveryEnds(project, rule);
  // "Training from the first lesson to the race" names its two ends outright.
  const named = /^(?:from|.*\S(?<!recovery|healing) from) (.+?) (?:to|until) (.+)$/i
    .exec(process.text)
    ?.slice(1);
  const isPlace = (text = '') =>
    /^(the )?\p{Lu}\S*( \p{Lu}\S*)*( (by|over|via|on) .*)?$/u.test(text) ||
    project.canon.world.places.some(({ name }) => eventKey(name) === eventKey(text));
  const ids = sceneIds.length > 1 ? [sceneIds[0], sceneIds.at(-1)] : [];

  const [start, end] = ['start', 'end'].map((side, index): Tie => {
    const event: CanonEvent = {
      text: `The ${side} of “${process.text}”`,
      span: process.span,
      sceneId: ids[index],
    };
    const key = eventKey(event.text);
    const stated = statedTie(project, event);
    const telling = told[index];
    const words = named?.some(isPlace) ? undefined : named?.[index];
    if (stated) return stated;
    if (telling)
      return {
        event,
        key,
        scene: telling.scene,
        date: telling.scene?.date ?? telling.date,
        by: telling.by,
        reason: reasonFrom(telling),
      };
    if (words) return { ...tieOf(project, { ...event, text: words }), event, key };
    return {
      event,
      key,
      scene: undefined,
      date: undefined,
      by: undefined,
      reason: 'No anchor, dated event or scene of the outline tells of it.',
    };
  }) as [Tie, Tie];
  return { start, end };
}
