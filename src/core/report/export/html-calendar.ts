import type { Almanac } from '../../story/almanac';
import { columnsOf, gridOf, holds, monthAt } from '../../story/months';
import { hueOf, type StoryScene } from '../../story/story';
import { abbreviated } from '../../story/timeline/ticks';
import { groupedBy } from '../../text/grouping';
import { type Days, isOneDay } from '../../time/story-date';
import { severityMarkup } from './html-findings';
import { type Markup, markup } from './markup';

function sceneMarkup(scene: StoryScene): Markup {
  const { figure, title, planned, reasons, viewpoint, problems } = scene;
  const marks = problems
    .slice(0, 1)
    .map(({ id, severity }) => markup` <a href="#finding-${id}">${severityMarkup(severity)}</a>`);
  return markup`<p class="scene${(planned || reasons) && ' unsettled'}" style="--hue: var(--pov-${hueOf(scene)})">${reasons && '≈ '}<b>${figure}</b> ${title}${viewpoint?.hue ? ` (${viewpoint.initial})` : ''}${planned && ', planned'}${marks}</p>`;
}

function dayMarkup(almanac: Almanac, day: number): Markup {
  const events = almanac.eventsOn(day).map(({ text }) => markup`<p class="event">${text}</p>`);
  return markup`${events}${almanac.scenesOn(day).map(sceneMarkup)}`;
}

function monthMarkup(almanac: Almanac, month: Days): Markup {
  const { calendar } = almanac;
  const cell = (day: number | undefined) => {
    if (day === undefined || !holds(month, day)) return markup`<td></td>`;
    return markup`<td><b>${calendar.format(day, 'day')}</b>${dayMarkup(almanac, day)}</td>`;
  };
  const rows = gridOf(calendar, month).filter(({ days }) =>
    days.some((day) => holds(month, day ?? NaN)),
  );
  const names = calendar.weekdayNames.map(
    (name) => markup`<th scope="col">${columnsOf(calendar) > 8 ? abbreviated(name) : name}</th>`,
  );
  return markup`<table class="month"><caption>${calendar.format(month.first, 'month')}</caption>
${rows.some((row) => !row.outsideWeek) && markup`<thead><tr>${names}</tr></thead>`}
${rows.map(({ days }) => markup`<tr>${days.map(cell)}</tr>\n`)}</table>\n`;
}

/** A month with fewer busy days than this is a few lines, not a page of empty squares. */
const FEWEST_FOR_A_GRID = 3;

function quietMonthMarkup(almanac: Almanac, month: Days, days: readonly number[]): Markup | false {
  const { calendar } = almanac;
  const rows = days.map((day) => [calendar.format(day, 'full'), dayMarkup(almanac, day)] as const);
  return listMarkup(calendar.format(month.first, 'month'), rows);
}

function listMarkup(caption: string, rows: readonly (readonly [string, Markup])[]): Markup | false {
  const cells = rows.map(([when, what]) => markup`<tr><td>${when}</td><td>${what}</td></tr>\n`);
  return (
    rows.length > 0 && markup`<table class="list"><caption>${caption}</caption>\n${cells}</table>\n`
  );
}

/** Each month in which something happens, then whatever has no day of its own. */
export function calendarMarkup(almanac: Almanac): Markup {
  const { calendar, placed, undated, story } = almanac;
  const exactDays = almanac.busyDays.filter(
    (day) => almanac.scenesOn(day).length + almanac.eventsOn(day).length > 0,
  );
  const months = Array.from(
    groupedBy(exactDays, (day) => monthAt(calendar, day).first),
    ([first, days]) =>
      (days.length < FEWEST_FOR_A_GRID ? quietMonthMarkup : monthMarkup)(
        almanac,
        monthAt(calendar, first),
        days,
      ),
  );
  const key = story.viewpoints
    .filter(({ hue }) => hue > 0)
    .map(
      ({ hue, name, initial }) =>
        markup`<span class="scene" style="--hue: var(--pov-${hue})">${name} (${initial})</span>`,
    );
  const isVague = ({ date }: { date: Days }) => !isOneDay(date);
  const vague = [
    ...placed.filter(isVague).map((scene) => [scene.when, sceneMarkup(scene)] as const),
    ...story.events
      .filter(isVague)
      .map(({ when, text }) => [when, markup`<p class="event">${text}</p>`] as const),
  ];
  return markup`<p class="key quiet">${key}${story.events.length > 0 && markup`<span class="event">An event from the notes</span>`}${placed.some(({ reasons }) => reasons) && markup`<span>≈ Date inferred</span>`}</p>
${months}${listMarkup('With no exact day', vague)}${listMarkup(
    'Undated',
    undated.map((scene) => [scene.name, sceneMarkup(scene)]),
  )}`;
}
