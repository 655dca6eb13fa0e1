import type { Character, Embargo } from '../../../../project/canon';
import { outlineOf } from '../../../../project/lookup';
import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import {
  kinWord,
  mentionsIn,
  nounPhraseAt,
  personOf,
  positionsOf,
  readingOfLine,
  readingOfText,
  sure,
  textOf,
} from '../../../../prose';
import { type Ban, bansIn, eventAsBans } from '../../../../prose/claims/conduct/bans';
import { deedsIn } from '../../../../prose/claims/conduct/deeds';
import { termAt } from '../../../../prose/claims/world/terms';
import {
  isCapitalised,
  isTagged,
  isWord,
  personAt,
  singular,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import type { Reading } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import { capitalised, folded, listed } from '../../../../text/wording';
import {
  comesBefore,
  exactMomentIn,
  type Moment,
  momentIn,
  momentOfChapter,
  momentOfDate,
  momentOfId,
  momentOfScene,
} from './moments';
import { type Citation, citing, isDiscursive, type Note, notesOf } from './notes';
import { thingAt, thingNamedAt, thingOfEntry } from './references';
import type { Thing } from './things';

/** Whom or what a prohibition binds. */
export type Scope =
  | { kind: 'people'; names: readonly string[] }
  | { kind: 'noun'; term: string; word: string }
  | { kind: 'thing'; thing: Thing }
  | { kind: 'place'; name: string }
  | { kind: 'world' };

export interface Prohibition extends Pick<Ban, 'kind' | 'act' | 'context' | 'people'> {
  scope: Scope;
  /** Where it is written. An `embargo` is the timeline's "not until". */
  home: Note['home'] | 'embargo';
  /** "Odile does not drink alcohol". */
  text: string;
  until: Moment | undefined;
  since: Moment | undefined;
  canon: Citation;
}

const WORLD: Scope = { kind: 'world' };
const SEXES: Readonly<Record<string, string>> = {
  woman: 'female',
  women: 'female',
  man: 'male',
  men: 'male',
};

/** The cast whom canon calls by a noun: each "vampire", each "woman". */
function membersOf(project: Project, reading: Reading, noun: number): string[] {
  const kind = singular(wordAt(reading, noun));
  const sex = SEXES[kind];
  const isOfSex = (character: Character) => personOf(project, character).sex === sex;
  if (sex) return project.canon.characters.filter(isOfSex).map(({ name }) => name);
  const callsThem = ({ reading: own, line }: Note) =>
    (line.topic === 'role' || /^$|type|species|race|kind/i.test(line.label)) &&
    positionsOf(own, [kind]).some((at) => {
      const before = skipping(at - 1, -1, (on) => isTagged(own, on, 'ADJ', 'ADV', 'DET'));
      const isTheirs = before < 0 || isWord(own, before, ';', 'be');
      return (
        isTheirs && isTagged(own, at, 'NOUN', 'PROPN') && !isTagged(own, at + 1, 'NOUN', 'PART')
      );
    });
  const notes = notesOf(project).filter((note) => note.home === 'character' && callsThem(note));
  return [...new Set(notes.flatMap(({ entry }) => entry?.name ?? []))];
}

/** A place that canon names only as its setting is the whole world of the book. */
function placeScope(project: Project, reading: Reading, where: NonNullable<Ban['where']>): Scope {
  const thing = thingAt(project, reading, where.to - 1);
  if (thing) return { kind: 'thing', thing };
  // "Gull Island has one road. There is no signal on the island."
  const noun = wordAt(reading, where.to - 1);
  const earlier = positionsOf(reading, [noun]).find(
    (at) => at < where.from && isCapitalised(reading, at),
  );
  if (earlier !== undefined && isCapitalised(reading, earlier - 1)) {
    return { kind: 'place', name: textOf(reading, { from: earlier - 1, to: earlier + 1 }) };
  }
  const name = textOf(reading, where);
  const [opening] = project.canon.world.lines;
  const isSetting = project.canon.world.lines.some(
    (line) =>
      (line.topic === 'setting' || line === opening) && folded(line.text).includes(folded(name)),
  );
  return isSetting || cue.wideRegions.has(reading.tokens[where.to - 1])
    ? WORLD
    : { kind: 'place', name };
}

/** In a line of the world's rules, "he" is whoever the line last named; so is ", her husband,". */
function lastNamed(reading: Reading, pronoun: number) {
  const isApposed =
    isWord(reading, pronoun + 1, ',') && kinWord(wordAt(reading, pronoun)) !== undefined;
  if (!isApposed && !isWord(reading, pronoun, 'he', 'she')) return undefined;
  const named = mentionsIn(reading, { from: 0, to: pronoun }).map(({ head }) =>
    personAt(reading, head),
  );
  return named.findLast((person) => person?.inCanon);
}

function scopeOf(project: Project, reading: Reading, ban: Ban, note?: Note): Scope | undefined {
  const { who, where, kind } = ban;
  if (where) return placeScope(project, reading, where);
  if (who === 'anyone') return WORLD;
  if (who === 'entry' || isWord(reading, who, 'it')) {
    if (note?.home === 'character') {
      return kind === 'act' && note.entry
        ? { kind: 'people', names: [note.entry.name] }
        : undefined;
    }
    const thing = thingOfEntry(project, note?.entry);
    if (kind === 'act') return undefined;
    return thing ? { kind: 'thing', thing } : WORLD;
  }
  const thing = thingNamedAt(project, reading, who);
  const person = thing
    ? undefined
    : personAt(reading, who)?.inCanon
      ? personAt(reading, who)
      : lastNamed(reading, who);
  if (person?.inCanon) {
    const names = ban.people.includes(person.name) ? ban.people : [person.name];
    return kind === 'act' ? { kind: 'people', names } : undefined;
  }
  if (kind === 'presence') {
    const owner = thing ?? thingAt(project, reading, who);
    if (!owner && cue.towns.has(reading.tokens[who]) && note?.home === 'world') return WORLD;
    return owner
      ? { kind: 'thing', thing: owner }
      : isTagged(reading, who, 'PROPN') || cue.wideRegions.has(reading.tokens[who])
        ? placeScope(project, reading, { from: who, to: who + 1 })
        : undefined;
  }
  if (!isTagged(reading, who, 'NOUN', 'PROPN') || (thing && note)) return undefined;
  const names = isWord(reading, 0, 'the') && !note ? [] : membersOf(project, reading, who);
  const word = textOf(reading, nounPhraseAt(reading, who) ?? { from: who, to: who + 1 }).replace(
    /^no /i,
    'a ',
  );
  if (names.length > 0) return { kind: 'people', names };
  // "The door cannot be opened" is one door among many.
  const isOneOfMany = note && cue.commonplace.has(reading.tokens[who]);
  return isOneOfMany || (note && /^(?:have|own) /.test(ban.act.label))
    ? undefined
    : { kind: 'noun', term: termAt(reading, who), word };
}

function wordingOf(scope: Scope, { kind, act }: Ban): string {
  if (kind === 'presence') {
    if (scope.kind === 'thing') return `${scope.thing.name} has no ${act.label}`;
    return scope.kind === 'place'
      ? `${capitalised(scope.name)} has no ${act.label}`
      : `The story’s world has no ${act.label}`;
  }
  if (scope.kind === 'noun') return `${capitalised(scope.word)} cannot ${act.label}`;
  if (scope.kind !== 'people') return `Nobody can ${act.label}`;
  return `${listed(scope.names, 3)} ${scope.names.length > 1 ? 'do' : 'does'} not ${act.label}`;
}

/** The first scene in which the outline has the person do it after all. */
function liftedByOutline(project: Project, scope: Scope, { act }: Ban): Moment | undefined {
  if (scope.kind !== 'people') return undefined;
  const doesIt = (line: Parameters<typeof readingOfLine>[1]) =>
    deedsIn(readingOfLine(project, line), act.signs).some(
      ({ subject, mood }) => mood === 'asserted' && scope.names.includes(sure(subject)?.name ?? ''),
    );
  const scene = project.storyScenes.find((each) => outlineOf(project, each)?.events.some(doesIt));
  if (scene) return momentOfScene(scene);
  const chapter = project.outline?.chapters.find(({ events }) => events.some(doesIt));
  return chapter && momentOfChapter(project, chapter.number);
}

const RULE_HEADINGS = /\b(?:rule|law|limitation|technolog|magic|avoid|wrong|period|custom)/i;

/** A short line of the world's notes, or any line under a heading such as Rules. */
function isAmongRules({ line, home, reading }: Note): boolean {
  const isListed = RULE_HEADINGS.test([...line.headings, line.label].join());
  return (
    isListed || (home === 'world' && reading.sentences.length <= 2 && wordAt(reading, 0) === 'no')
  );
}

/** The most tokens in a statement that still reads as a rule: fewer if we know its act only by name. */
const LONGEST = { familiar: 45, unfamiliar: 24, discursive: 12 };

function isPlainRule(project: Project, note: Note, ban: Ban, scope: Scope): boolean {
  const { kind, act, length, subordinate, until } = ban;
  if (subordinate || (note.home === 'timeline' && !until)) return false;
  const bindsNobody = kind === 'act' && scope.kind !== 'people';
  if (bindsNobody && (note.home === 'character' || (isDiscursive(project) && !isAmongRules(note))))
    return false;
  if (!isDiscursive(project))
    return length <= (act.familiar ? LONGEST.familiar : LONGEST.unfamiliar);
  return act.familiar ? length <= LONGEST.unfamiliar : length <= LONGEST.discursive && !bindsNobody;
}

function prohibitionsOfNote(project: Project, note: Note): Prohibition[] {
  const { reading, home, line } = note;
  if (['arc', 'turning-points', 'wound', 'logline'].includes(line.topic)) return [];
  return bansIn(reading).flatMap((ban) => {
    const scope = scopeOf(project, reading, ban, note);
    if (
      !scope ||
      kinWord(ban.act.label.split(' ').at(-1) ?? '') ||
      /\b(?:kin|family)$/.test(ban.act.label)
    )
      return [];
    const isLoose = ban.inPassing && scope.kind === 'world' && !isAmongRules(note);
    if (isLoose || !isPlainRule(project, note, ban, scope)) return [];
    const second = project.storyScenes[1];
    const until =
      ban.until === 'opening'
        ? second && momentOfScene(second)
        : ban.until
          ? momentIn(project, textOf(reading, ban.until))
          : liftedByOutline(project, scope, ban);
    if (ban.until && !until) return [];
    const since =
      ban.since && !ban.until ? exactMomentIn(project, textOf(reading, ban.since)) : undefined;
    const { kind, act, context, people } = ban;
    const canon = citing(note, ban.range);
    return {
      kind,
      act,
      context,
      people,
      scope,
      home,
      text: wordingOf(scope, ban),
      until,
      since,
      canon,
    };
  });
}

export function endOfEmbargo(project: Project, { until, untilDate }: Embargo): Moment | undefined {
  const byDate = untilDate && momentOfDate(project, untilDate);
  return momentOfId(project, until.sceneId) ?? byDate ?? momentIn(project, until.text);
}

function prohibitionsOfEmbargo(project: Project, embargo: Embargo): Prohibition[] {
  const { event, span } = embargo;
  const reading = readingOfText(project, event.text);
  const until = endOfEmbargo(project, embargo);
  if (!until) return [];
  const canon = {
    span,
    quote: `${event.text}: not until ${embargo.until.text}`,
    source: `${span.file} > Must Not Happen Until`,
  };
  return eventAsBans(reading).flatMap((ban) => {
    const scope = scopeOf(project, reading, ban);
    if (!scope) return [];
    const { kind, act, context, people } = ban;
    return {
      kind,
      act,
      context,
      people,
      scope,
      home: 'embargo',
      text: event.text,
      until,
      since: undefined,
      canon,
    };
  });
}

/** All that canon rules out in so many words. It needs no drafted scene. */
export const prohibitionsOf = memoised((project: Project): readonly Prohibition[] => [
  ...notesOf(project).flatMap((note) => prohibitionsOfNote(project, note)),
  ...project.canon.timeline.embargoes.flatMap((embargo) => prohibitionsOfEmbargo(project, embargo)),
]);

/** A habit need not have held in the years that a flashback goes back to. */
export function holdsIn({ until, since, home }: Prohibition, scene: Scene): boolean {
  if (scene.flashback && home !== 'world') return false;
  if (since && (since.scene === scene || comesBefore(scene, since))) return false;
  return !until || comesBefore(scene, until);
}
