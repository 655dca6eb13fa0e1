import { expect, it } from 'vitest';
import { loopbackOrigin } from '../../src/model/address';

it.each([
  ['http://127.0.0.1:11434', 'http://127.0.0.1:11434'],
  [' localhost:1234/v1/ ', 'http://localhost:1234'],
  ['HTTP://LOCALHOST:8080/v1', 'http://localhost:8080'],
  ['http://[::1]:8080', 'http://[::1]:8080'],
  ['http://127.1:8080', 'http://127.0.0.1:8080'],
])('accepts %s', (address, origin) => {
  expect(loopbackOrigin(address)).toBe(origin);
});

it.each([
  ['http://192.0.2.7:11434', /not this computer/],
  ['http://0.0.0.0:11434', /not this computer/],
  ['http://[2001:db8::1]', /not this computer/],
  ['http://models.example', /not this computer/],
  ['http://localhost.example', /not this computer/],
  ['http://127.0.0.1.example', /not this computer/],
  ['http://127.0.0.1@models.example', /not this computer/],
  ['http://name:word@127.0.0.1', /plain http/],
  ['https://127.0.0.1', /plain http/],
  ['http://127.0.0.1/elsewhere', /plain http/],
  ['', /not an address/],
])('refuses “%s”', (address, message) => {
  expect(() => loopbackOrigin(address)).toThrow(message);
});
