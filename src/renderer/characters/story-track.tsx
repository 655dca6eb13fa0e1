import { useMemo } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import type { Dossier } from '../../core/cast/dossier/dossier';
import type { Presence } from '../../core/cast/presence';
import { worstOf } from '../../core/checks/finding';
import { groupedBy } from '../../core/text/grouping';
import { clamped } from '../../core/text/numbers';
import { type Book, type FindingSummary, type SceneSummary, select, useBook } from '../app';
import { SEVERITY_PATHS, sceneNumber, severityColour, viewpointColour } from '../ui';
import { useSize } from '../ui/use-size';
import styles from './story-track.module.css';

const KEY: Record<Presence, string> = {
  viewpoint: 'Point of view',
  present: 'Present',
  mentioned: 'Mentioned',
};
const PRESENCES = Object.keys(KEY) as Presence[];
const [CHAPTERS_Y, MARKS_Y, NUMBERS_Y, PROBLEMS_Y, HEIGHT] = [12, 54, 77, 88, 96];
/** The room that a scene needs to be drawn with its number, and a chapter with its own. */
const [ROOM_FOR_NUMBER, ROOM_FOR_CHAPTER] = [30, 24];
const LETTER_WIDTH = 6.8;

/** Shapes where there is room for them; otherwise bars, whose height says the same. */
function markPath(presence: Presence, x: number, step: number): string {
  if (step < 14) {
    const height = { viewpoint: 16, present: 9, mentioned: 3 }[presence];
    const width = Math.max(1, step - (step > 3 ? 1 : 0));
    return `M${x - width / 2} ${MARKS_Y + 8}h${width}v${-height}h${-width}Z`;
  }
  if (presence === 'mentioned') return `M${x - 4.5} ${MARKS_Y - 1}h9v2h-9Z`;
  return presence === 'present'
    ? `M${x - 4.5} ${MARKS_Y}a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z`
    : `M${x - 6} ${MARKS_Y - 3}q0-3 3-3h6q3 0 3 3v6q0 3-3 3h-6q-3 0-3-3Z`;
}

/** As many chapters as have room, each with as much of its title as fits. */
function chapterLabels(book: Book, step: number, width: number) {
  const starts: { x: number; number: number; title: string }[] = [];
  for (const { number, title = '', sceneIds } of book.chapters) {
    const x = (book.scene(sceneIds[0])?.order ?? -1) * step;
    const isClear =
      x - (starts.at(-1)?.x ?? -Infinity) >= ROOM_FOR_CHAPTER && width - x >= ROOM_FOR_CHAPTER / 2;
    if (number !== undefined && x >= 0 && isClear) starts.push({ x, number, title });
  }
  return starts.map(({ x, number, title }, index) => {
    const letters = Math.floor(((starts[index + 1]?.x ?? width) - x) / LETTER_WIDTH) - 5;
    const fitted =
      title.length <= letters ? title : letters >= 6 ? `${title.slice(0, letters).trimEnd()}…` : '';
    return { x, text: `${number}\u2002${fitted}` };
  });
}

interface PresenceKeyProps {
  presence: Dossier['presence'];
  step: number;
  colour: string;
}

function PresenceKey({ presence, step, colour }: PresenceKeyProps) {
  const counts = groupedBy(Object.values(presence), (kind) => kind);
  return (
    <ul className={styles.key} aria-label="Scenes">
      {PRESENCES.filter((kind) => counts.has(kind)).map((kind) => (
        <li key={kind}>
          <svg width={14} height={18} viewBox={`-7 ${MARKS_Y - 9} 14 18`} aria-hidden>
            <path d={markPath(kind, 0, step < 14 ? 6 : step)} fill={colour} />
          </svg>
          {KEY[kind]} in {counts.get(kind)?.length}
        </li>
      ))}
    </ul>
  );
}

function SceneSlider({ scene, step }: { scene: SceneSummary; step: number }) {
  const { scenes } = useBook();
  return (
    <Slider
      aria-label="Scene, in reading order"
      className={styles.slider}
      style={{ insetInline: step / 2 }}
      minValue={1}
      maxValue={scenes.length}
      value={scene.order + 1}
      onChange={(place) => select({ scene: scenes[place - 1]?.id })}
    >
      <SliderTrack className={styles.rail}>
        <span
          className={styles.past}
          style={{ width: `${(100 * scene.order) / (scenes.length - 1)}%` }}
        />
        <SliderThumb className={styles.thumb} />
      </SliderTrack>
    </Slider>
  );
}

interface StoryTrackProps {
  name: string;
  scene: SceneSummary;
  presence: Dossier['presence'];
  findings: readonly FindingSummary[];
}

/** The book from end to end: where somebody is in it, and a thumb that chooses the scene. */
export function StoryTrack({ name, scene, presence, findings }: StoryTrackProps) {
  const book = useBook();
  const { scenes } = book;
  const [{ width }, ref] = useSize();
  const step = width / scenes.length;
  const xOf = (order: number) => (order + 0.5) * step;
  const colour = viewpointColour(book.viewpoint(name)?.hue);
  const paths = useMemo(
    () =>
      PRESENCES.map((kind) =>
        scenes
          .map(({ id, order }) =>
            presence[id] === kind ? markPath(kind, (order + 0.5) * step, step) : '',
          )
          .join(''),
      ),
    [scenes, presence, step],
  );
  const problems = groupedBy(findings, ({ sceneId }) => book.scene(sceneId)?.order ?? 0);
  const chosenWidth = clamped(step, 6, 44);
  const hasNumbers = step >= ROOM_FOR_NUMBER;

  return (
    <div className={styles.track}>
      <div ref={ref} className={styles.plot}>
        <svg width={width} height={hasNumbers ? HEIGHT : HEIGHT - 16} aria-hidden>
          <rect
            className={styles.chosen}
            x={xOf(scene.order) - chosenWidth / 2}
            y={20}
            width={chosenWidth}
            height={hasNumbers ? 63 : 46}
            rx={Math.min(8, step / 2)}
          />
          {chapterLabels(book, step, width).map(({ x, text }) => (
            <text
              key={x}
              className={styles.chapter}
              x={hasNumbers ? x + step / 2 - 4 : x}
              y={CHAPTERS_Y}
            >
              {text}
            </text>
          ))}
          {paths.map((path, index) => (
            <path key={index} d={path} fill={colour} />
          ))}
          {hasNumbers &&
            scenes.map((each) => (
              <text
                key={each.id}
                className={styles.number}
                x={xOf(each.order)}
                y={NUMBERS_Y}
                data-chosen={each === scene || undefined}
              >
                {sceneNumber(each)}
              </text>
            ))}
          {[...problems].map(([order, found]) => {
            const severity = worstOf(found) ?? 'MINOR';
            const y = hasNumbers ? PROBLEMS_Y + 2 : PROBLEMS_Y - 15;
            return (
              <path
                key={order}
                d={SEVERITY_PATHS[severity]}
                fill={severityColour(severity)}
                fillRule="evenodd"
                transform={`translate(${xOf(order)} ${y})`}
              />
            );
          })}
        </svg>
        {scenes.length > 1 && <SceneSlider scene={scene} step={step} />}
      </div>
      <PresenceKey presence={presence} step={step} colour={colour} />
    </div>
  );
}
