import { type CanonLine, type Character, linesOn, type Topic } from '../../project/canon';
import { labelled } from '../../project/outline';
import { lastAtOrBefore } from '../../text/location';
import { memoised } from '../../text/memo';
import { escapedForPattern } from '../../text/wording';
import type { Clause } from '../events/clause';
import { keywordsOf, sharedBy } from '../events/keywords';
import type { Templates } from '../events/kinds';
import { canonName, characterOf, peopleIn } from '../events/names';
import { perText } from '../events/per-text';
import { unstopped } from '../events/sentences';
import type { StagedBook, StagedScene } from '../staging/stage';
import { filled, fromOutline, type Offer, question, quoted, type Slots, suggestion } from './offer';
import questions from './questions.json';

export type Note = Pick<CanonLine, 'text' | 'span'>;

const PRONOUNS = { female: ['she', 'her', 'her'], male: ['he', 'him', 'his'] } as const;

/** A longer clause is not repeated inside another line. */
const LONGEST_EVENT = 14;

const indexesOf = memoised((scenes: readonly StagedScene[]) => scenes.map(({ index }) => index));

const repetitionOf = perText((_, who) => {
  const name = escapedForPattern(who);
  return new RegExp(
    `(${name}\\P{Lu}*\\b(?:when|after|before|once|that) )${name}(?= (?!and ))`,
    'u',
  );
});

