import { replacingIn } from '../../../edits/change-set';
import { isDated, sceneName } from '../../../project/scene';
import { hemisphereIn, seasonsOf } from '../../../project/seasons';
import { casedLike } from '../../../text/wording';
import { seasonsNamedIn } from '../../../time/season';
import type { Rule } from '../../rule';
import { asEvidence, basisOf, dateSpanOf, inFull, offered } from './date-evidence';

/** A date that is vaguer than this could be in any season. */
const LONGEST_SPAN = 92;

export const seasonField: Rule = {
  id: 'season-field',
  checker: 'timeline',
  description:
    'A scene’s “season:” agrees with its date, the hemisphere and canon’s Seasonal Markers.',
  readsProse: false,
  *check(project, notify) {
    for (const scene of project.storyScenes.filter(isDated)) {
      const { date, fields } = scene;
      const field = fields.get('season');
      const named = seasonsNamedIn(field?.text ?? '');
      if (!field || named.length === 0 || date.last - date.first > LONGEST_SPAN) continue;
      const [actual, atEnd] = [date.first, date.last].map((day) => seasonsOf(project, day));
      if (!actual?.season) {
        const message =
          'This world’s seasons are not simply ours, so “season:” was checked only where canon’s Seasonal Markers cover the date.';
        notify({ level: 'INFO', message, skipped: true });
        continue;
      }
      if (
        named.some((season) =>
          [...actual.acceptable, ...(atEnd?.acceptable ?? [])].includes(season),
        )
      )
        continue;
      const right = casedLike(field.text, actual.name.toLowerCase());
      const hemisphere = `the ${hemisphereIn(project)}ern hemisphere`;
      const isMarked = project.canon.timeline.seasons.some(({ span }) => span === actual.span);
      const toRight = () => ({
        label: `Change to “${right}”`,
        edits: [replacingIn(project.folder, field.span, right)],
      });
      yield {
        type: 'seasonal_error',
        severity: 'MINOR',
        sceneId: scene.id,
        description: `${sceneName(scene)} is marked ${field.text}, but ${inFull(project, { ...date, minute: undefined })} is in ${actual.name.toLowerCase()} ${isMarked ? 'by canon’s seasons' : `in ${hemisphere}`}.`,
        evidence: {
          expected: `${actual.name.toLowerCase()}, on ${asEvidence(project, date)}`,
          found: `season: ${field.text}`,
          source: isMarked
            ? `${actual.span?.file} > Seasonal Markers`
            : `The seasons of ${hemisphere}`,
        },
        suggestion: `Change the season to “${right}”, or correct the date.${actual.span ? '' : ' If the story is set south of the equator, say so in canon’s world.'}`,
        span: field.span,
        related: [
          ...(actual.span ? [{ span: actual.span, label: 'Canon' }] : []),
          { span: dateSpanOf(scene), label: 'The scene’s date' },
        ],
        fixes: /^[a-z ]+$/i.test(field.text) ? offered('text', toRight) : [],
        subject: actual.name,
        basis: basisOf(scene),
      };
    }
  },
  understands: ({ calendar, canon: { timeline, world } }) => [
    ...timeline.seasons.map(({ name, first, last, span }) => ({
      span,
      meaning: `It is ${name.toLowerCase()} from ${calendar.format(first, 'short')} to ${calendar.format(last, 'short')}`,
    })),
    ...(world.hemisphere
      ? [
          {
            span: world.hemisphere.span,
            meaning:
              world.hemisphere.value === 'none'
                ? 'Our four seasons do not apply'
                : `Seasons are those of the ${world.hemisphere.value}ern hemisphere`,
          },
        ]
      : []),
  ],
};
