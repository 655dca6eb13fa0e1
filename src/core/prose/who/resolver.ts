import { kinWord } from '../lexicon/lexicon';
import { textOf } from '../lookup';
import type { Link, Passage, Person } from '../reading';
import { pooled, scaled, type Belief, type Discourse, type Referent, type Turn } from './discourse';
import {
  describeConversation,
  describeNoun,
  describeSentence,
  gatherCandidates,
  mark,
  turnsBefore,
  type Candidate,
} from './features';
import { Features, type Task } from './ranker';
import type { Roster } from './roster';
import { findSpeeches, type Speech } from './speech';
import { sexesAgree, type Spot } from './spot';
import type { Voice } from './voice';

/** One choice among candidates. The last of `options` is "somebody else". */
export interface Question {
  task: Task;
  /** The head of the mention, or the opening mark of the speech. */
  token: number;
  context: Features;
  candidates: readonly Candidate[];
  options: readonly Features[];
}

/** Gives the probability of each option. */
export type Judge = (question: Question) => number[];

const SOMEBODY_ELSE = new Features();
SOMEBODY_ELSE.add('somebody-else');

/** How far each kind of direct evidence is trusted. The ranking models supply every other figure. */
const TRUST = {
  tag: 0.99,
  sameParagraph: 0.96,
  call: 0.95,
  grammar: 0.97,
  kin: 0.95,
  role: 0.85,
  absentRole: 0.6,
  entry: 0.92,
};
const SURE_OF_SEX = 0.6;

/** Walks through a scene once, settling who each mention means and who speaks. */
export class Resolver {
  readonly turns = new Map<Speech, Turn>();
  readonly #discourse: Discourse;
  readonly #referents = new Map<Person, Referent>();
  readonly #beliefs = new Map<Spot, Belief>();
  /** Who "her brother" has turned out to be, by owner and noun. */
  readonly #relatives = new Map<Referent, Map<string, Belief>>();
  readonly #withNoun = new Map<string, Referent>();
  readonly #tagged = new Map<Spot, number>();
  #cursor = 0;

