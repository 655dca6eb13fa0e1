import type { Project } from '../project/project';
import { groupedBy, sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import { rosterOf } from './read';
import type { Person } from './reading';

export interface RecurringPerson {
  person: Person;
  /** How often the prose names them. A name that two people share counts for neither. */
  count: number;
  /** The commonest first. */
  forms: { text: string; count: number }[];
}

/** Everybody whom the prose names, in canon or not, the most often named first. */
export const recurringPeople = memoised((project: Project): RecurringPerson[] => {
  const roster = rosterOf(project);
  const uses = [...roster.usages.values()].flatMap(({ name, text, count }) => {
    const [link, namesake] = roster.named(name);
    return link && !namesake ? [{ person: link.person, text, count }] : [];
  });
  return [...groupedBy(uses, ({ person }) => person)]
    .map(([person, own]) => ({
      person,
      count: sumOf(own, ({ count }) => count),
      forms: own.map(({ text, count }) => ({ text, count })).sort((a, b) => b.count - a.count),
    }))
    .sort((a, b) => b.count - a.count);
});
