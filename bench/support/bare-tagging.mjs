// The yardstick: wink-nlp as it comes, giving the tags and lemmas of each text in a JSON list.
import { readFileSync } from 'node:fs';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';

const nlp = winkNLP(model);
for (const text of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
  const tokens = nlp.readDoc(text).tokens();
  tokens.out(nlp.its.pos);
  tokens.out(nlp.its.lemma);
}
