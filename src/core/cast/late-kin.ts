import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { mentionAt, positionsOf, rangeOf, readingOf } from '../prose';
import type { DeathClaim } from '../prose/claims/people/deaths';
import { possessorBefore, runStart } from '../prose/claims/people/described';
import { type KinTerm, kinTermAt } from '../prose/claims/people/kin-terms';
import { type LifeClaim, lifeClaimAt } from '../prose/claims/people/life';
import { around, wordAt } from '../prose/claims/people/vocabulary';
import { type Mention, type Reading, SURE } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import { relativesOf } from './family';
import { kinName } from './kin-paths';
import { isLongAgo, placeOf } from './moments';
import { type Citation, citing, notesOn } from './notes';
import { type Sighting, sightingOf, sightings } from './sightings';

/** A parent or spouse who has no name, and is dead: "his wife died years ago", "an orphan". */
export interface LateRelative {
  /** Canon only says “orphan” or “widow”, and a story often opens on the loss itself. */
  isImplied?: boolean;
  of: string;
  /** "wife". */
  word: string;
  told: { citation: Citation } | { sighting: Sighting };
}

/** People have one each of these, so that "her father" in two places is one man. */
const isOnly = (term: KinTerm | undefined): term is KinTerm =>
  !!term?.sex && !term.bond && (term.path === 'U' || term.path === 'S');

function relativeAt(reading: Reading, mention: Mention | undefined) {
  const [owner] = mention?.owner?.links ?? [];
  const term = mention && kinTermAt((index) => wordAt(reading, index), mention.head);
  const isNamed = mention && mentionAt(reading, mention.to)?.form === 'name';
  return owner &&
    owner.confidence >= SURE &&
    isOnly(term) &&
    !isNamed &&
    mention?.owner?.form !== 'relation'
    ? { of: owner.person.name, word: kinName(term, term.sex) }
    : undefined;
}

const BEREAVED = new Map([
  ['widower', ['wife']],
  ['widow', ['husband']],
  ['orphan', ['mother', 'father']],
]);

const LATE_KIN = new Map([
  ['parents', ['mother', 'father']],
  ...['mother', 'father', 'wife', 'husband'].map((word): [string, string[]] => [word, [word]]),
]);

function lateInCanon(project: Project): LateRelative[] {
  return project.canon.characters.flatMap((character) =>
    notesOn(project, character).flatMap((note) => {
      const { reading } = note;
      const byWord = positionsOf(reading, BEREAVED.keys())
        .filter(
          (index) =>
            index <= 2 ||
            (/^([,.;]|an?|is)$/.test(wordAt(reading, index - 1)) &&
              wordAt(reading, index - 2) !== 'of' &&
              reading.tokens[index - 2]?.tag !== 'VERB'),
        )
        .flatMap((index) => {
          const citation = citing(note, rangeOf(reading, { from: index, to: index + 1 }));
          return (BEREAVED.get(wordAt(reading, index)) ?? []).map((word) => ({
            of: character.name,
            word,
            told: { citation },
            isImplied: true,
          }));
        });
      const byDeath = positionsOf(reading, LATE_KIN.keys()).flatMap((index) => {
        const owner = possessorBefore(reading, runStart(reading, index))?.links[0]?.person.name;
        const isOwn = owner
          ? owner === character.name
          : /^(|both|[,;.])$/.test(wordAt(reading, index - 1));
        const after = reading.tokens
          .slice(index + 1, around(reading, index, 4).to)
          .map(({ word }) => word);
        // "Dies" is still to come when the story opens.
        const isDead =
          wordAt(reading, index - 1) === 'late' ||
          /^(?:(?:both|is|are|was|were|long|has|been|,|\() )*(dead|died|deceased|drowned)\b/.test(
            after.join(' '),
          );
        const citation = citing(note, rangeOf(reading, { from: index, to: index + 1 }));
        const late = isOwn && isDead ? (LATE_KIN.get(wordAt(reading, index)) ?? []) : [];
        return late.map((word) => ({ of: character.name, word, told: { citation } }));
      });
      return [...byDeath, ...byWord];
    }),
  );
}

/** A speaker's word on their own parents counts. */
function lateInProse(project: Project): LateRelative[] {
  return sightings.deaths(project).flatMap((sighting: Sighting<DeathClaim>) => {
    const { claim, scene, reading } = sighting;
    const relative = relativeAt(reading, claim.mention);
    const isOwn = !claim.speech || claim.mention?.owner?.form === 'first-person';
    const isTold =
      scene.telling === 'plain' && (claim.mood === 'asserted' || claim.mood === 'remembered');
    return relative && isOwn && isTold ? { ...relative, told: { sighting } } : [];
  });
}

const actsOfRelatives = memoised((reading: Reading) =>
  reading.mentions.flatMap((mention) => {
    const relative = mention.form === 'relation' ? relativeAt(reading, mention) : undefined;
    const claim = relative && lifeClaimAt(reading, mention);
    return relative && claim?.value === 'acts' ? { ...relative, claim } : [];
  }),
);

function isAfter({ told, isImplied }: LateRelative, scene: Scene): boolean {
  return 'citation' in told
    ? !scene.flashback && !(isImplied && scene.order === 0)
    : placeOf(scene, { scene: told.sighting.scene }) === 'after';
}

/** A relative who acts more often than this is a second wife, or a foster father. */
const MOST_SLIPS = 2;

/** The scenes in which a nameless parent or spouse takes part after their death. */
export function lateKinActing(
  project: Project,
): { late: LateRelative; sighting: Sighting<LifeClaim> }[] {
  const keyOf = ({ of, word }: Pick<LateRelative, 'of' | 'word'>) => `${of} ${word}`;
  const dead = groupedBy([...lateInCanon(project), ...lateInProse(project)], keyOf);
  const found = (dead.size > 0 ? project.scenes : [])
    .filter((scene) => scene.telling === 'plain' && !isLongAgo(project, scene))
    .flatMap((scene) => {
      const reading = readingOf(project, scene);
      return actsOfRelatives(reading).flatMap(({ claim, ...relative }) => {
        const [late] = dead.get(keyOf(relative)) ?? [];
        return late && isAfter(late, scene)
          ? { late, sighting: sightingOf(scene, reading, claim) }
          : [];
      });
    });
  return [...groupedBy(found, ({ late }) => late)].flatMap(([late, acts]) => {
    // One who has a name is followed by it.
    const hasName = [...relativesOf(project, late.of).values()].some(
      ({ relations: [first] }) => first && kinName(first, first.sex) === late.word,
    );
    const scenes = new Set(acts.map(({ sighting }) => sighting.scene));
    return hasName || scenes.size > MOST_SLIPS
      ? []
      : acts.filter(({ sighting }, index) => acts[index - 1]?.sighting.scene !== sighting.scene);
  });
}
