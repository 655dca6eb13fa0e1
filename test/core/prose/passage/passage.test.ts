import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textOf } from '../../../../src/core/prose';
import { readPassage } from '../../../../src/core/prose/passage/passage';

const textsOf = (text, part) => {
  const passage = readPassage(text);
  return passage[part].map((range) => textOf(passage, range));
};

const shapeOf = (text) => {
  const { tokens, sentences, quotations } = readPassage(text);
  return { words: tokens.map(({ word, tag, lemma }) => [word, tag, lemma]), sentences, quotations };
};

describe('tokens', () => {
  it('splits contractions, hyphens and possessives, and keeps abbreviations and figures whole', () => {
    const { tokens } = readPassage('Mrs. O’Dare’s grey-green coat didn’t cost 1,200 at 3:30 p.m.');
    expect(tokens.map(({ word }) => word).join(' ')).toBe(
      "mrs. o'dare 's grey - green coat did n't cost 1,200 at 3:30 p.m.",
    );
  });

  it.each([
    ['Will smiled at Rose.', 'Will', 'PROPN', 'will'],
    ['Will you come?', 'Will', 'AUX', 'will'],
    ['Grey eyes.', 'Grey', 'ADJ', 'grey'],
    ['She realised it.', 'realised', 'VERB', 'realise'],
    ['Odile swam to the buoy.', 'swam', 'VERB', 'swim'],
    ['She broke her left wrist.', 'left', 'ADJ', 'left'],
    ['Odile’s long red braid fell.', 'long', 'ADJ', 'long'],
    ['She’s been ill.', '’s', 'AUX', 'have'],
    ['She’d gone home.', '’d', 'AUX', 'have'],
    ['Mirrors are forbidden.', 'Mirrors', 'NOUN', 'mirror'],
    ['I’m gonna find the twins’ boat.', 'boat', 'NOUN', 'boat'],
  ])('in “%s” tags %s as %s', (text, written, tag, lemma) => {
    expect(readPassage(text).tokens.find((token) => token.text === written)).toMatchObject({
      tag,
      lemma,
    });
  });

  it('covers any text with tokens in order, each in its sentence', () => {
    const piece = fc.constantFrom(
      ...'“ ” " \' ’ . ! — - … Odile said n’t ’s 3 é 한 😀'.split(' '),
      ' ',
      ' ',
      '\n',
      '\n\n',
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join('');
        const { tokens, sentences, quotations } = readPassage(text);
        expect(
          tokens
            .map(({ start, end }) => text.slice(start, end))
            .join('')
            .replace(/\s/g, ''),
        ).toBe(text.replace(/\s/g, ''));
        tokens.forEach(({ sentence }, at) =>
          expect(sentences[sentence].from <= at && at < sentences[sentence].to).toBe(true),
        );
        quotations.forEach(({ from }, at) =>
          expect(from).toBeGreaterThanOrEqual(quotations[at - 1]?.to ?? 0),
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('sentences', () => {
  it.each([
    [['“Coming?” asked Mrs. Tull.', 'Nobody was.']],
    [['“Coming?” Odile asked.', 'Nobody was.']],
    [['“Stop.”', 'Odile stopped.']],
    [['Dr. J. Tull came at 3 p.m.', 'The door was shut.']],
  ])('finds %j', (sentences) => {
    expect(textsOf(sentences.join(' '), 'sentences')).toEqual(sentences);
  });

  it('takes each line for a paragraph where a text has no blank lines', () => {
    const { sentences } = readPassage('It rained.\nShe left.\nHe stayed.\nNight fell.');
    expect(sentences.map(({ paragraph }) => paragraph)).toEqual([0, 1, 2, 3]);
  });
});

describe('quotations', () => {
  it.each([
    ['"Go," she said, "now."', ['"Go,"', '"now."']],
    ['‘The boys’ boat isn’t here,’ she said.', ['‘The boys’ boat isn’t here,’']],
    ["'Get 'em in,' he said. The twins' dog barked.", ["'Get 'em in,'"]],
    ['“He said ‘no’ twice.”', ['“He said ‘no’ twice.”']],
    ['“First this.\n\n“Then that.” She stopped.', ['“First this. “Then that.”']],
    ['“Never closed.\n\nShe left. “Bye.”', ['“Never closed.', '“Bye.”']],
    ['They called it the “long way” round.', []],
    ['He stood 6\'2" in his socks.', []],
    ['—Come in, said Odile.', ['—Come in,']],
  ])('finds those of %j', (text, quotations) => {
    expect(textsOf(text, 'quotations')).toEqual(quotations);
  });

  it('reads a letter that fills its scene as narration, with the speech inside it', () => {
    const news = 'The ferry runs again and the river has dropped. '.repeat(8);
    expect(textsOf(`“${news}\n\n“${news}‘Write soon,’ said Corwen.”`, 'quotations')).toEqual([
      '‘Write soon,’',
    ]);
  });
});

describe('the way a file was typed', () => {
  const curly =
    '“It’s late,” said Odile. She didn’t wait for the ferry.\n\n“Corwen’s boat—the old one—is gone.”';

  it('makes no difference whether marks are curly or straight', () => {
    const straight = curly.replace(/[“”]/g, '"').replace(/’/g, "'").replace(/—/g, '--');
    expect(shapeOf(straight)).toEqual(shapeOf(curly));
  });

  it.each([12, 24, 25, 40])('makes no difference when it is wrapped at %i columns', (width) => {
    expect(shapeOf(curly.replace(new RegExp(`(.{1,${width}}) `, 'g'), '$1\n'))).toEqual(
      shapeOf(curly),
    );
  });
});
