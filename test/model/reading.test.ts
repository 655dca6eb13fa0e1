import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { dismissing } from '../../src/core/checks/choices';
import { verdictOn } from '../../src/core/report/reports';
import { ModelServer } from '../../src/model/server';
import { Consultation } from '../../src/workspace/second-reader/consultation';
import { readBook } from '../../src/workspace/second-reader/read-book';
import { secondReaderOf } from '../../src/workspace/second-reader/second-reader';
import { contentsOf, openOnDisk, writeFiles } from '../support/disk';
import { completion, ISLAND, mockModel, sensibly, SLIP } from '../support/mock-model';

const NEVER = new Promise(() => {});
const failure = (status, message) => () => ({ status, body: { error: { message } } });
const WAIT = { timeout: 30_000 };

async function serving(chat?, paths?) {
  const mock = await mockModel(chat, paths);
  onTestFinished(mock.close);
  return mock;
}

function read({ address }, choice = {}, files = ISLAND) {
  const novel = openOnDisk(files);
  return readBook(
    novel.ruled.project,
    new Consultation({ address, model: 'tiny', ...choice }, novel.dataDir),
  );
}

describe('a fault', () => {
  it.each([
    ['loading', failure(503, 'Loading model'), /still loading/],
    ['out of context', failure(400, 'request exceeds the available context size'), /4,096 tokens/],
    ['without the model', failure(404, 'model not found'), /no such model/],
    ['broken', failure(500, 'out of memory'), /out of memory/],
    [
      'talking nonsense',
      () => completion('Certainly! Here is my analysis.'),
      /form that was asked for/,
    ],
    ['cut short', () => completion('{"contradictions": [{"quote": "He'), /form that was asked for/],
    ['serving a web page', () => ({ body: '<html>' }), /form that was asked for/],
    ['sending too much', () => ({ body: 'x'.repeat(5_000_000) }), /far more than an answer/],
  ])(
    'of a server that is %s is one notice, with the scenes left unread',
    async (_, chat, cause) => {
      const { opinion } = await read(await serving(chat));
      expect(opinion.problems).toEqual([]);
      expect(opinion.notices).toHaveLength(1);
      expect(opinion.notices[0].message).toMatch(/2 scenes unread \(ch01_s01 and ch01_s02\)/);
      expect(opinion.notices[0].message).toMatch(cause);
    },
  );

  it('of a server that is down or slow', async () => {
    const mock = await serving(() => NEVER);
    expect((await read(mock, { patience: 50 })).fault).toMatch(/too long/);
    mock.close();
    expect((await read(mock)).fault).toMatch(/Nothing answers/);
  });

  it('of a server that cuts the prompt without saying so', async () => {
    const long = {
      ...ISLAND,
      'draft/scenes/ch01_s01.md': 'Brekke counted the casks. '.repeat(135),
    };
    const mock = await serving(() =>
      completion({ contradictions: [] }, { usage: { prompt_tokens: 512 } }),
    );
    expect((await read(mock, {}, long)).fault).toMatch(/context is too small/);
  });

  it('in one answer leaves the other scenes read', async () => {
    const mock = await serving((body) =>
      body.messages[1].content.includes('casks') ? completion('?') : sensibly(body),
    );
    const { opinion } = await read(mock);
    expect(opinion.problems).toHaveLength(1);
    expect(opinion.notices[0].message).toContain('1 scene unread (ch01_s02)');
  });
});

describe('the manuscript', () => {
  it('does not follow a redirect', async () => {
    const other = await serving();
    const mock = await serving(() => ({
      status: 307,
      headers: { location: `${other.address}/v1/chat/completions` },
    }));
    expect((await read(mock)).fault).toMatch(/redirects/);
    expect(other.headers).toEqual([]);
  });

  it.each([
    ['by its name', 'big:CLOUD', {}],
    [
      'by its tag',
      'tiny',
      { '/api/tags': () => ({ body: { models: [{ name: 'tiny', remote_host: 'elsewhere' }] } }) },
    ],
    ['by its details', 'tiny', { '/api/show': () => ({ body: { remote_host: 'elsewhere' } }) }],
  ])('is not sent to a model that is hosted %s', async (_, model, paths) => {
    const mock = await serving(sensibly, paths);
    expect((await read(mock, { model })).fault).toMatch(/hosted service/);
    expect(mock.asked).toEqual([]);
  });

  it('is not sent if the server fails to say whether a model is hosted', async () => {
    const mock = await serving(sensibly, { '/api/show': failure(500, 'broken') });
    expect((await read(mock)).fault).toBeDefined();
    expect(mock.asked).toEqual([]);
  });

  it('goes with no key from the environment', async () => {
    vi.stubEnv('OPENAI_ORG_ID', 'org-private');
    onTestFinished(() => void vi.unstubAllEnvs());
    const mock = await serving();
    await new ModelServer(mock.address).models();
    expect(JSON.stringify(mock.headers)).not.toMatch(/private|authorization/);
  });
});

