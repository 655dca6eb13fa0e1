import { moodAt } from '../grammar/mood';
import type { KinWord } from '../lexicon/lexicon';
import { countWhile, textOf } from '../lookup';
import type { Link, Passage, Person } from '../reading';
import { guess, pooled, TRUST, type Belief, type Guess, type Referent } from './belief';
import type { Candidate } from './candidates';
import { signOf } from './name-index';
import { numbered } from './feature-names';
import { chancesOf, Features, type Rankers, type Task } from './ranker';
import type { Roster } from './roster';
import { findSpeeches, type Speech } from './speech';
import type { Spot } from './spot';
import { calibrated } from './trust';
import type { Voice } from './voice';

/** Who speaks a quotation, and to whom. */
export interface Turn {
  speech: Speech;
  speaker: Belief;
  addressee: Belief;
}

/** One choice among candidates. The last of `options` is "somebody else". */
export interface Question {
  /** The task whose answer is sought; it differs from that of the options only for `trust`. */
  about: Task;
  /** The head of the mention, or the opening mark of the speech. */
  token: number;
  candidates: readonly { referent: Referent }[];
  context: Features;
  options: readonly Features[];
}

export interface Judge {
  rankers: Rankers;
  /** Training sees each question with the probability of each option, and may give others. */
  review?: (question: Question, chances: number[]) => number[];
}

const KINDS = numbered('kind', 5);
const LIKELY = 0.6;
const NOBODY: Belief = [];

const isIOrYou = ({ form }: Spot) => form === 'first-person' || form === 'second-person';

/** What a reader holds in mind on the way through a scene. */
export class Discourse {
  readonly speeches: readonly Speech[];
  /** The mentions passed so far, in order. */
  readonly history: { spot: Spot; belief: Belief }[] = [];
  /** Some are settled ahead of their place, such as the "she" of a speech's tag. */
  readonly beliefs = new Map<Spot, Belief>();
  /** One for each speech so far. */
  readonly turns: Turn[] = [];
  /** The same, with a speaker's run of speeches in one paragraph counted once. */
  readonly conversation: Turn[] = [];
  /** Who "her brother" has turned out to be, by owner and noun. */
  readonly relatives = new Map<Referent, Map<string, Belief>>();
  /** Whom each noun last meant. */
  readonly withNoun = new Map<string, Referent>();
  /** The index of the speech that each tag belongs to. */
  readonly tagged = new Map<Spot, number>();
  /** Everybody whom the scene names, with the viewpoint and whom the writer's notes expect in it. */
  readonly peopleOfScene: readonly Referent[];
  readonly viewpoint: Referent | undefined;
  /** Set where the scene is told in the first person. */
  readonly narrator: Referent | undefined;
  /** How many names and nouns for a woman, a man or either the narration has had. */
  readonly #nouns = { female: 0, male: 0, either: 0 };
  readonly #referents = new Map<Person, Referent>();

  constructor(
    readonly passage: Passage,
    readonly spots: readonly Spot[],
    readonly roster: Roster,
    readonly voice: Voice,
    readonly judge: Judge,
  ) {
    this.speeches = findSpeeches(passage, spots);
    this.speeches.forEach(({ tag }, index) => {
      if (tag && !this.tagged.has(tag)) this.tagged.set(tag, index);
    });
    for (const spot of spots) {
      const { bearers, quotation } = spot;
      if (!bearers) continue;
      for (const { person } of bearers) {
        const referent = this.#referentOf(person);
        if (quotation < 0) referent.title ??= spot.title;
        if (quotation < 0) referent.billing += 1 / bearers.length;
        if (this.tagged.has(spot)) referent.tags += 1 / bearers.length;
        if (spot.role === 'vocative') referent.calls += 1 / bearers.length;
      }
    }
    this.viewpoint = voice.viewpoint && this.#referentOf(voice.viewpoint);
    this.narrator = voice.narrates && voice.self ? this.#referentOf(voice.self.person) : undefined;
    for (const person of voice.expected) this.#referentOf(person);
    this.peopleOfScene = [...this.#referents.values()].sort(
      (a, b) => b.billing + b.calls - a.billing - a.calls,
    );
  }

