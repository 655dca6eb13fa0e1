import { type CanonLine, linesOn, type Relationship } from '../../project/canon';
import type { Project } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import { canonName, characterOf } from '../events/names';
import { perText } from '../events/per-text';
import { sentencesOf, unstopped } from '../events/sentences';
import type { Note, Setting } from './setting';
import words from './words.json';

const LATER = /[;,]?\s+(?:and )?(?:later|then|afterwards),?\s+(?=to )/i;

/** The share of a book after which the second half of "to escape; later, to return" takes over. */
const FIRST_ACT = 0.3;

/** Somebody's want as of a scene, worded to follow "wants". Undefined unless canon has "to …". */
export function wantOf(setting: Setting, name: string): Note | undefined {
  const note = setting.note('want', name);
  const start = note?.text.search(/(?<=^|, )to /i) ?? -1;
  if (!note || start < 0) return undefined;
  const [early = '', late = early] = `to${note.text.slice(start + 2)}`.split(LATER);
  const text = (setting.scene.position < FIRST_ACT ? early : late).replace(/(, and |[.;] ).*/, '');
  return { text, span: note.span };
}

const HABIT =
  /^((he|she) )?(never|always|has never|(?!is |his |this |has |was |lives |dies )\p{L}+[^s'’\P{L}]s) [a-z]/iu;
const LONGEST_TRAIT = 16;

/** Ways of behaving, a sentence each. In notes without labels, those that read as a habit. */
export const traitsOf = perText((project, name) => {
  const lines = characterOf(project, name)?.lines ?? [];
  const isLoose = ({ topic, label }: CanonLine) =>
    topic === 'other' && (!label || /method/i.test(label));
  const habits = notesIn(project, lines.filter(isLoose)).filter(
    ({ text }) => HABIT.test(text) && !/\d/.test(text),
  );
  return [...notesIn(project, linesOn(lines, 'personality')), ...habits].filter(
    ({ text }) => text.split(' ').length <= LONGEST_TRAIT,
  );
});

/** Lines cut into their sentences. */
export function notesIn(project: Project, lines: readonly Note[]): Note[] {
  return lines.flatMap(({ text, span }) =>
    sentencesOf(project, text).map((sentence) => ({ text: unstopped(sentence), span })),
  );
}

export const worldRules = memoised((project: Project) =>
  notesIn(project, linesOn(project.canon.world.lines, 'rule')),
);

const beginnings = (list: string) =>
  new RegExp(`\\b(${list.replaceAll(' ', '|').replaceAll('-', '[ -]')})`, 'i');

export const FRICTION = beginnings(words.friction);
export const OPPOSED = beginnings(words.opposed);

const pairOf = (a: string, b: string) => [a, b].sort().join('\n');

const relationshipsOf = memoised((project: Project) =>
  groupedBy(project.canon.relationships, ({ from, to }) =>
    pairOf(canonName(project, from), canonName(project, to)),
  ),
);

export function relationshipOf({ project, pov }: Setting, other: string): Relationship | undefined {
  return relationshipsOf(project).get(pairOf(pov, other))?.[0];
}
