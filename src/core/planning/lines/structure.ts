import { labelled } from '../../project/outline';
import { inWords } from '../../text/numbers';
import { listed } from '../../text/wording';
import { describeDays } from '../../time/duration';
import { isOneDay } from '../../time/story-date';
import { stopped } from '../events/sentences';
import { GOAL_LABEL } from '../plan/outline-cards';
import type { StagedScene } from '../staging/stage';
import { learnedInDraft } from './knowledge';
import { filled, type Offer, question, quoted, stated, suggestion } from './offer';
import { clausesByPart, outlined } from './outlined-parts';
import { eventOf, inlineOf, type Setting } from './setting';

function gapInWords(earlier: StagedScene, later: StagedScene): string | undefined {
  const [from, to] = [earlier.dating?.date, later.dating?.date];
  if (!from || !to || !isOneDay(from) || !isOneDay(to) || to.first < from.first) return undefined;
  const days = to.first - from.first;
  if (days < 2) return days === 0 ? 'just' : 'the day';
  return days < 14
    ? `${inWords(days)} days`
    : days < 70
      ? `${inWords(Math.round(days / 7))} weeks`
      : describeDays(days);
}

export function opening(setting: Setting): Offer[] {
  const { scene, who, others, book, project } = setting;
  const image = scene.index === 0 ? labelled(project.canon.premise, /opening image/i) : undefined;
  const company = others.length > 0 ? ` with ${listed(others.slice(0, 3).map(book.nameOf))}` : '';
  const where = scene.place ? `${scene.place.text}: ` : '';
  const seen = scene.flashback ? undefined : setting.neighbour(-1);
  const last = seen && (book.knowsCasts || seen.index === scene.index - 1) ? seen : undefined;
  const gap = last && gapInWords(last, scene);
  const event = last && (eventOf(last.main) ?? (gap && last.title && quoted(last.title)));
  const since = event ? `, ${[gap, 'after', event].filter(Boolean).join(' ')}` : '';
  const isKnown = Boolean(company || since) || (scene.place && scene.place.source !== 'suggested');
  return [
    ...setting.labelled(/^open(ing|s)/i),
    ...outlined(setting, 'Opening'),
    ...(image ? [stated('canon', stopped(image.text), image.span, 95)] : []),
    ...(isKnown ? [suggestion(`${where}${who}${company}${since}`, 50)] : []),
    question(
      `where do we find ${who}, and doing what, ${setting.when.replace(/^when/, 'before')}?`,
    ),
  ];
}

export function turningPoint(setting: Setting): Offer[] {
  const { scene, slots } = setting;
  const parts = clausesByPart(scene);
  const placed = Object.values(parts).flat();
  const loose = scene.clauses.findLast((clause) => !placed.includes(clause) && inlineOf(clause));
  const [from, to] = [parts.Conflict?.at(-1), parts.Outcome?.[0]].map((clause) => inlineOf(clause));
  const due = filled(scene.job?.turn, slots);
  const milestone = scene.entry?.milestone;
  return [
    ...setting.labelled(/turn|twist|reveal/i),
    ...outlined(setting, 'Turning Point'),
    ...(milestone ? [stated('outline', stopped(milestone), scene.span, 80)] : []),
    ...(loose ? [suggestion(`build to the moment when ${inlineOf(loose)}`, 45)] : []),
    ...(due ? [suggestion(`as ${scene.job?.name}: ${due}`, scene.job?.isStated ? 50 : 32)] : []),
    ...setting.templated('turn', 40),
    ...learnedInDraft(setting),
    ...(from && to ? [question(`what turns “${from}” into “${to}”?`, 9)] : []),
    setting.asked('turn'),
  ];
}

export function outcome(setting: Setting): Offer[] {
  const { scene, book, project, closesChapter } = setting;
  const offers = [
    ...setting.labelled(/outcome|hook|cliffhanger|^end(ing|s)/i),
    ...outlined(setting, 'Outcome'),
  ];
  const image = labelled(project.canon.premise, /(ending|closing|final) image/i);
  const isLast = scene.index === book.scenes.length - 1;
  if (isLast && image)
    offers.push(stated('canon', `The closing image: ${stopped(image.text)}`, image.span, 80));
  const goal = closesChapter ? labelled(scene.part.fields, GOAL_LABEL) : undefined;
  if (goal)
    offers.push(suggestion(`end with the chapter’s goal met: ${quoted(goal.text)}`, 55, goal));
  const next = scene.flashback ? undefined : setting.neighbour(1);
  const event = next && (eventOf(next.clauses[0]) ?? eventOf(next.main));
  const isNear = next && next.index - scene.index <= 4;
  const ahead =
    next &&
    (event ? `${next.id}, where ${event}` : next.title && `${next.id}, ${quoted(next.title)}`);
  if (project.format === 'serial' && closesChapter && ahead) {
    offers.push(suggestion(`end the instalment on a hook for ${ahead}`, 60));
  }
  if (event && isNear) offers.push(suggestion(`set up ${ahead}`, 45));
  return [...offers, ...setting.templated('outcome', 40), setting.asked('outcome')];
}
