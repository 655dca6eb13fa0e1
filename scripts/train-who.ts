/**
 * Trains the models that decide who is meant, and measures them on books left out of training.
 *
 *     npx tsx scripts/train-who.ts DATA.jsonl            writes the weights
 *     npx tsx scripts/train-who.ts DATA.jsonl --measure  five-fold cross-validation, by book
 *
 * docs/reading-prose.md describes the data.
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { rankersOf } from '../src/core/prose/who/ranker';
import { loadLitBank } from './train-who/litbank';
import { accuracyTable, calibrationTable, outcomesOf } from './train-who/measure';
import { loadStories } from './train-who/stories';
import { train } from './train-who/train';

const WEIGHTS = new URL('../src/core/prose/who/weights.json', import.meta.url);
const STORIES = join(import.meta.dirname, 'train-who/stories');
const CREDIT =
  'Trained on LitBank (https://github.com/dbamman/litbank) by David Bamman, Olivia Lewke, Anya Mansoor, Jong Ho Park, Sejal Popat, Sheng Shen, Matthew Sims and its annotators (CC BY 4.0), and on the model-labelled stories in scripts/train-who/stories. Written by scripts/train-who.ts.';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    measure: { type: 'boolean' },
    folds: { type: 'string', default: '5' },
  },
});
if (positionals.length !== 1) {
  console.error('Usage: npx tsx scripts/train-who.ts DATA.jsonl [--measure]');
  process.exit(2);
}
const excerpts = [...loadLitBank(positionals[0]), ...loadStories(STORIES)];

if (values.measure) {
  const folds = Number(values.folds);
  const results = Array.from({ length: folds }).flatMap((_, fold) => {
    const rankers = rankersOf(train(excerpts.filter(({ book }) => book % folds !== fold)));
    return excerpts
      .filter(({ book, source }) => book % folds === fold && source)
      .map((excerpt) => ({ source: excerpt.source, outcomes: outcomesOf(excerpt, { rankers }) }));
  });
  for (const source of new Set(results.map((each) => each.source))) {
    const outcomes = results.flatMap((each) => (each.source === source ? each.outcomes : []));
    console.log(source);
    console.table(accuracyTable(outcomes));
    console.table(calibrationTable(outcomes));
  }
} else {
  const json = JSON.stringify({ credit: CREDIT, ...train(excerpts) });
  writeFileSync(WEIGHTS, await format(json, { ...(await resolveConfig(WEIGHTS)), parser: 'json' }));
}
