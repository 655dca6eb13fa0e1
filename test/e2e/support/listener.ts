import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A server of the test's own, on this machine, that counts whoever reaches it. */
export async function listen() {
  const server = createServer((_, response) => response.end('heard'));
  const listener = { url: '', connections: 0, close: () => server.close() };
  server.on('connection', () => listener.connections++);
  await once(server.unref().listen(0, '127.0.0.1'), 'listening');
  listener.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return listener;
}

/** Every web address that Chromium so much as tried, from the file that `--log-net-log` writes. */
export function addressesTried(netLog: string): string[] {
  const found = readFileSync(netLog, 'utf8').matchAll(/"url":"((?:http|ws)[^"]*)"/g);
  return [...new Set(Array.from(found, ([, url]) => url))];
}
