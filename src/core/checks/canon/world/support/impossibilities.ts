import type { Project } from '../../../../project/project';
import {
  fromNotes,
  quotationAt,
  rangeOf,
  readingOfText,
  stancesAt,
  textOf,
  tokenIndexAt,
} from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import {
  denialsIn,
  type Fact,
  positionsOfNotion,
  wholeFactsOf,
} from '../../../../prose/claims/conduct/facts';
import { type Likeness, likenessesOf } from '../../../../prose/claims/conduct/likeness';
import { learningsIn } from '../../../../prose/claims/conduct/learning';
import { around } from '../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../prose/reading';
import { comesBefore, type Moment } from './moments';
import { type Citation, citing, isDiscursive, notesOf } from './notes';
import { citingEmbargo, endOfEmbargo, isAmongRules, prohibitionsOf } from './prohibitions';
import { shareOf } from './rarity';
import { plainScenes, type Sighting } from './sightings';

/** Something that canon says is not so, or not yet, in words that name no act that we know. */
export interface Impossibility {
  fact: Fact;
  /** As the writer put it. */
  text: string;
  until: Moment | undefined;
  canon: Citation;
}

/** The share of a statement that a sentence must have: less if it calls the thing a habit. */
const ENOUGH = { once: 0.9, habitual: 0.5 };
/** How many tokens back the thing that a pronoun stands for may have been named. */
const TOPIC_REACH = 60;
/** In more scenes than this, the words only meet. */
const MOST_SLIPS = 2;

/** The denials of the world's notes: "Drones have no sting", "No cart can reach the mill". */
export const impossibilitiesOf = fromNotes((project: Project): readonly Impossibility[] =>
  notesOf(project)
    .filter(
      (note) =>
        ['world', 'place', 'object'].includes(note.home) &&
        (!isDiscursive(project) || isAmongRules(note)),
    )
    .flatMap((note) =>
      denialsIn(note.reading).map(({ fact, words }) => ({
        fact,
        text: textOf(note.reading, words),
        until: undefined,
        canon: citing(note, rangeOf(note.reading, words)),
      })),
    )
    .filter(({ canon: { span } }) =>
      prohibitionsOf(project).every(
        ({ act, canon }) =>
          !act.familiar ||
          canon.span.file !== span.file ||
          canon.span.start >= span.end ||
          canon.span.end <= span.start,
      ),
    ),
);

/** The events of the timeline's Must Not Happen Until, other than discoveries. */
export const heldBackBy = fromNotes((project: Project): readonly Impossibility[] =>
  project.canon.timeline.embargoes.flatMap((embargo) => {
    const { text } = embargo.event;
    const reading = readingOfText(project, text);
    const until = endOfEmbargo(project, embargo);
    // What happens "again" also happened before the embargo began, which is not said.
    if (!until || /\bagain\b/.test(text) || learningsIn(reading).length > 0) return [];
    return wholeFactsOf(reading)
      .filter(({ crux, denied }) => crux && !denied)
      .map((fact) => ({ fact, text, until, canon: citingEmbargo(embargo) }));
  }),
);

function affirms(project: Project, reading: Reading, fact: Fact, likeness: Likeness): boolean {
  const { crux, subject, extent, places } = likeness;
  if (crux === undefined || quotationAt(reading, crux)) return false;
  const sentence = around(reading, crux);
  const isHabit = cue.habitual.firstIn(reading, sentence) !== undefined;
  const isNamedLately = () =>
    fact.topic.some((notion) =>
      positionsOfNotion(notion)(reading).some((at) => at < crux && at > crux - TOPIC_REACH),
    );
  if (subject === undefined && !(isHabit && isNamedLately())) return false;
  if (fact.people.some((person) => !places.has(person))) return false;
  const isUndone = [cue.negators, cue.nobody, cue.failing, cue.remote, cue.elsewhere].some(
    (words) => words.firstIn(reading, sentence),
  );
  const isPlain = (at: number) =>
    stancesAt(reading, at).every((stance) => stance === 'habit' || stance === 'earlier');
  return (
    !isUndone &&
    isPlain(crux) &&
    isPlain(extent.to - 1) &&
    shareOf(project, fact, likeness) >= ENOUGH[isHabit ? 'habitual' : 'once']
  );
}

/** The first sentence of each scene that says what is not so, apart from those `reported`. */
export function contradictionsOf(
  project: Project,
  statements: readonly Impossibility[],
  reported: readonly Sighting[],
): (Sighting & { statement: Impossibility })[] {
  const sentenceOf = ({ reading, range }: Sighting) =>
    reading.tokens[tokenIndexAt(reading, range.start)]?.sentence;
  return statements.flatMap((statement) => {
    const { fact, until } = statement;
    const found = plainScenes(project).flatMap(({ scene, reading }) => {
      if (scene.flashback || (until && !comesBefore(scene, until))) return [];
      const likeness = likenessesOf(fact)(reading).find((each) =>
        affirms(project, reading, fact, each),
      );
      return likeness
        ? { scene, reading, range: rangeOf(reading, likeness.extent), statement }
        : [];
    });
    const isNew = (own: Sighting) =>
      reported.every((other) => other.scene !== own.scene || sentenceOf(other) !== sentenceOf(own));
    return found.length > MOST_SLIPS ? [] : found.filter(isNew);
  });
}
