import type { Likeness, SheetEntry, SheetNumber, StyleSheet } from '../../core/style/sheet';
import { isPassing } from '../../core/style/passing';
import { folded } from '../../core/text/wording';

export const PARTS = [
  { id: 'person', label: 'People' },
  { id: 'place', label: 'Places' },
  { id: 'term', label: 'Terms' },
  { id: 'name', label: 'Other names' },
  { id: 'alike', label: 'Look-alikes' },
  { id: 'number', label: 'Numbers' },
] as const;

export type Part = (typeof PARTS)[number]['id'];

export type SheetRow =
  | { key: string; isHeading: true; title: string }
  | { key: string; isHeading?: false; item: SheetEntry | SheetNumber };

export const isEntry = (item: SheetEntry | SheetNumber): item is SheetEntry => 'forms' in item;

const wordsOf = (item: SheetEntry | SheetNumber) =>
  isEntry(item) ? [item.name, ...item.forms.map(({ text }) => text)].join(' ') : item.text;

export const matches = (item: SheetEntry | SheetNumber, search: string) =>
  folded(wordsOf(item)).includes(folded(search));

function titleOf({ words: [first, second] }: Likeness): string {
  return second ? `${first} and ${second} look alike` : `${first} is shared`;
}

/** The rows of one part of the sheet or, during a search, of whichever parts have a match. */
export function rowsOf(sheet: StyleSheet, part: Part, search: string): SheetRow[] {
  const rowFor = (item: SheetEntry | SheetNumber) => ({ key: item.key, item });
  const itemsIn = (id: Part) =>
    id === 'number' ? sheet.numbers : sheet.entries.filter(({ kind }) => kind === id);
  if (search.trim()) {
    return PARTS.flatMap(({ id, label }): SheetRow[] => {
      const found = itemsIn(id).filter((item) => matches(item, search));
      return found.length > 0
        ? [{ key: id, isHeading: true, title: label }, ...found.map(rowFor)]
        : [];
    });
  }
  if (part !== 'alike') {
    const items = itemsIn(part);
    const once = items.filter((item) => isEntry(item) && isPassing(item));
    const heading: SheetRow[] =
      once.length > 0 ? [{ key: 'once', isHeading: true, title: 'Named once' }] : [];
    return [
      ...items.filter((item) => !once.includes(item)).map(rowFor),
      ...heading,
      ...once.map(rowFor),
    ];
  }
  const entries = new Map(sheet.entries.map((entry) => [entry.key, entry]));
  return sheet.likenesses.flatMap((likeness): SheetRow[] => {
    const title = titleOf(likeness);
    const items = likeness.keys.flatMap((key) => entries.get(key) ?? []);
    return [
      { key: title, isHeading: true, title },
      ...items.map((item) => ({ key: `${title} ${item.key}`, item })),
    ];
  });
}
