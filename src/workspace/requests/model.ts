import { z } from 'zod';
import { Refusal } from '../../core/edits/change-set';
import { choicesSchema } from '../../core/planning/choices';
import { TRIALS } from '../../core/second-reader/trial';
import { loopbackOrigin } from '../../model/address';
import { serverAt } from '../second-reader/consultation';
import { modelSettingSchema } from '../second-reader/model-setting';
import { secondReaderOf } from '../second-reader/second-reader';
import { suggestionsFor } from '../second-reader/suggest';
import { query } from './define';
import { previewRun } from './planner';

const address = z.string();

/** These change the user's data or the reader's progress, never the novel, so none is a command. */
export const modelQueries = {
  modelStatus: query(z.object({}), (novel) => {
    const { setting, status } = secondReaderOf(novel);
    return { setting, status };
  }),

  listModels: query(z.object({ address }), async (_, args) =>
    (await serverAt(args.address)).models(),
  ),

  tryModel: query(z.object({ address, model: z.string() }), async (_, args) => {
    const server = await serverAt(args.address);
    await server.requireLocal(args.model);
    let right = 0;
    for (const { question, verdict } of TRIALS) {
      if ((await server.ask(args.model, question)).verdict === verdict) right++;
    }
    return { right, asked: TRIALS.length };
  }),

  setModel: query(modelSettingSchema, (novel, setting) => {
    if (setting.isOn) loopbackOrigin(setting.address);
    secondReaderOf(novel).configure(setting);
  }),

  steerModel: query(
    z.object({ action: z.enum(['start', 'pause', 'cancel', 'forgetAnswers']) }),
    (novel, { action }) => {
      void secondReaderOf(novel)[action]();
    },
  ),

  suggestAnswers: query(
    z.object({ choices: choicesSchema, key: z.string(), field: z.string().optional() }),
    (novel, { choices, key, field }) => {
      const model = secondReaderOf(novel).consultation();
      if (!model) throw new Refusal('The local model is off. Switch it on in Settings.');
      const run = previewRun(novel.ruled.project, choices);
      return run ? suggestionsFor(model, run, key, field) : [];
    },
  ),
};
