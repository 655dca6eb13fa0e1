import { clsx } from 'clsx';
import { type CSSProperties, useEffect, useRef } from 'react';
import { type Almanac, gravestIn } from '../../core/story/almanac';
import { columnsOf, gridOf, holds } from '../../core/story/months';
import { widthOf } from '../../core/story/timeline/lettering';
import { abbreviated } from '../../core/story/timeline/ticks';
import { clamped } from '../../core/text/numbers';
import { useSelection } from '../app';
import { inkColour } from '../timeline/picture';
import { useSize } from '../ui/use-size';
import { SeverityMark } from '../ui';
import styles from './calendar.module.css';
import { dayProps, type GridProps } from './days';
import { EventMark } from './event-mark';
import { SceneChip } from './scene-chip';

/** As the styles have them. */
const HEIGHTS = { weekdays: 26, dayNumber: 27, item: 22, textLine: 16 };
const FEWEST_LINES = 2;
const MOST_TEXT_LINES = 3;
const NARROW_COLUMN = 100;
/** In a narrow column every title wraps, and the month scrolls if it must. */
const LINES_WHEN_NARROW = 3;

export const seasonStyle = (almanac: Almanac, day: number) => {
  const band = almanac.seasonOn(day);
  return { '--season': inkColour(band?.colour ?? 'hairline') } as CSSProperties;
};

/** Busy weeks grow: each gets the lines that it needs, up to a limit at which the month still fits. */
function linesFor(needs: readonly number[], height: number, fewest: number): number[] {
  const capped = (most: number) => needs.map((need) => clamped(need, 1, most));
  const room = (height - HEIGHTS.weekdays - needs.length * HEIGHTS.dayNumber) / HEIGHTS.item;
  let most = Math.min(Math.floor(room), Math.max(...needs));
  while (most > fewest && capped(most).reduce((sum, lines) => sum + lines) > room) most--;
  return capped(Math.max(fewest, most));
}

interface CellProps extends GridProps {
  day: number;
  lines: number;
  /** The height that is left once every line is filled. */
  spare: number;
  /** It is the first day drawn, so it names its month and season. */
  opens: boolean;
  isNarrow: boolean;
}

function DayCell({ day, lines, spare, opens, isNarrow, ...grid }: CellProps) {
  const { almanac, period } = grid;
  const { scene: selected } = useSelection();
  const { calendar } = almanac;
  const [events, scenes] = [almanac.eventsOn(day), almanac.scenesOn(day)];
  const count = events.length + scenes.length;
  const places = count > lines ? lines - 1 : count;
  // Scenes come first in a crowded day, since they can be moved; the selected one always shows.
  const shownEvents = events.slice(0, Math.max(places > 2 ? 1 : 0, places - scenes.length));
  const shown = scenes.slice(0, places - shownEvents.length);
  const chosen = scenes.slice(shown.length).find(({ id }) => id === selected);
  if (chosen) shown.splice(-1, 1, chosen);
  const hidden = count - shownEvents.length - shown.length;
  const freeLines = Math.floor((spare + (lines - count) * HEIGHTS.item) / HEIGHTS.textLine);
  const linesAt = (index: number) =>
    isNarrow
      ? MOST_TEXT_LINES
      : clamped(1 + Math.ceil((freeLines - index) / count), 1, MOST_TEXT_LINES);

  const season = almanac.seasonOn(day);
  const isFestival = calendar.weekdayNames.length > 0 && calendar.weekdayOf(day) === undefined;
  const namesMonth = calendar.spec.kind !== 'counted' && (opens || calendar.partsOf(day).day === 1);
  const begins = season?.first === day;
  const note = isNarrow
    ? begins && !namesMonth && season.name
    : begins
      ? `${season.name} begins`
      : opens && season?.name;
  return (
    <div
      {...dayProps(grid, day)}
      className={clsx(styles.day, !holds(period, day) && styles.outside)}
      style={seasonStyle(almanac, day)}
    >
      <div className={styles.dayHead}>
        <span className={styles.number}>
          {calendar.format(day, isFestival || namesMonth ? 'short' : 'day')}
        </span>
        {note && (
          <span className={styles.season} title={note}>
            {note}
          </span>
        )}
      </div>
      {shownEvents.map((event, index) => (
        <EventMark key={index} event={event} lines={linesAt(index)} />
      ))}
      {shown.map((scene, index) => (
        <SceneChip
          key={scene.id}
          scene={scene}
          isSelected={scene.id === selected}
          lines={linesAt(shownEvents.length + index)}
        />
      ))}
      {hidden > 0 && (
        <div className={styles.more}>
          {hidden} more{' '}
          <SeverityMark severity={gravestIn(scenes.filter((scene) => !shown.includes(scene)))} />
        </div>
      )}
    </div>
  );
}

export function MonthGrid(props: GridProps) {
  const { almanac, period, cursor } = props;
  const { calendar } = almanac;
  const [{ width, height }, measure] = useSize();
  const rows = gridOf(calendar, period);
  const columns = columnsOf(calendar);
  const isNarrow = width / columns < NARROW_COLUMN;
  const namesFit = calendar.weekdayNames.every(
    (name) => widthOf(name, 'heading') + 14 <= width / columns,
  );
  const countOn = (day: number | undefined) =>
    day === undefined ? 0 : almanac.eventsOn(day).length + almanac.scenesOn(day).length;
  const lines = linesFor(
    rows.map(({ days }) => Math.max(...days.map(countOn))),
    height,
    isNarrow ? LINES_WHEN_NARROW : FEWEST_LINES,
  );
  const heights = lines.map((count) => HEIGHTS.dayNumber + count * HEIGHTS.item);
  const spare =
    Math.max(
      0,
      heights.reduce((left, each) => left - each, height - HEIGHTS.weekdays),
    ) / rows.length;
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    grid.current?.querySelector(`[data-day="${cursor}"]`)?.scrollIntoView({ block: 'nearest' });
  }, [cursor, isNarrow]);
  const opening = rows[0]?.days.find((day) => day !== undefined);

  return (
    <div ref={measure} className={styles.scroller}>
      <div
        ref={grid}
        role="grid"
        aria-label={calendar.format(period.first, 'month')}
        aria-describedby="calendar-keys"
        className={styles.month}
        style={{ '--columns': columns } as CSSProperties}
      >
        {calendar.weekdayNames.length > 0 && (
          <div role="row" className={styles.weekdays}>
            {calendar.weekdayNames.map((name, index) => (
              <div key={index} role="columnheader" aria-label={name} title={name}>
                {namesFit ? name : abbreviated(name)}
              </div>
            ))}
          </div>
        )}
        {rows.map(({ days, outsideWeek }, row) => (
          <div
            key={row}
            role="row"
            className={clsx(
              styles.week,
              outsideWeek && calendar.weekdayNames.length > 0 && styles.festival,
            )}
            style={{ flexBasis: heights[row] }}
          >
            {days.map((day, column) =>
              day === undefined ? (
                <div
                  key={`blank ${column}`}
                  role="gridcell"
                  className={clsx(styles.day, styles.outside)}
                />
              ) : (
                <DayCell
                  key={day}
                  {...props}
                  day={day}
                  lines={lines[row] ?? 1}
                  spare={spare}
                  opens={day === opening}
                  isNarrow={isNarrow}
                />
              ),
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
