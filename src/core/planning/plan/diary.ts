import type { DiaryEntry } from '../../project/outline';
import type { Project } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import { capitalised } from '../../text/wording';
import { clausesOf } from '../events/clauses';
import { keywordsOf, sharedBy } from '../events/keywords';
import { peopleIn, protagonistOf } from '../events/names';
import { sentencesOf, stopped } from '../events/sentences';
import { type Card, emptyCard, type PlanChapter } from './card';
import { titleOf } from './split';

/** An entry with no chapter stays in the one before; if none has any, they are shared out evenly. */
export function entriesByChapter(project: Project, chapters: readonly PlanChapter[]) {
  const entries = project.diaryPlan;
  const hasChapters = entries.some(({ chapter }) => chapter !== undefined);
  let current = chapters[0]?.number ?? 1;
  let index = 0;
  return groupedBy(entries, (entry) => {
    const evenly = chapters[Math.floor((index++ * chapters.length) / entries.length)]?.number;
    return (current = (hasChapters ? entry.chapter : evenly) ?? current);
  });
}

/** All that the plan and the timeline say of an entry's day. */
function notesOn(project: Project, entry: DiaryEntry): string[] {
  const day = entry.date?.value.first;
  const anchors = project.canon.timeline.anchors.filter(({ date }) => date.value.first === day);
  return [
    ...entry.summary.split(';'),
    entry.milestone ?? '',
    ...anchors.map(({ event }) => event.text),
  ];
}

/** The diarist is in every entry, and so tells none apart. */
function companyIn(project: Project, text: string): Set<string> {
  const names = peopleIn(project, text).map(({ name }) => name);
  return new Set(names.filter((name) => name !== protagonistOf(project)?.name));
}

/** One shared word is chance, unless it is all that one of the two says. */
function fit(project: Project, event: string, notes: readonly string[]): number {
  const words = keywordsOf(project, event);
  const scores = notes.map((note) => {
    const others = keywordsOf(project, note);
    const people = sharedBy(companyIn(project, event), companyIn(project, note));
    const shared = people + sharedBy(words, others);
    return shared > 1 || (shared === 1 && Math.min(words.size, others.size) <= 1) ? shared : 0;
  });
  return Math.max(0, ...scores);
}

/** A card for each entry, with those of the chapter's events that surely belong to it. */
export function diaryCards(
  project: Project,
  chapter: PlanChapter,
  entries: readonly DiaryEntry[],
): Card[] {
  const slots = entries.map((entry) => ({
    entry,
    notes: notesOn(project, entry),
    placed: [] as string[],
    unplaced: [] as string[],
  }));
  const events = chapter.events.flatMap(({ text }) => clausesOf(project, text));
  let earliest = 0;
  for (const [index, { text }] of events.entries()) {
    const fits = slots.map(({ notes }, at) => (at < earliest ? 0 : fit(project, text, notes)));
    const best = Math.max(...fits);
    if (best > 0) {
      earliest = fits.indexOf(best);
      slots[earliest]?.placed.push(stopped(text));
    } else {
      const words = keywordsOf(project, text);
      const hinted = slots.find(({ notes }) =>
        sharedBy(words, keywordsOf(project, notes.join('. '))),
      );
      const nearest = Math.max(earliest, Math.floor((index * slots.length) / events.length));
      (hinted ?? slots[nearest])?.unplaced.push(text);
    }
  }
  return slots.map(({ entry, placed, unplaced }) => {
    const said = keywordsOf(project, placed.join(' '));
    const parts = entry.summary.split(/;\s*/).filter((part) => {
      const words = keywordsOf(project, part);
      return words.size === 0 || sharedBy(words, said) < words.size;
    });
    const summary = parts.join('; ');
    return {
      ...emptyCard('', chapter.number, 'diary'),
      title:
        entry.summary.split(' ').length > 9 ? titleOf(project, [entry.summary]) : entry.summary,
      events: [...sentencesOf(project, capitalised(summary)), ...placed],
      span: entry.span,
      entry,
      unplaced,
    };
  });
}
