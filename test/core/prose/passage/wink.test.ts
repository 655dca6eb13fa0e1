import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { expect, it } from 'vitest';
import { entriesOf, lemmaOf, TAG_NAMES } from '../../../../src/core/prose/passage/wink/lexicon';
import { tagsOf } from '../../../../src/core/prose/passage/wink/tag-rules';
import { contentsOf } from '../../../support/disk';

const ODDITIES =
  "I 'm gonna colour the grey Vorlish quenchable cannot o'clock zinged Harbours , y'all .";

it('gives every word of the sample novel the tag and lemma that wink-nlp does', () => {
  const nlp = winkNLP(model, ['pos']);
  const words = [
    ...ODDITIES.split(' '),
    ...Object.values(contentsOf('resources/sample-novel'))
      .join(' ')
      .match(/[a-z]+|[.,;?!]/gi),
  ];
  const entries = words.flatMap((word) => entriesOf(word));
  const tags = [...tagsOf(entries)].map((tag) => TAG_NAMES[tag]);
  const theirs = nlp.readDoc(words.join(' ')).tokens();
  expect(tags).toEqual(theirs.out(nlp.its.pos));
  expect(entries.map((entry, at) => lemmaOf(entry, tags[at]))).toEqual(theirs.out(nlp.its.lemma));
});
