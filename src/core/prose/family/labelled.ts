import { kinWord, type Sex } from '../lexicon/lexicon';
import { parseName } from '../who/names';
import { kinNounAt } from './kin-nouns';
import { type KinTerm, kinTermIn } from './kin-terms';
import type { Member } from './members';
import type { Note } from './note';
import type { NotedCount, NotedTie } from './note-ties';

/** A line whose label makes it about others than the entry's own person. */
export interface Labelled {
  about: Member[];
  ties: NotedTie[];
  counts: NotedCount[];
}

const LONGEST_LABEL = 3;

/** "Mother: Ann", "Children: Ann and Tom", "Father: dead", "Siblings: none". */
function underKin(note: Note, term: KinTerm, isPlural: boolean): Labelled {
  const { self, members } = note;
  if (/^(?:none|no|n|0|—|-|)$/.test(note.word(0))) {
    const isDenied = /^no/.test(note.word(0)) && !term.path.startsWith('U');
    const counts = isDenied
      ? [{ ...note.at(0), of: self, path: term.path, sex: term.sex, count: 0 }]
      : [];
    return { about: [], ties: [], counts };
  }
  const named = note.namesFrom(0, isPlural ? undefined : 1).flatMap((name) => {
    const relative = kinWord(note.word(name.to - 1)) ? undefined : note.called(name, term.sex);
    return relative ? { ...note.at(name.from, name.to), relative, of: self, term } : [];
  });
  const sexes: Sex[] = isPlural && term.path === 'U' ? ['female', 'male'] : [term.sex];
  const ties =
    named.length > 0
      ? named
      : sexes.map((sex) => ({
          ...note.at(0),
          relative: members.nameless({ ...term, sex }, self),
          of: self,
          term: { ...term, sex },
        }));
  return { about: ties.map(({ relative }) => relative), ties, counts: [] };
}

/** "Tom: her brother", "Tom: died last year". */
function underName(note: Note): Labelled | undefined {
  const { self, members, line } = note;
  if (line.topic === 'role' || !members.isLabel(line.label)) return undefined;
  const noun = [0, 1, 2].map((index) => kinNounAt(note, index)).find(Boolean);
  const isBare = noun && !note.isGenitive(noun.start - 1) && /^[.,;(—]?$/.test(note.word(noun.to));
  const other = isBare
    ? members.called(line.label, self, noun.sex)
    : members.known(parseName(line.label), self)[0];
  if (!other || other === self) return undefined;
  const ties = isBare
    ? [{ ...note.at(noun.from, noun.to), relative: other, of: self, term: noun.term }]
    : [];
  return { about: [other], ties, counts: [] };
}

export function labelled(note: Note): Labelled | undefined {
  const { label } = note.line;
  if (/^(?:father|mother) of (?:two|three|four|five|six|\d)$/i.test(label))
    return underKin(note, { path: 'D', sex: undefined }, true);
  const isKin = label.split(' ').length <= LONGEST_LABEL && !/ (?:of|to)\b|^married$/i.test(label);
  const term = isKin ? kinTermIn(label) : undefined;
  return term ? underKin(note, term, /(?:s|ren)$/.test(label)) : underName(note);
}