describe('an answer', () => {
  const inReasoning = (body) => ({
    body: {
      choices: [
        {
          message: {
            content: '',
            reasoning_content: sensibly(body).body.choices[0].message.content,
          },
        },
      ],
    },
  });
  const afterThinking = (body) =>
    completion(
      `<think>{so}</think>\n\`\`\`json\n${sensibly(body).body.choices[0].message.content}\n\`\`\``,
    );

  it.each([inReasoning, afterThinking])(
    'is found where a thinking model leaves it',
    async (chat) => {
      const lenient = { '/api/tags': () => ({ body: 'Unexpected endpoint' }) };
      expect((await read(await serving(chat, lenient))).opinion.problems).toHaveLength(1);
    },
  );
});

describe('the second reader', () => {
  async function switchedOn(chat?) {
    const [mock, novel] = [await serving(chat), openOnDisk(ISLAND)];
    const reader = secondReaderOf(novel);
    onTestFinished(() => reader.cancel());
    reader.configure({ isOn: true, address: mock.address, model: 'tiny' });
    const reaches = (phase) => vi.waitFor(() => expect(reader.status.phase).toBe(phase), WAIT);
    const found = () => novel.analysis.findings.filter(({ basis }) => basis === 'model');
    return { mock, novel, reader, reaches, found };
  }

  it('is off until switched on, whatever the novel’s folder says', async () => {
    const mock = await serving();
    const setting = JSON.stringify({ isOn: true, address: mock.address, model: 'tiny' });
    const reader = secondReaderOf(openOnDisk({ ...ISLAND, 'local-model.json': setting }));
    await reader.start();
    expect([reader.status.phase, mock.headers]).toEqual(['off', []]);
  });

  it('adds a finding that can be dismissed, and writes nothing in the folder', async () => {
    const { novel, reaches, found } = await switchedOn();
    await reaches('done');
    const [finding] = found();
    expect(finding).toMatchObject({
      rule: 'second-reader',
      type: 'character_fact',
      evidence: { found: SLIP },
    });
    expect(verdictOn(novel.analysis.findings).passed).toBe(true);
    expect(contentsOf(novel.root)).toEqual(ISLAND);
    novel.apply(dismissing(novel.analysis.project, finding, 'intentional'));
    expect([found(), novel.analysis.dismissed.length]).toEqual([[], 1]);
  });

  it('asks again only about what was saved', async () => {
    const { mock, novel, reader, reaches, found } = await switchedOn();
    await reaches('done');
    const [path, before] = ['draft/scenes/ch01_s02.md', mock.asked.length];
    const text = ISLAND[path].replace('twice', 'three times');
    novel.setUnsaved(path, text);
    await reader.start();
    expect(mock.asked).toHaveLength(before);
    writeFiles(novel.root, { [path]: text });
    novel.refresh();
    await vi.waitFor(() => expect(mock.asked).toHaveLength(before + 1), WAIT);
    await reaches('done');
    expect(mock.asked).toHaveLength(before + 1);
    expect(found()).toHaveLength(1);
  });

  it('pauses with what it has found, resumes, and cancels', async () => {
    const hanging = (body) => (body.messages[1].content.includes('casks') ? NEVER : sensibly(body));
    const { mock, reader, reaches, found } = await switchedOn(hanging);
    await vi.waitFor(() => expect(mock.asked).toHaveLength(3), WAIT);
    reader.pause();
    expect(reader.status).toMatchObject({ phase: 'paused', read: 1, scenes: 2 });
    expect(found()).toHaveLength(1);
    mock.chat = sensibly;
    await reader.start();
    await reaches('done');
    expect(mock.asked).toHaveLength(4);
    reader.cancel();
    expect(found()).toEqual([]);
  });
});
