import type { Project } from '../../../../project/project';
import {
  fromNotes,
  mentionAt,
  objectOf,
  quotationAt,
  rangeOf,
  readingOfText,
  stancesAt,
  textOf,
  tokenIndexAt,
  whoIs,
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
import { termAt } from '../../../../prose/claims/world/terms';
import { around, indexesIn, isTagged, isWord } from '../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../prose/reading';
import { isLaidDown } from './firmness';
import { comesBefore, type Moment } from './moments';
import { type Citation, citing, notesOf } from './notes';
import { citingEmbargo, endOfEmbargo, prohibitionsOf } from './prohibitions';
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
    .filter((note) => ['world', 'place', 'object'].includes(note.home))
    .flatMap((note) =>
      denialsIn(note.reading)
        .filter(({ words }) => isLaidDown(project, note, words))
        .map(({ fact, words }) => ({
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

/** The fact's people are the ones meant, and the deed is done to them: not "kissed the baby and nodded to Ann". */
function hasItsParties(reading: Reading, fact: Fact, { places, crux = 0 }: Likeness): boolean {
  const object = termAt(reading, crux) === fact.crux?.term ? objectOf(reading, crux) : undefined;
  const isAnothers =
    object && ![...places.values()].some((at) => at >= object.from && at < object.to);
  if (isAnothers && fact.people.length > 0) return false;
  return [fact.subject ?? [], fact.people].flat().every((person) => {
    const at = places.get(person);
    if (at === undefined) return false;
    const isParted = indexesIn({ from: crux + 1, to: at }).some((on) =>
      isWord(reading, on, 'and', 'but', 'while'),
    );
    return !isParted && whoIs(mentionAt(reading, at))?.person.name === person.name;
  });
}

/** A speaker's word counts only on what has been done: "He proposed last night", but not "He sails on Friday". */
function isReportedDone(reading: Reading, { crux = 0, subject = crux }: Likeness): boolean {
  const { word = '', lemma, tag } = reading.tokens[crux] ?? {};
  return subject < crux && tag === 'VERB' && word !== lemma && !/(?:s|ing)$/.test(word);
}

function affirms(
  project: Project,
  reading: Reading,
  { fact, until }: Impossibility,
  likeness: Likeness,
): boolean {
  const { crux, subject, extent } = likeness;
  if (crux === undefined) return false;
  // A thing's other names have other senses: "spirits" are seldom ghosts.
  if (!until && isTagged(reading, crux, 'NOUN') && termAt(reading, crux) !== fact.crux?.term)
    return false;
  if (quotationAt(reading, crux) && !(until && fact.subject && isReportedDone(reading, likeness)))
    return false;
  const sentence = around(reading, crux);
  const isHabit = cue.habitual.firstIn(reading, sentence) !== undefined;
  const isNamedLately = () =>
    fact.topic.some((notion) =>
      positionsOfNotion(notion)(reading).some((at) => at < crux && at > crux - TOPIC_REACH),
    );
  if (subject === undefined && !(isHabit && isNamedLately())) return false;
  if (!hasItsParties(reading, fact, likeness)) return false;
  // What may not happen yet may not have happened last night either.
  const bygone = until ? cue.longAgo : cue.remote;
  const isUndone = [cue.negators, cue.nobody, cue.failing, bygone, cue.elsewhere].some((words) =>
    words.firstIn(reading, sentence),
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
        affirms(project, reading, statement, each),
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
