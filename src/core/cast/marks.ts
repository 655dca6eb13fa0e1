import type { Character } from '../project/canon';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { rangeOf } from '../prose';
import { isSameLimb, isSamePlace, isWithin } from '../prose/claims/people/body';
import { isSameMotif } from '../prose/claims/people/mark-kinds';
import type { Mark, MarkClaim } from '../prose/claims/people/marks';
import { around, holds, wordSet } from '../prose/claims/people/vocabulary';
import type { Reading } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { type Span, within } from '../text/source';
import { daysSince, isLongAgo } from './moments';
import { type Citation, citing, entryOf, notesOn, perCharacter } from './notes';
import { isNarrated, type Ruling, type Sighting, sightings, type Testimony } from './sightings';
import { weighDescription } from './descriptions';
import { takenFor } from './recognition';
import { holdsIn, type Timing, timingAt } from './timing';
import words from './words.json';

export interface MarkFact extends Citation {
  mark: Mark;
  /** Where canon names the part of the body. */
  partSpan: Span;
  timing: Timing;
  /** Something stands in for the lost limb, so the prose may speak of it as a limb. */
  replaced: boolean;
  /** Canon's word for what a tattoo shows. */
  motifSpan: Span | undefined;
  /** The nouns that canon uses near it, by which the prose may call it. */
  nouns: readonly string[];
}

const ARTIFICIAL = wordSet(words.artificialLimbs);

const SKIN_MARKS = wordSet(words.skinMarks);

function nounsNear(reading: Reading, index: number): string[] {
  const { from } = around(reading, index, 9);
  return reading.tokens
    .slice(from, index)
    .flatMap(({ tag, word }) => (tag === 'NOUN' || tag === 'ADJ' ? word : []));
}

/** "The swallow on her wrist" is the tattoo that canon gives her. */
export function asNamedBy({ mark, nouns }: MarkFact, said: Mark): Mark {
  const isOnSkin = mark.kind !== 'injury' && mark.kind !== 'loss';
  const isIt =
    said.bearing &&
    isOnSkin &&
    (nouns.includes(said.bearing) ||
      SKIN_MARKS.has(said.bearing) ||
      (mark.motif &&
        said.motif &&
        (mark.part === said.part || mark.motif.word === said.motif.word)));
  return isIt ? { ...said, kind: mark.kind } : said;
}

export const marksOf = perCharacter((project, character): MarkFact[] =>
  notesOn(project, character).flatMap((note) =>
    note.marks
      .filter(({ mood }) => mood !== 'negated')
      .map(({ value: mark, range, tokens }) => ({
        ...citing(note, range),
        mark,
        partSpan: within(note.line.span, rangeOf(note.reading, mark.partTokens)),
        motifSpan:
          mark.motif &&
          within(
            note.line.span,
            rangeOf(note.reading, { from: mark.motif.index, to: mark.motif.index + 1 }),
          ),
        timing: timingAt(
          project,
          note.reading,
          tokens.from,
          mark.kind === 'injury' && mark.standing === 'new',
        ),
        nouns: nounsNear(note.reading, tokens.from),
        replaced: holds(note.reading, { from: 0, to: note.reading.tokens.length }, ARTIFICIAL),
      })),
  ),
);

const SINGLE = wordSet(words.singleParts);

const placeName = ({ side, part }: Mark) =>
  side ? `${side} ${SINGLE.has(part) ? 'side of the ' : ''}${part}` : part;

/** "a scar on the left cheek". */
export function describeMark(mark: Mark): string {
  const place = placeName(mark);
  if (mark.kind === 'loss')
    return mark.part === 'finger'
      ? `fingers missing from the ${mark.side ?? ''} hand`.replace('  ', ' ')
      : `no use of the ${place}`;
  if (mark.kind === 'clear') return `no mark on the ${place}`;
  if (mark.kind === 'tattoo' && mark.motif)
    return `${/^[aeiou]/.test(mark.motif.word) ? 'an' : 'a'} ${mark.motif.word} tattoo on the ${place}`;
  if (mark.kind === 'sound') return mark.side ? `a sound ${place}` : `both ${place}s`;
  return mark.kind === 'injury' ? `an injury to the ${place}` : `a ${mark.kind} on the ${place}`;
}

/** Long enough for a bone to knit, where canon has no rule for the injury. */
const DAYS_TO_HEAL = 56;

function daysToHeal(project: Project, { mark, timing }: MarkFact): number {
  const rule = project.canon.timeline.durations.find(
    ({ process, sceneIds }) =>
      process.text.toLowerCase().includes(mark.part) &&
      (!timing.from?.scene || sceneIds.length === 0 || sceneIds.includes(timing.from.scene.id)),
  );
  return (rule?.maximum ?? rule?.minimum)?.days ?? DAYS_TO_HEAL;
}

/** The injuries that have been dealt by a scene and have not had time to heal. */
export function hurtsIn(project: Project, character: Character, scene: Scene): MarkFact[] {
  return marksOf(project, character).filter((fact) => {
    const { from, loose } = fact.timing;
    if (fact.mark.kind !== 'injury' || loose || holdsIn(fact.timing, scene) !== 'yes') return false;
    return !from || (daysSince(from, scene) ?? 0) <= daysToHeal(project, fact);
  });
}

