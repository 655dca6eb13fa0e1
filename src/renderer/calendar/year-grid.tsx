import { clsx } from 'clsx';
import { type CSSProperties, useEffect, useRef } from 'react';
import { gravestIn } from '../../core/story/almanac';
import { columnsOf, daysIn, gridOf, holds, monthsOver } from '../../core/story/months';
import { hueOf, type StoryScene } from '../../core/story/story';
import { monthName } from '../../core/story/timeline/ticks';
import { sumOf } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import type { Days } from '../../core/time/story-date';
import { SeverityMark, TextLink, viewpointColour } from '../ui';
import { dayProps, type GridProps } from './days';
import { seasonStyle } from './month-grid';
import styles from './year.module.css';

/** A stripe for each scene of the day, in its viewpoint's colour. */
function stripesOf(scenes: readonly StoryScene[]): string {
  const stops = scenes.map((scene, index) => {
    const colour = `color-mix(in srgb, ${viewpointColour(hueOf(scene))} ${scene.planned ? 10 : 30}%, var(--paper))`;
    return `${colour} ${(100 * index) / scenes.length}% ${(100 * (index + 1)) / scenes.length}%`;
  });
  return `linear-gradient(to right, ${stops.join(', ')})`;
}

function Day({ day, ...grid }: GridProps & { day: number }) {
  const { almanac } = grid;
  const scenes = almanac.scenesOn(day);
  const props = dayProps(grid, day);
  const isUnsettled =
    scenes.length > 0 && scenes.every(({ planned, reasons }) => planned || reasons);
  return (
    <div
      {...props}
      title={props['aria-label']}
      className={clsx(
        styles.day,
        scenes.length > 0 && styles.busy,
        isUnsettled && styles.unsettled,
        almanac.eventsOn(day).length > 0 && styles.eventful,
      )}
      style={scenes.length > 0 ? { backgroundImage: stripesOf(scenes) } : undefined}
    >
      {almanac.calendar.format(day, 'day').replace(/^\D+/, '')}
      <SeverityMark severity={gravestIn(scenes)} />
    </div>
  );
}

function Month({ onOpen, ...props }: GridProps & { onOpen: (month: Days) => void }) {
  const { almanac, period: month } = props;
  const { calendar } = almanac;
  const days = daysIn(month);
  const count = sumOf(days, (day) => almanac.scenesOn(day).length);
  const heading = calendar.format(month.first, 'month');
  const rows = gridOf(calendar, month).filter((row) =>
    row.days.some((day) => days.includes(day ?? NaN)),
  );
  const seasons = [...new Set(days.map((day) => almanac.seasonOn(day)))];
  return (
    <section>
      <div className={styles.head}>
        <h2>
          <TextLink onPress={() => onOpen(month)}>
            {calendar.spec.kind === 'counted' ? heading : monthName(calendar, month.first)}
          </TextLink>
        </h2>
        {count > 0 && counted(count, 'scene')}
      </div>
      <div className={styles.seasons}>
        {seasons.map((band, index) => {
          const [first, last] = [
            Math.max(month.first, band?.first ?? -Infinity),
            Math.min(month.last, band?.last ?? Infinity),
          ];
          return (
            <span
              key={index}
              title={band?.name}
              style={{ ...seasonStyle(almanac, first), flexGrow: last - first + 1 }}
            />
          );
        })}
      </div>
      <div role="grid" aria-label={heading} aria-describedby="calendar-keys">
        {rows.some((row) => !row.outsideWeek) && (
          <div role="row" className={styles.week}>
            {calendar.weekdayNames.map((name, index) => (
              <div key={index} role="columnheader" aria-label={name}>
                {[...name][0]}
              </div>
            ))}
          </div>
        )}
        {rows.map((row, index) => (
          <div key={index} role="row" className={styles.week}>
            {row.days.map((day, column) =>
              day !== undefined && holds(month, day) ? (
                <Day key={column} {...props} day={day} />
              ) : (
                <div key={column} role="gridcell" />
              ),
            )}
          </div>
        ))}
      </div>
    </section>
  );
}

export function YearGrid(props: GridProps & { onOpen: (month: Days) => void }) {
  const {
    almanac: { calendar },
    period,
    cursor,
  } = props;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [cursor]);
  return (
    <div
      ref={ref}
      className={styles.year}
      style={{ '--columns': columnsOf(calendar) } as CSSProperties}
    >
      {monthsOver(calendar, period).map((month) => (
        <Month key={month.first} {...props} period={month} />
      ))}
    </div>
  );
}
