import { ageIn, birthOf, daysOf, describeYears, yearsIntoStory } from '../../../cast/ages';
import { entryOf } from '../../../cast/notes';
import type { Character } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { type Scene, sceneNameInline } from '../../../project/scene';
import { sure } from '../../../prose';
import { type Tenure, tenuresIn } from '../../../prose/claims/world/tenures';
import { gistOf } from '../../../prose/claims/world/terms';
import { around } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../text/grouping';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { numberLike } from './support/counts';
import { type Citation, citing, isDiscursive, notesOf } from './support/notes';
import {
  againstCanon,
  againstPassages,
  plainScenes,
  rewording,
  type Sighting,
  spanOfSighting,
  wordsOf,
} from './support/sightings';
import { datedFactsOf } from './support/years';

interface Told extends Sighting {
  tenure: Tenure;
  character: Character;
}

/** Why a number of years cannot be right, and the number that would be. */
interface Objection {
  grounds: Pick<Problem, 'sceneId' | 'span' | 'evidence' | 'related'>;
  /** Follows "but". */
  reason: string;
  years: number | undefined;
}

/** The youngest at which each could have begun, in any period. */
const YOUNGEST = { marriage: 14, service: 10, life: 0 };
/** Somebody who claims a century is exaggerating. */
const MOST_IN_EARNEST = 90;
/** Any "for forty years" may be a life's, so whose it is must be certain. */
const BEYOND_DOUBT = 0.9;
const WHAT = { marriage: 'of marriage', service: 'of work', life: 'of it' };

const slackOf = ({ rough, value }: Tenure) =>
  rough || value % 5 === 0 ? Math.max(2, value * 0.15) : 1;

function yearOf(project: Project, character: Character, scene: Scene): number | undefined {
  const days = daysOf(project, scene);
  if (days) return project.calendar.partsOf(days.last).year;
  const [birth, age] = [birthOf(project, character), ageIn(project, character, scene)];
  if (birth && age && Number.isFinite(age.most))
    return project.calendar.partsOf(birth.date.first).year + age.most;
  return undefined;
}

function byAge(project: Project, told: Told): Objection | undefined {
  const { tenure, character, scene } = told;
  const age = ageIn(project, character, scene);
  if (!age || tenure.value - (age.rough ? 1 : 0) <= age.most - YOUNGEST[tenure.property])
    return undefined;
  const { span, line } = age.fact;
  const canon: Citation = { span, quote: line.text, source: `${span.file} > ${character.name}` };
  return {
    grounds: againstCanon(told, canon),
    reason: `is only ${describeYears(age)}`,
    years: undefined,
  };
}

function byStart(project: Project, told: Told): Objection | undefined {
  const { tenure, character, scene } = told;
  const now = yearOf(project, character, scene);
  const starts = datedFactsOf(project).filter(({ happening, reading }) => {
    const verbs = tenure.property === 'marriage' ? cue.wedlock : cue.starting;
    return (
      [happening.who, happening.object].includes(character.name) &&
      verbs.has(reading.tokens[happening.at])
    );
  });
  const [start] = starts.toSorted((a, b) => a.year - b.year);
  if (!start || now === undefined || tenure.property === 'life') return undefined;
  const sentence = around(start.reading, start.happening.at);
  const isSamePost = gistOf(start.reading, sentence).terms.some((term) =>
    tenure.terms.includes(term),
  );
  const isWholeCareer =
    tenure.property === 'service' && cue.firstPost.firstIn(start.reading, sentence) !== undefined;
  const isExact = starts.length === 1 && (tenure.property === 'marriage' || isSamePost);
  const over = tenure.value - (now - start.year);
  // A marriage or a post may have ended since, so only too many years are sure to be wrong.
  if (!(isExact || isWholeCareer) || over <= slackOf(tenure)) return undefined;
  const reason = `${tenure.property === 'marriage' ? 'married' : 'started'} only in ${start.year}, and this is ${now}`;
  return { grounds: againstCanon(told, start.canon), reason, years: now - start.year };
}

function isSameTenure(a: Tenure, b: Tenure): boolean {
  if (a.property === 'marriage' || b.property === 'marriage') return a.property === b.property;
  return (
    a.property === 'service' &&
    b.property === 'service' &&
    a.terms.length > 0 &&
    (a.terms.every((term) => b.terms.includes(term)) ||
      (b.terms.length > 0 && b.terms.every((term) => a.terms.includes(term))))
  );
}

function differs(project: Project, { tenure, scene }: Told, other: Tenure): boolean {
  const passed = Math.abs(yearsIntoStory(project, scene) ?? 0);
  const gap = tenure.value - other.value;
  const slack = Math.max(slackOf(tenure), slackOf(other));
  return isSameTenure(tenure, other) && (gap < -slack || gap > slack + passed);
}

const notedTenures = (project: Project) =>
  notesOf(project).flatMap((note) =>
    tenuresIn(note.reading)
      .filter(
        ({ subject, property, mood }) =>
          sure(subject)?.inCanon && property !== 'life' && mood !== 'negated',
      )
      .map((tenure) => ({ note, tenure })),
  );

function byOtherFigures(
  project: Project,
  told: Told,
  all: readonly Told[],
  noted: ReturnType<typeof notedTenures>,
): Objection | undefined {
  const own = noted.filter(
    ({ tenure }) =>
      tenure.subject.person.name === told.character.name && isSameTenure(told.tenure, tenure),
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
  const same = all.filter((other) => other !== told && isSameTenure(told.tenure, other.tenure));
  const [first] = same;
  const isOdd =
    first &&
    same.every((other) => other.scene !== told.scene && differs(project, told, other.tenure));
  if (!isOdd || (same.length === 1 && first.scene.order > told.scene.order)) return undefined;
  const reason = `has ${first.tenure.value} in ${sceneNameInline(first.scene)}`;
  return {
    grounds: againstPassages(told, first, same.slice(1)),
    reason,
    years: first.tenure.value,
  };
}

function toldTenures(project: Project): Told[] {
  return plainScenes(project).flatMap((read) =>
    tenuresIn(read.reading).flatMap((tenure) => {
      const { subject, speech, mood, value, range } = tenure;
      const character = entryOf(project, sure(subject)?.name ?? '');
      const isOwnWord = !speech || speech.speaker?.person.name === character?.name;
      const isMeant =
        mood === 'asserted' &&
        (tenure.property !== 'life' ||
          (subject.confidence >= BEYOND_DOUBT && !isDiscursive(project))) &&
        value <= MOST_IN_EARNEST &&
        !read.scene.flashback;
      return character && isOwnWord && isMeant ? { ...read, range, tenure, character } : [];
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
    for (const [{ name }, all] of groupedBy(toldTenures(project), ({ character }) => character)) {
      for (const told of all) {
        const objection =
          byStart(project, told) ??
          byAge(project, told) ??
          byOtherFigures(project, told, all, noted);
        if (!objection) continue;
        const found = wordsOf(told).toLowerCase();
        const right =
          objection.years === undefined
            ? undefined
            : numberLike(found, objection.years, String(objection.years));
        yield {
          ...objection.grounds,
          type: 'character_fact',
          severity: 'MAJOR',
          description: `${name} has ${found} years ${WHAT[told.tenure.property]} here, but ${objection.reason}.`,
          suggestion: right
            ? `Change “${found}” to “${right}”, or correct the other figure.`
            : `Make it fewer years, or make ${name} older in canon.`,
          subject: name,
          characters: [name],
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
