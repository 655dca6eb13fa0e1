import { scaled, TRUST, type Belief } from './belief';
import { gatherCandidates, mark } from './candidates';
import { describeConversation, turnsBefore } from './conversation';
import type { Discourse, Turn } from './discourse';
import { Features } from './ranker';
import { beliefOf } from './resolve-mention';
import type { Speech } from './speech';
import { sexesAgree } from './spot';

/** Whether a speech follows straight on in a talk that, as far as can be seen, is between two. */
function isDuologue(discourse: Discourse, index: number, speech: Speech, earlier: Turn[]): boolean {
  if (earlier[0]?.speech.lastParagraph !== speech.paragraph - 1) return false;
  const parties = new Set(earlier.map(({ speaker }) => speaker[0]?.referent));
  for (const { tag } of discourse.speeches.slice(index + 1, index + 5))
    parties.add(discourse.byName(tag)[0]?.referent);
  parties.delete(undefined);
  return parties.size <= 2;
}

/** `Odile put down the oar. “Enough.”`: by custom, whoever alone acts in a paragraph speaks in it. */
function loneActor({ history }: Discourse, speech: Speech): Belief | undefined {
  const actors = history
    .slice(-8)
    .filter(({ spot }) => spot.paragraph === speech.paragraph)
    .filter(({ spot }) => spot.role === 'subject' || spot.ownsSubject);
  const last = actors.at(-1)?.belief;
  return actors.every(({ belief }) => belief[0]?.referent === last?.[0]?.referent)
    ? last
    : undefined;
}

/** Puts an untagged speech's speaker to its ranking model or, given the speaker, its hearer. */
function ranked(discourse: Discourse, index: number, speech: Speech, speaker?: Belief): Belief {
  const earlier = turnsBefore(discourse, speech);
  const beatBefore = speaker ? [] : beliefOf(discourse, speech.beatBefore);
  // A pronoun that follows the speech gives only the speaker's sex; it is settled by the speaker.
  const after = speaker || speech.beatBefore ? undefined : speech.beatAfter;
  const beatAfter = after?.form === 'pronoun' ? [] : beliefOf(discourse, after);
  const likely = [
    beatBefore,
    beatAfter,
    discourse.calledIn(speech),
    ...earlier.map((turn) => turn.speaker),
  ];
  for (const { tag, vocative } of discourse.speeches.slice(index + 1, index + 4))
    likely.push(discourse.byName(tag), discourse.byName(vocative));
  const ranker = discourse.judge.rankers(
    speaker ? 'addressee' : 'speaker',
    !speaker && speech.beatBefore ? 2 : isDuologue(discourse, index, speech, earlier) ? 1 : 0,
  );
  const candidates = gatherCandidates(
    discourse,
    ranker,
    {
      sentence: discourse.passage.tokens[speech.from]?.sentence ?? 0,
      paragraph: speech.paragraph,
      quotation: -1,
      sex: undefined,
    },
    [discourse.narrator ?? discourse.viewpoint, ...likely.map((belief) => belief[0]?.referent)],
  );
  const context = new Features(ranker);
  describeConversation(discourse, index, context, candidates);
  mark(candidates, 'beat-before', beatBefore);
  mark(candidates, 'beat-after', beatAfter);
  if (!speaker) mark(candidates, 'acts-alone', loneActor(discourse, speech));
  // A paragraph that opens with one short act of somebody's is theirs, whoever's turn it is.
  const beat = speech.beatBefore;
  if (beat && discourse.passage.sentences[beat.sentence - 1]?.paragraph !== speech.paragraph)
    mark(candidates, 'opening-beat', beatBefore);
  context.add('has-beat', speech.beatBefore !== undefined);
  for (const each of candidates) {
    each.add(
      'other-sex-than-beat',
      after?.form === 'pronoun' &&
        (!sexesAgree(each.referent.sex, after.sex) || each.referent === discourse.narrator),
    );
  }
  if (speaker) {
    const own = earlier.find((turn) => turn.speaker[0]?.referent === speaker[0]?.referent);
    mark(candidates, 'is-speaker', speaker);
    const fellows = discourse.history
      .slice(-6)
      .filter(({ spot }) => spot.paragraph === speech.paragraph && spot.quotation < 0);
    for (const { belief } of fellows) mark(candidates, 'in-own-paragraph', belief);
    mark(candidates, 'last-addressed-by-speaker', own?.addressee);
    mark(
      candidates,
      'last-other-speaker',
      earlier.find((turn) => turn.speaker[0]?.referent !== speaker[0]?.referent)?.speaker,
    );
  }
  return discourse.ask(speech.from, context, candidates).belief;
}

/** Settles who speaks the next quotation, and to whom. */
export function takeTurn(discourse: Discourse, speech: Speech): void {
  const { speeches, turns, conversation } = discourse;
  const index = turns.length;
  // A shared name is settled first, as it tells who is not speaking.
  beliefOf(discourse, speech.vocative?.form === 'name' ? speech.vocative : undefined);
  const last = turns.at(-1);
  const running = last?.speech.lastParagraph === speech.paragraph ? last : undefined;
  const fellows = speeches
    .slice(index, index + 4)
    .filter(({ paragraph }) => paragraph === speech.paragraph);
  const tag = speech.tag ?? (running ? undefined : fellows.find((each) => each.tag)?.tag);
  let speaker: Belief;
  if (tag)
    speaker = scaled(
      beliefOf(discourse, tag),
      tag === speech.tag ? TRUST.tag : TRUST.sameParagraph,
    );
  else if (speech.anonymous) speaker = [];
  else speaker = running?.speaker ?? ranked(discourse, index, speech);

  const goesOn = running?.speaker[0]?.referent === speaker[0]?.referent ? running : undefined;
  const called =
    speech.vocative ??
    speech.hearer ??
    (goesOn ? undefined : fellows.find((each) => each.vocative)?.vocative);
  const turn: Turn = { speech, speaker, addressee: [] };
  turns.push(turn);
  turn.addressee = called
    ? scaled(beliefOf(discourse, called), TRUST.call)
    : (goesOn?.addressee ?? ranked(discourse, index, speech, speaker));
  if (goesOn) conversation.pop();
  else for (const { referent, chance } of speaker) referent.spoken += chance;
  if (speaker[0] && !goesOn)
    speaker[0].referent.guessedTurns = tag ? 0 : speaker[0].referent.guessedTurns + 1;
  conversation.push(turn);
}
