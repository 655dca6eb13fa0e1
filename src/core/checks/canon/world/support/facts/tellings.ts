import type { Project } from '../../../../../project/project';
import type { Scene } from '../../../../../project/scene';
import { fromNotes, perScene, readingOf, sentenceOf, textOf } from '../../../../../prose';
import { type Detail, detailsIn } from '../../../../../prose/claims/world/details';
import { detail as detailAt } from '../../../../../prose/claims/world/details/detail';
import { numeralsIn } from '../../../../../prose/claims/world/figures';
import { thingWords } from '../../../../../prose/claims/world/details/thing-words';
import { termFor } from '../../../../../prose/claims/world/terms';
import { qualityOf } from '../../../../../prose/claims/world/qualities';
import { isTagged, isWord, singular, wordAt } from '../../../../../prose/claims/world/tokens';
import type { Reading } from '../../../../../prose/reading';
import { groupedBy } from '../../../../../text/grouping';
import { memoised } from '../../../../../text/memo';
import { folded } from '../../../../../text/wording';
import { isDiscursive, type Note, notesOf } from '../notes';
import { thingOfEntry } from '../references';
import { plainScenes, type Sighting } from '../sightings';
import { isAbout, isSurelyThing, partIn, type Thing, thingsOf, unlistedThings } from '../things';
import { isIncidental, isLaidDown, isPlainFact, isSaidOutright } from './laid-down';
import { hostsOfThing, isOfTheEntry } from './own';
import { type Host, hostsOf, hostsOfNoun, isThingNoun, nameKey } from './referents';
import { slotOf } from './slots';

/** A detail, with everything that it may be said of. */
export interface Telling {
  reading: Reading;
  detail: Detail;
  hosts: readonly Host[];
}

/** One in the manuscript. */
export interface Told extends Telling, Sighting {
  scene: Scene;
}

/** One in canon. */
export interface Fact extends Telling {
  note: Note;
  /** The entry that it stands in. */
  thing: Thing | undefined;
  /** It is said of that thing itself, and not of a part or a neighbour. */
  own: boolean;
  /** Canon's words for its value, if they are the entry's name and not in the line. */
  inName?: string;
}

export const isFact = (telling: Fact | Told): telling is Fact => 'note' in telling;

/** The readers give a detail once for each thing that it is said of: "the Heron, a blue barge". */
const tellingsIn = memoised((reading: Reading) =>
  [
    ...groupedBy(detailsIn(reading), ({ words, property }) => `${words.from} ${property}`).values(),
  ].flatMap((same) => {
    const [detail] = same;
    const hosts = same.flatMap((one) => hostsOf(reading, one));
    const isOfBody =
      hosts[0]?.certainty === 1 && thingWords.body.has(reading.tokens[hosts[0].at ?? -1]);
    return detail && !(isOfBody && slotOf(detail).family === 'quality')
      ? { reading, detail, hosts, all: same }
      : [];
  }),
);

export const toldInScene = perScene((project, scene): Told[] =>
  tellingsIn(readingOf(project, scene)).map(({ reading, detail, hosts }) => ({
    scene,
    reading,
    detail,
    hosts,
    range: detail.range,
  })),
);

export const toldIn = memoised((project: Project): readonly Told[] =>
  plainScenes(project).flatMap(({ scene }) => toldInScene(project, scene)),
);

/** What is said of "a spaniel called Moss" is said of Moss. */
function namesOf(reading: Reading, { property }: Detail, hosts: readonly Host[]): Host[] {
  return detailsIn(reading).flatMap((naming) => {
    const isOfIt =
      naming.property === 'name' &&
      !naming.frame &&
      hosts.some(({ at }) => at !== undefined && at === naming.subject);
    const key = nameKey(folded(textOf(reading, naming.words)).split(' '));
    return isOfIt && property !== 'name' ? { key, at: undefined, certainty: 1, wider: false } : [];
  });
}

/** Other rules have these. */
const SPOKEN_FOR = new Set(['age', 'born', 'period', 'climate']);

