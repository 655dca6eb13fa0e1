import { passageOf } from '../../prose';
import { perText } from './per-text';

/** Each with its own full stop, so that they can be joined again in any order. */
export const sentencesOf = perText((project, text): readonly string[] => {
  const { tokens, sentences } = passageOf(project, text);
  return sentences.map(({ from, to }) =>
    stopped(text.slice(tokens[from]?.start, tokens[to - 1]?.end)),
  );
});

export const stopped = (text: string) => (/[.!?…。]["'”’)]?$/.test(text) ? text : `${text}.`);

export const unstopped = (text: string) => text.replace(/(?<!\.)[.;,]$/, '');
