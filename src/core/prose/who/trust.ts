import type { Belief, Referent } from './belief';
import type { Discourse } from './discourse';
import { Features, type Ranker, type Task } from './ranker';

const KINDS: readonly Task[] = ['pronoun', 'description', 'speaker', 'addressee'];
const MOST_CHANCE = 0.998;
const MOST_CONFIDENCE = 0.99;

function describeLink(
  discourse: Discourse,
  ranker: Ranker,
  referent: Referent,
  chance: number,
  rivals: number,
): Features {
  const features = new Features(ranker);
  const capped = Math.min(chance, MOST_CHANCE);
  const { person } = referent;
  const rivalsSinceNamed = discourse.rivalsOf(referent) - referent.rivalsWhenNamed;
  features.add('log-odds', Math.log(capped / (1 - capped)) / 2);
  features.add('doubt', Math.log1p(referent.doubt));

  features.add('rivals-since-named', Math.log1p(Math.max(0, rivalsSinceNamed)));
  features.add('no-rival-since-named', rivalsSinceNamed <= 0);
  features.add('no-named-rival', rivals === 0);
  features.add('guessed-turns', Math.log1p(referent.guessedTurns));
  features.add('named', person.named);

  features.add('viewpoint', referent === discourse.viewpoint);
  return features;
}

/**
 * A ranking model takes the links before it as settled, so one slip makes it sure of a whole run of
 * wrong answers. This second model weighs how far its choice stands from the last certain mention.
 */
export function calibrated(
  discourse: Discourse,
  task: Task,
  token: number,
  belief: Belief,
  candidates: readonly { referent: Referent }[],
): Belief {
  const first = belief[0];
  if (!first) return belief;
  const rivals = candidates.filter(
    ({ referent }) => referent !== first.referent && referent.person.named,
  );
  const ranker = discourse.judge.rankers('trust', KINDS.indexOf(task));
  const link = describeLink(discourse, ranker, first.referent, first.chance, rivals.length);
  const otherwise = new Features(ranker);
  otherwise.add('somebody-else');
  const options = [link, otherwise];
  const trust = discourse.weigh({ about: task, token, candidates: [first], options })[0] ?? 0;
  const confidence = Math.min(trust, MOST_CONFIDENCE);
  const room = Math.min(1, (1 - confidence) / (1 - first.chance));
  return belief.map((each) => ({
    referent: each.referent,
    chance: each.chance,
    confidence: each === first ? confidence : Math.min(confidence, each.chance * room),
  }));
}
