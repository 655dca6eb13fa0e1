import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type * as Program from './program';

/**
 * V8 is tuned for programs that run for minutes. In one that runs for a second, most optimising costs
 * more than it saves, and a young generation that starts small is collected over and over. Flags come
 * and go, and V8 complains of one that it does not know, so they are listed by Node's version.
 */
const SHORT_RUN = ['--no-turbo-inlining', '--semi-space-growth-factor=16'];
const FLAGS: Partial<Record<string, string[]>> = {
  20: [...SHORT_RUN, '--interrupt-budget=1000000'],
  22: [...SHORT_RUN, '--invocation-count-for-turbofan=40000'],
  24: [...SHORT_RUN, '--invocation-count-for-turbofan=40000'],
};

interface Chunk {
  script: Script;
  module: { exports: unknown };
}

const chunks = new Map<string, Chunk>();
const requireByNode = createRequire(import.meta.filename);

/** Bytecode serves only the engine that made it. Any other compiles the source as usual. */
const bytecodeOf = (file: string) => `${file}.${process.arch}.bytecode`;

/** `require` for the bundle's own chunks, which starts each from its bytecode. */
function load(id: string): unknown {
  if (!/^\.\/.*\.js$/.test(id)) return requireByNode(id);
  const filename = join(import.meta.dirname, id);
  let chunk = chunks.get(filename);
  if (!chunk) {
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
    const bytecode = bytecodeOf(filename);
    const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
    chunk = { script: new Script(source, { filename, cachedData }), module: { exports: {} } };
    chunks.set(filename, chunk);
    const define = chunk.script.runInThisContext() as (...args: unknown[]) => void;
    define(chunk.module.exports, load, chunk.module, filename, import.meta.dirname);
  }
  return chunk.module.exports;
}

export function launch(args: readonly string[]): Promise<void> {
  for (const flag of FLAGS[parseInt(process.versions.node)] ?? []) setFlagsFromString(flag);
  return (load('./program.js') as typeof Program).run(args);
}

/** Keeps the bytecode of every function that has run so far. It holds nothing of any book. */
export function saveBytecode(): void {
  for (const [filename, { script }] of chunks)
    writeFileSync(bytecodeOf(filename), script.createCachedData());
}
