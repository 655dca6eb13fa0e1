import { dirname } from 'node:path';
import { build } from './build.mjs';
import { CONDA_BUILD, electronProgram } from './electron.mjs';
import { tool } from './run.mjs';

/** Builds the app, and gives the electron-builder command that packs it with the Electron at hand. */
export async function packCommand() {
  await build('app');
  const program = await electronProgram();
  const standIn = [`-c.electronDist=${dirname(program)}`, `-c.electronVersion=${CONDA_BUILD.electronVersion}`];
  return [...tool('electron-builder'), '--publish=never', ...(program === CONDA_BUILD.program ? standIn : [])];
}
