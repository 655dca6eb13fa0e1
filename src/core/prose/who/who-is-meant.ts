import type { Link, Mention, Passage, Reading } from '../reading';
import type { Belief } from './belief';
import { Discourse, type Judge } from './discourse';
import { rankerOf } from './ranker';
import { beliefOf } from './resolve-mention';
import { takeTurn } from './resolve-speech';
import type { Roster } from './roster';
import type { Spot } from './spot';
import { findSpots } from './spots';
import { voiceOf, type Frame } from './voice';
import weights from './weights.json';

const RANKERS = {
  pronoun: rankerOf(weights.pronoun),
  description: rankerOf(weights.description),
  speaker: rankerOf(weights.speaker),
  addressee: rankerOf(weights.addressee),
  trust: rankerOf(weights.trust),
};

const trainedJudge: Judge = ({ task, kind, options }) => RANKERS[task](kind, options);

const DROPPED_SUBJECT = { entry: 0.95, diarist: 0.8 };

function linksOf(belief: Belief): Link[] {
  return belief.map(({ referent, confidence }) => ({
    person: referent.person,
    confidence: Math.min(1, confidence),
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
  const mentions = new Map<Spot, Mention>();
  for (const spot of spots) {
    const { from, to, head, form, role } = spot;
    const links = linksOf(beliefOf(discourse, spot));
    mentions.set(spot, { from, to, head, form, possessive: role === 'possessor', links });
  }
  for (const [{ owner }, mention] of mentions) if (owner) mention.owner = mentions.get(owner);
  const diarist = voice.narrates ? voice.self?.person : undefined;
  const implied = voice.entry ?? diarist;
  return {
    ...passage,
    passage,
    mentions: [...mentions.values()],
    quotations: discourse.turns.map(({ speech, speaker, addressee }) => ({
      from: speech.from,
      to: speech.to,
      speaker: linksOf(speaker)[0],
      addressee: linksOf(addressee)[0],
    })),
    viewpoint: voice.viewpoint,
    implied: implied && {
      person: implied,
      confidence: DROPPED_SUBJECT[voice.entry ? 'entry' : 'diarist'],
    },
  };
}
