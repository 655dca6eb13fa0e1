import { isPerson } from '../events/event-words';
import { wordsReader } from '../events/tellings';
import type { Project } from '../project/project';
import { sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import { folded } from '../text/wording';
import { standingStatements, type Statement } from './statements';

/** Characters of notes that go with one passage. */
const ROOM = 6800;

/** Words found in at most this many statements are worth the most. */
const RARE = 2;

const keysIn = (project: Project, text: string) =>
  new Set(wordsReader(project)(text).flatMap(({ key }) => (isPerson(key) ? [] : key)));

const indexOf = memoised((project: Project) => {
  const keysOf = memoised((statement: Statement) => keysIn(project, statement.text));
  const counts = new Map<string, number>();
  for (const statement of standingStatements(project)) {
    for (const key of keysOf(statement)) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return { keysOf, worthOf: (key: string) => RARE / Math.max(RARE, counts.get(key) ?? 0) };
});

/**
 * The statements that bear on a text, in canon's order. `people` says how much it is about each
 * person, from 0 to 1. A rule or a trait can be broken in any words, so it needs none in common.
 */
export function bearingOn(
  project: Project,
  text: string,
  people: ReadonlyMap<string, number>,
  timely: readonly Statement[],
): Statement[] {
  const { keysOf, worthOf } = indexOf(project);
  const [keys, plain] = [keysIn(project, text), folded(text)];
  const scoreOf = (statement: Statement) => {
    const { entry, weight } = statement;
    const own = keysOf(statement);
    const shared =
      sumOf(own, (key) => (keys.has(key) ? worthOf(key) : 0)) / Math.sqrt(own.size + 4);
    const isNamed = entry && plain.includes(folded(entry.name).replace(/^(the |.*'s )/, ''));
    const concern = statement.people
      ? Math.min(...statement.people.map((name) => people.get(name) ?? 0))
      : entry
        ? isNamed
          ? 1
          : 0.5
        : 1;
    return concern * (1 + weight) + 3 * shared;
  };
  const all = [...standingStatements(project), ...timely];
  const ranked = all
    .map((statement) => ({ statement, score: scoreOf(statement) }))
    .sort((a, b) => b.score - a.score);
  const chosen = new Set<Statement>();
  const said = new Set<string>();
  let room = ROOM;
  for (const { statement, score } of ranked) {
    const cost = statement.text.length + 5;
    if (score === 0 || cost > room || said.has(statement.text)) continue;
    room -= cost;
    chosen.add(statement);
    said.add(statement.text);
  }
  return all.filter((statement) => chosen.has(statement));
}
