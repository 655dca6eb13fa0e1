import type { Link, Mention, Passage, Reading } from '../reading';
import type { Belief } from './discourse';
import { rankerOf } from './ranker';
import { Resolver, type Judge } from './resolver';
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
};

const trainedJudge: Judge = ({ task, context, options }) => RANKERS[task](context, options);

const DROPPED_SUBJECT = { entry: 0.95, diarist: 0.8 };

function linksOf(belief: Belief): Link[] {
  return belief.map(({ referent, chance }) => ({
    person: referent.person,
    confidence: Math.min(1, chance),
  }));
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
  const resolver = new Resolver(passage, spots, roster, voice, judge);
  const mentions = new Map<Spot, Mention>();
  for (const spot of spots) {
    const { from, to, head, form, role } = spot;
    const links = linksOf(resolver.beliefOf(spot));
    mentions.set(spot, { from, to, head, form, possessive: role === 'possessor', links });
  }
  for (const [{ owner }, mention] of mentions) if (owner) mention.owner = mentions.get(owner);
  const diarist = voice.narrates ? voice.self?.person : undefined;
  const implied = voice.entry ?? diarist;
  return {
    ...passage,
    mentions: [...mentions.values()],
    quotations: [...resolver.turns.values()].map(({ speech, speaker, addressee }) => ({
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
