import type { Project } from '../../../project/project';
import { textOf } from '../../../prose';
import { detailsIn } from '../../../prose/claims/world/details';
import { around } from '../../../prose/claims/world/tokens';
import { groupedBy } from '../../../text/grouping';
import type { Rule } from '../../rule';
import {
  agrees,
  type Fixed,
  fixedDetailsOf,
  isAbout,
  type ToldDetail,
} from './support/fixed-details';
import { citing, findingTypeOf, spanIn } from './support/notes';
import { plainScenes, wordsOf } from './support/sightings';
import { type Disagreement, verdictsOn } from './support/verdicts';

/** A stay that is still going on is longer in each later scene. */
function hasGrown(
  project: Project,
  { scene, detail }: ToldDetail,
  { detail: fixed }: Fixed,
): boolean {
  if (detail.property !== 'length of time') return false;
  const [told, known] = [Number(detail.value), Number(fixed.value)];
  const start = project.scenes.find(({ date, flashback }) => date && !flashback)?.date;
  const passed =
    start && scene.date ? scene.date.last - start.first : scene.order > 0 ? known / 2 : 0;
  return told > known && agrees({ ...detail, value: Math.max(told - passed, known) }, fixed);
}

/** "From Hull to Leith and on to Bergen": canon's value is there too. */
function hasItToo({ reading, detail }: ToldDetail, fixed: Fixed): boolean {
  const { from, to } = around(reading, detail.words.from, 25);
  return detailsIn(reading).some(
    (other) =>
      other.words.from >= from &&
      other.words.to <= to &&
      other.property === detail.property &&
      other.value === fixed.detail.value,
  );
}

function topicOf({ note: { reading }, detail, clause, thing }: Fixed): string {
  const words = textOf(reading, clause).replace(/[.\s]+$/, '');
  return `The ${detail.property} in “${thing ? `${thing.name}: ` : ''}${words}”`;
}

function disagreementOf(sighting: ToldDetail, fixed: Fixed): Disagreement {
  const { note, detail, person } = fixed;
  const [found, expected] = [wordsOf(sighting), textOf(note.reading, detail.words)];
  const isSameForm =
    found.endsWith('s') === expected.endsWith('s') && detail.property !== 'cause of death';
  const swappable =
    isSameForm || detail.property === 'place' || detail.property === 'length of time';
  return {
    sighting,
    canon: citing(note, detail.range),
    topic: topicOf(fixed),
    found,
    expected,
    canonWords: swappable ? spanIn(note, detail.range) : undefined,
    swappable,
    type: findingTypeOf(note),
    severity: note.home === 'premise' ? 'CRITICAL' : 'MAJOR',
    characters: person ? [person] : [],
  };
}

export const fixedDetail: Rule = {
  id: 'fixed-detail',
  checker: 'canon',
  description:
    'A date, an hour, a length of time, a destination or a like detail differs from canon’s.',
  readsProse: true,
  *check(project) {
    const byProperty = groupedBy(fixedDetailsOf(project), ({ detail }) => detail.property);
    const told = plainScenes(project).flatMap((read) =>
      detailsIn(read.reading)
        .filter(({ property }) => byProperty.has(property))
        .map((detail): ToldDetail => ({ ...read, range: detail.range, detail })),
    );
    const reported = new Set<ToldDetail>();
    for (const [property, sightings] of groupedBy(told, ({ detail }) => detail.property)) {
      const facts = byProperty.get(property) ?? [];
      for (const fixed of facts) {
        const about = sightings.filter((one) => isAbout(project, one, fixed));
        const isBorneOut = (one: ToldDetail) =>
          facts.some(
            (other) =>
              agrees(other.detail, one.detail) &&
              (other.note === fixed.note || isAbout(project, one, other)),
          );
        const others = about.filter((one) => !isBorneOut(one) && !hasGrown(project, one, fixed));
        // What the book gives many values for is something that varies.
        if (new Set(others.map(({ detail }) => detail.value)).size > 1) continue;
        const wrong = others.filter(
          (one) =>
            (one.detail.mood === 'asserted' ||
              one.detail.mood === 'remembered' ||
              property === 'date') &&
            !one.scene.flashback &&
            !hasItToo(one, fixed) &&
            !reported.has(one),
        );
        for (const one of wrong) reported.add(one);
        yield* verdictsOn(
          project,
          wrong.map((one) => disagreementOf(one, fixed)),
          about.length - others.length,
        );
      }
    }
  },
  understands: (project) =>
    fixedDetailsOf(project).map((fixed) => ({
      span: fixed.note.line.span,
      meaning: topicOf(fixed),
    })),
};
