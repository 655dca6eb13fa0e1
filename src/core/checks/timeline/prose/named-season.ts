import { ownTimesOf } from '../../../project/dating/own-times';
import { plainlyTold, sceneBefore } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { perScene, spanOf } from '../../../prose';
import type { NamedTimeClaim } from '../../../prose/claims/time/named-times';
import { hasOurMonths } from '../../../time/calendar';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { basisOf } from '../dates/date-evidence';
import { isSeasonInCanon } from './climate';
import { quoted, rewording, wordsAt } from './passages';
import { hemisphereAt, seasonsAt, timeOfYearAt } from './time-of-year';
import { arcOfDays, arcOfMonths, arcOfSeason, meet } from './year-wheel';

/** "A June morning" will do for the last days of May. */
const MONTH_GRACE = 2 / 365;

/** The right name for the time of year, if the claim's is wrong. */
function misnaming(project: Project, scene: Scene, { value, index, range }: NamedTimeClaim) {
  const now = timeOfYearAt(project, scene, index);
  const hemisphere = hemisphereAt(project, scene);
  if (!now) return undefined;
  if (value.kind === 'month' && (now.dated ?? hasOurMonths(project.calendar))) {
    const month = arcOfMonths(project.calendar, value.month);
    const loose = { start: month.start - MONTH_GRACE, length: month.length + 2 * MONTH_GRACE };
    if ((now.dated ? [now.dated] : now.arcs).some((arc) => meet(arc, loose))) return undefined;
    const day = now.dated && scene.date?.first;
    const name =
      day === undefined
        ? undefined
        : project.calendar.monthNames[project.calendar.partsOf(day).month - 1];
    return { now, name };
  }
  if (value.kind !== 'season' || !hemisphere) return undefined;
  if (now.markers.some(({ season }) => season === value.season || season === undefined))
    return undefined;
  if (now.arcs.some((arc) => meet(arc, arcOfSeason(value.season, hemisphere, 'loose'))))
    return undefined;
  if (isSeasonInCanon(project, value.season, now.arcs)) return undefined;
  const [season] = seasonsAt(now, hemisphere);
  const saysFall = /fall/i.test(scene.fields.get('season')?.text ?? wordsAt(scene, range));
  return { now, name: season === 'autumn' && saysFall ? 'fall' : season };
}

/** "The thaw came in March" may tell of the time since the scene before. */
function isSinceLastScene(project: Project, scene: Scene, { property, value }: NamedTimeClaim) {
  const before = sceneBefore(project, scene)?.date;
  if (property !== 'setting' || value.kind !== 'month' || !before || !scene.date) return false;
  const between = arcOfDays(project.calendar, { first: before.last, last: scene.date.first });
  return (
    before.last < scene.date.first && meet(between, arcOfMonths(project.calendar, value.month))
  );
}

function* problemsOf(project: Project, scene: Scene): Iterable<Problem> {
  const claims = ownTimesOf(project, scene).filter(
    ({ value }) => value.kind === 'month' || value.kind === 'season',
  );
  const verdicts = claims.map((claim) => ({ claim, wrong: misnaming(project, scene, claim) }));
  for (const { claim, wrong } of verdicts) {
    // An opening may sketch the months that lead up to the scene's own.
    const leadsUp =
      claim.property === 'setting' &&
      verdicts.some((other) => !other.wrong && other.claim.value.kind === claim.value.kind);
    if (!wrong || leadsUp || isSinceLastScene(project, scene, claim)) continue;
    const { now, name } = wrong;
    const isOneWord = /^\p{L}+$/u.test(wordsAt(scene, claim.range));
    yield {
      type: 'seasonal_error',
      severity: 'MAJOR',
      sceneId: scene.id,
      description: `${sceneName(scene)} says that it is ${wordsAt(scene, claim.range)}, but it is set ${now.words()}.`,
      evidence: {
        expected: name ? `${name} (${now.words()})` : `A month ${now.words()}`,
        found: quoted(scene, claim.range),
        source: now.source,
      },
      suggestion: `Change ${quoted(scene, claim.range)} to ${name ? `“${name}”` : `a month ${now.words()}`}, or correct ${now.source.toLowerCase()}.`,
      span: spanOf(scene, claim.range),
      related: [{ span: now.span, label: now.source }],
      fixes: name && isOneWord ? [rewording(project, scene, claim.range, name)] : [],
      basis: basisOf(scene),
    };
    return;
  }
}

const problemsIn = perScene((project, scene) => [...problemsOf(project, scene)]);

export const namedSeason: Rule = {
  id: 'named-season',
  checker: 'timeline',
  description: 'A season or a month in the narration that is not the scene’s own.',
  readsProse: true,
  check: (project) => plainlyTold(project).flatMap((scene) => problemsIn(project, scene)),
};
