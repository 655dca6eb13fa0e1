import type { CanonLine } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import { fromNotes } from '../../../../prose';
import { NUMBER_PATTERN, numberFrom } from '../../../../text/numbers';

/** A line of the timeline that has a year and no date: "Year 412: the siege", "1902 | The flood". */
export interface YearRow {
  line: CanonLine;
  /** What happens. */
  text: string;
  /** With `isRelative`, it counts from the story's opening: -8 for "eight years before". */
  year: number;
  isRelative: boolean;
  /** It says that the story is set then. */
  opens: boolean;
}

export const OPENING =
  /\b(?:present day|(?:the|story) present|present(?=\s*(?:[:|)]|$))|now(?=\s*(?:[:|)]|$))|current (?:year|date)|(?:story|novel|book) (?:opens|begins|starts|start|is set|takes place|year)|(?:events|action|time|opening|start) of the (?:story|novel|book)|main (?:story|action))\b/i;

const YEAR = String.raw`(?:(?:the )?year )?(\d{2,4})(?: ?[A-Z.]{1,4}\b\.?)?`;
const JOINT = String.raw`\s*(?:[:|—–]| - )\s*`;
const LEADING = new RegExp(`^${YEAR}${JOINT}(.+)`, 'i');
const TRAILING = new RegExp(`^(.+?)${JOINT}${YEAR}(?:${JOINT}.*|\\.)?$`, 'i');
const RELATIVE = new RegExp(
  String.raw`(${NUMBER_PATTERN}) years? (?:ago|earlier|(?:before|prior)(?: to)?(?: (?:the )?(?:story|novel|book|present|opening|chapter (?:1|one))(?: opens| begins| starts)?)?)(?=\s*(?:[:|—–).,-]|$))`,
  'i',
);

function rowOf(line: CanonLine): YearRow[] {
  const whole = [line.label, line.text].filter(Boolean).join(': ');
  const relative = RELATIVE.exec(line.text) ?? RELATIVE.exec(whole);
  if (relative) {
    const text = relative.input.replace(relative[0], '').replace(/^[^\p{L}]+|[^\p{L}]+$/gu, '');
    return [
      { line, text, year: -(numberFrom(relative[1] ?? '') ?? 0), isRelative: true, opens: false },
    ];
  }
  const [, first, after] = LEADING.exec(line.text) ?? LEADING.exec(whole) ?? [];
  const [, before, last] = first ? [] : (TRAILING.exec(whole) ?? []);
  const [year, text] = [Number(first ?? last), after ?? before];
  const isSpan = /^\W*\d/.test(text ?? '');
  const isYear = !isSpan && (year >= 100 || /\byear \d/i.test(whole));
  return text && isYear
    ? [{ line, text, year, isRelative: false, opens: OPENING.test(whole) }]
    : [];
}

export const yearRowsOf = fromNotes(({ canon }: Project) => canon.timeline.lines.flatMap(rowOf));
