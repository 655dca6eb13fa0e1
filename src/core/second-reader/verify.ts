import type { Problem } from '../checks/finding';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { type Range, within } from '../text/source';
import { unwrapped } from '../text/wording';
import type { Answers, Question } from './question';
import { type Claim, confirming, type PassageRequest, requestsFor } from './requests';
import type { Statement } from './statements';

/** Fewer words than this could be found by chance. */
const FEWEST_WORDS = 3;
const WORD = /[\p{L}\p{N}]+/gu;

/** Where a quotation stands in a passage, word for word. Case, spacing and punctuation may differ. */
function located(quote: string, prose: string, { start, end }: Range): Range | undefined {
  const wanted = quote.toLowerCase().match(WORD) ?? [];
  if (wanted.length < FEWEST_WORDS) return undefined;
  const words = Array.from(prose.slice(start, end).matchAll(WORD));
  const at = words.findIndex((_, index) =>
    wanted.every((word, offset) => words[index + offset]?.[0].toLowerCase() === word),
  );
  const [first, last] = [words[at], words[at + wanted.length - 1]];
  return first && last && { start: start + first.index, end: start + last.index + last[0].length };
}

function problemOf(scene: Scene, statement: Statement, range: Range, { why }: Claim): Problem {
  const found = unwrapped(scene.prose, range);
  const reason = why.replace(/[\s\p{C}]+/gu, ' ').trim();
  return {
    type: statement.type,
    severity: 'MINOR',
    basis: 'model',
    sceneId: scene.id,
    description: reason ? reason.replace(/[.]?$/, '.') : 'This seems to be at odds with canon.',
    evidence: { expected: statement.text, found, source: statement.source },
    suggestion:
      'Read the two side by side. Change the passage or canon, or dismiss this if the model has misread.',
    span: within(scene.body, range),
    related: [{ span: statement.span, label: 'Canon' }],
    characters: statement.people,
  };
}

/** How far the reading of a scene has got, on the answers so far. */
export interface SceneReading {
  scene: Scene;
  problems: Problem[];
  /** What is still to be asked. An answer may raise another question. */
  questions: Question[];
}

function readPassage(request: PassageRequest, answers: Answers, reading: SceneReading): void {
  const { scene, range, statements, question } = request;
  const claims = answers(question)?.contradictions;
  if (!claims) reading.questions.push(question);
  const seen = new Set<number>();
  for (const claim of claims ?? []) {
    const [statement, quoted] = [
      statements[claim.note - 1],
      located(claim.quote, scene.prose, range),
    ];
    if (!statement || !quoted || seen.has(quoted.start)) continue;
    const second = confirming(request, statement, quoted);
    const verdict = answers(second)?.verdict;
    if (!verdict) reading.questions.push(second);
    if (verdict !== 'contradicts') continue;
    seen.add(quoted.start);
    reading.problems.push(problemOf(scene, statement, quoted, claim));
  }
}

/** A claim stands only if its words are in the passage, its note was sent, and a second answer agrees. */
export function readScene(project: Project, scene: Scene, answers: Answers): SceneReading {
  const reading: SceneReading = { scene, problems: [], questions: [] };
  for (const request of requestsFor(project)(scene)) readPassage(request, answers, reading);
  return reading;
}
