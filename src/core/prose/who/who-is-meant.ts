import { countWhile } from '../lookup';
import type { Link, Mention, Passage, Reading } from '../reading';
import { anchoredBeliefs } from './anchors';
import type { Belief } from './belief';
import { Discourse, type Judge } from './discourse';
import { hindsightOf } from './identity';
import { rankersOf } from './ranker';
import { beliefOf } from './resolve-mention';
import { takeTurn } from './resolve-speech';
import type { Roster } from './roster';
import { findSpots } from './spots';
import { voiceOf, type Frame } from './voice';
import weights from './weights.json';

const trainedJudge: Judge = { rankers: rankersOf(weights) };

const MOST_CONFIDENCE = 0.99;
const DROPPED_SUBJECT = { entry: 0.95, diarist: 0.8 };

function linksOf(belief: Belief): Link[] {
  return belief.map(({ referent, confidence }) => ({
    person: referent.person,
    confidence: Math.min(MOST_CONFIDENCE, confidence),
  }));
}

function walkThrough(discourse: Discourse): void {
  let next = 0;
  const mentionsBefore = (token: number) => {
    for (
      let spot = discourse.spots[next];
      spot && spot.head < token;
      spot = discourse.spots[++next]
    ) {
      discourse.remember(spot, beliefOf(discourse, spot));
    }
  };
  for (const speech of discourse.speeches) {
    mentionsBefore(speech.from);
    takeTurn(discourse, speech);
  }
  mentionsBefore(Infinity);
}

/** Settles who is meant by each mention and who speaks each quotation. Training passes `judge`. */
export function readPeople(
  passage: Passage,
  roster: Roster,
  frame: Frame,
  judge = trainedJudge,
): Reading {
  const spots = findSpots(passage, roster);
  const voice = voiceOf(spots, frame);
  const discourse = new Discourse(passage, spots, roster, voice, judge);
  walkThrough(discourse);
  const withHindsight = hindsightOf(discourse);
  const beliefs = anchoredBeliefs(discourse);
  const mentions = spots.map((spot): Mention => ({
    from: spot.from,
    to: spot.to,
    head: spot.head,
    form: spot.form,
    possessive: spot.role === 'possessor',
    links: linksOf(withHindsight(beliefs.get(spot) ?? [])),
    owner: undefined,
  }));
  spots.forEach(({ owner }, at) => {
    const mention = mentions[at];
    if (owner && mention)
      mention.owner = mentions[countWhile(spots, ({ head }) => head < owner.head)];
  });
  const diarist = voice.narrates ? voice.self?.person : undefined;
  const implied = voice.entry ?? diarist;
  return {
    text: passage.text,
    tokens: passage.tokens,
    sentences: passage.sentences,
    passage,
    mentions,
    quotations: discourse.turns.map(({ speech, speaker, addressee }) => ({
      from: speech.from,
      to: speech.to,
      speaker: linksOf(withHindsight(speaker))[0],
      addressee: linksOf(withHindsight(addressee))[0],
    })),
    viewpoint: voice.viewpoint,
    implied: implied && {
      person: implied,
      confidence: DROPPED_SUBJECT[voice.entry ? 'entry' : 'diarist'],
    },
  };
}
