import type { Checker } from '../core/checks/finding';
import { withOpinion } from '../core/second-reader/opinion';
import { describeProgress } from '../core/second-reader/progress';
import type { Novel } from '../workspace/novel';
import type { Consultation } from '../workspace/second-reader/consultation';
import { readBook } from '../workspace/second-reader/read-book';
import { showProgress } from './model-options';

/** Adds a second reader's findings to those of the rules. */
export async function readWithModel(
  novel: Novel,
  model: Consultation,
  only: Checker | undefined,
): Promise<void> {
  const { opinion } = await readBook(novel.ruled.project, model, {
    onProgress: ({ progress }) =>
      showProgress(`The model is reading: ${describeProgress(progress)}`),
  });
  showProgress('');
  novel.setOpinion((rules) => withOpinion(rules, opinion, only));
}
