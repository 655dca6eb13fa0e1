import type { Analysis } from '../analysis';
import type { Finding, Severity } from '../checks/finding';
import { fileAt } from '../edits/change-set';
import { linesAround, locate } from '../text/location';
import { type Folder, type Notice, skippedOf, type Span } from '../text/source';
import { counted } from '../text/wording';
import { describedWithBasis, verdictOn } from './reports';

/** Each function colours a text, or leaves it plain. */
export type Palette = Record<
  'bold' | 'dim' | 'red' | 'yellow' | 'cyan' | 'green',
  (text: string) => string
>;

const TONES: Record<Severity | Notice['level'], keyof Palette> = {
  CRITICAL: 'red',
  MAJOR: 'yellow',
  MINOR: 'cyan',
  ERROR: 'red',
  WARNING: 'yellow',
  INFO: 'dim',
};
const EXCERPT_WIDTH = 96;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/** A control character in a manuscript must not drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

const widthOf = (text: string) => text.length + (text.match(WIDE)?.length ?? 0);

/** The line that holds a span, cut to fit, with the span underlined. */
function frame(
  folder: Folder,
  span: Span,
  underline: (width: number) => string,
  { dim }: Palette,
): string[] {
  const file = fileAt(folder, span.file);
  const { line, column } = locate(file, span);
  const whole = linesAround(file.text, { start: span.start, end: span.start });
  const end = Math.min(span.end, whole.end, span.start + EXCERPT_WIDTH);
  const spare = EXCERPT_WIDTH - (end - span.start);
  const from = Math.max(whole.start, span.start - Math.max(spare >> 1, spare - (whole.end - end)));
  const to = Math.min(whole.end, from + EXCERPT_WIDTH);
  const before = (from > whole.start ? '…' : '') + file.text.slice(from, span.start);
  const text = before + file.text.slice(span.start, to) + (to < whole.end ? '…' : '');
  const gutter = (label = '') => dim(`${label.padStart(5)} │ `);
  return [
    dim(`      ┌ ${printable(span.file)}:${line}:${column}`),
    gutter(String(line)) + printable(text),
    gutter() +
      ' '.repeat(widthOf(before)) +
      underline(Math.max(1, widthOf(file.text.slice(span.start, end)))),
  ];
}

function findingText(folder: Folder, finding: Finding, palette: Palette): string {
  const { bold, dim } = palette;
  const tone = palette[TONES[finding.severity]];
  const note = (label: string, text: string) =>
    dim(`      = ${label.padEnd(9)} `) + printable(text);
  return [
    `${bold(tone(finding.severity.toLowerCase()))}${dim(`[${finding.rule}]`)} ${bold(printable(describedWithBasis(finding)))}`,
    ...frame(folder, finding.span, (width) => tone('^'.repeat(width)), palette),
    ...finding.related
      .slice(0, 2)
      .flatMap(({ span, label }) =>
        frame(folder, span, (width) => dim(`${'-'.repeat(width)} ${printable(label)}`), palette),
      ),
    note('expected:', finding.evidence.expected),
    note('found:', finding.evidence.found),
    note('help:', finding.suggestion),
  ].join('\n');
}

export function noticeText({ level, message }: Notice, palette: Palette): string {
  return `${palette[TONES[level]](`${level === 'INFO' ? 'note' : level.toLowerCase()}:`)} ${printable(message)}`;
}

export function terminalReport({ project, findings, notices }: Analysis, palette: Palette): string {
  const { critical, major, minor, passed } = verdictOn(findings);
  const gaps = skippedOf(notices).length;
  const tally = findings.length
    ? `${counted(findings.length, 'problem')} (${critical} critical, ${major} major, ${minor} minor)`
    : 'no problems';
  const caveat = gaps ? `, with ${counted(gaps, 'notice')} of what could not be checked` : '';
  const isClean = passed && gaps === 0 && project.scenes.length > 0;
  const verdict = passed
    ? palette[isClean ? 'green' : 'yellow']('Passed')
    : palette.red('Not passed');
  return [
    ...findings.map((finding) => findingText(project.folder, finding, palette)),
    notices.map((notice) => noticeText(notice, palette)).join('\n'),
    `${palette.bold(verdict)}: ${tally} in ${counted(project.scenes.length, 'scene')} of ${printable(project.title)}${caveat}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
