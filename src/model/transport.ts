import { request } from 'node:http';
import type { LookupFunction } from 'node:net';
import { loopbackOrigin, ModelFault } from './address';

const LARGEST_REPLY = 4_000_000;

/** "localhost" is never looked up, since a hosts file could send it elsewhere. */
const lookup: LookupFunction = (_, { all }, answer) => {
  const addresses = [
    { address: '127.0.0.1', family: 4 },
    { address: '::1', family: 6 },
  ];
  if (all) answer(null, addresses);
  else answer(null, '127.0.0.1', 4);
};

/**
 * The only function that opens a socket. Unlike `fetch` it follows no redirect, uses no proxy, and
 * waits past five minutes for a slow model's first byte.
 */
export function loopbackFetch(
  input: string | URL | Request,
  init: RequestInit = {},
): Promise<Response> {
  return new Promise((resolve, reject) => {
    const url = new URL(input instanceof Request ? input.url : input);
    loopbackOrigin(url.origin);
    const headers = { 'content-type': 'application/json', accept: 'application/json' };
    const options = {
      method: init.method,
      signal: init.signal ?? undefined,
      headers,
      lookup,
      agent: false,
    };
    const sent = request(url, options, (reply) => {
      const status = reply.statusCode ?? 0;
      if (status < 200 || status > 599 || (status >= 300 && status < 400)) {
        reject(
          new ModelFault(
            `${url.origin} redirects elsewhere, which is not followed. Give the model server’s own address.`,
          ),
        );
        return void sent.destroy();
      }
      const chunks: Buffer[] = [];
      let size = 0;
      reply.on('data', (chunk: Buffer) => {
        chunks.push(chunk);
        if ((size += chunk.length) <= LARGEST_REPLY) return;
        reject(
          new ModelFault(
            `${url.origin} sent far more than an answer. Check that it is a model server.`,
          ),
        );
        sent.destroy();
      });
      reply.on('error', reject);
      reply.on('end', () => {
        const body = status === 204 || status === 205 ? null : Buffer.concat(chunks).toString();
        resolve(new Response(body, { status, headers }));
      });
    });
    sent.on('error', reject);
    sent.end(typeof init.body === 'string' ? init.body : undefined);
  });
}