/** A clause for the middle of a sentence of another field, if it can stand there. */
export function inlineOf(clause: Clause | undefined): string | undefined {
  const text = clause?.inline?.replace(/\s*\(.*?\)/g, '');
  const isUsable =
    text && text.split(' ').length <= LONGEST_EVENT && !/[?:·"“]|^(it|they|and|but)\b/.test(text);
  return isUsable ? text : undefined;
}

/** The same for another scene's sheet, where a pronoun would be stranded. */
export function eventOf(clause: Clause | undefined): string | undefined {
  const text = clause?.pronoun ? undefined : inlineOf(clause);
  return /\b(him|them|it|one|her(?= (on|to|in|up|out|off|the|an?)\b|$))\b/.test(text ?? '')
    ? undefined
    : text;
}

/** One scene as its sheet sees it: the people in it, and the words for them. */
export class Setting {
  readonly pov: string;
  /** What the sheet calls the viewpoint. */
  readonly who: string;
  /** Everybody else who is there, those whom the main event concerns first. */
  readonly others: readonly string[];
  readonly slots: Slots;

  constructor(
    readonly book: StagedBook,
    readonly scene: StagedScene,
  ) {
    const { main, present, pov } = scene;
    this.pov = pov.name;
    this.who = book.nameOf(pov.name);
    const concerned = [...(main?.actors ?? []), ...(main?.objects ?? [])];
    this.others = [...new Set([...concerned, ...present])].filter(
      (name) => name !== pov.name && present.includes(name),
    );
    this.slots = this.slotsFor(main);
  }

  get project() {
    return this.book.project;
  }

  slotsFor(clause: Clause | undefined): Slots {
    const { who, pov, scene } = this;
    const named = (names: readonly string[] = []) => {
      const name = names.find((other) => other !== pov && scene.present.includes(other));
      return name && this.book.nameOf(name);
    };
    const sex = peopleIn(this.project, pov)[0]?.sex;
    const [he, him, his] = sex ? PRONOUNS[sex] : [who, who, `${who}’s`];
    const isAttack = clause?.aim !== undefined || (clause?.objects.length ?? 0) > 0;
    // With a crowd in the room, only the outline can say which of them matters.
    const only = this.others.length === 1 ? this.others : [];
    const involved = [...(clause?.objects ?? []), ...(clause?.actors ?? []), ...only];
    return {
      who,
      he,
      him,
      his,
      whose: `${who}’s`,
      title: /^[^…]{1,60}$/.test(scene.title) ? scene.title : undefined,
      event: inlineOf(clause),
      actor: clause?.passive ? undefined : named(clause?.actors),
      other: named(involved),
      stranger: named(involved.filter((name) => this.book.knowsCasts && !this.hasMet(name))),
      victim: named(isAttack ? clause?.objects : clause?.actors),
      fact: clause?.fact,
      question: clause?.question,
    };
  }

  /** Whether the viewpoint has shared an earlier scene with somebody. */
  hasMet(name: string): boolean {
    return this.book
      .scenesWith(name)
      .some(({ index, present }) => index < this.scene.index && present.includes(this.pov));
  }

  /** "… Marit … when Marit sails" reads better with a pronoun, if nobody stands between the two. */
  smoothed(text: string): string {
    const { who, slots } = this;
    if (text.indexOf(who) === text.lastIndexOf(who)) return text;
    const again = repetitionOf(this.project, who);
    const hasStray = /\b(her|him)\b(?! \p{L}{4})/u.test(text.slice(text.lastIndexOf(who)));
    return hasStray ? text : text.replace(again, (_, before: string) => before + slots.he);
  }

  /** A question for a field that nothing else fills. Neighbouring scenes are asked different ones. */
  asked(field: Exclude<keyof typeof questions, 'about'>, slots: Slots = {}): Offer {
    const all = {
      ...this.slots,
      ...slots,
      when: this.when,
      after: this.when.replace(/^\w+/, 'after'),
    };
    const pools: Partial<Record<string, string[]>> = questions[field];
    const texts = [...(pools[this.scene.stage.name] ?? []), ...(pools.any ?? [])].flatMap(
      (template) => filled(template, all) ?? [],
    );
    return question(texts[this.scene.number % texts.length] ?? '');
  }

  /** "when Marit sails" or, where the outline has no such clause, "in “The bar”". */
  get when(): string {
    const { clauses, number, part } = this.scene;
    const { title, event = clauses.map(inlineOf).findLast(Boolean) } = this.slots;
    if (event) return `when ${event}`;
    return `in ${title ? quoted(title) : `scene ${number} of ${part.title ? quoted(part.title) : `chapter ${part.number}`}`}`;
  }

  /** What the outline gives under a label, for the scene. */
  labelled(label: RegExp): Offer[] {
    return fromOutline(labelled(this.scene.fields, label));
  }

  /** What the kinds of its events suggest or ask for a field, the main event's first. */
  templated(field: 'goal' | 'conflict' | 'turn' | 'outcome', fit: number): Offer[] {
    return this.scene.clauses.flatMap((clause) => {
      const templates: Templates = clause.kind?.[field] ?? {};
      const isDoer = clause.actors.includes(this.pov) && !clause.passive;
      const slots = clause === this.scene.main ? this.slots : this.slotsFor(clause);
      const bonus = clause === this.scene.main ? 0 : -4;
      return [
        ...((isDoer ? templates.doer : templates.other) ?? []),
        ...(templates.any ?? []),
      ].flatMap((template, rank) => {
        const text = filled(template, slots);
        if (!text) return [];
        return text.endsWith('?')
          ? question(text, 8 + bonus - rank)
          : suggestion(text, fit + bonus - rank);
      });
    });
  }

  character(name = this.pov): Character | undefined {
    return characterOf(this.project, name);
  }

  /** What canon, or failing that the characters' state, says of somebody's inner life. */
  note(topic: Topic, name = this.pov): Note | undefined {
    const [line] = linesOn(this.character(name)?.lines ?? [], topic);
    if (line) return { text: unstopped(line.text), span: line.span };
    const state = this.project.state.characters.find(
      (each) => canonName(this.project, each.name) === name,
    );
    const isInState = topic === 'want' || topic === 'need' || topic === 'lie' || topic === 'truth';
    const text = isInState ? state?.[topic] : undefined;
    return state && text ? { text: unstopped(text), span: state.span } : undefined;
  }

  peopleNamedIn(text: string): string[] {
    return peopleIn(this.project, text).map(({ name }) => name);
  }

  /** Whether a line is about this scene's matter, or about somebody else who is in it. */
  concerns(text: string): boolean {
    return (
      this.bearing(text) > 0 || this.peopleNamedIn(text).some((name) => this.others.includes(name))
    );
  }

  /** How many of a line's words the scene has. */
  bearing(text: string): number {
    return sharedBy(keywordsOf(this.project, text), this.scene.keywords);
  }

  appearancesBefore(name: string): number {
    return lastAtOrBefore(indexesOf(this.book.scenesWith(name)), this.scene.index - 1) + 1;
  }

  /** The last scene before this one, or the next after it, that somebody is in. */
  neighbour(step: -1 | 1, name = this.pov): StagedScene | undefined {
    const scenes = this.book.scenesWith(name);
    const at = lastAtOrBefore(indexesOf(scenes), this.scene.index + Math.min(step, 0));
    return scenes[step < 0 ? at : at + 1];
  }

  /** The edge of a part that the scene is at. */
  get closesChapter(): boolean {
    return this.book.scenes[this.scene.index + 1]?.chapter !== this.scene.chapter;
  }
}
