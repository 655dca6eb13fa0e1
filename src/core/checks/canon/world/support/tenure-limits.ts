import { ageIn, birthOf, daysOf, describeYears, yearsIntoStory } from '../../../../cast/ages';
import { entryOf } from '../../../../cast/notes';
import { sightings, surePerson } from '../../../../cast/sightings';
import { linesOn } from '../../../../project/canon';
import type { Project } from '../../../../project/project';
import { type Scene, sceneName } from '../../../../project/scene';
import { fromNotes, kinWord, readingOfText } from '../../../../prose';
import type { Tenure } from '../../../../prose/claims/world/tenures';
import { gistOf, termFor } from '../../../../prose/claims/world/terms';
import WORDS from '../../../../prose/claims/world/words/tenures.json';
import type { Problem } from '../../../finding';
import { type Beginning, beginningsOf } from './beginnings';
import type { Citation } from './notes';
import { againstCanon, type Sighting, spanOfSighting } from './sightings';
import { windowOf } from './timeline-window';
import { yearSightingsOf } from './years';

export interface Told extends Sighting {
  tenure: Tenure;
  /** Whose years they are. */
  name: string;
}

/** Why a number of years cannot be right, and the number that would be. */
export interface Objection {
  grounds: Pick<Problem, 'sceneId' | 'span' | 'evidence' | 'related'>;
  /** Follows "but". */
  reason: string;
  years: number | undefined;
}

/** The youngest at which each could have begun, in any period. */
const YOUNGEST = { marriage: 14, service: 10, life: 0 };
/** From about this year on, children are at school. */
const SCHOOL_LEAVING = { since: 1950, marriage: 16, service: 14, life: 0 };
const GROWN_UP = 18;
const YOUNGEST_BY_TRADE = new Map(
  Object.entries(WORDS.youngest).flatMap(([age, trades]) =>
    trades.split(' ').map((trade) => [trade, Number(age)]),
  ),
);
/** These say that it is work, and not which. */
const ANY_WORK = new Set(
  'work job serve service career year this here do spend give put nearly experience employ post place house household family firm company'
    .split(' ')
    .map(termFor),
);
const ENDED = new RegExp(String.raw`\b(?:${WORDS.ended.replaceAll(' ', '|')})(?:e?d|s)?\b`, 'i');

export const slackOf = ({ rough, value }: Tenure) =>
  rough || value % 5 === 0 ? Math.max(2, value * 0.15) : 1;

export const postOf = ({ terms }: Pick<Tenure, 'terms'>) =>
  terms.filter((term) => !ANY_WORK.has(term));

const roleTerms = fromNotes(
  (project) =>
    new Map(
      project.canon.characters.map(({ name, lines }) => {
        const readings = linesOn(lines, 'role').map(({ text }) => readingOfText(project, text));
        return [
          name,
          readings.flatMap(
            (reading) => gistOf(reading, { from: 0, to: reading.tokens.length }).terms,
          ),
        ];
      }),
    ),
);

/** "Inspecting" is an inspector's work. */
const isRoleOf = (project: Project, name: string, post: readonly string[]) =>
  post.some((term) =>
    roleTerms(project)
      .get(name)
      ?.some((other) => other.slice(0, 5) === term.slice(0, 5)),
  );

/** Years at anything are years of work, if that is what canon says the person does. */
export function asWork(project: Project, tenure: Tenure): Tenure {
  const isWork =
    tenure.property === 'life' &&
    !tenure.lemmas.some((lemma) => /^(?:live|know|love)$/.test(lemma)) &&
    isRoleOf(
      project,
      tenure.subject.person.name,
      postOf(tenure).filter((term) => !kinWord(term) && term !== 'friend'),
    );
  return isWork ? { ...tenure, property: 'service' } : tenure;
}

/** The first and last years in which a scene may lie. */
function yearsOf(project: Project, name: string, scene: Scene): [number, number] | undefined {
  const yearOf = (day: number) => project.calendar.partsOf(day).year;
  const days = daysOf(project, scene) ?? windowOf(project, scene);
  if (days) return [yearOf(days.first), yearOf(days.last)];
  const character = entryOf(project, name);
  const [birth, age] = character
    ? [birthOf(project, character), ageIn(project, character, scene)]
    : [];
  if (!birth || !age || !Number.isFinite(age.most)) return undefined;
  return [yearOf(birth.date.first) + age.least, yearOf(birth.date.last) + age.most];
}

interface KnownAge {
  least: number;
  most: number;
  rough: boolean;
  source: Citation;
  label: string;
}

