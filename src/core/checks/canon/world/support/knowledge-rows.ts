import type { CanonLine } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import { personNamed } from '../../../../prose';
import { exactMomentIn, type Moment } from './moments';

const LEARNING = /\blearn|\bfinds? out|\bdiscover|\bwho knows what\b/i;
/** Such a table names who has known all along. */
const KEEPING = /\bkeep|\bkept|\bhid|\bheld|\bhold|\bknown (?:to|by)/i;
const LONGEST_NAME = 3;

function headerOf({ folder }: Project, { span }: CanonLine): string {
  const above = folder.files.get(span.file)?.text.slice(0, span.start).split('\n') ?? [];
  const start = above.slice(0, -1).findLastIndex((line) => !line.includes('|'));
  return above[start + 1] ?? '';
}

/** A row of a table of who learns what: a person, a fact and a moment, in any order. */
export function learningInRow(
  project: Project,
  line: CanonLine,
): { learner: string; fact: string; learned: Moment } | undefined {
  const cells = line.text
    .split('|')
    .map((cell) => cell.trim())
    .filter(Boolean);
  if (cells.length !== 3) return undefined;
  const header = headerOf(project, line);
  if (!LEARNING.test(`${line.headings.at(-1)} ${header}`) || KEEPING.test(header)) return undefined;
  const people = cells.map((cell) =>
    cell.split(' ').length <= LONGEST_NAME ? personNamed(project, cell) : undefined,
  );
  const moments = cells.map((cell) => exactMomentIn(project, cell));
  const who = people.findIndex((person) => person?.inCanon);
  const when = moments.findLastIndex((moment, at) => moment && at !== who);
  const [learner, learned] = [people[who]?.name, moments[when]];
  const fact = cells.find((_, at) => at !== who && at !== when);
  return learner && learned && fact ? { learner, fact, learned } : undefined;
}
