import type { Project } from '../../../project/project';
import { mentionsIn, type Person, perScene, quotationAt, sentenceOf, sure } from '../../../prose';
import { isVerb } from '../../../prose/grammar/phrases';
import { sexesAgree } from '../../../prose/who/spot';
import { spanOfUse, type Use, usesIn } from '../../../style/spellings';
import { isCalledOut, isIntroduced, isSpoken, paragraphsBetween, tagsSpeech } from './own-name';
import { bearerOf, type Displacement, isStranger, usesOf } from './strangers';

const SPEAKS_OF_SELF = /^(?:i|me|my|yes|no)$/;

/** The speech beside a tag is an answer for oneself, and not a word put in for another. */
function answers(tag: Use): boolean {
  const { reading, from } = tag;
  const speech = [from - 2, from - 1].map((at) => quotationAt(reading, at)).find(Boolean);
  const words = reading.tokens.slice(speech?.from ?? 0, speech?.to ?? 0).map(({ word }) => word);
  return (
    words.some((word) => SPEAKS_OF_SELF.test(word)) && !words.some((word) => /^s?he$/.test(word))
  );
}

/** Somebody is called by name, and in the next paragraph another name answers. */
const exchangesIn = perScene((project, scene) => {
  const names = usesIn(project, scene).filter(({ name }) => name);
  return names.flatMap((tag, at) => {
    if (!tagsSpeech(tag) || !answers(tag)) return [];
    const [call, another] = names
      .slice(Math.max(0, at - 4), at)
      .filter((use) => paragraphsBetween(use, tag) === 1 && isCalledOut(use));
    if (!call || another) return [];
    const { to } = sentenceOf(tag.reading, tag.from);
    const isNamedInAnswer = names.some(
      (use) => use.text === call.text && paragraphsBetween(use, tag) === 0 && use.from < to,
    );
    return isNamedInAnswer ? [] : { call, tag };
  });
});

/** A paragraph opens on "her husband", and its speech is tagged with a name. */
const beatsIn = perScene((project, scene) =>
  usesIn(project, scene).flatMap((tag) => {
    if (!tag.name || !tagsSpeech(tag)) return [];
    const { reading } = tag;
    const own = reading.tokens[tag.from]?.sentence ?? 0;
    const [beat, earlier] = [reading.sentences[own - 1], reading.sentences[own - 2]];
    const { paragraph } = sentenceOf(reading, tag.from);
    if (beat?.paragraph !== paragraph || earlier?.paragraph === paragraph) return [];
    const actor = mentionsIn(reading, { from: beat.from, to: beat.from + 3 }).find(
      ({ form, to }) => form === 'relation' && isVerb(reading.tokens[to]),
    );
    const holder = actor && !quotationAt(reading, actor.head) && sure(actor.links[0]);
    return holder ? { tag, holder, span: spanOfUse({ scene, reading, ...actor }) } : [];
  }),
);

/** The uses of a name that arrives unintroduced in one scene, and may be that person's. */
function strayUses(project: Project, tag: Use, holder: Person): readonly Use[] | undefined {
  const stranger = bearerOf(project, tag.name);
  if (!holder.inCanon || !stranger || !isStranger(project, stranger)) return undefined;
  const uses = usesOf(project, stranger);
  // Somebody who is known by one name may well have another.
  const isFullyNamed = holder.name.includes(' ') && !tag.name?.titles.length;
  const isOwn = uses.some((use) => use.scene !== tag.scene || isIntroduced(use));
  return isFullyNamed && sexesAgree(holder.sex, stranger.sex) && !isOwn ? uses : undefined;
}

/** A stranger who speaks for the relative whom the paragraph is about. */
export function placesInBeats(project: Project): Displacement[] {
  return project.scenes.flatMap((scene) =>
    beatsIn(project, scene).flatMap(({ tag, holder, span }) => {
      const uses = strayUses(project, tag, holder);
      const reason = (name: string) => `speaks where it is ${name} who acts`;
      return uses?.length === 1
        ? { scene, uses, holder, reason, related: [{ span, label: 'Who acts' }] }
        : [];
    }),
  );
}

/** A stranger who answers to a known person's name, in a scene that never shows that person. */
export function placesInTalk(project: Project): Displacement[] {
  return project.scenes.flatMap((scene) =>
    exchangesIn(project, scene).flatMap(({ call, tag }) => {
      const holder = bearerOf(project, call.name);
      const uses = holder && holder !== tag.reading.viewpoint && strayUses(project, tag, holder);
      const isShown = (use: Use) => use.scene === scene && !isSpoken(use);
      if (!uses || usesOf(project, holder).some(isShown)) return [];
      const reason = (name: string) => `answers when ${name} is spoken to`;
      return {
        scene,
        uses,
        holder,
        reason,
        related: [{ span: spanOfUse(call), label: 'Spoken to' }],
      };
    }),
  );
}
