import {
  type ChangeSet,
  combined,
  fileAt,
  folderAfter,
  Refusal,
  replacing,
} from '../edits/change-set';
import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import { readProject } from '../project/read-project';
import { linesAround } from '../text/location';
import type { SourceFile } from '../text/source';
import { folded } from '../text/wording';

type Attempt = Omit<ChangeSet, 'label'>;

export interface NewFact {
  label: string;
  text: string;
}

const CAST_FILE = 'canon/characters.md';
const BULLET = /^(\s*)([-*+]) /;

const inserting = (file: SourceFile, at: number, text: string): Attempt => ({
  edits: [replacing(file, { start: at, end: at }, text)],
});

/** Where an entry's last words are: before the blank lines and the rule that close it. */
function endOf(file: SourceFile, { extent }: Character): number {
  const lines = file.text.slice(extent.start, extent.end).split('\n');
  const last = lines.findLastIndex((line) => /[\p{L}\p{N}]/u.test(line));
  return extent.start + lines.slice(0, last + 1).join('\n').length;
}

function lineAt(file: SourceFile, at: number): string {
  const { start, end } = linesAround(file.text, { start: at, end: at });
  return file.text.slice(start, end);
}

/** Notes come in many shapes, so each way of adding is tried until the addition reads back. */
function firstThatReads(
  project: Project,
  label: string,
  attempts: readonly Attempt[],
  reads: (after: Project) => boolean,
) {
  return attempts
    .map((attempt) => combined(label, attempt))
    .find((change) => reads(readProject(folderAfter(project.folder, change))));
}

const named = ({ canon }: Project, name: string) =>
  canon.characters.find((one) => folded(one.name) === folded(name));

function waysToAddPerson(project: Project, name: string, facts: readonly NewFact[]): Attempt[] {
  const fields = facts.map(({ label, text }) => `\n\n**${label}:** ${text}`).join('');
  const last = project.canon.characters.findLast(({ span }) => !span.file.endsWith('.json'));
  const file = last
    ? fileAt(project.folder, last.span.file)
    : project.documents.find(({ role }) => role === 'characters')?.file;
  if (!file)
    return [{ creates: [{ file: CAST_FILE, text: `# Characters\n\n## ${name}${fields}\n` }] }];
  const atEnd = inserting(file, file.text.trimEnd().length, `\n\n## ${name}${fields}`);
  if (!last) return [atEnd];
  const heading = lineAt(file, last.span.start);
  const [, indent, bullet] = BULLET.exec(heading) ?? [];
  const hashes = /^#{2,6}(?= )/.exec(heading)?.[0];
  const items = facts
    .map(({ label, text }) => `\n${indent}  ${bullet} **${label}:** ${text}`)
    .join('');
  const ownFile = file.path.replace(
    /[^/]*$/,
    `${folded(name).replace(/[^\p{L}\p{N}]+/gu, '-')}.md`,
  );
  return [
    ...(hashes ? [inserting(file, endOf(file, last), `\n\n${hashes} ${name}${fields}`)] : []),
    ...(bullet
      ? [inserting(file, endOf(file, last), `\n${indent}${bullet} **${name}**${items}`)]
      : []),
    atEnd,
    ...(project.folder.files.has(ownFile)
      ? []
      : [{ creates: [{ file: ownFile, text: `# ${name}${fields}\n` }] }]),
  ];
}

/** Gives somebody an entry in canon, after the last one and in its style. */
export function addingPerson(
  project: Project,
  name: string,
  facts: readonly NewFact[] = [],
): ChangeSet {
  if (named(project, name)) throw new Refusal(`${name} is already in canon.`);
  const keepsTheRest = (after: Project) =>
    project.canon.characters.every(
      (one) => named(after, one.name)?.lines.length === one.lines.length,
    );
  const change = firstThatReads(
    project,
    `Add ${name} to canon`,
    waysToAddPerson(project, name, facts),
    (after) => !!named(after, name) && keepsTheRest(after),
  );
  if (change) return change;
  throw new Refusal(
    `“${name}” would not be read as a person’s name in your notes, so nothing was added. Write it with capitals, as in “Odile Marsh”.`,
  );
}

/** Adds a labelled line to somebody's entry, and makes the entry if there is none. */
export function addingFact(project: Project, name: string, fact: NewFact): ChangeSet {
  const character = named(project, name);
  if (!character) return addingPerson(project, name, [fact]);
  const file = fileAt(project.folder, character.span.file);
  const end = endOf(file, character);
  const field = `**${fact.label}:** ${fact.text}`;
  const [, indent, bullet] = BULLET.exec(lineAt(file, character.span.start)) ?? [];
  const attempts = [
    inserting(file, end, bullet ? `\n${indent}  ${bullet} ${field}` : `\n\n${field}`),
    // An entry that is a table's row is continued under a heading of its own.
    inserting(file, file.text.trimEnd().length, `\n\n## ${name}\n\n${field}`),
  ];
  const reads = (after: Project) =>
    !!named(after, name)?.lines.some(
      ({ label, text }) => label === fact.label && text === fact.text,
    );
  const change = file.path.endsWith('.json')
    ? undefined
    : firstThatReads(project, `Add “${fact.text}” to ${name}`, attempts, reads);
  if (change) return change;
  throw new Refusal(
    `${file.path} has no place where a new line about ${name} would be read. Give ${name} a heading there, and try again.`,
  );
}
