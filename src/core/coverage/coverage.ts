import type { Rule } from '../checks/rule';
import type { Project } from '../project/project';
import { groupedBy } from '../text/grouping';
import { lastAtOrBefore, locate } from '../text/location';
import { overlaps, type Span } from '../text/source';
import { type Statement, statementAt, statementsOf } from './statements';

export interface Meaning {
  /** The id of the rule that holds the manuscript to it. */
  rule: string;
  meaning: string;
}

export interface CoveredLine extends Omit<Statement, 'topic'> {
  /** From 1. */
  line: number;
  /** Empty if no rule checks the line. Whatever else the line says is not checked. */
  understood: Meaning[];
  /** Why no rule checks it, where there is more to say than that. */
  remark: string | undefined;
}

export interface Coverage {
  /** Each file of notes, with its lines in order. */
  files: { file: string; lines: CoveredLine[] }[];
  lines: number;
  checked: number;
}

const INWARD = 'Only a plain rule, such as “never lies”, can be checked.';
const NAMING = 'It is used to recognise them in the prose.';
const REMARKS: Partial<Record<Statement['topic'], string>> = {
  name: NAMING,
  aliases: NAMING,
  sex: NAMING,
  personality: INWARD,
  theme: INWARD,
  speech: INWARD,
};

function understoodBy(project: Project, rules: readonly Rule[]) {
  return rules.flatMap((rule) => {
    try {
      return Array.from(rule.understands?.(project) ?? [], (one) => ({ ...one, rule: rule.id }));
    } catch {
      // A rule that fails has checked nothing, and the check itself says why.
      return [];
    }
  });
}

function coveredLines(
  project: Project,
  file: string,
  statements: Statement[],
  meanings: (Meaning & { span: Span })[],
) {
  const ordered = statements.toSorted((a, b) => a.span.start - b.span.start);
  const starts = ordered.map(({ span }) => span.start);
  const elsewhere = new Map<number, Statement>();
  const statementOf = ({ span }: { span: Span }) => {
    const near = ordered[lastAtOrBefore(starts, span.end - 1)];
    if (near && overlaps(near.span, span)) return near;
    // The outline and the state are listed only where a rule took something from them.
    const own = statementAt(project, span, '');
    if (!elsewhere.has(own.span.start)) elsewhere.set(own.span.start, own);
    return elsewhere.get(own.span.start);
  };
  const byStatement = groupedBy(meanings, statementOf);
  const source = project.folder.files.get(file) ?? { path: file, text: '' };
  return [...ordered, ...elsewhere.values()]
    .sort((a, b) => a.span.start - b.span.start)
    .map((statement): CoveredLine => {
      const { topic, ...shown } = statement;
      const own = (byStatement.get(statement) ?? []).map(
        ({ rule, meaning }) => [meaning, { rule, meaning }] as const,
      );
      const understood = [...new Map(own).values()];
      const remark = understood.length === 0 ? REMARKS[topic] : undefined;
      return { ...shown, line: locate(source, statement.span).line, understood, remark };
    });
}

/** For each line of canon, what was understood from it and by which of the rules that ran. */
export function coverageOf(project: Project, rules: readonly Rule[]): Coverage {
  const statements = groupedBy(statementsOf(project), ({ span }) => span.file);
  const meanings = groupedBy(understoodBy(project, rules), ({ span }) => span.file);
  const files = [...new Set([...[...statements.keys()].sort(), ...meanings.keys()])].map(
    (file) => ({
      file,
      lines: coveredLines(project, file, statements.get(file) ?? [], meanings.get(file) ?? []),
    }),
  );
  const lines = files.flatMap((each) => each.lines);
  return {
    files,
    lines: lines.length,
    checked: lines.filter(({ understood }) => understood.length > 0).length,
  };
}
