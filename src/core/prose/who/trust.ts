import type { Belief, Referent } from './belief';
import { Candidate, describeStanding } from './candidates';
import type { Discourse } from './discourse';
import { numbered } from './feature-names';
import { Features, TASKS, type Ranker } from './ranker';

const MOST_CHANCE = 0.998;
const ASKED_AS = numbered('asked-as', 5);

const isAtHand = ({ narrated, billing, spoken }: Referent) => narrated + billing + spoken >= 1;

/**
 * A ranking model takes the links before it as settled, so one slip makes it sure of a whole run of
 * wrong answers. This second model weighs how far its choice stands from the last certain mention.
 */
export function calibrated(
  discourse: Discourse,
  asked: Ranker,
  token: number,
  belief: Belief,
  candidates: readonly Candidate[],
): Belief {
  const first = belief[0];
  if (!first || asked.task === 'identity') return belief;
  const { referent, chance } = first;
  const ranker = discourse.judge.rankers('trust', TASKS.indexOf(asked.task));
  const link = new Candidate(referent, ranker);
  const capped = Math.min(chance, MOST_CHANCE);
  const rivalsSinceNamed = discourse.rivalsOf(referent) - referent.rivalsWhenNamed;
  const rivals = candidates.filter((each) => each.referent !== referent && isAtHand(each.referent));
  describeStanding(link, discourse);
  link.add(ASKED_AS[asked.kind]);
  link.add('log-odds', Math.log(capped / (1 - capped)) / 2);
  link.add('runner-up', belief[1]?.chance ?? 0);
  link.add('doubt', Math.log1p(referent.doubt));
  link.add('doubt-of-last-link', 1 - referent.lastConfidence);
  link.add('doubt-of-last-turn', 1 - (discourse.turns.at(-1)?.speaker[0]?.confidence ?? 1));
  link.add('rivals-since-named', Math.log1p(Math.max(0, rivalsSinceNamed)));
  link.add('no-rival-since-named', rivalsSinceNamed <= 0);
  link.add('rivals-at-hand', Math.log1p(rivals.length));
  link.add('no-named-rival', !rivals.some((each) => each.referent.person.named));
  link.add('guessed-turns', Math.log1p(referent.guessedTurns));
  const alike = discourse.peopleOfScene.filter(
    (each) =>
      each !== referent &&
      each !== discourse.narrator &&
      each.sex === referent.sex &&
      each.billing >= 1,
  );
  link.add('alike-in-scene', Math.log1p(alike.length));
  link.add('first-pronoun', referent.pronouns < 0.5);
  const near = candidates.find((each) => each.referent === referent)?.near ?? 0;
  const nearestRival = (named: boolean) =>
    rivals.reduce(
      (most, each) => (each.referent.person.named === named ? Math.max(most, each.near) : most),
      0,
    );
  link.add('nearness', Math.log1p(near));
  link.add('nearness-of-named-rival', Math.log1p(nearestRival(true)));
  link.add('nearness-of-stranger', Math.log1p(nearestRival(false)));
  link.add('doubt-of-anchor', 2 * (1 - referent.anchorConfidence));
  link.add('not-at-hand', !isAtHand(referent));
  const context = new Features(ranker);
  const confidence = discourse.weigh(asked.task, token, context, [link])[0] ?? 0;
  const room = Math.min(1, (1 - confidence) / (1 - chance));
  return belief.map((each) => ({
    referent: each.referent,
    chance: each.chance,
    confidence: each === first ? confidence : Math.min(confidence, each.chance * room),
  }));
}
