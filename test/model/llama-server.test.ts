import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { llamaServer } from '../../scripts/set-up/llama.mjs';
import { requestsFor } from '../../src/core/second-reader/requests';
import { TRIALS } from '../../src/core/second-reader/trial';
import { readScene } from '../../src/core/second-reader/verify';
import { ModelServer } from '../../src/model/server';
import { throughline } from '../support/command-line';
import { onDisk, openOnDisk } from '../support/disk';
import { ISLAND, mockModel } from '../support/mock-model';
import { tinyModel } from '../support/tiny-model';

const program = llamaServer();
if (!program) {
  process.stderr.write(
    'The llama-server tests were skipped. “node scripts/set-up/llama.mjs” installs it.\n',
  );
}

describe.skipIf(!program)('a real llama-server, with a model of random weights', () => {
  let folder, child, server, model;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'throughline-'));
    writeFileSync(join(folder, 'tiny.gguf'), tinyModel());
    const { address, close } = await mockModel();
    close();
    const flags = [
      '--model',
      join(folder, 'tiny.gguf'),
      '--host',
      '127.0.0.1',
      '--port',
      new URL(address).port,
    ];
    child = spawn(program, [...flags, '--ctx-size', '4096', '--parallel', '1', '--threads', '1'], {
      stdio: 'ignore',
    });
    server = new ModelServer(address);
    [{ name: model }] = await vi.waitFor(() => server.models(), { timeout: 90_000, interval: 200 });
  });

  afterAll(() => {
    child?.kill();
    rmSync(folder, { recursive: true, force: true });
  });

  it('is taken for local, and answers in the schema', async () => {
    await server.requireLocal(model);
    expect((await server.ask(model, TRIALS[0].question)).verdict).toMatch(
      /^(contradicts|compatible)$/,
    );
  });

  it('has none of its inventions believed', async () => {
    const { project } = openOnDisk(ISLAND).ruled;
    const [scene] = project.scenes;
    const [{ question }] = requestsFor(project)(scene);
    // Left to itself, it may well find nothing.
    const contradictions = question.answer.shape.contradictions.min(1).max(1);
    const invented = await server.ask(model, {
      ...question,
      room: 1500,
      answer: question.answer.extend({ contradictions }),
    });
    expect(invented.contradictions).toHaveLength(1);
    const answers = (asked) =>
      asked === question ? invented : { reason: '', verdict: 'contradicts' };
    expect(readScene(project, scene, answers)).toMatchObject({ problems: [], questions: [] });
  });

  it('leaves the rules’ findings as they are from the command line', () => {
    const flags = ['check', onDisk(ISLAND), '--json', '--no-report'];
    const [alone, helped] = [[], ['--model', model, '--model-url', server.origin]].map((more) =>
      throughline([...flags, ...more]),
    );
    expect(helped.status).toBe(alone.status);
    expect(helped.json().reports.map(({ issues }) => issues)).toEqual(
      alone.json().reports.map(({ issues }) => issues),
    );
    expect(JSON.stringify(helped.json().notices)).not.toMatch(/Nothing answers|refused/);
  });

  it('says when its context is too small', async () => {
    const question = { ...TRIALS[0].question, text: 'casks '.repeat(2000) };
    await expect(server.ask(model, question)).rejects.toThrow(/context is too small/);
  });
});
