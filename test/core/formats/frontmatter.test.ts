import { expect, it } from 'vitest';
import { readFrontmatter } from '../../../src/core/formats/frontmatter';

function read(text) {
  const { fields, bodyStart, notice } = readFrontmatter({ path: 'a.md', text });
  for (const { span, text: value } of fields.values())
    expect(text.slice(span.start, span.end)).toBe(value);
  const values = Object.fromEntries([...fields].map(([key, field]) => [key, field.text]));
  return { values, body: text.slice(bodyStart), notice: notice?.message };
}

it.each([
  ['plain', '---\ndate: 2024-02-30\ntime: 21:30\n---\nRain.'],
  ['quoted, with comments', '---\n# when\ndate: "2024-02-30" # wrong\ntime: \'21:30\'\n---\nRain.'],
  ['with keys in capitals', '---\nDate: 2024-02-30\nTIME: 21:30\n---\nRain.'],
  ['after a blank line', '\n\n--- \ndate: 2024-02-30\ntime: 21:30\n---  \nRain.'],
])('keeps values as typed in frontmatter that is %s', (_, text) => {
  expect(read(text)).toEqual({
    values: { date: '2024-02-30', time: '21:30' },
    body: 'Rain.',
    notice: undefined,
  });
});

it('takes a rule above the first paragraph for prose', () => {
  const text = '---\n\nShe came in.\n\n---\n\nHe left.';
  expect(read(text)).toEqual({ values: {}, body: text, notice: undefined });
});

it('reads what is not YAML line by line, and names the line', () => {
  const { values, notice } = read('---\npov: Ida\ncharacters: [[Ida]], [[Bram]]\n---\nRain.');
  expect(values).toEqual({ pov: 'Ida', characters: '[[Ida]], [[Bram]]' });
  expect(notice).toMatch(/a\.md is not valid YAML \(line 3/);
});

it.each([
  ['', '\nShe came in out of the rain.'],
  [' but for a scene break', '\nShe came in out of the rain.\n\n---\n\nHe left.'],
])('loses no prose under a fence that is never closed%s', (_, body) => {
  expect(read(`---\npov: Ida\n${body}`)).toEqual({
    values: { pov: 'Ida' },
    body,
    notice: expect.stringContaining('never closed'),
  });
});

it.each(['js', 'javascript', 'coffee'])('never runs a ---%s fence', (language) => {
  const { values, body, notice } = read(
    `---${language}\n{ pov: (globalThis.fenceRan = true) }\n---\nRain.`,
  );
  expect(globalThis.fenceRan).toBeUndefined();
  expect({ values, body }).toEqual({ values: {}, body: 'Rain.' });
  expect(notice).toContain('code is never run');
});

it('refuses aliases that expand without bound', () => {
  const levels = Array.from(
    { length: 12 },
    (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join(', ')}]`,
  );
  const { values, notice } = read(`---\npov: Ida\na0: &a0 [x]\n${levels.join('\n')}\n---\nRain.`);
  expect(values.pov).toBe('Ida');
  expect(notice).toContain('aliases');
});
