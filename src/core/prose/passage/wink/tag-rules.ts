import machines from 'wink-eng-lite-web-model/dist/languages/cur/models/eng-pos-model.json';
import { TAG_NAMES, type Entry } from './lexicon';

/** A rule that has matched retags one word of its match. */
interface Retagging {
  offset: number;
  tag: number;
  /** It holds even for a word that the lexicon does not allow that tag. */
  isForced: boolean;
}

/** A state of a machine that looks for all of one pass's rules at once. */
interface State {
  /** By a word's tag or, if it has one, by its hint counted on from the last tag. */
  next: (State | undefined)[];
  matched: Retagging | undefined;
  /** The shorter rule that holds if no longer one follows. */
  otherwise: Retagging | undefined;
}

type Machine = [
  version: number,
  lastState: number,
  steps: Record<string, Record<string, number>>,
  tags: Record<string, string>,
  marks: Record<string, number[]>,
];

/** How the model's machines name their steps. */
const FIRST_HINT = 1_080_000;
const OTHERWISE = 2_070_003;

function startOf(json: string): State | undefined {
  const [, lastState, steps, tags, marks] = JSON.parse(json) as Machine;
  const retagging = (state = 0): Retagging | undefined => {
    const tag = Number(tags[state] ?? 0);
    return tag
      ? { offset: marks[state]?.[0] ?? 0, tag: Math.abs(tag), isForced: tag < 0 }
      : undefined;
  };
  const states = Array.from({ length: lastState + 1 }, (_, state): State => ({
    next: [],
    matched: retagging(state),
    otherwise: retagging(steps[state]?.[OTHERWISE]),
  }));
  states.forEach(({ next }, state) => {
    for (const [name, to] of Object.entries(steps[state] ?? {})) {
      const step = Number(name);
      if (step < OTHERWISE)
        next[step < FIRST_HINT ? step : step - FIRST_HINT + TAG_NAMES.length] = states[to];
    }
  });
  return states[0];
}

const PASSES = machines.map(startOf);

/** Applies the longest rule that starts at each word, and goes on from its end. */
function applyPass(start: State | undefined, entries: readonly Entry[], tags: Uint8Array): void {
  for (let from = 0; from < entries.length; from++) {
    let rule: Retagging | undefined;
    let last = from;
    for (let at = from, state = start; state && !state.matched && at < entries.length; at++) {
      const hint = entries[at]?.hint ?? 0;
      state = state.next[hint ? hint + TAG_NAMES.length : (tags[at] ?? 0)];
      const found = state?.matched ?? state?.otherwise;
      if (!found) continue;
      rule = found;
      last = at;
    }
    if (!rule) continue;
    const target = from + rule.offset;
    if (rule.isForced || entries[target]?.possible.has(rule.tag)) tags[target] = rule.tag;
    from = last;
  }
}

/** The tag of each word in its context, as an index into `TAG_NAMES`. */
export function tagsOf(entries: readonly Entry[]): Uint8Array {
  const tags = new Uint8Array(entries.length);
  entries.forEach(({ tag }, at) => (tags[at] = tag));
  for (const start of PASSES) applyPass(start, entries, tags);
  entries.forEach(({ tag, isFixed }, at) => isFixed && (tags[at] = tag));
  return tags;
}
