import { GENERIC_NOUNS, kinWord } from '../lexicon/lexicon';
import { countWhile } from '../lookup';
import { pooled, scaled, type Belief, type Referent } from './belief';
import { Candidate, describeStanding } from './candidates';
import type { Discourse } from './discourse';
import { ARTICLES, capped, namedBy, numbered, ROLES } from './feature-names';
import { couldBe, markFit } from './plausibility';
import { Features } from './ranker';
import { sexesAgree, type Spot } from './spot';

const ORIGIN = namedBy('origin', ARTICLES);
const ORIGIN_ROLE = namedBy('origin-role', ROLES);
const NEW_NAME = numbered('new-name-after', 3);
const INTRODUCES = /^(?:["']|am|'m|is|'s|me|called|named)$/;
/** A scene may name hundreds, and only those near a stranger are weighed. */
const MOST_CANDIDATES = 8;
const LONGEST_TRAIL = 40;
/** In sentences. */
const REACH_OF_NAMING = 4;
/** In paragraphs. */
const REACH_OF_PRESENCE = 4;
/** What is left of the chance that a newcomer is somebody who is there already. */
const ALREADY_THERE = 0.5;

/** The mentions for which somebody is the likeliest, in order. */
type Trails = ReadonlyMap<Referent, readonly Spot[]>;

function trailsOf({ history }: Discourse): Trails {
  const trails = new Map<Referent, Spot[]>();
  for (const { spot, belief } of history) {
    const referent = belief[0]?.referent;
    if (referent) (trails.get(referent) ?? trails.set(referent, []).get(referent))?.push(spot);
  }
  return trails;
}

function describeStranger(
  context: Features,
  stranger: Referent,
  origin: Spot,
  trail: readonly Spot[],
) {
  context.add(origin.article ? ORIGIN[origin.article] : 'origin-pronoun');
  context.add(ORIGIN_ROLE[origin.role]);
  context.add('origin-in-speech', origin.quotation >= 0);
  context.add('origin-described', origin.head - origin.from > 1);
  context.add('origin-opens-scene', origin.paragraph < 2);
  context.add('generic-noun', GENERIC_NOUNS.has(origin.word));
  context.add('kin-noun', kinWord(origin.word) !== undefined);
  context.add('mentions', Math.log(trail.length));
  context.add('stranger-speaks', Math.log1p(stranger.spoken));
  context.add('stranger-narrated', Math.log1p(stranger.narrated) / 2);
}

/** How the places where a person is named lie beside those where the stranger is spoken of. */
function describeTrails(candidate: Candidate, trail: readonly Spot[], theirs: readonly Spot[]) {
  const [origin, last] = [trail[0], trail.at(-1)];
  if (!origin || !last) return;
  const split = countWhile(theirs, ({ head }) => head < origin.head);
  const before = theirs[split - 1];
  const later = theirs.slice(split, split + LONGEST_TRAIL);
  const next = later.find(({ form }) => form === 'name');
  candidate.add('never-mentioned', theirs.length === 0);
  if (before) candidate.add('mentioned-before', 4 / (4 + origin.sentence - before.sentence));
  candidate.add(
    'narrated-before',
    theirs
      .slice(0, split)
      .slice(-LONGEST_TRAIL)
      .some(({ quotation }) => quotation < 0),
  );
  if (!next) return;
  const nearest = trail.findLast(({ head }) => head < next.head) ?? origin;
  candidate.add('named-after');
  candidate.add('named-soon-after', 3 / (3 + next.paragraph - nearest.paragraph));
  candidate.add('named-in-next-breath', next.sentence - nearest.sentence < 2);
  candidate.add('first-named-in-speech', next.quotation >= 0);
  const told = later.find(({ quotation }) => quotation < 0);
  candidate.add('takes-over', !!told && told.head > last.head);
  candidate.add(
    'overlaps',
    Math.log1p(trail.filter(({ head }) => head > (told?.head ?? Infinity)).length),
  );
  const sentences = new Set(trail.map(({ sentence }) => sentence));
  candidate.add(
    'shares-sentence',
    Math.log1p(later.filter(({ sentence }) => sentences.has(sentence)).length),
  );
}

/** What the talk around a stranger shows: they give their name, or are called by it. */
function describeTalk(
  discourse: Discourse,
  stranger: Referent,
  trail: readonly Spot[],
  candidates: Candidate[],
) {
  const { turns, passage } = discourse;
  const first = countWhile(turns, ({ speech }) => speech.to <= (trail[0]?.head ?? 0));
  const add = (referent: Referent | undefined, name: string) =>
    candidates.find((each) => each.referent === referent)?.add(name, 0.5);
  const end = (trail.at(-1)?.paragraph ?? 0) + 2;
  for (const { speech, speaker, addressee } of turns.slice(Math.max(0, first - 1), first + 12)) {
    if (speech.paragraph > end) break;
    const [speaks, hears] = [speaker, addressee].map((belief) => belief[0]?.referent === stranger);
    if (speaks) add(addressee[0]?.referent, 'spoken-to-by-stranger');
    if (hears) add(speaker[0]?.referent, 'speaks-to-stranger');
    for (const spot of speech.inside.slice(0, 6)) {
      const named = spot.form === 'name' ? discourse.byName(spot)[0]?.referent : undefined;
      if (!named) continue;
      const isGiven =
        INTRODUCES.test(passage.tokens[spot.from - 1]?.word ?? '') &&
        passage.tokens[spot.to]?.tag === 'PUNCT';
      if (isGiven) add(named, speaks ? 'gives-as-own-name' : 'name-is-given');
      if (spot.role === 'vocative') add(named, speaks ? 'called-by-stranger' : 'called-near');
      else if (speaks && !isGiven) add(named, 'named-by-stranger');
    }
  }
}

/** "…said the guard. His name was Corwen": the last whom that "his" can mean has been named. */
function namesTold({ history }: Discourse): Map<Referent, Belief> {
  const told = new Map<Referent, Belief>();
  history.forEach(({ spot, belief }, at) => {
    if (spot.form !== 'pronoun' || !spot.sameAs?.told) return;
    const before = history
      .slice(Math.max(0, at - LONGEST_TRAIL), at)
      .findLast(
        ({ spot: { form, quotation, sentence }, belief: [first] }) =>
          !form.endsWith('person') &&
          quotation === spot.quotation &&
          spot.sentence - sentence <= REACH_OF_NAMING &&
          sexesAgree(first?.referent.sex, spot.sex),
      );
    const last = before?.belief[0];
    if (last?.referent.origin && !last.referent.unreal)
      told.set(last.referent, scaled(belief, last.chance));
  });
  return told;
}

/** "A tall woman" is seldom somebody whom the narration has only just named. */
function isAlreadyThere(origin: Spot, theirs: readonly Spot[] = []): boolean {
  if (origin.article !== 'indefinite' || origin.quotation >= 0) return false;
  const passed = countWhile(theirs, ({ sentence }) => sentence < origin.sentence);
  return theirs
    .slice(Math.max(0, passed - LONGEST_TRAIL), passed)
    .some(
      ({ form, quotation, paragraph }) =>
        form === 'name' &&
        quotation < 0 &&
        paragraph < origin.paragraph &&
        origin.paragraph - paragraph <= REACH_OF_PRESENCE,
    );
}

function identityOf(
  discourse: Discourse,
  stranger: Referent,
  trails: Trails,
  people: readonly Referent[],
): Belief {
  const { origin } = stranger;
  const trail = trails.get(stranger)?.slice(0, LONGEST_TRAIL);
  if (!origin || !trail || stranger.unreal) return [];
  const firstHead = (referent: Referent) => trails.get(referent)?.[0]?.head ?? Infinity;
  const ranker = discourse.judge.rankers('identity', origin.form === 'pronoun' ? 1 : 0);
  const candidates = people
    .filter(
      (each) =>
        sexesAgree(each.sex, stranger.sex) &&
        couldBe(discourse, origin, each) &&
        (each !== discourse.narrator || origin.quotation >= 0),
    )
    .sort(
      (a, b) => Math.abs(firstHead(a) - origin.head) - Math.abs(firstHead(b) - origin.head) || 0,
    )
    .slice(0, MOST_CANDIDATES)
    .map((referent) => new Candidate(referent, ranker));
  const context = new Features(ranker);
  describeStranger(context, stranger, origin, trail);
  let newNames = 0;
  for (const candidate of candidates) {
    const { referent } = candidate;
    describeStanding(candidate, discourse);
    describeTrails(candidate, trail, trails.get(referent) ?? []);
    if (firstHead(referent) > origin.head && trails.has(referent))
      candidate.add(capped(NEW_NAME, newNames++));
    const [firstNamed] = trails.get(referent) ?? [];
    const lead = discourse.passage.tokens[(firstNamed?.from ?? 0) - 1]?.word ?? '';
    const isNear = Math.abs((firstNamed?.sentence ?? Infinity) - origin.sentence) < 4;
    candidate.add('is-introduced', isNear && /^(?:called|named|was|is)$/.test(lead));
    candidate.add('same-sex', !!stranger.sex && referent.sex === stranger.sex);
    markFit(discourse, origin, candidate);
    candidate.add('same-noun', referent.nouns.has(origin.word));
    candidate.add('speaks', Math.log1p(referent.spoken) / 2);
    candidate.add('only-candidate', candidates.length === 1);
  }
  describeTalk(discourse, stranger, trail, candidates);
  const { belief } = discourse.ask(origin.head, context, candidates);
  return pooled(
    ...belief.map((each) =>
      scaled([each], isAlreadyThere(origin, trails.get(each.referent)) ? ALREADY_THERE : 1),
    ),
  );
}

/**
 * A book describes people before it names them: "a tall girl" is Odile by the foot of the page. Once a
 * scene is read, this gives what turns a belief about such strangers into one about who they prove to be.
 */
export function hindsightOf(discourse: Discourse): (belief: Belief) => Belief {
  const trails = trailsOf(discourse);
  const people = discourse.peopleOfScene;
  const told = namesTold(discourse);
  const identities = new Map<Referent, Belief>();
  for (const stranger of trails.keys()) {
    const identity = told.get(stranger) ?? identityOf(discourse, stranger, trails, people);
    if (identity.length > 0) identities.set(stranger, identity);
  }
  return (belief) =>
    belief.some(({ referent }) => identities.has(referent))
      ? pooled(
          ...belief.flatMap(({ referent, chance, confidence }) => {
            const identity = identities.get(referent) ?? [];
            const rest = identity.reduce((left, each) => left - each.chance, 1);
            return [
              scaled(identity, chance, confidence),
              scaled([{ referent, chance, confidence }], rest),
            ];
          }),
        )
      : belief;
}
