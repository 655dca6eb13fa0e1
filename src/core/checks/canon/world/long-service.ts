import { yearsIntoStory } from '../../../cast/ages';
import { entryOf } from '../../../cast/notes';
import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { fromNotes, sure } from '../../../prose';
import { type Tenure, tenuresIn } from '../../../prose/claims/world/tenures';
import { groupedBy } from '../../../text/grouping';
import { inWords } from '../../../text/numbers';
import type { Rule } from '../../rule';
import { numberLike } from './support/counts';
import { citing, isDiscursive, notesOf } from './support/notes';
import {
  againstCanon,
  againstPassages,
  plainScenes,
  rewording,
  spanOfSighting,
  wordsOf,
} from './support/sightings';
import {
  asWork,
  byAge,
  byStart,
  type Objection,
  postOf,
  slackOf,
  type Told,
} from './support/tenure-limits';

/** Somebody who claims a century is exaggerating. */
const MOST_IN_EARNEST = 90;
/** Any "for forty years" may be a life's, so whose it is must be certain. */
const BEYOND_DOUBT = 0.9;
const WHAT = { marriage: 'of marriage', service: 'of work', life: 'of it' };

function isSameTenure(a: Tenure, b: Tenure): boolean {
  if (a.property !== b.property || a.property === 'life') return false;
  const [ours, theirs] = [postOf(a), postOf(b)];
  const shared = ours.filter((term) => theirs.includes(term)).length;
  return (
    a.property === 'marriage' || (shared > 0 && shared === Math.min(ours.length, theirs.length))
  );
}

function differs(project: Project, { tenure, scene }: Told, other: Tenure): boolean {
  const passed = Math.abs(yearsIntoStory(project, scene) ?? 0);
  const gap = tenure.value - other.value;
  const slack = Math.max(slackOf(tenure), slackOf(other));
  // "Had been married two years when…" is a part of the whole.
  return (
    isSameTenure(tenure, other) && ((gap < -slack && !tenure.isPartWay) || gap > slack + passed)
  );
}

const notedTenures = fromNotes((project: Project) =>
  notesOf(project).flatMap((note) =>
    tenuresIn(note.reading)
      .filter(
        ({ subject, property, mood }) =>
          sure(subject)?.inCanon && property !== 'life' && mood !== 'negated',
      )
      .map((tenure) => ({ note, tenure })),
  ),
);

function byOtherFigures(
  project: Project,
  told: Told,
  all: readonly Told[],
  noted: ReturnType<typeof notedTenures>,
): Objection | undefined {
  const own = noted.filter(
    ({ tenure }) => tenure.subject.person.name === told.name && isSameTenure(told.tenure, tenure),
  );
  const [fact] = own;
  if (fact) {
    const { note, tenure } = fact;
    const isWrong = own.every((one) => differs(project, told, one.tenure));
    return isWrong
      ? {
          grounds: againstCanon(told, citing(note, tenure.range)),
          reason: `has ${tenure.value} in canon`,
          years: tenure.value,
        }
      : undefined;
  }
  const isSame = (other: Told) => other !== told && isSameTenure(told.tenure, other.tenure);
  const isBorneOut = (other: Told) =>
    other.scene === told.scene || !differs(project, told, other.tenure);
  if (all.some((other) => isSame(other) && isBorneOut(other))) return undefined;
  const same = all.filter(isSame);
  const [first] = same;
  if (!first || (same.length === 1 && first.scene.order > told.scene.order)) return undefined;
  const reason = `has ${first.tenure.value} in ${sceneNameInline(first.scene)}`;
  return {
    grounds: againstPassages(told, first, same.slice(1)),
    reason,
    years: first.tenure.value,
  };
}

function toldTenures(project: Project): Told[] {
  return plainScenes(project).flatMap((read) =>
    tenuresIn(read.reading).flatMap((said) => {
      const tenure = asWork(project, said);
      const { subject, speech, mood, value, range } = tenure;
      const { name } = subject.person;
      const isOwnWord = !speech || speech.speaker?.person.name === name;
      const isMeant =
        mood === 'asserted' &&
        (tenure.property !== 'life' ||
          (tenure.isLasting && subject.confidence >= BEYOND_DOUBT && !isDiscursive(project))) &&
        value <= MOST_IN_EARNEST &&
        !read.scene.flashback;
      return isOwnWord && isMeant ? { ...read, range, tenure, name } : [];
    }),
  );
}

export const longService: Rule = {
  id: 'long-service',
  checker: 'canon',
  description:
    'Years of work or marriage that a person’s age, start date or other figures rule out.',
  readsProse: true,
  *check(project) {
    const noted = notedTenures(project);
    for (const [name, all] of groupedBy(toldTenures(project), (told) => told.name)) {
      for (const told of all) {
        const objection =
          byStart(project, told) ??
          byAge(project, told) ??
          byOtherFigures(project, told, all, noted);
        if (!objection) continue;
        const found = wordsOf(told).toLowerCase();
        const right =
          objection.years === undefined || !told.tenure.isPlain
            ? undefined
            : numberLike(found, objection.years, String(objection.years));
        yield {
          ...objection.grounds,
          type: 'character_fact',
          severity: 'MAJOR',
          description: `${name} has ${told.tenure.isPlain ? found : inWords(told.tenure.value)} years ${WHAT[told.tenure.property]} here, but ${objection.reason}.`,
          suggestion: right
            ? `Change “${found}” to “${right}”, or correct the other figure.`
            : `Make it fewer years, or make ${name} older.`,
          subject: name,
          characters: entryOf(project, name) ? [name] : [],
          fixes: right ? [rewording(project, 'text', spanOfSighting(told), right)] : [],
        };
      }
    }
  },
  understands: (project) =>
    notedTenures(project).map(({ note, tenure: { subject, value, property } }) => ({
      span: note.line.span,
      meaning: `${subject.person.name} has ${value} years ${WHAT[property]}`,
    })),
};
