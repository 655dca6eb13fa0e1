import type { Understood } from '../../../coverage/understood';
import { tiedTimeline } from '../../../events/tied-timeline';
import { plainlyTold } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneNameInline } from '../../../project/scene';
import { perScene, readingOf, spanOf } from '../../../prose';
import { allTimesIn } from '../../../prose/claims/time/named-times';
import { phrases } from '../../../prose/claims/time/phrases';
import { type Sign, type SignClaim, signsIn } from '../../../prose/claims/time/season-signs';
import { leadUp } from '../../../prose/claims/time/setting';
import { groupedBy } from '../../../text/grouping';
import { capitalised, listed } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { basisOf } from '../dates/date-evidence';
import { type ClimateFact, climateOf } from './climate';
import { quoted } from './passages';
import {
  hemisphereAt,
  isUnseasonal,
  seasonsAt,
  type TimeOfYear,
  timeOfYearAt,
} from './time-of-year';
import { arcOfMonths, arcOfSeason, containsArc, meet } from './year-wheel';

const AT_A_TIME = phrases([
  'in|by|during|until|till|since|last|next|that|for|from|before|after|come|through|all the? @part? -?',
]);

/** The one thing that people say only of the weather outside. */
const IT_IS = phrases(["it 's|is snowing ,|.|!|again|outside"]);

/** In years. Hints count only this far out of their season: there are warm days in March. */
const FAINT_MARGIN = 0.11;

interface Misfit {
  claim: SignClaim;
  now: TimeOfYear;
  /** The line of canon that rules it out, if one does. */
  denial: ClimateFact | undefined;
}

/** Canon's own seasons win: a winter that it starts in October may have snow. */
function isMarked(sign: Sign, now: TimeOfYear, project: Project, scene: Scene): boolean {
  const usual = arcOfSeason(
    sign.season ?? 'summer',
    hemisphereAt(project, scene) ?? 'north',
    'strict',
  );
  return now.markers.some(({ season, weather }) => {
    const words = weather
      .toLowerCase()
      .replace(/\b(no|never|without) [^,;.]*/g, '')
      .split(/\W+/);
    if (words.some((word) => word && sign.canonWords.has(word))) return true;
    return (
      season === undefined || (season === sign.season && !now.arcs.some((arc) => meet(arc, usual)))
    );
  });
}

/** "In winter the lane was deep in snow" speaks of winter, whenever it is said. */
function speaksOfItsOwnTime(project: Project, scene: Scene, { index }: SignClaim, now: TimeOfYear) {
  const reading = readingOf(project, scene);
  const { from, to } = leadUp(reading, index);
  const hemisphere = hemisphereAt(project, scene) ?? 'north';
  return allTimesIn(reading, project.calendar).some(({ from: at, to: end, time }) => {
    if (at < from || at >= to || !AT_A_TIME.endingBefore(reading, at)) return false;
    // "In full summer leaf" is no time of year.
    if (reading.tokens[at - 1]?.word === 'full' && reading.tokens[end]?.tag === 'NOUN')
      return false;
    const named =
      time.kind === 'season'
        ? arcOfSeason(time.season, hemisphere, 'loose')
        : 'month' in time && arcOfMonths(project.calendar, time.month);
    return named && !now.arcs.some((arc) => meet(arc, named));
  });
}

/** The drought is over from the scene that canon keeps the rain back for. */
function isLetLoose(project: Project, { order }: Scene, sign: Sign): boolean {
  return tiedTimeline(project).embargoes.some(
    ({ embargo, bars: [bar] }) =>
      embargo.event.text.toLowerCase().includes(sign.name) &&
      order >= (bar?.scene?.order ?? Infinity),
  );
}

/** What rules a sign out at a time of year, if anything does: canon, or else the season itself. */
function objectionTo(project: Project, scene: Scene, sign: Sign, { arcs }: TimeOfYear, margin = 0) {
  const facts = climateOf(project).filter((fact) => fact.sign === sign);
  if (facts.some(({ happens, when }) => happens && arcs.some((arc) => meet(arc, when))))
    return undefined;
  const denial = facts.find(
    ({ happens, when }) => !happens && arcs.every((arc) => containsArc(when, arc)),
  );
  const hemisphere = hemisphereAt(project, scene);
  return denial || (hemisphere && isUnseasonal(sign, arcs, hemisphere, margin))
    ? { denial }
    : undefined;
}

