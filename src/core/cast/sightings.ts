import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { mentionsIn, perScene, readingOf, spanOf } from '../prose';
import { type PeopleClaims, peopleClaimsOf } from '../prose/claims/people';
import type { Candidates, PersonClaim } from '../prose/claims/people/person-claim';
import { type Link, type Person, type Reading, SURE } from '../prose/reading';
import { sumOf } from '../text/grouping';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { unwrapped } from '../text/wording';
import type { Citation } from './notes';

/** A claim of the manuscript, and where it is made. */
export interface Sighting<Claim = PersonClaim<string, unknown>> {
  claim: Claim;
  scene: Scene;
  reading: Reading;
  span: Span;
  words: string;
}

export function sightingOf<Claim extends PersonClaim<string, unknown>>(
  scene: Scene,
  reading: Reading,
  claim: Claim,
): Sighting<Claim> {
  const words = unwrapped(reading.text, claim.range);
  return { claim, scene, reading, span: spanOf(scene, claim.range), words };
}

function sightingsOf<Kind extends keyof PeopleClaims>(kind: Kind) {
  const inScene = perScene((project, scene) => {
    const reading = readingOf(project, scene);
    const claims: readonly PeopleClaims[Kind][number][] = peopleClaimsOf(reading)[kind];
    return claims.map((claim) => sightingOf(scene, reading, claim));
  });
  return memoised((project: Project) => project.scenes.flatMap((scene) => inScene(project, scene)));
}

/** The whole book's claims of each kind, in reading order. */
export const sightings = {
  looks: sightingsOf('looks'),
  marks: sightingsOf('marks'),
  ages: sightingsOf('ages'),
  kin: sightingsOf('kin'),
  deaths: sightingsOf('deaths'),
  noKin: sightingsOf('noKin'),
};

/** The narration of a plainly told scene says that it is so. */
export function isNarrated({ claim, scene }: Sighting): boolean {
  return claim.mood === 'asserted' && !claim.speech && scene.telling === 'plain';
}

/** `isNarrated`, or it remembers that it was so. */
export function isNarratedOrRecalled({ claim, scene }: Sighting): boolean {
  return /^(asserted|remembered)$/.test(claim.mood) && !claim.speech && scene.telling === 'plain';
}

/** The one person who is meant, if that is sure and they can be followed from scene to scene. */
export function surePerson(candidates: Candidates): Person | undefined {
  const [first] = candidates;
  return first && first.confidence >= SURE && first.person.named ? first.person : undefined;
}

/** How a claim stands to canon, if it is about a given person. Undefined where canon is silent. */
export type Ruling<Fact> = { agrees: boolean; fact: Fact } | undefined;

/** A passage, weighed against canon. */
export interface Testimony<Claim = PersonClaim<string, unknown>, Fact extends Citation = Citation> {
  sighting: Sighting<Claim>;
  person: Person;
  /** `unsure` may be about somebody else; `new` is what canon is silent on. */
  verdict: 'agrees' | 'disagrees' | 'unsure' | 'new';
  fact: Fact | undefined;
}

/** Below this a candidate is too unlikely to name in a finding, however the others stand. */
const LIKELY = 0.45;
/** A candidate this likely, whom the words fit, explains them. */
const PLAUSIBLE = 0.04;

/** Below this, a passage that fits somebody else at hand is taken to be about them. */
export const BEYOND_DOUBT = 0.9;

/** What is left of the likelihood that nobody listed is meant, once a passage describes somebody. */
const UNLISTED = 0.35;

/** A pronoun may stand for nobody whom the reader knows, but one with hair or an age seldom does. */
export function settled(candidates: Candidates): Candidates {
  const listed = Math.min(
    1,
    sumOf(candidates, ({ confidence }) => confidence),
  );
  const total = listed + UNLISTED * (1 - listed);
  return candidates.map((link) => ({ ...link, confidence: link.confidence / total }));
}

/** The people who are surely spoken of within `reach` tokens before a claim, and half that after. */
export function peopleNear({ claim, reading }: Sighting, reach: number): Person[] {
  const range = { from: claim.tokens.from - reach, to: claim.tokens.to + reach / 2 };
  const people = mentionsIn(reading, range)
    .filter(({ head }) => head < claim.tokens.from || head >= claim.tokens.to)
    .flatMap(({ links }) => surePerson(links) ?? []);
  return [...new Map(people.map((person) => [person.name, person])).values()];
}

/**
 * It need not be sure which of two people is meant, if the words are wrong for both: so the
 * likelihoods of all whom they contradict are pooled.
 */
export function weigh<Claim, Fact extends Citation, Candidate extends Link>(
  sighting: Sighting<Claim>,
  candidates: readonly Candidate[],
  rule: (name: string, candidate: Candidate) => Ruling<Fact>,
): Testimony<Claim, Fact>[] {
  const rulings = candidates.map((link) => ({ ...link, ruling: rule(link.person.name, link) }));
  const fitting = rulings.find(
    ({ ruling, confidence }) => ruling?.agrees && confidence >= PLAUSIBLE,
  );
  const chosen = fitting ?? rulings[0];
  if (!chosen) return [];
  const { person, confidence, ruling } = chosen;
  const against = sumOf(rulings, (each) => (each.ruling?.agrees === false ? each.confidence : 0));
  const isSure = ruling
    ? confidence >= LIKELY && (ruling.agrees || against >= SURE)
    : confidence >= SURE;
  const verdict = !isSure ? 'unsure' : !ruling ? 'new' : ruling.agrees ? 'agrees' : 'disagrees';
  return [{ sighting, person, verdict, fact: ruling?.fact }];
}
