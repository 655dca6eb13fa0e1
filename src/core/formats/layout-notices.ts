import type { Role } from '../project/project';
import type { Folder, Notice } from '../text/source';
import { counted, listed } from '../text/wording';
import { isConflictCopy } from './file-kinds';
import { readFrontmatter } from './frontmatter';
import type { Sorting } from './layout';
import type { LayoutChoices } from './layout-choices';
import { NATIVE_LAYOUT } from './native';

const CURE = 'If the folder has one, give it that role under What I found.';
const WANTED: [Role, string][] = [
  [
    'characters',
    'No notes on the cast were found, so people were checked only against the rest of the prose.',
  ],
  ['timeline', 'No timeline was found, so there were no fixed dates or orders of events to check.'],
  ['outline', 'No outline was found, so who learns what, and when, was not checked.'],
];
/** A vault has the same fault in every scene, and one notice says it as well as fifty. */
const MOST_LISTED = 5;

function frontmatterFaults({ documents }: Sorting): Notice[] {
  const read = documents.filter(({ role }) => role === 'manuscript' || role === 'sheet');
  const frontmatters = read.map(({ file }) => readFrontmatter(file));
  const faults = frontmatters.flatMap(({ notice }) => notice ?? []);
  const invalid = frontmatters.flatMap(({ notice, isInvalid }) => (isInvalid && notice) || []);
  if (invalid.length <= MOST_LISTED) return faults;
  const names = listed(
    invalid.map(({ file = '' }) => file),
    MOST_LISTED,
  );
  const message = `The frontmatter of ${counted(invalid.length, 'file')} is not valid YAML, so it was read line by line: ${names}.`;
  return [
    ...faults.filter((fault) => !invalid.includes(fault)),
    { level: 'INFO', file: invalid[0]?.file, message },
  ];
}

function openChoices({ alternatives }: Sorting, { book, drafts = [] }: LayoutChoices): Notice[] {
  const named = (path: string) => path || 'the top folder';
  return alternatives
    .filter(({ key, chosen }) => (key === 'book' ? book !== chosen : !drafts.includes(chosen)))
    .map(({ key, options, chosen }) => {
      const others = listed(
        options.filter(({ path }) => path !== chosen).map(({ path }) => named(path)),
        MOST_LISTED,
      );
      const what =
        key === 'book'
          ? 'This folder holds more than one book or draft.'
          : 'A chapter has rival drafts.';
      return {
        level: 'WARNING',
        message: `${what} ${named(chosen)} was checked, and not ${others}. Choose under What I found.`,
        ...(key !== 'book' && { file: chosen }),
      };
    });
}

/** What there is to say of the files themselves: the unread, the doubtful and the missing. */
export function layoutNotices(folder: Folder, sorting: Sorting, choices: LayoutChoices): Notice[] {
  const { documents, name } = sorting;
  const ignored = new Set(
    documents.filter(({ role }) => role === 'ignored').map(({ file }) => file.path),
  );
  const conflicts = [...ignored].filter(isConflictCopy).map((file): Notice => ({
    level: 'WARNING',
    file,
    message: `${file} is a copy left by a sync conflict, and was not read. It may hold words that the other copy lacks: compare the two, then remove it.`,
  }));
  const roles = new Set(documents.map(({ role }) => role));
  const missing =
    name === NATIVE_LAYOUT || roles.has('bible') ? [] : WANTED.filter(([role]) => !roles.has(role));
  return [
    ...folder.notices.filter(({ file = '' }) => !ignored.has(file)),
    ...conflicts,
    ...frontmatterFaults(sorting),
    ...openChoices(sorting, choices),
    ...missing.map(([role, message]): Notice => ({
      level: 'INFO',
      message: `${message} ${CURE}`,
      skipped: role !== 'timeline',
    })),
  ];
}