function misfitOf(project: Project, scene: Scene, claim: SignClaim): Misfit[] {
  const { value: sign, index, speech, isFaint } = claim;
  const isRemark = () => IT_IS.endingBefore(readingOf(project, scene), index + 4)?.from === index;
  const now = speech && !isRemark() ? undefined : timeOfYearAt(project, scene, index);
  const objection = now && objectionTo(project, scene, sign, now, isFaint ? FAINT_MARGIN : 0);
  if (!objection) return [];
  const isExcused =
    isMarked(sign, now, project, scene) ||
    speaksOfItsOwnTime(project, scene, claim, now) ||
    isLetLoose(project, scene, sign);
  return isExcused ? [] : [{ claim, now, ...objection }];
}

function problemOf(
  project: Project,
  scene: Scene,
  { claim, now, denial }: Misfit,
  others: Misfit[],
): Problem {
  const hemisphere = hemisphereAt(project, scene);
  const [season] = hemisphere ? seasonsAt(now, hemisphere) : [];
  const where = hemisphere === 'south' ? ' in the southern hemisphere' : '';
  const signs = listed([
    ...new Set([claim, ...others.map((other) => other.claim)].map(({ value }) => value.name)),
  ]);
  const [marker] = now.markers;
  const canon = denial ?? marker;
  return {
    type: 'seasonal_error',
    severity: 'MAJOR',
    sceneId: scene.id,
    description: `${capitalised(sceneNameInline(scene))} has ${signs}, but it is set ${now.words()}${where}.`,
    evidence: {
      expected:
        denial?.words ?? `${capitalised(season ?? 'other')} weather (${now.words()}${where})`,
      found: quoted(scene, claim.range),
      source:
        denial?.source ??
        (marker ? `${marker.span.file} > Seasonal Markers > ${marker.name}` : now.source),
    },
    suggestion: denial
      ? `Take out the ${claim.value.name}, or move the scene, or change “${denial.words}” in ${denial.span.file}.`
      : `Describe ${season ?? 'other'} weather here, or move the scene to ${claim.value.season ?? 'another season'}. If the climate allows it, say so under Climate in your world notes, with the months.`,
    span: spanOf(scene, claim.range),
    related: [
      ...(canon ? [{ span: canon.span, label: 'Canon' }] : []),
      { span: now.span, label: now.source },
      ...others.map((other) => ({
        span: spanOf(scene, other.claim.range),
        label: 'Also in this scene',
      })),
    ],
    subject: claim.value.name,
    basis: basisOf(scene),
  };
}

const MOST_PASSAGES = 6;

const problemsIn = perScene((project, scene) => {
  const now = timeOfYearAt(project, scene);
  if (!now) return [];
  // A sign that suits the scene's date is not looked for.
  const isAmiss = (sign: Sign) => objectionTo(project, scene, sign, now) !== undefined;
  const claims = signsIn(readingOf(project, scene), isAmiss);
  const [first, ...others] = claims.flatMap((claim) => misfitOf(project, scene, claim));
  return first ? [problemOf(project, scene, first, others.slice(0, MOST_PASSAGES))] : [];
});

/** One line for all the signs that the same words allow, or rule out. */
function meaningOf(facts: readonly ClimateFact[]): Understood[] {
  const signs = listed([...new Set(facts.map(({ sign }) => sign.name))], Infinity);
  return facts.slice(0, 1).map(({ span, happens, words }) => ({
    span,
    meaning: `“${words}” ${happens ? 'allows' : 'rules out'} ${signs}`,
  }));
}

export const outOfSeason: Rule = {
  id: 'out-of-season',
  checker: 'timeline',
  description: 'Weather or nature that does not fit the time of year or the book’s climate.',
  readsProse: true,
  check: (project) => plainlyTold(project).flatMap((scene) => problemsIn(project, scene)),
  understands: (project) =>
    [
      ...groupedBy(
        climateOf(project),
        ({ span, happens, words }) => `${span.file} ${span.start} ${happens} ${words}`,
      ).values(),
    ].flatMap(meaningOf),
};
