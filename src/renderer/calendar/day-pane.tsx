import { Hourglass } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Almanac } from '../../core/story/almanac';
import { eventsAround, underWayOn, whoIsWhere } from '../../core/story/day';
import type { StoryEvent, StoryScene } from '../../core/story/story';
import { counted } from '../../core/text/wording';
import { describeDays } from '../../core/time/duration';
import { clockTime, isOneDay } from '../../core/time/story-date';
import { select, useBook } from '../app';
import { DateReasons } from '../story-time';
import {
  Button,
  DetailPane,
  FileLink,
  FindingCard,
  PersonLink,
  SceneLink,
  SeverityMark,
  TextLink,
  ViewpointMark,
} from '../ui';
import { EventIcon } from './event-mark';
import styles from './pane.module.css';

const MOST_IN_FULL = 2;

interface EntryProps {
  scene: StoryScene;
  isSelected: boolean;
  /** It is one of many, and not the selected one. */
  isBrief?: boolean;
  onMove: (scene: StoryScene) => void;
}

function SceneEntry({ scene, isSelected, isBrief, onMove }: EntryProps) {
  const book = useBook();
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (isSelected) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  const { date, viewpoint } = scene;
  const title = scene.titled ? scene.title : scene.name;
  const facts = [
    viewpoint?.name,
    date?.minute !== undefined && clockTime(date.minute),
    scene.place,
    isBrief && scene.reasons && 'date inferred',
    scene.flashback && 'flashback',
    scene.planned && 'planned, not yet drafted',
    scene.strand && `strand: ${scene.strand}`,
  ].filter(Boolean);
  return (
    <article ref={ref} className={styles.scene} data-selected={isSelected || undefined}>
      <h3>
        <TextLink onPress={() => select({ scene: scene.id })}>{title}</TextLink>
        {isBrief && <SeverityMark severity={scene.problems[0]?.severity} />}
      </h3>
      {facts.length > 0 && (
        <p className={styles.facts}>
          {viewpoint && <ViewpointMark name={viewpoint.name} />}
          {facts.join(' · ')}
        </p>
      )}
      {!isBrief && (
        <>
          {scene.opening && <p className={styles.opening}>{scene.opening}</p>}
          {scene.reasons && <DateReasons sceneId={scene.id} />}
          {book.findingsIn(scene.id).map((finding) => (
            <FindingCard key={finding.id} finding={finding} />
          ))}
          <div className={styles.actions}>
            <SceneLink id={scene.id}>
              {scene.titled && scene.chapter !== undefined ? scene.name : 'Open'}
            </SceneLink>
            <Button
              look="quiet"
              aria-label={`${scene.when ? 'Move' : 'Date'} “${scene.title}”`}
              onPress={() => onMove(scene)}
            >
              {scene.when ? 'Move…' : 'Give it a date…'}
            </Button>
          </div>
        </>
      )}
    </article>
  );
}

function Group({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <section className={styles.group}>
      <h3>{title}</h3>
      <ul>{children}</ul>
    </section>
  );
}

function eventRow(event: StoryEvent, key: number, note?: string) {
  return (
    <li key={key} className={styles.row}>
      <EventIcon kind={event.kind} />
      <span>
        <FileLink span={event.span}>{event.text}</FileLink>
      </span>
      {note && <span className={styles.note}>{note}</span>}
    </li>
  );
}

function Surroundings({ almanac, day }: { almanac: Almanac; day: number }) {
  const today = { first: day, last: day };
  return (
    <>
      <Group title="Who is where">
        {whoIsWhere(almanac.scenesOn(day)).map(({ where, people }, index) => (
          <li key={index} className={styles.place}>
            <p>{where}</p>
            <p>
              {people.map((name, rank) => [
                rank > 0 && ', ',
                <PersonLink key={name} name={name} />,
              ])}
            </p>
          </li>
        ))}
      </Group>
      <Group title="Under way">
        {underWayOn(almanac, day).map(({ name, progress, sceneId }, index) => (
          <li key={index} className={styles.row}>
            <Hourglass />
            <span>
              <TextLink onPress={() => select({ scene: sceneId })}>{name}</TextLink>
            </span>
            <span className={styles.note}>{progress}</span>
          </li>
        ))}
      </Group>
      <Group title="At about this time">
        {almanac.eventsSometimeIn(today).map((event, index) => eventRow(event, index, event.when))}
      </Group>
      <Group title="Around this day">
        {eventsAround(almanac, day).map(({ kind, text, date }, index) => (
          <li key={index} className={styles.row}>
            <EventIcon kind={kind} />
            <span>
              <TextLink onPress={() => select({ day: date.first })}>{text}</TextLink>
            </span>
            <span className={styles.note}>
              {describeDays(Math.abs(date.first - day))} {date.first < day ? 'before' : 'after'}
            </span>
          </li>
        ))}
      </Group>
    </>
  );
}

function placeInStory({ openingDay = 0, calendar }: Almanac, day: number): string | false {
  if (calendar.spec.kind === 'counted') return false;
  if (day < openingDay) return `${describeDays(openingDay - day)} before the story opens`;
  return `Day ${(day - openingDay + 1).toLocaleString('en')} of the story`;
}

interface DayPaneProps {
  almanac: Almanac;
  day: number;
  selected: StoryScene | undefined;
  onMove: (scene: StoryScene) => void;
}

/** The day at the cursor, or the selected scene if it has no day of its own. */
export function DayPane({ almanac, day, selected, onMove }: DayPaneProps) {
  if (selected && !(selected.date && isOneDay(selected.date))) {
    return (
      <DetailPane label="Selected scene">
        <header className={styles.head}>
          <h2>{selected.when || 'Undated'}</h2>
          <p>Drag this scene onto a day to date it.</p>
        </header>
        <SceneEntry scene={selected} isSelected={false} onMove={onMove} />
      </DetailPane>
    );
  }
  const [scenes, events] = [almanac.scenesOn(day), almanac.eventsOn(day)];
  const facts = [
    placeInStory(almanac, day),
    almanac.seasonOn(day)?.name,
    scenes.length > 0 ? counted(scenes.length, 'scene').replace(' ', '\u00a0') : 'no\u00a0scene',
  ];
  return (
    <DetailPane key={day} label="Selected day">
      <header className={styles.head}>
        <h2>{almanac.calendar.format(day, 'full')}</h2>
        <p>{facts.filter(Boolean).join(' · ')}</p>
        {events.length > 0 && <ul>{events.map((event, index) => eventRow(event, index))}</ul>}
      </header>
      {scenes.map((scene) => (
        <SceneEntry
          key={scene.id}
          scene={scene}
          isSelected={scene === selected && scenes.length > 1}
          isBrief={scenes.length > MOST_IN_FULL && scene !== (selected ?? scenes[0])}
          onMove={onMove}
        />
      ))}
      <Surroundings almanac={almanac} day={day} />
    </DetailPane>
  );
}