/** By canon or, failing that, by an age or a year of birth that the prose gives. */
function ageOf(project: Project, { name, scene }: Told): KnownAge | undefined {
  const character = entryOf(project, name);
  const age = character && ageIn(project, character, scene);
  if (age) {
    const { span, line } = age.fact;
    return {
      ...age,
      source: { span, quote: line.text, source: `${span.file} > ${name}` },
      label: 'Canon',
    };
  }
  const sourceOf = (from: Scene, span: Citation['span'], quote: string) => ({
    source: { span, quote, source: `${from.span.file} > ${sceneName(from)}` },
    label: sceneName(from),
  });
  const born = yearSightingsOf(project).find(
    ({ claim }) =>
      claim.subject.what === 'birth' && claim.subject.parties.includes(name) && claim.value > 100,
  );
  const now = born && yearsOf(project, name, scene);
  if (born && now) {
    const span = spanOfSighting(born);
    return {
      least: now[0] - born.claim.value - 1,
      most: now[1] - born.claim.value,
      rough: false,
      ...sourceOf(born.scene, span, `born in ${born.claim.value}`),
    };
  }
  const ages = sightings
    .ages(project)
    .filter(
      ({ claim, scene: from }) =>
        surePerson(claim.subject)?.name === name &&
        claim.mood === 'asserted' &&
        claim.value.time === 'now' &&
        !claim.value.than &&
        !claim.value.isStage &&
        !from.flashback,
    );
  const [oldest] = ages.toSorted((a, b) => b.claim.value.most - a.claim.value.most);
  if (!oldest) return undefined;
  const passed =
    (yearsIntoStory(project, scene) ?? 0) - (yearsIntoStory(project, oldest.scene) ?? 0);
  const { least, most } = oldest.claim.value;
  return {
    least,
    most: most + Math.max(0, Math.floor(passed || 0)),
    rough: true,
    ...sourceOf(oldest.scene, oldest.span, oldest.words),
  };
}

export function byAge(project: Project, told: Told): Objection | undefined {
  const { tenure, name, scene } = told;
  const age = ageOf(project, told);
  if (!age) return undefined;
  const isModern = (yearsOf(project, name, scene)?.[0] ?? 0) - tenure.value >= SCHOOL_LEAVING.since;
  const trades =
    tenure.property === 'service'
      ? tenure.lemmas.map((lemma) => YOUNGEST_BY_TRADE.get(lemma) ?? 0)
      : [];
  const youngest = Math.max((isModern ? SCHOOL_LEAVING : YOUNGEST)[tenure.property], ...trades);
  // A child's years at a school or on a boat are no career.
  const floor = age.most < GROWN_UP && tenure.property === 'service' ? 0 : youngest;
  const grace = Number(age.rough) + (tenure.rough ? slackOf(tenure) : 0);
  if (tenure.value - grace <= age.most - floor) return undefined;
  return {
    grounds: againstCanon(told, age.source, age.label),
    reason: `is only ${describeYears(age)}`,
    years: undefined,
  };
}

/** The fewest and most years that can have gone by. */
function yearsSince(
  project: Project,
  told: Told,
  { by, value }: Beginning,
): [number, number] | undefined {
  if (by === 'ago') return [value, value + Math.max(0, yearsIntoStory(project, told.scene) ?? 0)];
  const age = by === 'age' ? ageOf(project, told) : undefined;
  const now = by === 'age' ? age && [age.least, age.most] : yearsOf(project, told.name, told.scene);
  return now && [(now[0] ?? 0) - value, (now[1] ?? 0) - value];
}

export function byStart(project: Project, told: Told): Objection | undefined {
  const { tenure, name } = told;
  const lines = entryOf(project, name)?.lines ?? [];
  const post = postOf(tenure);
  const starts = (beginningsOf(project).get(name) ?? []).filter(
    ({ of, isArrival, terms }) =>
      of === tenure.property && (!isArrival || terms.some((term) => post.includes(term))),
  );
  const same = starts.filter(({ terms }) => terms.some((term) => post.includes(term)));
  // "Joined the Board in 1990" dates "I have been an inspector", if that is their work there.
  const isOwnPost = post.length === 0 || isRoleOf(project, name, post);
  const hasPast = lines.some(({ text }) =>
    /\b(?:before that|previously|formerly|former|earlier|prior to|transferr?ed)\b/i.test(text),
  );
  const binds =
    tenure.property === 'marriage' ||
    starts.some(({ isFirst }) => isFirst) ||
    (isOwnPost && !hasPast);
  const dated = (
    same.length > 0 && !starts.some(({ isFirst }) => isFirst) ? same : binds ? starts : []
  ).flatMap((start) => {
    const years = yearsSince(project, told, start);
    return years ? { start, least: years[0], most: years[1] } : [];
  });
  const [earliest] = dated.toSorted((a, b) => b.most - a.most);
  if (!earliest) return undefined;
  const { start, least, most } = earliest;
  // A marriage or a post may have ended or changed since, and then fewer years are right.
  const isUnbroken =
    tenure.isCurrent &&
    (tenure.property === 'marriage' || same.length === starts.length) &&
    dated.every((other) => Math.abs(other.most - most) <= 1) &&
    !lines.some(({ text }) => ENDED.test(text));
  const isTooFew = isUnbroken && least - tenure.value > 1 + slackOf(tenure);
  if (!(tenure.value - most > slackOf(tenure)) && !isTooFew) return undefined;
  const verb = `${tenure.property === 'marriage' ? 'married' : 'started'}${isTooFew ? '' : ' only'}`;
  const when = {
    year: `in ${start.value}, and this is ${start.value + most}`,
    age: `at ${start.value}, and is ${start.value + most}`,
    ago: `${start.value} years ago`,
  }[start.by];
  return {
    grounds: againstCanon(told, start.source, start.label),
    reason: `${verb} ${when}`,
    years: most > 0 && Number.isInteger(most) ? most : undefined,
  };
}
