import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const SLIP = 'bellowed until the windows shook';

export const ISLAND = {
  'canon/characters.md':
    '## Anders Brekke (50)\n\n**Personality:** A man of unbroken calm, soft in speech.\n',
  'draft/scenes/ch01_s01.md': `---\ndate: 1911-10-02\n---\n\nBrekke came ashore. He ${SLIP}.\n`,
  'draft/scenes/ch01_s02.md': '---\ndate: 1911-10-03\n---\n\nBrekke counted the casks twice.\n',
};

export const completion = (answer, more = {}) => ({
  body: {
    choices: [
      { message: { content: typeof answer === 'string' ? answer : JSON.stringify(answer) } },
    ],
    ...more,
  },
});

/** Answers as a model that understood the island would. */
export function sensibly({ messages: [, { content }], response_format: { json_schema } }) {
  if (json_schema.name === 'verdict') {
    return completion({
      reason: '',
      verdict: /bellowed|motor/.test(content) ? 'contradicts' : 'compatible',
    });
  }
  if (json_schema.name === 'suggestions') {
    const fields = Object.keys(json_schema.schema.properties);
    return completion(Object.fromEntries(fields.map((field) => [field, 'The tide turns early'])));
  }
  const note = Number(/^(\d+)\. .*unbroken calm/m.exec(content)?.[1]);
  const found = content.includes(SLIP) ? [{ quote: SLIP, note, why: 'Brekke is always calm' }] : [];
  return completion({ contradictions: found });
}

/**
 * A model server on a free loopback port. `chat` and `paths` give {status, headers, body} for a
 * request's body; a promise that is never kept leaves the request hanging.
 */
export async function mockModel(chat: (body) => unknown = sensibly, paths = {}) {
  const mock = { chat, asked: [], headers: [], address: '', close: () => {} };
  const routes = {
    '/v1/models': () => ({ body: { data: [{ id: 'tiny' }] } }),
    '/v1/chat/completions': (body) => (mock.asked.push(body), mock.chat(body)),
    ...paths,
  };
  const server = createServer(async (request, response) => {
    mock.headers.push(request.headers);
    const sent = await text(request);
    const reply = (await routes[request.url]?.(sent && JSON.parse(sent))) ?? { status: 404 };
    response.writeHead(reply.status ?? 200, reply.headers);
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  mock.address = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  mock.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return mock;
}
