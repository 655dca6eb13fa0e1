import { prohibitionsOf } from '../../checks/canon/world/support/prohibitions';
import type { Tie } from '../../events/tie';
import { tiedTimeline } from '../../events/tied-timeline';
import { linesOn } from '../../project/canon';
import { overlaps } from '../../text/source';
import { listed } from '../../text/wording';
import { unstopped } from '../events/sentences';
import { notYetKnown, sceneFinder, STILL_NEWS } from './knowledge';
import { traitsOf } from './motives';
import { type Offer, quoted, reminder, stated } from './offer';
import { eventOf, type Setting } from './setting';

function notYetAllowed(setting: Setting): Offer[] {
  const { scene, book } = setting;
  const day = scene.dating?.date.last ?? scene.window?.until?.day;
  const isAhead = ({ scene: at, date }: Tie) =>
    at ? at.order > scene.index : date && day !== undefined && day < date.first;
  return tiedTimeline(book.planned).embargoes.flatMap(({ embargo, bars }) => {
    const bar = bars.find(isAhead);
    if (!bar || scene.flashback) return [];
    const { text } = embargo.event;
    const people = setting.peopleNamedIn(text);
    const distance = (bar.scene?.order ?? scene.index + STILL_NEWS) - scene.index;
    const bearing = setting.bearing(text);
    const areThere = people.every((name) => scene.present.includes(name));
    if (bearing < 2 && (!areThere || (distance > STILL_NEWS && bearing + people.length < 2)))
      return [];
    const until = book.scenes[bar.scene?.order ?? -1]?.id ?? unstopped(bar.event.text);
    const fit = 56 + 5 * (bearing + people.length) - Math.min(distance, 12);
    const offer = stated(
      'canon',
      `Too soon for ${quoted(text)}: not until ${until}.`,
      embargo.span,
      fit,
    );
    return { ...offer, uses: `early ${text}`, rests: distance <= 1 || bearing > 1 ? 1 : 4 };
  });
}

/** What canon says that the people here never do, or do not do yet, and what their world lacks. */
function ruledOut(setting: Setting): Offer[] {
  const { scene, book } = setting;
  return prohibitionsOf(book.planned).flatMap(
    ({ scope, home, until, since, context, text, canon }) => {
      const isWide = scope.kind === 'world' || scope.kind === 'setting';
      const isHere =
        isWide ||
        (scope.kind === 'people' && scope.names.some((name) => scene.present.includes(name)));
      const end = until && sceneFinder(book)(until);
      const isLive = !since && !scene.flashback && (!until || (end && end.index > scene.index));
      if (!isHere || !isLive || home === 'embargo' || context.length > 0) return [];
      const isViolent = ['harm', 'death'].includes(scene.main?.kind?.name ?? '');
      if (isWide && !isViolent && setting.bearing(text) === 0) return [];
      const whose = scope.kind === 'people' ? ` (${listed(scope.names.map(book.nameOf), 2)})` : '';
      const fit = (isWide ? 10 : 30) + 20 * setting.bearing(text);
      return reminder(
        `Contradicting ${quoted(canon.quote)}${whose}${end ? ` before ${end.id}` : ''}.`,
        fit,
        { text: canon.quote, span: canon.span },
      );
    },
  );
}

const NEVER = /\b(never|don['’]t)\b(?! (been|had|\w+ed)\b)/i;

export function avoid(setting: Setting): Offer[] {
  const { scene, project, book, who } = setting;
  const bans = ruledOut(setting);
  const nevers = scene.present.slice(0, 5).flatMap((name) =>
    traitsOf(setting.project, name)
      .filter(({ text }) => NEVER.test(text))
      .map((trait) =>
        reminder(
          `Contradicting ${quoted(trait.text)} (${book.nameOf(name)})`,
          36 + 15 * setting.bearing(trait.text),
          trait,
        ),
      ),
  );
  const habits = [
    ...nevers,
    ...bans.filter(
      ({ basis }) => !nevers.some((never) => basis && never.basis && overlaps(never.basis, basis)),
    ),
  ];
  // One standing rule a sheet is a reminder; three are a wall.
  const isApt = ({ fit }: Offer, index: number) =>
    fit > 40 || index === scene.index % habits.length;
  const unwanted = linesOn(project.canon.constraints, 'must-avoid').flatMap((line) => {
    const concerned = setting.peopleNamedIn(line.text);
    if (concerned.some((name) => !scene.present.includes(name))) return [];
    const fit = 14 + 20 * setting.bearing(line.text) + 40 * Math.sign(concerned.length);
    return reminder(`${unstopped(line.text)} (your constraints)`, fit, line);
  });
  const next = book.scenes[scene.index + 1];
  const ahead = next && eventOf(next.main);
  const last = next
    ? `Running on into ${next.id}${ahead ? `, where ${ahead}` : next.title && `, ${quoted(next.title)}`}`
    : `Opening a new question for ${who} on the last page`;
  return [
    ...setting.labelled(/avoid|pitfall/i),
    ...notYetKnown(setting),
    ...notYetAllowed(setting),
    ...habits.filter(isApt),
    ...unwanted.filter(({ fit }, index) => fit > 20 || index === scene.index % unwanted.length),
    { ...stated('plan', `${last}.`, undefined, 1), isLastResort: true },
  ];
}
