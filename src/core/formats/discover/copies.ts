import { type Document, filesWithRole } from '../../project/project';
import { sumOf } from '../../text/grouping';
import { memoised } from '../../text/memo';
import type { SourceFile } from '../../text/source';

/** A few phrases from through a file, which another file holds only if it is a copy. */
const phrasesOf = memoised(({ text }: SourceFile) =>
  [0.25, 0.5, 0.75].flatMap((share) => {
    const from = Math.floor(text.length * share);
    return (
      /(?<= )[a-z]+(?: [a-z]+){5}|[\u3400-\u9fff]{10}/.exec(text.slice(from, from + 3000))?.[0] ??
      []
    );
  }),
);

function holds(file: SourceFile, other: SourceFile): boolean {
  return phrasesOf(other).filter((phrase) => file.text.includes(phrase)).length >= 2;
}

export function shareWording(a: SourceFile, b: SourceFile): boolean {
  return holds(a, b) || holds(b, a);
}

/** Whether a file holds most of the others, as a compiled copy does. */
export function compiles(file: SourceFile, others: readonly SourceFile[]): boolean {
  const parts = others.filter(
    (other) => other.text.length * 1.8 < file.text.length && phrasesOf(other).length >= 2,
  );
  const step = Math.ceil(parts.length / 8);
  const sampled = parts.filter((_, index) => index % step === 0);
  return (
    sampled.length >= 2 && sampled.filter((part) => holds(file, part)).length * 2 >= sampled.length
  );
}

/** Writers keep a compiled copy among the chapters of their tool's project, too. */
export function withoutCompiled(documents: readonly Document[]): Document[] {
  const files = filesWithRole(documents, 'manuscript');
  const length = sumOf(files, ({ text }) => text.length);
  return documents.map((entry) =>
    entry.role === 'manuscript' &&
    entry.file.text.length * 5 > length &&
    compiles(entry.file, files)
      ? { ...entry, role: 'ignored', reason: 'It is a compiled copy of the chapters' }
      : entry,
  );
}
