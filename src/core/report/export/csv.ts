import { stringify } from 'csv-stringify/sync';
import { almanacOf } from '../../story/almanac';
import type { Story, StoryScene } from '../../story/story';
import { fingerprint } from '../../text/fingerprint';
import type { Calendar } from '../../time/calendar';
import { clockTime, isOneDay, type StoryDate } from '../../time/story-date';

/** The first ten are named as Aeon Timeline names them, so that it maps them by itself. */
const COLUMNS = [
  'Type',
  'Label',
  'Start Date',
  'End Date',
  'Summary',
  'Participant',
  'Location',
  'Story Arc',
  'Tags',
  'Internal Identifier',
  'Scene',
  'Reading Order',
  'Viewpoint',
  'Story Date',
  'Problems',
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** `1933-02-07` or `BC 44-03-15`, as Aeon writes them. */
function dayText(calendar: Calendar, day: number): string {
  const iso = calendar.format(day, 'iso');
  const { year } = calendar.partsOf(day);
  return calendar.spec.kind === 'gregorian' && year < 1 ? `BC ${1 - year}${iso.slice(-6)}` : iso;
}

function dateCells(calendar: Calendar, date: StoryDate | undefined, through = date?.last): Row {
  if (!date || through === undefined) return {};
  const time = date.minute === undefined ? '' : ` ${clockTime(date.minute)}:00`;
  return {
    'Start Date': dayText(calendar, date.first) + time,
    'End Date': through > date.first ? dayText(calendar, through) : '',
  };
}

/** Aeon parts a cell's values at commas, so a value may not hold one. */
const several = (values: readonly string[]) =>
  values.map((value) => value.replace(/\s*[,|]\s*/g, ' ')).join(', ');

function tagsOf({ planned, flashback, reasons, date }: StoryScene): string[] {
  const tags = { planned, flashback, inferred: reasons, approximate: date && !isOneDay(date) };
  return ['scene', ...Object.entries(tags).flatMap(([tag, applies]) => (applies ? tag : []))];
}

/** Every scene in reading order, then canon's events. */
export function csvOf(story: Story): string {
  const { calendar } = almanacOf(story);
  const scenes = story.scenes.map((scene): Row => ({
    Label: scene.title,
    ...dateCells(calendar, scene.date, scene.through),
    Summary: scene.opening,
    Participant: several(scene.people),
    Location: several(scene.place ? [scene.place] : []),
    'Story Arc': scene.strand,
    Tags: several(tagsOf(scene)),
    'Internal Identifier': scene.id,
    Scene: scene.name,
    'Reading Order': scene.order + 1,
    Viewpoint: scene.viewpoint?.name,
    'Story Date': scene.when,
    Problems: scene.problems.map(({ description }) => description).join(' '),
  }));
  const events = story.events.map(({ kind, text, date, when, sceneId }): Row => ({
    Label: text,
    ...dateCells(calendar, date),
    Tags: kind,
    'Internal Identifier': `${kind}-${fingerprint(text, sceneId ?? when)}`,
    Scene: almanacOf(story).scene(sceneId)?.name,
    'Story Date': when,
  }));
  const rows = [...scenes, ...events].map((row) => ({ Type: 'Event', ...row }));
  return stringify(rows, {
    columns: [...COLUMNS],
    header: true,
    // Without the mark, Excel reads UTF-8 as a legacy code page.
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[\n\r;\t]/,
    escape_formulas: true,
  });
}
