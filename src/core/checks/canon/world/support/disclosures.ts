import type { Project } from '../../../../project/project';
import {
  doersOf,
  objectOf,
  perScene,
  positionsOf,
  quotationAt,
  rangeOf,
  readingOf,
  sure,
} from '../../../../prose';
import {
  isAnothersDeed,
  isInterrupted,
  isKinOf,
  isOfTheirs,
  isOtherwiseCompleted,
  isOtherSense,
  isSaidOf,
} from '../../../../prose/claims/conduct/predication';
import { cue } from '../../../../prose/claims/conduct/cues';
import { type Fact, type Notion, positionsOfNotion } from '../../../../prose/claims/conduct/facts';
import {
  type Likeness,
  likenessesOf,
  placesOfPerson,
} from '../../../../prose/claims/conduct/likeness';
import {
  around,
  indexesIn,
  isTagged,
  isWord,
  only,
  paragraphAround,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../prose/reading';
import { hasTarget, isSpeltOut } from '../../../../prose/claims/conduct/spelt-out';
import { groupedBy } from '../../../../text/grouping';
import { comesBefore } from './moments';
import { shareOf } from './rarity';
import { type Secret, secretsOf } from './secrets';
import { plainScenes, type ReadScene, type Sighting } from './sightings';
import { DOUBT_REACH, isStated } from './stating';
import { isOmniscient, type Voice, voiceOf } from './voices';

/** The share of a fact that a passage must have: less if it says "she knew". */
const ENOUGH = { outright: 0.4, inPassing: 0.5 };
const ENOUGH_WITHOUT_CRUX = { outright: 0.55, inPassing: 0.75 };
/** Words that meet this often before the secret is out are the book's ordinary talk. */
const MOST_IN_PASSING = 2;

interface Disclosure extends Sighting {
  voice: Voice;
}

interface Grounds {
  share: number;
  voice: Voice;
  /** One of its words is in the book from the discovery on, and in no other passage before. */
  isNews: () => boolean;
}

/** "Tom is writing for me" is not "Tom wrote the letter". */
function lacksItsObject(reading: Reading, crux: number, { notions, active, lead }: Fact): boolean {
  if (lead && isTagged(reading, crux, 'NOUN')) return true;
  const isBare = active && isTagged(reading, crux, 'VERB') && !objectOf(reading, crux);
  return notions.filter(({ commonplace }) => !commonplace).length > (isBare ? 1 : 2);
}

function tellsFact(reading: Reading, fact: Fact, likeness: Likeness, grounds: Grounds): boolean {
  const { places, words, crux, subject } = likeness;
  const { share, voice, isNews } = grounds;
  if (voice === 'inPassing' && !isSpeltOut(reading, fact, likeness)) return false;
  if (words === 1 && fact.hasTarget && !hasTarget(reading, crux ?? 0)) return false;
  if (crux === undefined) {
    const hasTheRest =
      share >= ENOUGH_WITHOUT_CRUX[voice] && places.size > 2 && subject !== undefined;
    return (hasTheRest && words > 1) || (words > 2 && isNews());
  }
  if (isOtherwiseCompleted(reading, likeness, fact)) return false;
  if (fact.active && subject !== undefined && subject < crux && isInterrupted(reading, likeness))
    return false;
  if (isOfTheirs(reading, likeness)) return false;
  // Said to be known, the subject and two of its words need no closer reading.
  const isEmphatic =
    voice === 'outright' && words > 1 && (!fact.active || (subject ?? crux) < crux);
  if (isEmphatic) return true;
  if (fact.kinship) return isKinOf(reading, likeness, fact) || (voice === 'outright' && isNews());
  if (isOtherSense(reading, likeness, fact)) return false;
  if (share < ENOUGH[voice] && !(words > 1 && isNews())) return false;
  if (voice === 'inPassing') {
    // "They sell your house" is not "the house was sold".
    const token = reading.tokens[crux];
    const isGeneral =
      fact.past && token?.tag === 'VERB' && token.word === token.lemma && !/t$/.test(token.word);
    const isHoped = cue.hoping.firstIn(reading, paragraphAround(reading, crux, DOUBT_REACH));
    if (isGeneral || isHoped || fact.notions.every(({ commonplace }) => commonplace)) return false;
  }
  if (isSaidOf(reading, likeness, fact))
    return voice === 'outright' || words > 1 || !lacksItsObject(reading, crux, fact);
  const isClose = share >= ENOUGH_WITHOUT_CRUX.inPassing && words > 1;
  if (isAnothersDeed(reading, likeness, fact))
    return isClose && subject !== undefined && subject > crux && isNews();
  if (voice === 'outright') return words > 1 || (subject !== undefined && isNews());
  if (subject === undefined) return words > 2 || (words > 1 && isNews());
  return (places.size > 2 && (isClose || !fact.subject)) || (words > 1 && isNews());
}

/** "Knew about the cave" gives a topic away, and so does every word of it. */
function tellsTopic(
  reading: Reading,
  secret: Secret,
  likeness: Likeness,
  grounds: Grounds,
): boolean {
  const opening = wordAt(secret.reading, secret.fact.from);
  const { from } = likeness.extent;
  const knowsOfIt = indexesIn({ from: from - 6, to: from }).some(
    (at) => isWord(reading, at, 'know') && isWord(reading, at + 1, 'about', 'of', 'all', opening),
  );
  const isWhole = grounds.share === 1 && likeness.places.size > 1 && !/^wh|^how$/.test(opening);
  // "Learns who set the fire" is given away by knowing that anybody in particular did.
  const { crux, words } = likeness;
  const namesWho =
    opening === 'who' &&
    crux !== undefined &&
    words > 1 &&
    !isWord(reading, crux - 1, 'be') &&
    sure(doersOf(reading, crux)[0])?.named;
  return (
    (!!namesWho && grounds.voice === 'outright') ||
    (knowsOfIt && grounds.voice === 'outright' && grounds.share >= ENOUGH.outright) ||
    isWhole
  );
}

/** "She knew he was the one who…", where the notes name the culprit. */
function accusationIn(
  project: Project,
  read: ReadScene,
  secret: Secret,
  fact: Fact,
): Disclosure | undefined {
  const { reading } = read;
  const { subject, crux, active } = fact;
  if (!subject || secret.form !== 'that' || (crux && !(active && crux.echoes.length > 0)))
    return undefined;
  for (const { from, to } of cue.culprits.allIn(reading)) {
    const at = placesOfPerson(reading, { from: from - 4, to: from }, subject).at(-1);
    const isKnown =
      at !== undefined &&
      voiceOf(reading, at, secret.learner, isOmniscient(project)) === 'outright' &&
      isStated(reading, { from: at, to }, from, fact);
    if (isKnown) return { ...read, voice: 'outright', range: rangeOf(reading, { from: at, to }) };
  }
  return undefined;
}

/** Somebody says a name that they have yet to learn. */
function namingIn(read: ReadScene, { learner }: Secret, { name }: Fact): Disclosure | undefined {
  const { reading } = read;
  const isTheirs = (at: number) => sure(quotationAt(reading, at)?.speaker)?.name === learner;
  const at = name === undefined ? undefined : positionsOf(reading, [name]).find(isTheirs);
  return at === undefined
    ? undefined
    : { ...read, voice: 'inPassing', range: rangeOf(reading, only(at)) };
}

/** A sentence that states some of a fact, in the voice of one who should not know it yet. */
interface Candidate {
  fact: Fact;
  read: ReadScene;
  likeness: Likeness;
  voice: Voice;
}

function candidatesOf(project: Project, read: ReadScene, secret: Secret, fact: Fact): Candidate[] {
  const { scene, reading } = read;
  const isEarlier = comesBefore(scene, secret.learned);
  if (!isEarlier && scene.order !== secret.learned.scene?.order) return [];
  return likenessesOf(fact)(reading).flatMap((likeness) => {
    const { crux, extent, words } = likeness;
    if (crux === undefined && words < 2 && secret.form === 'that') return [];
    // In the scene of the discovery, only "had known for weeks" is too soon.
    if (!isEarlier && !cue.longKnown.firstIn(reading, around(reading, extent.from, DOUBT_REACH)))
      return [];
    const anchor = crux ?? extent.to - 1;
    const voice = voiceOf(reading, anchor, secret.learner, isOmniscient(project));
    return voice && isStated(reading, extent, anchor, fact)
      ? { fact, read, likeness, voice: isEarlier ? voice : 'outright' }
      : [];
  });
}

const evidenceIn = perScene((project, scene) => {
  const read = { scene, reading: readingOf(project, scene) };
  return secretsOf(project).flatMap((secret) =>
    secret.facts.flatMap((fact) => {
      const candidates = candidatesOf(project, read, secret, fact);
      const plain = comesBefore(scene, secret.learned)
        ? (accusationIn(project, read, secret, fact) ?? namingIn(read, secret, fact))
        : undefined;
      return candidates.length > 0 || plain ? { secret, fact, candidates, plain } : [];
    }),
  );
});

function discloses(
  project: Project,
  secret: Secret,
  { fact, read, likeness, voice }: Candidate,
): boolean {
  const share = shareOf(project, fact, likeness);
  const isNew = (notion: Notion) => {
    const uses = plainScenes(project).flatMap(({ scene, reading }) =>
      positionsOfNotion(notion)(reading).map(() => comesBefore(scene, secret.learned)),
    );
    return uses.length > 1 && uses.filter(Boolean).length === 1;
  };
  // People say all sorts of things of themselves.
  if (
    voice === 'inPassing' &&
    fact.subject?.name === secret.learner &&
    likeness.words < fact.notions.length
  )
    return false;
  const isNews = () =>
    fact.notions.some(
      (notion) => likeness.places.has(notion) && !notion.commonplace && isNew(notion),
    );
  const grounds = { share, voice, isNews };
  if (share < ENOUGH.outright) return false;
  return secret.form === 'about'
    ? tellsTopic(read.reading, secret, likeness, grounds)
    : tellsFact(read.reading, fact, likeness, grounds);
}

/** The passages in which people show that they know a secret before they learn it. */
export function disclosuresIn(project: Project): (Sighting & { secret: Secret })[] {
  const evidence = plainScenes(project).flatMap(({ scene }) => evidenceIn(project, scene));
  const bySecret = groupedBy(evidence, ({ secret }) => secret);
  return secretsOf(project).flatMap((secret) =>
    secret.facts.flatMap((fact) => {
      const found = (bySecret.get(secret) ?? []).flatMap(({ candidates, plain, fact: own }) => {
        if (own !== fact) return [];
        const first = candidates.find((candidate) => discloses(project, secret, candidate));
        if (!first) return plain ?? [];
        const { read, voice, likeness } = first;
        return { ...read, voice, range: rangeOf(read.reading, likeness.extent) };
      });
      const outright = found.filter(({ voice }) => voice === 'outright');
      const kept = found.length - outright.length > MOST_IN_PASSING ? outright : found;
      return kept.map((disclosure) => ({ ...disclosure, secret }));
    }),
  );
}
