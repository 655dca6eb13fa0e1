import { CalendarRange, Inbox } from 'lucide-react';
import { useEffect } from 'react';
import {
  type Almanac,
  almanacOf,
  withChaptersAsDays,
  withReckonings,
} from '../../core/story/almanac';
import { roomFor } from '../../core/story/day';
import { holds, nextBusyDay } from '../../core/story/months';
import type { StoryScene } from '../../core/story/story';
import { describeDate } from '../../core/time/describe-date';
import type { Days as Period } from '../../core/time/story-date';
import { go, select, useSelection, useViewState } from '../app';
import { StoryTimeBar } from '../story-time';
import { Answered, Segmented, TextLink, ViewLayout } from '../ui';
import styles from './calendar.module.css';
import { CalendarFoot } from './calendar-foot';
import { askForDate } from './date-scene-dialog';
import { DayPane } from './day-pane';
import { Days } from './days';
import { MonthGrid } from './month-grid';
import { MoveCard } from './move-card';
import { MoveDialog } from './move-dialog';
import { isHome, setMove, useMoving } from './moving';
import { NoDates, NoScenes } from './no-dates';
import { StoryStrip } from './story-strip';
import { Tray } from './tray';
import { TurnButton } from './turn-button';
import { useStory } from './use-story';
import { YearGrid } from './year-grid';
import { type Scale, usePage } from './use-page';

interface PeriodTitleProps {
  almanac: Almanac;
  period: Period;
  scale: Scale;
}

/** The month or year on show. A month's year is set apart, to be drawn more quietly. */
function PeriodTitle({ almanac: { calendar }, period, scale }: PeriodTitleProps) {
  const heading =
    calendar.spec.kind === 'counted'
      ? describeDate(calendar, period)
      : calendar.format(period.first, scale);
  const year = calendar.format(period.first, 'year');
  const hasYear = scale === 'month' && year !== '' && heading.endsWith(year);
  return (
    <span className={styles.title} aria-live="polite">
      {hasYear ? heading.slice(0, -year.length) : heading || 'Calendar'}
      {hasYear && <span>{year}</span>}
    </span>
  );
}

interface CalendarProps {
  almanac: Almanac;
  openingDay: number;
  /** Its days are not the book's, so no scene can be moved to one. */
  isSketch: boolean;
}

function Calendar({ almanac, openingDay, isSketch }: CalendarProps) {
  const { calendar, busyDays, undated } = almanac;
  const [scale, setScale] = useViewState<Scale>('calendar.scale', 'month');
  const { cursor, period, jump } = usePage(almanac, openingDay, scale);
  const selected = almanac.scene(useSelection().scene);
  const move = useMoving((state) => state.move);
  const moved = almanac.scene(move?.sceneId);
  const isCarrying = move?.stage === 'carried';
  const target = isCarrying ? cursor : move?.day;

  const beyond = (direction: 1 | -1) => (direction > 0 ? period.last + 1 : period.first - 1);
  const turn = (direction: 1 | -1) => {
    // A scene may be bound for an empty month, so none is skipped while one is in hand.
    const day = isCarrying ? beyond(direction) : nextBusyDay(busyDays, period, direction);
    if (day !== undefined) jump(day);
  };
  const turnButton = (direction: 1 | -1) => (
    <TurnButton
      direction={direction}
      label={`${direction > 0 ? 'Next' : 'Previous'} ${scale}`}
      isDisabled={!isCarrying && nextBusyDay(busyDays, period, direction) === undefined}
      onTurn={turn}
      onHold={() => jump(beyond(direction))}
    />
  );
  const carry = ({ id }: StoryScene) =>
    isSketch ? askForDate(id) : setMove({ sceneId: id, day: undefined, stage: 'carried' });
  const openMonth = (month: Period) => {
    setScale('month');
    jump(busyDays.find((day) => holds(month, day)) ?? month.first);
  };
  const tray = {
    onChoose: ({ id }: StoryScene) => select({ scene: id, day: cursor }),
    onMove: carry,
  };
  const vague = almanac.scenesSometimeIn(period);
  const grid = { almanac, period, cursor, target, room: moved && roomFor(almanac, moved) };
  const tip =
    scale === 'year'
      ? 'Underlined days have an event'
      : isSketch
        ? ''
        : 'Drag a scene to a day to move it';
  const isCounted = calendar.spec.kind === 'counted';
  const scales: { id: Scale; label: string }[] = [
    { id: 'month', label: isCounted ? 'Four weeks' : 'Month' },
    { id: 'year', label: 'Year' },
  ];

  return (
    <div
      className={styles.view}
      onKeyDown={({ key }) => key === 'Escape' && isCarrying && setMove(undefined)}
    >
      <ViewLayout
        bleed
        title={<PeriodTitle almanac={almanac} period={period} scale={scale} />}
        controls={
          <>
            {isCounted && !isSketch && (
              <TextLink onPress={() => go('story-time')}>Pin Day 1 to a date</TextLink>
            )}
            <span className={styles.turns}>
              {turnButton(-1)}
              {turnButton(1)}
            </span>
            <Segmented label="Scale" options={scales} value={scale} onChange={setScale} />
          </>
        }
        detail={<DayPane almanac={almanac} day={cursor} selected={selected} onMove={carry} />}
        foot={<CalendarFoot {...grid} tip={tip} />}
      >
        <div className={styles.body}>
          {isSketch ? <NoDates almanac={almanac} /> : <StoryTimeBar />}
          <StoryStrip
            almanac={almanac}
            shown={period}
            cursor={cursor}
            onJump={jump}
            onTurn={turn}
          />
          <Days
            almanac={almanac}
            cursor={cursor}
            onTurn={turn}
            onMove={carry}
            takesDrops={!isSketch}
          >
            {scale === 'year' ? <YearGrid {...grid} onOpen={openMonth} /> : <MonthGrid {...grid} />}
          </Days>
          <div className={styles.trays}>
            <Tray icon={CalendarRange} label="No exact day" scenes={vague} {...tray} />
            <Tray icon={Inbox} label="Undated" scenes={undated} {...tray} />
          </div>
        </div>
      </ViewLayout>
      {moved && target !== undefined && move?.stage !== 'proposed' && !isHome(moved, target) && (
        <MoveCard almanac={almanac} scene={moved} day={target} />
      )}
      {moved && move?.stage === 'proposed' && (
        <MoveDialog
          almanac={almanac}
          scene={moved}
          day={move.day}
          onMoved={(day) => select({ scene: moved.id, day })}
          onClose={() => setMove(undefined)}
        />
      )}
    </div>
  );
}

export function CalendarView() {
  useEffect(() => () => setMove(undefined), []);
  return (
    <Answered query={useStory()}>
      {(story) => {
        const dated = almanacOf(withReckonings(story));
        const isSketch = dated.openingDay === undefined;
        const almanac = isSketch ? almanacOf(withChaptersAsDays(story)) : dated;
        const { openingDay } = almanac;
        if (openingDay === undefined) return <NoScenes />;
        return (
          <Calendar
            key={JSON.stringify(almanac.story.calendar)}
            almanac={almanac}
            openingDay={openingDay}
            isSketch={isSketch}
          />
        );
      }}
    </Answered>
  );
}
