import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import { rangeOf, sentenceOf, textOf } from '../prose';
import { wordSet } from '../prose/claims/people/vocabulary';
import lifeWords from '../prose/claims/people/words/life.json';
import type { NotedDeath } from '../prose/family/note-deaths';
import { citationOf } from './family';
import { type Moment, momentsIn } from './moments';
import { type Citation, entryOf } from './notes';

/** What a note says of a death: when it comes, and whether it lasts. */
export interface Fate {
  citation: Citation;
  moments: Moment[];
  /** False for a ghost, or a death that is feigned or only supposed. */
  isFinal: boolean;
  /** The note says that it lies before the story. */
  isPast: boolean;
  /** It is told in the present tense, as a writer tells what the story has in store. */
  isToCome: boolean;
  isImplied: boolean;
  /** It is in the dead person's own entry. */
  isOwn: boolean;
}

/** In characters. */
const NEARBY = 28;
const NOT_FINAL = wordSet(lifeWords.notFinal);
const SUPPOSEDLY = wordSet(lifeWords.supposedly);
const DENIAL = /^(?:no|not|never|nor|n't)$/;
const BEFORE_THE_STORY =
  /\b(?:ago|backstory|flashbacks?|memor(?:y|ies)|remembered|(?:before|prior to) (?:the )?(?:story|book|novel|diary|action|events|opening|first|start|page|chapter (?:1|one)\b)|years (?:before|earlier))/i;
const TO_COME =
  /\b(?:dies?|drowns|perishes|passes|goes|takes|loses|gives|does|is|will|gets|kills|murders|commits|falls|hangs|victim|body|death)\b/i;
const A_GHOST =
  /(?<!\b(?:no|not|never|nor|n't)(?: \w+)? )\b(?:ghost|revenant|undead|vampire|haunts)\b(?![-'’])/i;

/** The entry makes them a ghost, anywhere in it. */
export function walksAfterDeath(character: Character | undefined): boolean {
  return character?.lines.some(({ text }) => A_GHOST.test(text)) ?? false;
}

const ONCE_CALLED =
  /\b(?:(?:his|her) (?:real |true |birth |old )?name (?:was|is)|formerly|alias) $/i;

/** Somebody who "died" in giving up a name lives on under the name of their entry. */
function isFormerName(project: Project, { who: { host, name } }: NotedDeath): boolean {
  const lines = (host && entryOf(project, host.name)?.lines) ?? [];
  return lines.some(
    ({ text }) => text.includes(name) && ONCE_CALLED.test(text.slice(0, text.indexOf(name))),
  );
}

/** "Dead before Part II" or "between Part I and Part II", where the notes say when Part II is. */
function partAfter(project: Project, text: string): Moment[] {
  const part = /^\W*\w+ (?:before|by|between \w+ \w+ and) ((?:Part|Book|Act) \w+)/.exec(text)?.[1];
  const { castLines, premise, timeline } = project.canon;
  return (part ? [...castLines, ...premise, ...timeline.lines] : []).flatMap(({ text: line }) => {
    const at = line.search(new RegExp(`\\b${part}\\b`));
    const date = at < 0 ? undefined : momentsIn(project, line.slice(at, at + 40))[0]?.date;
    return date
      ? { date: { ...date, first: date.first - 1, last: date.first - 1 }, before: part }
      : [];
  });
}

/** A bare "Killed with Tom" or "Murdered by the cook" is as likely the plot as the past. */
function isSlainInStory(sentence: string): boolean {
  return (
    /^\W*(?:killed|murdered|slain|executed|hanged|assassinated)\b/i.test(sentence) &&
    !/\b(?:war|action|when|young|as an?|accident|crash)\b/i.test(sentence)
  );
}

export function fateIn(project: Project, noted: NotedDeath): Fate {
  const { passage, tokens, who, line, isImplied = false } = noted;
  const isOwn = entryOf(project, who.name)?.lines.includes(line) ?? false;
  const sentence = sentenceOf(passage, tokens.from);
  const own = rangeOf(passage, tokens);
  // A full stop may only cut "d. 1915" short. In another's entry, the date must follow closely.
  const isShort = /^d\.?$/.test(textOf(passage, tokens));
  const end = isShort
    ? own.end + NEARBY
    : Math.min(rangeOf(passage, sentence).end, isOwn ? Infinity : own.end + NEARBY);
  const whole = { start: rangeOf(passage, sentence).start, end };
  const all = momentsIn(project, passage.text).filter(
    ({ start }) => start >= whole.start && start < whole.end,
  );
  const following = all.filter(({ start }) => start >= own.start);
  // "In chapter 9 she drowns". What follows a "late" or a "widow" may date anything.
  const leading = all.filter(({ start }) =>
    /^(?:In|On) $/.test(passage.text.slice(whole.start, start)),
  );
  const isAdjective = /^late$/.test(textOf(passage, tokens));
  const moments = isImplied || isAdjective ? [] : following.length > 0 ? following : leading;
  const reach = isOwn ? Math.max(sentence.to, sentenceOf(passage, sentence.to).to) : sentence.to;
  const near = passage.tokens.slice(sentence.from, reach);
  const isUndone = near.some(
    ({ word, lemma }, at) =>
      (NOT_FINAL.has(word) || NOT_FINAL.has(lemma)) &&
      at + sentence.from !== tokens.to - 1 &&
      !near.slice(Math.max(0, at - 3), at).some((token) => DENIAL.test(token.word)),
  );
  const lead = passage.tokens.slice(Math.max(sentence.from, tokens.from - 6), tokens.from);
  return {
    citation: citationOf(noted),
    moments: [...moments, ...partAfter(project, passage.text.slice(own.start))],
    isFinal:
      !isUndone && !isFormerName(project, noted) && !lead.some(({ word }) => SUPPOSEDLY.has(word)),
    isPast: BEFORE_THE_STORY.test(textOf(passage, sentence)),
    isToCome:
      (isOwn && isSlainInStory(textOf(passage, sentence))) ||
      TO_COME.test(
        textOf(passage, {
          from:
            tokens.from -
            (/^(?:is|gets|be|will)$/.test(lead.at(-1)?.word ?? '') &&
            !/^dead/.test(textOf(passage, tokens))
              ? 1
              : 0),
          to: tokens.to,
        }),
      ),
    isImplied,
    isOwn,
  };
}
