import { type FindingType, SEVERITIES } from '../../core/checks/finding';
import { sceneName } from '../../core/project/scene';
import { groupedBy } from '../../core/text/grouping';
import { folded } from '../../core/text/wording';
import type { Book, FindingSummary } from '../app';
import { type Row, sceneLabel, sceneNumber, severityWord } from '../ui';

export const KIND_NAMES: Record<FindingType, string> = {
  timeline_reversal: 'Order of scenes',
  constraint_violation: 'Order of events',
  anchor_violation: 'Fixed dates',
  day_mismatch: 'Days and dates',
  seasonal_error: 'Seasons',
  unrealistic_span: 'Time needed',
  elapsed_mismatch: 'Time gone by',
  character_fact: 'People',
  world_fact: 'World',
  character_knowledge: 'Who knows what',
  story_fact: 'Story and style',
};

export type Order = 'chapter' | 'severity' | 'kind';

export interface Filter {
  text: string;
  /** `all`, a severity or a checker. */
  only: string;
}

export const NO_FILTER: Filter = { text: '', only: 'all' };

export type ProblemRow = Row &
  (
    | { isHeading: true; lead?: string; title?: string }
    | { isHeading?: false; finding: FindingSummary; place: string }
  );

/** The description as a title: it calls its scene by name, and ends without a full stop. */
export function headline(book: Book, { description, sceneId }: FindingSummary): string {
  const scene = book.scene(sceneId);
  const name = scene && `${sceneName(scene)} `;
  const named =
    name && scene.title && description.startsWith(name)
      ? `“${scene.title}” ${description.slice(name.length)}`
      : description;
  return named.replace(/\.$/, '');
}

/** Reports give a date twice, as “1932-04-29 (Friday 29 April 1932)”. People need only the second. */
const TWO_FORMS = /-?\d+-\d\d-\d\d \(([^()]+)\)/g;

export const withoutIsoDates = (evidence: string) => evidence.replace(TWO_FORMS, '$1');

/** Whether the evidence holds a date that the description does not give in full. */
export function addsADate({ description, evidence: { found, expected } }: FindingSummary): boolean {
  const dates = `${found} ${expected}`.matchAll(TWO_FORMS);
  return [...dates].some(([, inFull = '']) => !description.includes(inFull));
}

export function filtered(book: Book, findings: readonly FindingSummary[], { text, only }: Filter) {
  const words = folded(text).split(' ').filter(Boolean);
  const mentionsAll = ({ description, excerpt, characters, sceneId, type }: FindingSummary) => {
    const scene = book.scene(sceneId);
    const about = [description, KIND_NAMES[type], scene && sceneLabel(scene), ...characters];
    const all = folded([...about, excerpt.before, excerpt.marked, excerpt.after].join(' '));
    return words.every((word) => all.includes(word));
  };
  return findings.filter(
    (finding) =>
      ['all', finding.severity, finding.checker].includes(only) &&
      (words.length === 0 || mentionsAll(finding)),
  );
}

/** `findings` are in reading order, which holds within each group. */
export function rowsOf(
  book: Book,
  findings: readonly FindingSummary[],
  order: Order,
): ProblemRow[] {
  const titles = new Map(book.chapters.map(({ number, title }) => [number, title]));
  const headingOf = ({ sceneId, severity, type }: FindingSummary) => {
    if (order !== 'chapter')
      return { title: order === 'kind' ? KIND_NAMES[type] : severityWord(severity) };
    const scene = book.scene(sceneId);
    if (scene?.chapter === undefined)
      return { title: scene ? (scene.title ?? sceneName(scene)) : 'Your notes' };
    return { lead: `Chapter ${scene.chapter}`, title: titles.get(scene.chapter) };
  };
  const placeOf = ({ sceneId }: FindingSummary) => {
    const scene = book.scene(sceneId);
    if (!scene) return '';
    if (order !== 'chapter') return sceneNumber(scene);
    return scene.chapter === undefined ? '' : `Scene ${scene.number}`;
  };
  const rank = ({ severity }: FindingSummary) =>
    order === 'severity' ? SEVERITIES.indexOf(severity) : 0;
  const groups = groupedBy(
    findings.toSorted((a, b) => rank(a) - rank(b)),
    (finding) => JSON.stringify(headingOf(finding)),
  );
  return [...groups].flatMap(([key, group]): ProblemRow[] => [
    { key, isHeading: true, ...(group[0] && headingOf(group[0])) },
    ...group.map((finding) => ({ key: finding.id, finding, place: placeOf(finding) })),
  ]);
}