function factsIn(project: Project, note: Note): Fact[] {
  const { reading, home, line } = note;
  if (SPOKEN_FOR.has(line.topic)) return [];
  const isEssay = isDiscursive(project);
  const named = unlistedThings(project).get(note) ?? thingOfEntry(project, note.entry);
  const thing = named && isEssay && !isSurelyThing(named) ? undefined : named;
  const part = thing && thing.name !== line.label ? partIn(note) : undefined;
  return tellingsIn(reading).flatMap(({ detail, hosts, all }) => {
    const { family } = slotOf(detail);
    const isLooks = line.topic === 'physical' && family === 'count';
    if (
      isLooks ||
      (home === 'timeline' && family !== 'count' && detail.property !== 'injured side')
    )
      return [];
    if (!isLaidDown(reading, detail)) return [];
    const isOwn =
      thing !== undefined &&
      all.some(
        (one) => isOfTheEntry(note, thing, one) && (!isEssay || isSaidOutright(note, thing, one)),
      );
    const fact = { reading, detail, note, thing, own: isOwn };
    if (isEssay && !isPlainFact({ ...fact, hosts })) return [];
    if (thing && isOwn && part) {
      const own = thingWords.shells.has({ word: part, lemma: part });
      return {
        ...fact,
        own,
        hosts: [...(own ? hostsOfThing(thing) : []), ...hostsOfNoun(part, undefined, 1)],
      };
    }
    // The "s" of a scene's id is no noun.
    const isStray =
      detail.subject !== undefined && /\d|^\p{L}$/u.test(wordAt(reading, detail.subject));
    if (isStray) return [];
    if (!isOwn && isIncidental(note, { reading, detail, hosts })) return [];
    if (!isOwn) return { ...fact, hosts: [...hosts, ...namesOf(reading, detail, hosts)] };
    const isOpening = sentenceOf(reading, detail.words.from).from === 0;
    const stated = hosts.filter(
      ({ at, certainty, wider }) =>
        (at === detail.subject || qualityOf(reading.tokens[at ?? -1])?.kind) &&
        (certainty === 1 || (wider && isOpening)),
    );
    return { ...fact, hosts: [...hostsOfThing(thing), ...stated] };
  });
}

/** "Odile's sabre" says what kind of blade she has, and "The Petrel" what a barge is called. */
function factsInName(thing: Thing): Fact[] {
  const [note] = thing.notes;
  if (!note || !isAbout(note)) return [];
  const { reading } = note;
  const fact = (property: string, value: Detail['value'], inName: string): Fact => {
    const detail = detailAt(
      reading,
      { from: 0, to: 1 },
      property,
      value,
      property === 'count' ? { noun: 'storey' } : {},
    );
    return { reading, detail, hosts: hostsOfThing(thing), note, thing, own: true, inName };
  };
  const isLow = thing.called.some((noun) => thingWords.low.has({ word: noun, lemma: noun }));
  const word = thing.proper ? '' : (thing.names[0]?.at(-1) ?? '');
  const kind = qualityOf({ word, lemma: word })?.kind;
  const name = thing.name.replace(/^the /i, '');
  return [
    ...(kind ? [fact('kind', kind, word)] : []),
    ...(thing.proper ? [fact('name', [name], name)] : []),
    ...(isLow
      ? [{ ...fact('count', 1, 'one'), hosts: hostsOfNoun('storey', undefined, 1), own: false }]
      : []),
  ];
}

/** A field whose label says what it counts: "Guns: 18", "Population: 900". */
function factInField(project: Project, note: Note): Fact[] {
  const { reading, line, home, entry } = note;
  const [numeral] = numeralsIn(reading);
  const label = folded(line.label).split(' ').at(-1) ?? '';
  const isOfPeople = /^(?:population|complement|crew)$/.test(label);
  const isAlone =
    numeral &&
    (numeral.from === 0 || (numeral.from === 1 && isTagged(reading, 0, 'ADV', 'ADP', 'DET'))) &&
    !numeral.yearLike &&
    !isTagged(reading, numeral.to, 'NOUN', 'ADJ') &&
    !isWord(reading, numeral.to, '-', '+');
  const isOfThings =
    singular(label) !== label &&
    isThingNoun(singular(label)) &&
    (!isDiscursive(project) || entry !== undefined);
  if (!isAlone || home === 'character' || !(isOfPeople || isOfThings)) return [];
  const noun = isOfPeople ? 'people' : termFor(singular(label));
  const detail = detailAt(reading, numeral, 'count', numeral.value, {
    noun,
    rough: numeral.from > 0,
  });
  return [
    {
      reading,
      detail,
      hosts: hostsOf(reading, detail),
      note,
      thing: thingOfEntry(project, entry),
      own: false,
    },
  ];
}

export const factsOf = fromNotes((project: Project): readonly Fact[] => [
  ...notesOf(project).flatMap((note) => [...factsIn(project, note), ...factInField(project, note)]),
  ...[...thingsOf(project), ...new Set(unlistedThings(project).values())].flatMap(factsInName),
]);
