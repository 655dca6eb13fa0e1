/**
 * Trains the models that decide who is meant, and measures them on books left out of training.
 *
 *     npx tsx scripts/train-who.ts DATA.jsonl            writes the weights
 *     npx tsx scripts/train-who.ts DATA.jsonl --measure  five-fold cross-validation, by book
 *
 * docs/reading-prose.md describes the data.
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { loadExcerpts } from './train-who/litbank';
import { accuracyTable, calibrationTable, outcomesOf } from './train-who/measure';
import { judgeWith, train } from './train-who/train';

const FOLDS = 5;
const WEIGHTS = new URL('../src/core/prose/who/weights.json', import.meta.url);
const CREDIT =
  'Trained on LitBank (https://github.com/dbamman/litbank) by David Bamman, Olivia Lewke, Anya Mansoor, Jong Ho Park, Sejal Popat, Sheng Shen, Matthew Sims and its annotators; CC BY 4.0. Written by scripts/train-who.ts.';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { measure: { type: 'boolean' } },
});
if (positionals.length !== 1) {
  console.error('Usage: npx tsx scripts/train-who.ts DATA.jsonl [--measure]');
  process.exit(2);
}
const excerpts = loadExcerpts(positionals[0]);

if (values.measure) {
  const results = Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const judge = judgeWith(train(excerpts.filter(({ book }) => book % FOLDS !== fold)));
    return excerpts
      .filter(({ book, altered }) => book % FOLDS === fold && !altered)
      .map((excerpt) => ({ withNotes: excerpt.withNotes, outcomes: outcomesOf(excerpt, judge) }));
  });
  const outcomes = (withNotes: boolean) =>
    results.filter((each) => each.withNotes === withNotes).flatMap((each) => each.outcomes);
  console.log('From the text alone');
  console.table(accuracyTable(outcomes(false)));
  console.table(calibrationTable(outcomes(false)));
  console.log('With a cast list, and for half of the books a viewpoint, made from the annotations');
  console.table(accuracyTable(outcomes(true)));
} else {
  const json = JSON.stringify({ credit: CREDIT, ...train(excerpts) });
  writeFileSync(WEIGHTS, await format(json, { ...(await resolveConfig(WEIGHTS)), parser: 'json' }));
}
