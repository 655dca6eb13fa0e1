import type { Project } from '../../../project/project';
import { perScene, quotationAt, rosterOf, sentenceOf } from '../../../prose';
import { spanOfUse, type Use, usesIn } from '../../../style/spellings';
import { isCalledOut, isIntroduced, paragraphsBetween, tagsSpeech } from './own-name';
import { type Displacement, isStranger, usesOf } from './strangers';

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
    const { to } = sentenceOf(tag.reading, tag.from);
    const isNamedInAnswer = names.some(
      (use) => use.text === call?.text && paragraphsBetween(use, tag) === 0 && use.from < to,
    );
    return call && !another && !isNamedInAnswer ? { call, tag } : [];
  });
});

/** A stranger who answers to a known person's name, in a scene that never shows that person. */
export function placesInTalk(project: Project): Displacement[] {
  const personOf = ({ name }: Use) => name && rosterOf(project).named(name)[0]?.person;
  return project.scenes.flatMap((scene) =>
    exchangesIn(project, scene).flatMap(({ call, tag }) => {
      const [holder, stranger] = [personOf(call), personOf(tag)];
      if (!holder?.inCanon || !stranger || !isStranger(project, stranger)) return [];
      const uses = usesOf(project, stranger);
      const isShown = usesOf(project, holder).some(
        (use) => use.scene === scene && !quotationAt(use.reading, use.from),
      );
      // One may be called by a first name, and told of by a surname or a title.
      const isFullyNamed = holder.name.includes(' ') && !tag.name?.titles.length;
      const isOtherSex = holder.sex && stranger.sex && holder.sex !== stranger.sex;
      const isOwn = uses.some((use) => use.scene !== scene || isIntroduced(use));
      if (isShown || isOwn || isOtherSex || !isFullyNamed || holder === tag.reading.viewpoint)
        return [];
      return {
        scene,
        uses,
        holder,
        reason: (name: string) => `answers when ${name} is spoken to`,
        related: [{ span: spanOfUse(call), label: 'Spoken to' }],
      };
    }),
  );
}
