import type { Project } from '../../../project/project';
import { sure } from '../../../prose';
import { placesAreApart } from '../../../prose/claims/world/gazetteer';
import { type Origin, originsIn } from '../../../prose/claims/world/origins';
import { groupedBy } from '../../../text/grouping';
import { folded } from '../../../text/wording';
import type { Rule } from '../../rule';
import { citing, findingTypeOf, notesOf, spanIn } from './support/notes';
import { plainScenes } from './support/sightings';
import { verdictsOn } from './support/verdicts';

const keyOf = ({ subject, property }: Origin) => `${sure(subject)?.name} ${property}`;

const topicOf = ({ subject, property }: Origin) =>
  property === 'born'
    ? `${subject.person.name}’s birthplace`
    : `The place where ${subject.person.name} grew up`;

const originsOf = (project: Project) =>
  notesOf(project).flatMap((note) =>
    originsIn(note.reading)
      .filter(({ subject, mood }) => sure(subject)?.inCanon && mood !== 'negated')
      .map((origin) => ({ note, origin })),
  );

/** One place may lie inside the other, if canon names them in one breath: "Rye, Sussex". */
function areLinked(project: Project, one: string, other: string): boolean {
  return notesOf(project).some(({ line, entry, home }) => {
    const text = folded(`${home === 'place' ? entry?.name : ''} ${line.text}`);
    const isListed =
      text.includes(folded(`${one}, ${other}`)) || text.includes(folded(`${other}, ${one}`));
    const isPlaceLine = home === 'place' || line.topic === 'setting';
    return (
      isListed ||
      (isPlaceLine &&
        text.includes(folded(one)) &&
        new RegExp(`\\b(?:in|on|at|of|near) (?:the )?$`).test(text.split(folded(other))[0] ?? '') &&
        text.includes(folded(other)))
    );
  });
}

export const placeOfOrigin: Rule = {
  id: 'place-of-origin',
  checker: 'canon',
  description: 'Somebody was born, or grew up, in another place than canon says.',
  readsProse: true,
  *check(project) {
    const told = plainScenes(project).flatMap((read) =>
      originsIn(read.reading)
        .filter(
          ({ mood, speech, subject }) =>
            (mood === 'asserted' || mood === 'remembered') &&
            (!speech || sure(speech.speaker)?.name === subject.person.name),
        )
        .map((origin) => ({ ...read, range: origin.range, origin })),
    );
    const sightings = groupedBy(told, ({ origin }) => keyOf(origin));
    for (const [key, facts] of groupedBy(originsOf(project), ({ origin }) => keyOf(origin))) {
      const [{ note, origin: known } = {}] = facts;
      if (!note || !known) continue;
      const all = sightings.get(key) ?? [];
      const fits = (place: string) =>
        facts.some(
          ({ origin: { value } }) =>
            folded(value) === folded(place) ||
            placesAreApart(value, place) === false ||
            areLinked(project, value, place) ||
            areLinked(project, place, value),
        );
      const wrong = all.filter(({ origin }) => !fits(origin.value));
      const disagreements = wrong.map((sighting) => ({
        sighting,
        canon: citing(note, known.range),
        topic: topicOf(known),
        found: sighting.origin.value,
        expected: known.value,
        canonWords: spanIn(note, known.range),
        swappable: true,
        type: findingTypeOf(note),
        severity: 'MAJOR' as const,
        characters: [known.subject.person.name],
      }));
      yield* verdictsOn(project, disagreements, all.length - wrong.length);
    }
  },
  understands: (project) =>
    originsOf(project).map(({ note, origin }) => ({
      span: note.line.span,
      meaning: `${topicOf(origin)} is ${origin.value}`,
    })),
};
