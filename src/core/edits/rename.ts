import type { Project } from '../project/project';
import { parseName } from '../prose/who/names';
import { choosing } from '../style/choices';
import { styleEntries, type StyleEntry } from '../style/entries';
import { sumOf } from '../text/grouping';
import { folded } from '../text/wording';
import { combined, folderAfter, Refusal, replacingIn, type ChangeSet } from './change-set';
import { placesToRename, sentenceMark, type NameChange, type RenamePlace } from './rename-places';

export interface Rename {
  /** The key of an entry in the style sheet. */
  key: string;
  name: string;
  /** What its nicknames become. */
  nicknames: readonly NameChange[];
}

/** These would break a table, frontmatter or JSON that the name stands in. */
const UNSAFE = /["\\|:#*_`[\]{}<>\p{Cc}]/u;

function entryAt(project: Project, key: string): StyleEntry {
  const entry = styleEntries(project).find((each) => each.key === key);
  if (!entry) throw new Refusal('That name is no longer in the style sheet.');
  return entry;
}

/** A name's own words, without its titles or a leading "the". */
function wordsOf(name: string): string[] {
  const words = name
    .replace(/\([^)]*\)|["“][^"”]*["”]|^the\s/gi, ' ')
    .trim()
    .split(/\s+/);
  return words.slice(Math.min(parseName(name).titles.length, words.length - 1));
}

/** The one-word names that a person has besides the words of their full name. */
export function nicknamesOf({ kind, name, canonNames, forms }: StyleEntry): string[] {
  const own = new Set(wordsOf(name).map(folded));
  const others = kind === 'person' ? [...canonNames, ...forms.map(({ text }) => text)] : [];
  const single = others.map(wordsOf).flatMap((words) => (words.length === 1 ? words : []));
  return [
    ...new Set(single.filter((word) => /^\p{Lu}\p{Ll}/u.test(word) && !own.has(folded(word)))),
  ];
}

/** A person is also called by each part of their name, so each part has its change. */
function changesOf(entry: StyleEntry, { name, nicknames }: Rename): NameChange[] {
  for (const text of [name, ...nicknames.map(({ to }) => to)]) {
    const sign = UNSAFE.exec(text)?.[0];
    if (sign)
      throw new Refusal(
        `A name cannot hold “${sign}”, which has a meaning of its own in the book’s files.`,
      );
  }
  if (!/[\p{L}\d]/u.test(name)) throw new Refusal('Type the new name.');
  const bare = (text: string) => text.trim().replace(/^the\s+/i, '');
  const [before, after] = [wordsOf(entry.name), wordsOf(name)];
  const pair = (from = '', to = '') => ({ from, to: to.trim() });
  let changes = [pair(bare(entry.name), bare(name))];
  if (entry.kind === 'person') {
    const whole = pair(before.join(' '), after.join(' '));
    const ends = [pair(before[0], after[0]), pair(before.at(-1), after.at(-1))];
    const parts = before.map((word, at) => pair(word, after[at]));
    const severalChange = parts.filter(({ from, to }) => from !== to).length > 1;
    if (before.length === after.length) changes = severalChange ? [whole, ...parts] : parts;
    else changes = before.length > 1 ? [whole, ...ends] : [pair(before[0], after[0])];
  }
  return [...changes, ...nicknames.map(({ from, to }) => pair(from, to))].filter(
    ({ from, to }) => to !== '' && from !== to && from.length > 1,
  );
}

/** Every place that a rename would touch. */
export function placesOfRename(project: Project, rename: Rename): RenamePlace[] {
  const entry = entryAt(project, rename.key);
  const person = entry.key.startsWith('person:') ? entry.key.slice('person:'.length) : undefined;
  return placesToRename(project, changesOf(entry, rename), { person });
}

/** Renames at the chosen places, and retires the old name, as one change. */
export function renaming(
  project: Project,
  rename: Rename,
  chosenIds: readonly string[],
): ChangeSet {
  const entry = entryAt(project, rename.key);
  const places = placesOfRename(project, rename);
  const ids = new Set(chosenIds);
  const chosen = places.filter(({ id }) => ids.has(id));
  if (chosen.length < ids.size)
    throw new Refusal('The book has changed since this list was made. Look again, then rename.');
  const label = `Rename “${entry.name}” to “${rename.name.trim()}”`;
  if (chosen.length === 0) return { label };
  const edits = chosen.map(({ span, text }) => replacingIn(project.folder, span, text));

  const after = folderAfter(project.folder, { label, edits });
  const markAfter = ({ span }: RenamePlace) => {
    const earlier = edits.filter(({ file, end }) => file === span.file && end <= span.start);
    const shift = sumOf(earlier, ({ text, expected }) => text.length - expected.length);
    return sentenceMark(after, { ...span, start: span.start + shift, end: span.end + shift });
  };
  // A surname that somebody else still bears is not retired.
  const others = styleEntries(project).filter(
    (other) => other !== entry && other.kind === 'person',
  );
  const borne = new Set(others.flatMap(({ name }) => wordsOf(name)));
  const given = changesOf(entry, rename).filter(({ from }) =>
    chosen.some(({ change }) => change.from.split(' ').includes(from) || change.from === from),
  );
  const newNames = new Set(given.map(({ to }) => to));
  const becomes = (text: string) =>
    given.reduce(
      (now, { from, to }) =>
        now
          .split(' ')
          .map((word) => (word === from ? to : word))
          .join(' '),
      text,
    );
  const settings = choosing(project, label, ({ retired, right, apart, merged, kinds }) => ({
    ...(kinds && { kinds: kinds.map((each) => ({ ...each, name: becomes(each.name) })) }),
    right: right.map(becomes),
    apart: apart.map(becomes),
    merged: merged.map(({ form, into }) => ({ form: becomes(form), into: becomes(into) })),
    retired: [
      ...retired
        .filter(({ name }) => !newNames.has(name))
        .map((old) => ({ ...old, now: becomes(old.now) })),
      ...given
        .filter(
          ({ from }) =>
            !borne.has(from) &&
            !given.some((part) => part.from !== from && from.split(' ').includes(part.from)),
        )
        .map((change) => ({
          name: change.from,
          now: change.to,
          kept: places
            .filter((place) => place.change.from.includes(change.from) && !ids.has(place.id))
            .map(markAfter),
        })),
    ],
  }));
  return combined(label, { edits }, settings);
}
