import { describe, expect, it } from 'vitest';
import { analyse } from '../../../src/core/analysis';
import { withOpinion } from '../../../src/core/second-reader/opinion';
import { LONGEST_PASSAGE, passagesOf } from '../../../src/core/second-reader/passages';
import { requestsFor } from '../../../src/core/second-reader/requests';
import { suggesting } from '../../../src/core/second-reader/suggestions';
import { readScene } from '../../../src/core/second-reader/verify';
import { folderOf, textAt } from '../../support/fixture';
import { planned, replaced } from '../planning/support';

const folder = folderOf(`
  //- canon/characters.md
  ## Marit Solheim (30)

  **Physical:** Black hair.

  **Personality:** Scrupulous to a fault.

  ## Anders Brekke (50)

  Calm.
  //- canon/timeline.md
  ### Must Not Happen Until

  | Event | Cannot Happen Until |
  |---|---|
  | The lamp is relit | ch01_s02 |
  //- state/character_state.json
  {"knowledge_timeline": {"Marit": [{"fact": "The oil was sold", "learned_scene": "ch01_s02"}]}}
  //- ch01_s01 | date: 1911-10-02 | pov: Marit
  Marit brushed her red hair. She pocketed
  the pilot’s purse without a qualm.
  //- ch01_s02 | date: 1911-10-03 | pov: Marit
  Marit slept.
  //- ch01_s03 | dream: true
  Marit flew.`);
const rules = analyse(folder);
const { project } = rules;
const [first, second, dream] = project.scenes;
const [request] = requestsFor(project)(first);
const noteOn = (words) => 1 + request.statements.findIndex(({ text }) => text.includes(words));

const problemsOf = (quote, note, verdict = 'contradicts') =>
  readScene(project, first, (question) =>
    question === request.question
      ? { contradictions: [{ quote, note, why: 'She is honest' }] }
      : { reason: '', verdict },
  ).problems;

describe('passages', () => {
  const paragraphs = Array.from(
    { length: 300 },
    (_, index) => `Paragraph ${index} is here. ${'Waves break. '.repeat(5 + (index % 17))}`,
  );
  const textsOf = (prose) => passagesOf({ prose }).map(({ start, end }) => prose.slice(start, end));

  it.each([
    ['paragraphs', paragraphs.join('\n\n')],
    ['one paragraph', paragraphs.join(' ')],
    ['no breaks at all', 'w'.repeat(50_000)],
  ])('cover a scene of %s, and each fits', (_, prose) => {
    expect(textsOf(prose).join('')).toBe(prose);
    expect(Math.max(...textsOf(prose).map(({ length }) => length))).toBeLessThanOrEqual(
      LONGEST_PASSAGE,
    );
  });

  it('mostly stay as they were when a paragraph is added', () => {
    const before = textsOf(paragraphs.join('\n\n'));
    const after = textsOf(paragraphs.toSpliced(3, 0, 'Gulls. '.repeat(60)).join('\n\n'));
    expect(after.filter((text) => !before.includes(text)).length).toBeLessThan(before.length / 3);
  });
});

describe('a request', () => {
  it('has the canon that bears on the passage, and the story’s state then', () => {
    const { text } = request.question;
    expect(text).toMatch(
      /Scrupulous[^]*Must not happen yet: The lamp is relit[^]*does not know yet that The oil was sold/,
    );
    expect(text).toMatch(/2 October 1911.*Marit Solheim is 30/);
    expect(text).not.toContain('Calm');
    expect(requestsFor(project)(second)[0].question.text).not.toMatch(/relit|oil/);
    expect(requestsFor(project)(dream)).toEqual([]);
  });

  it('stays small in a book with a large canon, and keeps its rules', () => {
    const lore = Array.from(
      { length: 900 },
      (_, index) => `- Skerry number ${index} lies to the north.`,
    ).join('\n');
    const large = analyse(
      folderOf(
        `//- canon/world.md\n## Lore\n\n${lore}\n\n## Rules\n\n- Nobody can fly.\n//- ch01_s01\nMarit soared over the bay.`,
      ),
    ).project;
    const [{ question }] = requestsFor(large)(large.scenes[0]);
    expect(question.text.length).toBeLessThan(8000);
    expect(question.text).toContain('Nobody can fly');
  });
});

describe('a claim', () => {
  it('stands with its words in the passage, however they are wrapped or punctuated', () => {
    const [{ span, related }] = problemsOf("pocketed the pilot's purse", noteOn('Scrupulous'));
    expect(textAt(folder, span)).toBe('pocketed\nthe pilot’s purse');
    expect(textAt(folder, related[0].span)).toContain('Scrupulous');
  });

  it.each([
    ['words that are not there', 'stole the pilot’s purse', noteOn('Scrupulous'), 'contradicts'],
    ['too few words to be sure of', 'the', noteOn('Scrupulous'), 'contradicts'],
    ['a note that was not sent', 'pocketed the pilot’s purse', 99, 'contradicts'],
    [
      'a second answer against it',
      'pocketed the pilot’s purse',
      noteOn('Scrupulous'),
      'compatible',
    ],
  ])('falls with %s', (_, quote, note, verdict) => {
    expect(problemsOf(quote, note, verdict)).toEqual([]);
  });

  const basesOf = (analysis, problems) =>
    withOpinion(analysis, { project, problems, notices: [] }).findings.map(({ basis }) => basis);

  it('is not repeated where a rule has found it', () => {
    expect(basesOf(rules, problemsOf('her red hair', noteOn('Black hair')))).toEqual(['rule']);
    expect(basesOf(rules, problemsOf('without a qualm', noteOn('Scrupulous')))).toEqual([
      'rule',
      'model',
    ]);
  });

  it('is not shown in a file that has changed since', () => {
    const later = analyse(
      replaced(folder, first.span.file, 'Marit brushed', 'At dawn Marit brushed'),
    );
    expect(basesOf(later, problemsOf('without a qualm', noteOn('Scrupulous')))).toEqual(['rule']);
  });
});

describe('a suggestion', () => {
  const { run } = planned('### Chapter 1: One\n\n**Scenes:**\n1. **Gulls**\n   - Gulls.\n');
  const { question, editsFrom } = suggesting(run.project, run.sheets[0], 'Location');

  it('answers only what is open, and is marked', () => {
    expect(question.text).toMatch(/OPEN QUESTIONS\nLocation: [^\n]*$/);
    expect(editsFrom({ Location: 'The gallery' })).toEqual([
      { field: 'Location', text: 'The gallery (suggested)' },
    ]);
    expect(suggesting(run.project, run.sheets[0], 'Story Goal')).toBeUndefined();
  });

  it.each([
    '“Up here,” she said.',
    'I climbed to the gallery',
    'The gallery\n## Avoid',
    'gulls '.repeat(50),
    '',
  ])('is dropped if it is not a planning note: %s', (text) =>
    expect(editsFrom({ Location: text })).toEqual([]),
  );
});