  constructor(
    private readonly passage: Passage,
    private readonly spots: readonly Spot[],
    private readonly roster: Roster,
    private readonly voice: Voice,
    private readonly judge: Judge,
  ) {
    const speeches = findSpeeches(passage, spots);
    speeches.forEach(
      ({ tag }, index) => tag && !this.#tagged.has(tag) && this.#tagged.set(tag, index),
    );
    this.#discourse = {
      passage,
      speeches,
      history: [],
      turns: [],
      viewpoint: voice.viewpoint && this.#referentOf(voice.viewpoint),
      narrator: voice.narrates && voice.self ? this.#referentOf(voice.self.person) : undefined,
      byName: (spot) => {
        if (spot?.form === 'first-person' && spot.quotation < 0)
          return this.#believed([voice.self]);
        return spot?.bearers?.length === 1 ? this.#believed(spot.bearers) : [];
      },
    };
    let nextSpeech = 0;
    const openSpeechesBefore = (token: number) => {
      for (; (speeches[nextSpeech]?.from ?? Infinity) <= token; nextSpeech++)
        this.#openSpeech(nextSpeech);
    };
    for (const spot of spots) {
      openSpeechesBefore(spot.head);
      this.#remember(spot, this.beliefOf(spot));
      this.#cursor++;
    }
    openSpeechesBefore(passage.tokens.length);
  }

  beliefOf(spot: Spot | undefined): Belief {
    if (!spot) return [];
    let belief = this.#beliefs.get(spot);
    if (!belief) {
      // Spots can lean on each other in a ring; one that is met again means nobody.
      this.#beliefs.set(spot, []);
      this.#beliefs.set(spot, (belief = this.#resolve(spot)));
    }
    return belief;
  }

  #referentOf(person: Person, origin?: Spot): Referent {
    let referent = this.#referents.get(person);
    if (!referent) {
      referent = {
        person,
        sex: person.sex,
        origin,
        narrated: 0,
        discussed: 0,
        spoken: 0,
        nouns: new Set(),
      };
      this.#referents.set(person, referent);
    }
    return referent;
  }

  #believed(links: readonly (Link | undefined)[]): Belief {
    return links.flatMap((link) =>
      link ? { referent: this.#referentOf(link.person), chance: link.confidence } : [],
    );
  }

  #newcomer(spot: Spot, chance: number): Belief {
    const owner = this.beliefOf(spot.owner)[0]?.referent.person;
    const written = spot.form === 'pronoun' ? 'somebody' : textOf(this.passage, spot);
    const name = owner?.named ? `${owner.name}’s ${spot.word}` : written;
    return [
      {
        referent: this.#referentOf({ name, sex: spot.sex, inCanon: false, named: false }, spot),
        chance,
      },
    ];
  }

  #remember(spot: Spot, belief: Belief): void {
    this.#discourse.history.push({ spot, belief });
    for (const { referent, chance } of belief) {
      if (spot.quotation < 0) referent.narrated += chance;
      else if (spot.form !== 'first-person' && spot.form !== 'second-person')
        referent.discussed += chance;
      if (chance < SURE_OF_SEX) continue;
      referent.sex ??= spot.sex;
      if (!spot.article || spot.role === 'vocative') continue;
      referent.nouns.add(spot.word);
      this.#withNoun.set(spot.word, referent);
    }
  }

  #ask(task: Task, token: number, context: Features, candidates: readonly Candidate[]) {
    if (candidates.length === 0) return { belief: [], otherwise: 1 };
    context.add('bias');
    const chances = this.judge({
      task,
      token,
      context,
      candidates,
      options: [...candidates, SOMEBODY_ELSE],
    });
    const belief = pooled(
      candidates.map(({ referent }, at) => ({ referent, chance: chances[at] ?? 0 })),
    );
    return { belief, otherwise: chances.at(-1) ?? 0 };
  }

  #turnOf(spot: Spot): Turn | undefined {
    const speech = this.#discourse.speeches[spot.quotation];
    const nested = speech?.nested.some(({ from, to }) => from < spot.head && spot.head < to);
    return speech && !nested ? this.turns.get(speech) : undefined;
  }

  /** Who says "I" where a spot stands. */
  #selfAt(spot: Spot): Belief {
    return spot.quotation < 0
      ? this.#believed([this.voice.self])
      : (this.#turnOf(spot)?.speaker ?? []);
  }

  #resolve(spot: Spot): Belief {
    if (spot.form === 'first-person') return this.#selfAt(spot);
    if (spot.form === 'second-person') {
      return spot.quotation < 0
        ? this.#believed([this.voice.you])
        : (this.#turnOf(spot)?.addressee ?? []);
    }
    if (spot.form === 'name') return this.#amongNamesakes(spot, spot.bearers ?? []);
    if (spot.form === 'pronoun') return this.#entrysPerson(spot) ?? this.#rank(spot);
    if (spot.form === 'relation') return this.#relative(spot);
    if (spot.sameAs) return scaled(this.beliefOf(spot.sameAs), TRUST.grammar);
    if (spot.role === 'vocative') return this.#turnOf(spot)?.addressee ?? [];
    if (spot.article === 'generic') return [];
    if (spot.article !== 'definite') return this.#newcomer(spot, 1);
    return this.#byRole(spot) ?? this.#rank(spot);
  }

  /** In a line of canon, "she" is the entry's person unless another has taken over as subject. */
  #entrysPerson(spot: Spot): Belief | undefined {
    const { entry } = this.voice;
    if (!entry || !sexesAgree(entry.sex, spot.sex)) return undefined;
    const subject = this.#discourse.history.findLast((each) => each.spot.role === 'subject');
    const rival =
      subject?.spot.sentence === spot.sentence &&
      subject.spot.form !== 'pronoun' &&
      subject.spot.sex === spot.sex &&
      isFollowedByVerb(this.passage, subject.spot);
    return rival && spot.role !== 'object' && spot.role !== 'oblique'
      ? undefined
      : this.#believed([{ person: entry, confidence: TRUST.entry }]);
  }

  /** Of those who share a name or a relationship, the one who has been in view of late. */
  #amongNamesakes(spot: Spot, links: readonly Link[]): Belief {
    const belief = this.#believed(links);
    if (belief.length < 2) return belief;
    const seen = gatherCandidates(this.#discourse, spot, []);
    const weights = belief.map(({ referent }) => {
      const recent = seen.find((candidate) => candidate.referent === referent)?.far ?? 0;
      const mentioned =
        referent.narrated + referent.discussed > 0 || referent === this.#discourse.viewpoint;
      return referent === this.#discourse.narrator && spot.quotation < 0
        ? 0.01
        : 0.1 + (mentioned ? 0.5 : 0) + recent;
    });
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return pooled(
      belief.map(({ referent, chance }, at) => ({
        referent,
        chance: (chance * (weights[at] ?? 0)) / total,
      })),
    );
  }

  #byRole(spot: Spot): Belief | undefined {
    const met = this.#withNoun.get(spot.word);
    const holders = this.roster.withRole(spot.word).filter(({ sex }) => sexesAgree(sex, spot.sex));
    if (holders.length === 0 || met?.origin) return undefined;
    const inScene = (person: Person) =>
      person !== this.#discourse.narrator?.person &&
      this.spots.some(({ bearers }) => bearers?.[0]?.person === person);
    const present = holders.filter(inScene);
    const confidence = present.length > 0 ? TRUST.role : TRUST.absentRole;
    return this.#amongNamesakes(
      spot,
      (present.length > 0 ? present : holders).map((person) => ({ person, confidence })),
    );
  }

  #relative(spot: Spot): Belief {
    const viewpoint = this.voice.viewpoint && {
      person: this.voice.viewpoint,
      confidence: TRUST.kin,
    };
    const implied =
      spot.quotation < 0 ? this.#believed([this.voice.self ?? viewpoint]) : this.#selfAt(spot);
    const owners = spot.article === 'bare' ? implied : this.beliefOf(spot.owner);
    const [first] = owners;
    const plainKin =
      spot.to === spot.head + 1 &&
      this.passage.tokens[spot.head - 1]?.word !== '-' &&
      !spot.word.startsWith('step');
    const kin = plainKin ? kinWord(spot.word) : undefined;
    const key = kin
      ? `${kin.kin} ${kin.sex}`
      : textOf(this.passage, { from: spot.head, to: spot.to });
    const known = ({ referent, chance }: Belief[number]): Belief => {
      const stated = kin ? this.roster.kinOf(referent.person, kin.kin) : [];
      const links = stated
        .filter(({ sex }) => sexesAgree(sex, spot.sex))
        .map((person) => ({ person, confidence: TRUST.kin }));
      return scaled(
        this.#relatives.get(referent)?.get(key) ?? this.#amongNamesakes(spot, links),
        chance,
      );
    };
    let belief = spot.sameAs
      ? scaled(this.beliefOf(spot.sameAs), TRUST.grammar)
      : pooled(...owners.map(known));
    if (!spot.sameAs && (belief[0]?.chance ?? 0) < 0.9 && spot.bearers?.length) {
      // "Mum" is whom canon calls so, unless this speaker is known to have another.
      const [called] = this.#amongNamesakes(spot, spot.bearers);
      if (called && (belief.length === 0 || belief[0]?.referent === called.referent))
        return [called];
    }
    if (belief.length > 0 && !spot.sameAs) return belief;
    if (!spot.sameAs)
      belief =
        spot.role === 'vocative' ? (this.#turnOf(spot)?.addressee ?? []) : this.#rank(spot, owners);
    if (first && first.chance > 0.5 && (spot.sameAs || belief[0]?.referent.origin === spot)) {
      const relatives = this.#relatives.get(first.referent) ?? new Map<string, Belief>();
      const settled = belief
        .slice(0, 1)
        .map(({ referent }) => ({ referent, chance: kin ? TRUST.kin : TRUST.role }));
      this.#relatives.set(first.referent, relatives.set(key, settled));
    }
    return belief;
  }

  /** Puts a pronoun or a description to its ranking model. */
  #rank(spot: Spot, owners?: Belief): Belief {
    const discourse = this.#discourse;
    const ahead = this.spots
      .slice(this.#cursor + 1, this.#cursor + 4)
      .find(
        (next) =>
          next.form === 'name' &&
          next.head > spot.head &&
          next.sentence === spot.sentence &&
          next.quotation === spot.quotation,
      );
    const namedAhead = discourse.byName(ahead);
    const others = [
      discourse.narrator ? undefined : discourse.viewpoint,
      namedAhead[0]?.referent,
      spot.article && this.#withNoun.get(spot.word),
    ];
    const candidates = gatherCandidates(discourse, spot, others);
    const context = new Features();
    describeSentence(discourse, spot, context, candidates);
    mark(candidates, ahead?.role === 'subject' ? 'subject-ahead' : 'named-ahead', namedAhead);
    mark(candidates, 'is-owner', owners);
    const tagged = this.#tagged.get(spot);
    context.add('is-tag', tagged !== undefined);
    if (tagged !== undefined) describeConversation(discourse, tagged, context, candidates);
    const turn = discourse.turns.at(-1);
    if (spot.quotation >= 0) {
      mark(candidates, 'is-speaker', turn?.speaker);
      mark(candidates, 'is-addressee', turn?.addressee);
    } else if (turn && spot.paragraph - turn.speech.lastParagraph < 2) {
      const own = spot.paragraph === turn.speech.lastParagraph;
      mark(candidates, own ? 'speaker-here' : 'speaker-before', turn.speaker);
      mark(candidates, own ? 'addressee-here' : 'addressee-before', turn.addressee);
    }
    if (spot.article) describeNoun(discourse, spot, context, candidates);
    const { belief, otherwise } = this.#ask(
      spot.article ? 'description' : 'pronoun',
      spot.head,
      context,
      candidates,
    );
    return otherwise > (belief[0]?.chance ?? 0)
      ? pooled(belief, this.#newcomer(spot, otherwise))
      : belief;
  }

  #openSpeech(index: number): void {
    const { speeches, turns } = this.#discourse;
    const speech = speeches[index];
    if (!speech) return;
    const running =
      turns.at(-1)?.speech.lastParagraph === speech.paragraph ? turns.at(-1) : undefined;
    const fellows = speeches
      .slice(index, index + 4)
      .filter(({ paragraph }) => paragraph === speech.paragraph);
    const tag = speech.tag ?? (running ? undefined : fellows.find((each) => each.tag)?.tag);
    let speaker: Belief;
    if (tag)
      speaker = scaled(this.beliefOf(tag), tag === speech.tag ? TRUST.tag : TRUST.sameParagraph);
    else speaker = running ? running.speaker : this.#rankParty('speaker', index, speech);
    const goesOn = running?.speaker[0]?.referent === speaker[0]?.referent ? running : undefined;
    const called =
      speech.vocative ??
      speech.hearer ??
      (goesOn ? undefined : fellows.find((each) => each.vocative)?.vocative);
    const turn: Turn = { speech, speaker, addressee: [] };
    this.turns.set(speech, turn);
    if (called) turn.addressee = scaled(this.beliefOf(called), TRUST.call);
    else turn.addressee = goesOn?.addressee ?? this.#rankParty('addressee', index, speech, speaker);
    if (goesOn) turns.pop();
    else for (const { referent, chance } of speaker) referent.spoken += chance;
    turns.push(turn);
  }

  /** Puts an untagged speech's speaker, or any speech's hearer, to its ranking model. */
  #rankParty(
    task: 'speaker' | 'addressee',
    index: number,
    speech: Speech,
    speaker?: Belief,
  ): Belief {
    const discourse = this.#discourse;
    const earlier = turnsBefore(discourse, speech);
    const beatBefore = this.beliefOf(speech.beatBefore);
    const beatAfter = speaker || speech.beatBefore ? [] : this.beliefOf(speech.beatAfter);
    const upcoming = discourse.speeches
      .slice(index + 1, index + 4)
      .flatMap(({ tag, vocative }) => [tag, vocative]);
    const likely = [
      beatAfter,
      ...earlier.map((turn) => turn.speaker),
      ...upcoming.map(discourse.byName),
    ];
    const others = [
      discourse.narrator ?? discourse.viewpoint,
      ...likely.map((belief) => belief[0]?.referent),
    ];
    const sentence = this.passage.tokens[speech.from]?.sentence ?? 0;
    const standpoint = { sentence, paragraph: speech.paragraph, quotation: -1, sex: undefined };
    const candidates = gatherCandidates(discourse, standpoint, others);
    const context = new Features();
    describeConversation(discourse, index, context, candidates);
    context.add('has-beat', beatBefore.length + beatAfter.length > 0);
    mark(candidates, 'beat-before', beatBefore);
    mark(candidates, 'beat-after', beatAfter);
    mark(candidates, 'is-speaker', speaker);
    const own = earlier.find((turn) => turn.speaker[0]?.referent === speaker?.[0]?.referent);
    if (speaker) mark(candidates, 'last-addressed-by-speaker', own?.addressee);
    return this.#ask(task, speech.from, context, candidates).belief;
  }
}

function isFollowedByVerb({ tokens }: Passage, { to }: Spot): boolean {
  return tokens[to]?.tag === 'VERB' || tokens[to]?.tag === 'AUX';
}
