import { linesOn } from '../../project/canon';
import { labelled } from '../../project/outline';
import { peopleIn } from '../events/names';
import { stopped } from '../events/sentences';
import { summaryOf } from '../plan/card';
import { type Offer, quoted, stated, STATED, suggestion } from './offer';
import type { Setting } from './setting';

/** Where canon's arc for somebody begins, turns and ends. */
function arcNotes(setting: Setting, name: string): Offer[] {
  const { scene, book } = setting;
  const lines = setting.character(name)?.lines ?? [];
  const person = book.nameOf(name);
  const offers: Offer[] = [];
  const own = name === setting.pov ? 10 : 0;
  const [start, end] = [/starting state/i, /ending state/i].map((label) => labelled(lines, label));
  const arc = labelled(lines, /^arc(?! type)/i);
  if (scene.flashback) return [];
  if (start && !setting.neighbour(-1, name))
    offers.push(
      stated('canon', `${person} starts out: ${stopped(start.text)}`, start.span, 70 + own),
    );
  if (end && !setting.neighbour(1, name))
    offers.push(stated('canon', `${person} ends up: ${stopped(end.text)}`, end.span, 70 + own));
  if (arc && !/\d/.test(arc.text)) {
    const fit = 25 + own + 20 * setting.bearing(arc.text) + (setting.neighbour(1, name) ? 0 : 15);
    offers.push({
      ...stated('canon', `${person}’s whole arc: ${quoted(arc.text)}`, arc.span, fit),
      uses: arc.text,
    });
  }
  for (const { text, span } of linesOn(lines, 'turning-points')) {
    for (const point of text.split(/;\s*/)) {
      const bearing =
        setting.bearing(point) +
        peopleIn(setting.project, point).filter(({ typed }) => summaryOf(scene).includes(typed))
          .length;
      const fit = 60 + 5 * bearing + (scene.main?.kind?.weight ?? 0) / 2;
      if (bearing >= 2)
        offers.push({
          ...stated('canon', `One of ${person}’s turning points: ${quoted(point)}`, span, fit),
          uses: point,
        });
    }
  }
  return offers;
}

/** Canon's timeline may say how the protagonist is, period by period. */
function periodState(setting: Setting): Offer[] {
  const { scene, project, who } = setting;
  const { lines } = project.canon.timeline;
  const day = scene.dating?.date.first ?? scene.window?.from?.day;
  if (day === undefined || setting.character()?.rank !== 'protagonist') return [];
  return lines.flatMap((line) => {
    if (!/character state/i.test(line.label)) return [];
    const dates = lines.find(
      (other) => /^dates?$/i.test(other.label) && other.headings.at(-1) === line.headings.at(-1),
    );
    const [from, to] = (dates?.text.split(/ (?:[-–]|to) /) ?? []).map(
      (text) => project.dates.read(text).date,
    );
    const holds = from && to && from.first <= day && day <= to.last;
    const text = line.text.includes(who) ? line.text : `${who} at this time: ${line.text}`;
    return holds
      ? { ...stated('canon', stopped(text), line.span, 45), uses: line.text, rests: 3 }
      : [];
  });
}

/** Lesser events say too little of how somebody is left. */
const STRONG = 5;

export function development(setting: Setting): Offer[] {
  const { scene, who } = setting;
  const { stage, job, entry } = scene;
  const place = `Arc stage: ${stage.name}${job ? `; this is ${job.name}` : ''}`;
  const isStated = stage.isStated && job?.isStated !== false;
  const text =
    stage.isStated && !isStated ? `Arc stage: ${stage.name}; perhaps ${job?.name}` : place;
  const [from, to] = [setting.neighbour(-1), scene].map((each) => {
    const { kind, actors = [], objects = [] } = each?.main ?? {};
    const isFelt = kind?.name === 'death' || [...actors, ...objects].includes(setting.pov);
    return isFelt && kind && kind.weight >= STRONG ? kind.leaves : undefined;
  });
  const isMoved = from && to && from !== to && !scene.flashback && job?.id !== 'climax';
  return [
    stated(stage.isStated ? 'outline' : 'suggested', stopped(text), scene.part.span, STATED + 1),
    ...setting.labelled(/development|^arc$|growth/i),
    ...(entry?.impact
      ? [stated('outline', `For ${who}: ${stopped(entry.impact)}`, entry.span)]
      : []),
    ...scene.present.slice(0, 5).flatMap((name) => arcNotes(setting, name)),
    ...periodState(setting),
    ...(isMoved ? [suggestion(`${who} moves from ${from} to ${to}`, 20)] : []),
  ];
}
