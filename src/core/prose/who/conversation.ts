import { mark, type Candidate } from './candidates';
import type { Discourse, Turn } from './discourse';
import { capped, numbered } from './feature-names';
import type { Features } from './ranker';
import type { Speech } from './speech';

const SPOKE = numbered('spoke-turns-back', 4);
const TURN_GAP = numbered('paragraphs-since-turn', 4);
const REACH = 16;
/** How many speeches either way an unbroken exchange is followed for its tags. */
const LONGEST_EXCHANGE = 12;

/** By whether a speech lies an even or an odd number of paragraphs away. */
const byParity = (stem: string) => numbered(stem, 2);
const SIGNS = [-1, 1].map((step) => {
  const side = step < 0 ? 'before' : 'after';
  return {
    step,
    tag: byParity(`tagged-${side}`),
    call: byParity(`called-${side}`),
    sex: byParity(`sex-of-tag-${side}`),
  };
});

/** The turns before this speech's own paragraph, the latest first. */
export function turnsBefore({ conversation }: Discourse, speech: Speech): Turn[] {
  const own = conversation.at(-1)?.speech.lastParagraph === speech.paragraph;
  return conversation.slice(-SPOKE.length - (own ? 1 : 0), own ? -1 : undefined).reverse();
}

/** Two people take turns by paragraph, so a tag far off in an unbroken exchange still tells. */
function describeExchange(discourse: Discourse, index: number, candidates: Candidate[]): void {
  const { speeches } = discourse;
  for (const signs of SIGNS) {
    let turns = 0;
    let weight = 1;
    for (
      let at = index + signs.step, count = 0;
      count < LONGEST_EXCHANGE;
      at += signs.step, count++
    ) {
      const other = speeches[at];
      const nearer = speeches[at - signs.step];
      if (!other || !nearer) break;
      const gap =
        signs.step < 0
          ? nearer.paragraph - other.lastParagraph
          : other.paragraph - nearer.lastParagraph;
      if (gap > 1) break;
      turns += gap;
      if (gap === 0 && turns > 0 && !other.tag === !nearer.tag) continue;
      const actor = other.tag ?? other.beatBefore;
      const named = discourse.byName(actor);
      mark(candidates, signs.tag[turns % 2], named, weight);
      mark(candidates, signs.call[turns % 2], discourse.calledIn(other), weight);
      if (actor?.sex && named.length === 0) {
        for (const each of candidates) {
          const fits = each.referent.sex === actor.sex && each.referent !== discourse.narrator;
          each.add(signs.sex[turns % 2], fits ? weight : each.referent.sex ? -weight : 0);
        }
      }
      weight *= actor ? 0.5 : 0.9;
    }
  }
}

function describeTurnsBefore(
  discourse: Discourse,
  speech: Speech,
  context: Features,
  candidates: Candidate[],
) {
  const earlier = turnsBefore(discourse, speech);
  const last = earlier[0];
  const gap = speech.paragraph - (last?.speech.lastParagraph ?? -Infinity) - 1;
  context.add(capped(TURN_GAP, gap));
  context.add(
    'follows-question',
    !!last && discourse.passage.tokens[last.speech.to - 2]?.word === '?',
  );
  earlier.forEach((turn, back) => mark(candidates, SPOKE[back], turn.speaker));
  mark(candidates, gap === 0 ? 'just-addressed' : 'was-addressed', last?.addressee);
  if (gap === 0) {
    mark(candidates, 'just-spoke', last?.speaker);
    const other = earlier.find((turn) => turn.speaker[0]?.referent !== last?.speaker[0]?.referent);
    mark(candidates, 'other-party', other?.speaker);
    mark(candidates, 'just-called', discourse.calledIn(last?.speech));
    const beforeLast = earlier[1];
    if (beforeLast?.speech.lastParagraph === speech.paragraph - 2)
      mark(candidates, 'alternates', beforeLast.speaker);
  } else {
    const lead = discourse.history
      .slice(-REACH)
      .filter(({ spot }) => spot.paragraph === speech.paragraph - 1 && spot.role === 'subject');
    mark(candidates, 'acted-in-paragraph-before', lead.at(-1)?.belief);
    mark(candidates, 'opened-paragraph-before', lead[0]?.belief);
  }
}

/** Where each candidate stands in the conversation around a speech. */
export function describeConversation(
  discourse: Discourse,
  index: number,
  context: Features,
  candidates: Candidate[],
): void {
  const speech = discourse.speeches[index];
  if (!speech) return;
  describeTurnsBefore(discourse, speech, context, candidates);
  describeExchange(discourse, index, candidates);
  context.add('asks', discourse.passage.tokens[speech.to - 2]?.word === '?');
  context.add('speech-length', Math.log(speech.to - speech.from) / 4);
  mark(candidates, 'called-here', discourse.calledIn(speech));
  const { kinCall } = speech;
  if (kinCall) {
    for (const each of candidates)
      each.add('has-kin-called', discourse.elders(each.referent.person, kinCall).length > 0);
  }
  const calledSex = speech.inside.find(({ role, sex }) => role === 'vocative' && sex)?.sex;
  for (const each of calledSex ? candidates : []) {
    each.add(
      each.referent.sex === calledSex ? 'sex-of-call' : 'other-sex-than-call',
      each.referent.sex !== undefined,
    );
  }
  const named = speech.inside
    .slice(0, REACH)
    .filter(({ form, role }) => form === 'name' && role !== 'vocative');
  for (const spot of named.slice(0, 2)) mark(candidates, 'named-here', discourse.byName(spot));
  const reaction = discourse
    .spotsFrom(speech.to, 4)
    .find(
      ({ paragraph, role, quotation }) =>
        paragraph === speech.lastParagraph + 1 && role === 'subject' && quotation < 0,
    );
  mark(candidates, 'acts-next', discourse.byName(reaction));
}
