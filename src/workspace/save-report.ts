import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'date-fns';
import type { Analysis } from '../core/analysis';
import type { Checker } from '../core/checks/finding';
import { Refusal } from '../core/edits/change-set';
import { reportFiles } from '../core/report/report-files';
import { causeOf, codeOf } from './disk/system-errors';
import { REPORTS_FOLDER } from './ignored';
import { placeInside } from './write/prepare';

/** Making the folder is what claims its name, so two runs in one minute cannot share one. */
function newFolder(parent: string, stamp: string): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? stamp : `${stamp}_${copy}`;
    try {
      mkdirSync(join(parent, name));
      return name;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}

/** Returns the report's folder, relative to the novel's. An earlier report is never written over. */
export function saveReport(
  root: string,
  analysis: Analysis,
  only: Checker | undefined,
  now: Date,
): string {
  const files = reportFiles(analysis, now, only);
  const parent = placeInside(root, REPORTS_FOLDER);
  let name: string | undefined;
  try {
    mkdirSync(parent, { recursive: true });
    name = newFolder(parent, format(now, 'yyyy-MM-dd_HH-mm'));
    for (const { file, text } of files) writeFileSync(join(parent, name, file), text);
    return `${REPORTS_FOLDER}/${name}`;
  } catch (error) {
    if (name) rmSync(join(parent, name), { recursive: true, force: true });
    throw new Refusal(`The report could not be saved in ${REPORTS_FOLDER}: ${causeOf(error)}.`);
  }
}
