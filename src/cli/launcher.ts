import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type * as Program from './program';

/**
 * V8 is tuned for programs that run for minutes. In one that runs for a second, inlining costs more
 * to compile than it saves, and a young generation that starts small is collected over and over.
 */
const FLAGS = ['--no-turbo-inlining', '--semi-space-growth-factor=16'];
/** Flags come and go, and V8 complains of one that it does not know. */
const LAST_TRIED_V8 = 13;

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
  if (parseInt(process.versions.v8) <= LAST_TRIED_V8) FLAGS.forEach(setFlagsFromString);
  return (load('./program.js') as typeof Program).run(args);
}

/** Keeps the bytecode of every function that has run so far. It holds nothing of any book. */
export function saveBytecode(): void {
  for (const [filename, { script }] of chunks)
    writeFileSync(bytecodeOf(filename), script.createCachedData());
}