/** Whether two marks are one, are one put in two places, or have nothing to do with each other. */
export function compareMarks(
  known: Mark,
  said: Mark,
): 'same' | 'side' | 'place' | 'motif' | 'clear' | undefined {
  const isOtherSide = !!known.side && !!said.side && known.side !== said.side;
  const isHurt = (mark: Mark) => mark.kind === 'injury' || mark.kind === 'loss';
  if (said.kind === 'clear' || known.kind === 'clear') {
    const isCovered = said.kind === 'clear' && isWithin(known.part, said.part) && !isOtherSide;
    return isCovered && !isHurt(known) && known.kind !== 'clear' ? 'clear' : undefined;
  }
  if (said.kind === 'sound') {
    const isNamedGood =
      said.standing === 'known' && isHurt(known) && isSamePlace(known.part, said.part);
    const isGone =
      known.kind === 'loss' &&
      known.part !== 'finger' &&
      isWithin(said.part, known.part) &&
      !/^(eye|ear|shoulder|hip|upper arm|thigh)$/.test(said.part);
    return known.side && !isOtherSide && (isNamedGood || isGone) ? 'side' : undefined;
  }
  // A burn or a wound is also the scar that it left.
  const isHealed =
    [known.kind, said.kind].sort().join() === 'injury,scar' && isSamePlace(known.part, said.part);
  if (
    known.kind !== said.kind &&
    !(((isHurt(known) && isHurt(said)) || isHealed) && said.standing === 'known')
  )
    return undefined;
  const isNear =
    isSamePlace(known.part, said.part) ||
    (isHurt(said) && said.standing === 'known' && isSameLimb(known.part, said.part));
  const isOtherMotif = known.motif && said.motif && !isSameMotif(known.motif.word, said.motif.word);
  if (isOtherMotif && !isOtherSide) return known.part === said.part ? 'motif' : undefined;
  if (isOtherMotif && said.standing === 'new') return undefined;
  if (isNear) return isOtherSide ? 'side' : 'same';
  // The swallow is one thing, wherever it is brought in.
  if (known.motif && said.motif) return 'place';
  return !isHurt(said) && said.standing === 'known' ? 'place' : undefined;
}

function rulingOn(
  project: Project,
  { claim, scene }: Sighting<MarkClaim>,
  name: string,
): Ruling<MarkFact> {
  const character = entryOf(project, name);
  if (!character || isLongAgo(project, scene)) return undefined;
  const isUse = claim.value.kind === 'sound' && !claim.value.bearing;
  const compared = marksOf(project, character)
    .filter(({ timing, replaced }) =>
      isUse ? holdsIn(timing, scene) === 'yes' && !replaced : holdsIn(timing, scene) !== 'no',
    )
    .map((fact) => ({ fact, match: compareMarks(fact.mark, asNamedBy(fact, claim.value)) }));
  const best = ['same', 'side', 'motif', 'clear', 'place']
    .map((kind) => compared.find(({ match }) => match === kind))
    .find(Boolean);
  return best && { agrees: best.match === 'same', fact: best.fact };
}

/** "The tattoo on his neck" is that of the only person who has one, whoever "he" seemed to be. */
function ownedByItsBearer(project: Project, sighting: Sighting<MarkClaim>): Sighting<MarkClaim> {
  const { value, subject } = sighting.claim;
  const isLasting =
    value.kind === 'loss' ||
    (value.standing === 'known' && /^(scar|tattoo|birthmark)$/.test(value.kind));
  if (!isLasting || rulingOn(project, sighting, subject[0]?.person.name ?? '')) return sighting;
  const [bearer, another] = project.canon.characters.filter((character) =>
    marksOf(project, character).some(
      ({ mark }) => mark.kind === value.kind && mark.part === value.part,
    ),
  );
  return bearer && !another ? takenFor(sighting, bearer.name) : sighting;
}

/** Every scar, loss and injury in the narration, weighed against canon. */
export const markTestimony = memoised((project: Project): Testimony<MarkClaim, MarkFact>[] => {
  const all = sightings
    .marks(project)
    .filter(isNarrated)
    .map((sighting) => ownedByItsBearer(project, sighting))
    .flatMap((sighting) => weighDescription(sighting, (name) => rulingOn(project, sighting, name)))
    .filter(
      ({ sighting, verdict }) =>
        verdict === 'disagrees' ||
        verdict === 'agrees' ||
        !/^(sound|clear)$/.test(sighting.claim.value.kind),
    );
  // A mark that the prose has brought in as a second one may afterwards be called "the scar".
  const introduced = new Set<string>();
  const keyOf = ({ person, sighting: { claim } }: (typeof all)[number]) =>
    `${person.name} ${claim.value.kind} ${claim.value.part}`;
  // So is one that several scenes agree on, since canon seldom lists every scar.
  for (const [key, testimonies] of groupedBy(all, keyOf)) {
    if (new Set(testimonies.map(({ sighting }) => sighting.scene)).size > 2) introduced.add(key);
  }
  return all.map((testimony) => {
    const { part } = testimony.sighting.claim.value;
    const key = keyOf(testimony);
    if (testimony.verdict === 'new') introduced.add(key);
    const isSecond =
      testimony.verdict === 'disagrees' &&
      introduced.has(key) &&
      testimony.fact?.mark.part !== part;
    return isSecond ? { ...testimony, verdict: 'new', fact: undefined } : testimony;
  });
});