  #referentOf(person: Person, origin?: Spot): Referent {
    let referent = this.#referents.get(person);
    if (!referent) {
      referent = {
        person,
        sex: person.sex,
        leaning: 0,
        origin,
        unreal:
          origin?.article === 'indefinite' &&
          /^(?:imagined|negated)$/.test(moodAt(this.passage, origin.head)),
        narrated: 0,
        discussed: 0,
        pronouns: 0,
        spoken: 0,
        billing: 0,
        tags: 0,
        calls: 0,
        lastConfidence: 1,
        anchorConfidence: 1,
        doubt: 0,
        rivalsWhenNamed: 0,
        guessedTurns: 0,
        nouns: new Set(),
        stage: undefined,
        title: undefined,
        dead: person.named && this.roster.isDead(person),
      };
      if (origin) referent.rivalsWhenNamed = this.rivalsOf(referent);
      this.#referents.set(person, referent);
    }
    return referent;
  }

  isInView(person: Person): boolean {
    return this.peopleOfScene.some((referent) => referent.person === person);
  }

  guessOf({ person, confidence }: Link): Guess {
    return guess(this.#referentOf(person), confidence);
  }

  believed(link: Link | undefined): Belief {
    return link ? [this.guessOf(link)] : NOBODY;
  }

  /** Who a spot means whatever its context; empty for one that needs context. */
  byName(spot: Spot | undefined): Belief {
    if (!spot) return NOBODY;
    if (spot.form === 'first-person' && spot.quotation < 0) return this.believed(this.voice.self);
    if (spot.bearers?.length === 1) return this.believed(spot.bearers[0]);
    return (spot.form === 'name' && this.beliefs.get(spot)) || NOBODY;
  }

  /** Whom a speech calls: by name, or by a word such as "Ma" that fits one person only. */
  calledIn(speech: Speech | undefined): Belief {
    const named = this.byName(speech?.vocative);
    const call = speech?.kinCall;
    if (named.length > 0 || !call) return named;
    const elders = new Set(this.peopleOfScene.flatMap(({ person }) => this.elders(person, call)));
    const [person] = elders;
    return person && elders.size === 1 ? this.believed({ person, confidence: TRUST.role }) : NOBODY;
  }

  /** The living whom somebody would call by that word. */
  elders(person: Person, { kin, sex }: KinWord): Person[] {
    const { roster } = this;
    return roster.kinOf(person, kin).filter((one) => one.sex === sex && !roster.isDead(one));
  }

  newcomer(spot: Spot, chance: number, owner?: Person): Belief {
    const written = spot.form === 'pronoun' ? 'somebody' : textOf(this.passage, spot);
    const name = owner?.named ? `${owner.name}’s ${spot.word}` : written;
    const person = { name, sex: spot.sex, inCanon: false, named: false };
    return [guess(this.#referentOf(person, spot), chance)];
  }

  /** The first few spots from a token on. */
  spotsFrom(token: number, count: number): readonly Spot[] {
    const first = countWhile(this.spots, ({ head }) => head < token);
    return this.spots.slice(first, first + count);
  }

  /** The turn that a spot is spoken in; none for a quotation within the speech. */
  turnOf({ quotation, head }: Spot): Turn | undefined {
    const turn = this.turns[quotation];
    return turn?.speech.nested.some(({ from, to }) => from < head && head < to) ? undefined : turn;
  }

  /** A running count of the names and nouns that a pronoun for this person could mean instead. */
  rivalsOf({ sex }: Referent): number {
    const { female, male, either } = this.#nouns;
    return either + (sex === 'male' ? 0 : female) + (sex === 'female' ? 0 : male);
  }

  #followChain(spot: Spot, { referent, chance, confidence }: Guess): void {
    if (isIOrYou(spot) || spot.role === 'vocative') return;
    referent.lastConfidence = confidence;
    if (spot.form !== 'pronoun' && spot.quotation < 0) {
      this.#nouns[referent.sex ?? 'either']++;
      referent.rivalsWhenNamed++;
      referent.anchorConfidence = confidence;
    }
    if (spot.form === 'name' && spot.quotation < 0) {
      referent.doubt = 0;
      referent.rivalsWhenNamed = this.rivalsOf(referent);
    } else if (spot.quotation < 0) {
      referent.doubt += 1 - chance;
    }
  }

  remember(spot: Spot, belief: Belief): void {
    this.history.push({ spot, belief });
    if (belief[0]) this.#followChain(spot, belief[0]);
    for (const { referent, chance } of belief) {
      if (spot.quotation < 0) referent.narrated += chance;
      else if (!isIOrYou(spot)) referent.discussed += chance;
      if (spot.form === 'pronoun') referent.pronouns += chance;
      referent.leaning += chance * signOf(spot.sex);
      if (chance < LIKELY) continue;
      if (spot.sameAs) referent.sex ??= spot.sex;
      if (spot.stage && spot.quotation < 0) referent.stage = spot.stage;
      if (spot.lifeless) referent.dead = true;
      if (spot.trade) referent.nouns.add(spot.trade);
      const noun = spot.article && spot.role !== 'vocative' ? spot.word : spot.rank;
      if (noun === undefined) continue;
      referent.nouns.add(noun);
      this.withNoun.set(noun, referent);
    }
  }

  /** The probability of each candidate, and last that of somebody else. */
  weigh(about: Task, token: number, context: Features, candidates: readonly Candidate[]): number[] {
    context.add(KINDS[context.ranker.kind]);
    const somebodyElse = new Features(context.ranker);
    somebodyElse.add('somebody-else');
    const options = [...candidates, somebodyElse];
    const chances = chancesOf(context, options);
    return this.judge.review?.({ about, token, candidates, context, options }, chances) ?? chances;
  }

  /** Ranks the candidates. `context` describes the question. */
  ask(token: number, context: Features, candidates: readonly Candidate[]) {
    if (candidates.length === 0) return { belief: NOBODY, otherwise: 1 };
    const { ranker } = context;
    const chances = this.weigh(ranker.task, token, context, candidates);
    const ranked = pooled(candidates.map(({ referent }, at) => guess(referent, chances[at] ?? 0)));
    return {
      belief: calibrated(this, ranker, token, ranked, candidates),
      otherwise: chances.at(-1) ?? 0,
    };
  }
}
