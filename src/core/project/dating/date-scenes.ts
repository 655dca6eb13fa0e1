import { fieldOf } from '../../formats/frontmatter';
import { noticeAt, type Notify, type Span } from '../../text/source';
import type { DateReader, DateReading } from '../../time/date-reader';
import { findTime } from '../../time/find-date';
import { idKey } from '../lookup';
import type { Field, Scene, SceneDate } from '../scene';
import type { IndexedScene } from '../state';

export function dateFieldOf(fields: ReadonlyMap<string, Field>): Field | undefined {
  return fieldOf(fields, 'date', 'date_in_story', 'story_date', 'in_story_date', 'when');
}

interface Statement {
  source: SceneDate['source'];
  text: string;
  span: Span;
  reading: DateReading;
}

/** The weightiest place where the writer dates a scene. */
function statementOf(
  { fields, dateline, span }: Scene,
  indexed: IndexedScene | undefined,
  dates: DateReader,
): Statement | undefined {
  const field = dateFieldOf(fields);
  if (field) {
    return {
      source: 'frontmatter',
      text: field.text,
      span: field.span,
      reading: dates.read(field.text),
    };
  }
  if (dateline?.year) {
    const { text, start, end } = dateline;
    return {
      source: 'dateline',
      text,
      span: { ...span, start, end },
      reading: dates.resolve(dateline),
    };
  }
  if (!indexed?.date) return undefined;
  const { value: text } = indexed.date;
  return { source: 'index', text, span: indexed.date.span, reading: dates.read(text) };
}

/** Gives each scene the date that the writer states for it. */
export function dateScenes(
  scenes: readonly Scene[],
  index: readonly IndexedScene[],
  dates: DateReader,
  notify: Notify,
): Scene[] {
  const indexed = new Map(index.map((entry) => [idKey(entry.id), entry]));
  return scenes.map((scene) => {
    const dateline = scene.dateline && (dates.settled(scene.dateline) ?? scene.dateline);
    const statement = statementOf(scene, indexed.get(idKey(scene.id)), dates);
    if (!statement) return { ...scene, dateline };
    const { source, text, span, reading } = statement;
    if (!reading.date) {
      const message = `${scene.id} is left undated: “${text}” in ${span.file} ${reading.fault}`;
      notify(noticeAt('WARNING', span, message));
      return { ...scene, dateline };
    }
    const minute =
      findTime(scene.fields.get('time')?.text ?? '') ??
      reading.date.minute ??
      dateline?.time?.value;
    const date = { ...reading.date, ...(minute !== undefined && { minute }), source, span };
    return { ...scene, dateline, date };
  });
}
