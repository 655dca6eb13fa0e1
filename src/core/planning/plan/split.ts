import type { CanonLine } from '../../project/canon';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { bestOf } from '../../text/grouping';
import { clamped } from '../../text/numbers';
import { folded } from '../../text/wording';
import type { Clause } from '../events/clause';
import { clausesOf } from '../events/clauses';
import grammar from '../events/grammar.json';
import { placesIn } from '../events/names';
import { sentencesOf, stopped } from '../events/sentences';
import { type Card, emptyCard, type PlanChapter } from './card';

const FEWEST_SCENES = 2;
export const MOST_SCENES = 5;
const EVENTS_A_SCENE = 2.5;
const LONGEST_TITLE = 7;

/** A break of this strength wants a new scene whatever the chapter's length. */
const STRONG_BREAK = 3;

interface Event {
  text: string;
  line: CanonLine;
  clauses: readonly Clause[];
}

const opensWith = (text: string, cues: readonly string[]) => {
  const opening = ` ${folded(text).split(/[ ,]+/).slice(0, 4).join(' ')} `;
  return cues.some((cue) => opening.includes(` ${cue} `));
};

/** How much `event` looks like the start of a new scene. */
function breakBefore(project: Project, previous: Event, event: Event): number {
  if (/^(he|she|they|it|his|her|their|this|but|and)\b/i.test(event.text)) return -STRONG_BREAK;
  const [here, there] = [event, previous].map(({ text }) => placesIn(project, text)[0]);
  const people = ({ clauses }: Event) =>
    clauses.flatMap(({ actors, objects }) => [...actors, ...objects]);
  const [now, before] = [people(event), people(previous)];
  const isNewCompany = now.length * before.length > 0 && !now.some((name) => before.includes(name));
  return (
    STRONG_BREAK * Number(opensWith(event.text, grammar.timeCues)) +
    STRONG_BREAK * Number(here !== undefined && there !== undefined && here !== there) +
    2 * Number(isNewCompany) +
    Number(event.clauses[0]?.kind?.name === 'arrive') +
    Number(previous.clauses.at(-1)?.kind?.field === 'Outcome')
  );
}

function sceneCount(chapter: PlanChapter, breaks: readonly number[], sceneWords: number): number {
  const events = breaks.length;
  const pace = labelled(chapter.fields, /^pac(e|ing)/i)?.text ?? '';
  const bySize = chapter.targetWords ? chapter.targetWords / sceneWords : events / EVENTS_A_SCENE;
  const byPace = Math.round(bySize) + Number(/slow/i.test(pace)) - Number(/fast/i.test(pace));
  const byBreaks = 1 + breaks.filter((strength) => strength >= STRONG_BREAK).length;
  return clamped(Math.max(byPace, byBreaks), FEWEST_SCENES, Math.min(MOST_SCENES, events));
}

/** The index of each scene's first event: at the strongest breaks that leave the sizes fairly even. */
function starts(breaks: readonly number[], count: number): number[] {
  const chosen = [0];
  const size = breaks.length / count;
  for (let scene = 1; scene < count; scene++) {
    const from = (chosen.at(-1) ?? 0) + 1;
    const worth = (at: number) => (breaks[at] ?? 0) - (2.5 * Math.abs(at - scene * size)) / size;
    let best = from;
    for (let at = from; at <= breaks.length - (count - scene); at++) {
      if (worth(at) > worth(best)) best = at;
    }
    chosen.push(best);
  }
  return chosen;
}

/** The weightiest clause, cut at the end of a phrase if it is long. */
export function titleOf(project: Project, events: readonly string[]): string {
  const clauses = events.flatMap((event) => clausesOf(project, event));
  const weight = ({ pronoun, kind, text }: Clause) =>
    (pronoun ? -9 : (kind?.weight ?? 0)) - (shortened(text).endsWith('…') ? 5 : 0);
  return shortened(bestOf(clauses, weight)?.text ?? '');
}

function shortened(text: string): string {
  const words = text.replace(/\s*\(.*?\)/g, '').split(' ');
  if (words.length <= LONGEST_TITLE) return words.join(' ');
  const end = words.findLastIndex(
    (word, index) =>
      index >= 3 &&
      index <= LONGEST_TITLE &&
      /^(in|on|at|to|for|with|without|from|by|and|out|as)$/.test(word),
  );
  const cut = words.slice(0, end < 0 ? LONGEST_TITLE : end).join(' ');
  return cut.replace(/[,:]$|( (of|the|an?|that|which|his|her))+$/, '') + (end < 0 ? '…' : '');
}

/** A chapter's conflict and setting hold for all its scenes, its turn and hook for the last. */
function fieldsFor(chapter: PlanChapter, isFirst: boolean, isLast: boolean): CanonLine[] {
  return chapter.fields.filter(
    ({ label }) =>
      /conflict|obstacle/i.test(label) ||
      (isFirst && /^opening/i.test(label)) ||
      (isLast && /turn|outcome|hook|cliffhanger|end(ing|s)/i.test(label)),
  );
}

export interface SplitOptions {
  /** How long this book's scenes are. */
  sceneWords: number;
  /** The number of scenes, given how many the events call for. */
  count: (natural: number) => number;
}

/** Divides a chapter whose scenes the outline does not list. */
export function splitChapter(
  project: Project,
  chapter: PlanChapter,
  options: SplitOptions,
): Card[] {
  const eventsBy = (cut: (line: CanonLine) => readonly string[]) =>
    chapter.events.flatMap((line) =>
      cut(line).map((text): Event => ({ text, line, clauses: clausesOf(project, text) })),
    );
  const bullets = eventsBy(({ text }) => [stopped(text)]);
  const events =
    bullets.length >= options.count(FEWEST_SCENES) && bullets.length > 1
      ? bullets
      : eventsBy(({ text }) => sentencesOf(project, text));
  const breaks = events.map((event, index) => {
    const previous = events[index - 1];
    return previous ? breakBefore(project, previous, event) : 0;
  });
  const count = options.count(sceneCount(chapter, breaks, options.sceneWords));
  const firsts = starts(breaks, count);
  return firsts.map((first, index) => {
    const own = events.slice(first, firsts[index + 1]);
    const texts = own.flatMap(({ text }) => sentencesOf(project, text));
    return {
      ...emptyCard('', chapter.number, 'split'),
      title: titleOf(project, texts),
      events: texts,
      fields: fieldsFor(chapter, index === 0, index === count - 1),
      span: own[0]?.line.span ?? chapter.span,
    };
  });
}
