import type { Project } from '../project/project';
import { clauseAround, kinWord, mentionAt, sentenceOf, stancesAt } from '../prose';
import type { KinClaim } from '../prose/claims/people/kin';
import { isOnStage } from '../prose/claims/people/life';
import { holds, wordAt, wordSet } from '../prose/claims/people/vocabulary';
import { suits } from '../prose/family/members';
import { type Kinsman, kinsmenOf } from './family';
import odds from './kin-odds.json';
import { distanceTo, othersBeside, partsIn } from './kin-owners';
import { wordsAbout } from './kin-topics';
import type { Sighting } from './sightings';

/** In tokens. */
const NEAR = 60;
const NOT_FAR = 250;
const BYGONE = wordSet('used ago always');

/** What the passage shows of the relative, whoever they are. */
export function settingOf(project: Project, sighting: Sighting<KinClaim>) {
  const { claim, reading } = sighting;
  const { start } = claim.value;
  const { to } = claim.tokens;
  const mention = mentionAt(reading, to - 1);
  const clause = clauseAround(reading, start);
  const lead = `${wordAt(reading, start - 2)} ${wordAt(reading, start - 1)}`;
  const isPaired =
    (/ (?:and|or)$/.test(lead) && !!mentionAt(reading, start - 2)) ||
    (/^(?:and|or)$/.test(wordAt(reading, to)) && !!kinWord(wordAt(reading, to + 1)));
  const stances = stancesAt(reading, to - 1);
  const sentence = sentenceOf(reading, start);
  const isPlaced =
    /^(?:in|from|back|over)$/.test(wordAt(reading, to)) &&
    [1, 2, 3].some((gap) => reading.tokens[to + gap]?.tag === 'PROPN');
  return {
    isHere: !claim.speech && !!mention && isOnStage(reading, mention),
    isPlaced,
    isPaired,
    isAway:
      isPaired || / (?:from|of|like|than|as)$|^(?:wrote|writes?|writing|letter) to$/.test(lead),
    /** It says what somebody is who has been spoken of or pointed out. */
    isShown: claim.subject.length > 0,
    isPointedOut: /^(?:this|that) (?:is|'s)$/.test(lead),
    isPast:
      claim.mood === 'remembered' ||
      stances.includes('earlier') ||
      stances.includes('habit') ||
      holds(reading, clause, BYGONE),
    /** Somebody whom canon does not know has just been named, and may be this relative. */
    hasStranger: [...partsIn(reading).values()].some(
      ({ person }) =>
        !person.inCanon &&
        !/^(?:Mrs?|Miss|Ms)\b/.test(person.name) &&
        suits(person, claim.value.sex) &&
        distanceTo(sighting, person.name) < NEAR / 2 &&
        kinsmenOf(project, person.name).length === 0,
    ),
    isOwning: wordAt(reading, to) === "'s",
    beside: othersBeside(sighting, clause),
    links: claim.subject.length > 0 ? claim.subject : (mention?.links ?? []),
    words: new Set(reading.tokens.slice(sentence.from, sentence.to).map(({ lemma }) => lemma)),
  };
}

export type Setting = ReturnType<typeof settingOf>;

/** How much the passage is about a relative: by their nearness, the reader's guess and its words. */
export function prominenceOf(
  project: Project,
  sighting: Sighting<KinClaim>,
  setting: Setting,
  { person }: Kinsman,
): number {
  if (setting.beside.has(person.name) || setting.isPlaced) return 0;
  const part = partsIn(sighting.reading).get(person.name);
  const distance = distanceTo(sighting, person.name);
  const nearness =
    distance < NEAR
      ? odds.near
      : distance < NOT_FAR
        ? odds.notFar
        : part
          ? odds.inScene
          : person.named
            ? odds.inBook
            : odds.nameless;
  const guess = setting.links.find((link) => link.person.name === person.name)?.confidence ?? 0;
  const shared = [...wordsAbout(project, person.name)].filter((word) => setting.words.has(word));
  const unseen = setting.isShown && !part && guess === 0 ? odds.offStage : 1;
  const staging = !setting.isHere ? unseen : part?.isOnStage ? odds.bothOnStage : odds.offStage;
  return (
    (nearness + odds.guessed * guess) * staging * odds.sharedWord ** Math.min(2, shared.length)
  );
}
