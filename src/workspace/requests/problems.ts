import { z } from 'zod';
import { Refusal } from '../../core/edits/change-set';
import { command, query } from './define';

const id = z.string();

export const problemsQueries = {
  finding: query(z.object({ id }), ({ analysis }, args) =>
    analysis.findings.find((finding) => finding.id === args.id),
  ),
};

export const problemsCommands = {
  fixFinding: command(z.object({ id, label: z.string() }), ({ findings }, args) => {
    const finding = findings.find(({ id }) => id === args.id);
    const fix = finding?.fixes.find(({ label }) => label === args.label);
    if (!fix) throw new Refusal('That problem is no longer there, so nothing was changed.');
    return fix;
  }),
};
