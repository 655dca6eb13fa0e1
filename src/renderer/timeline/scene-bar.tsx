import type { Ruler } from '../../core/story/timeline/frame';
import type { StoryScene } from '../../core/story/story';
import { counted } from '../../core/text/wording';
import { run, useSelection } from '../app';
import { askForDate } from '../calendar/date-scene-dialog';
import {
  Button,
  DateLink,
  FindingButtons,
  FindingLink,
  PersonLink,
  SceneLink,
  SeverityMark,
} from '../ui';
import styles from './timeline.module.css';

interface SceneBarProps {
  ruler: Ruler;
  scene: StoryScene | undefined;
}

function overview({ almanac: { story, placed, undated } }: Ruler): string {
  const inferred = placed.filter(({ reasons }) => reasons).length;
  if (placed.length === inferred && undated.length > 0)
    return 'No scene gives a date, so the book is best seen in reading order.';
  const count = (test: (scene: StoryScene) => boolean) => story.scenes.filter(test).length;
  const facts: [number, string, string?][] = [
    [placed.length - inferred, 'dated scene'],
    [inferred, 'inferred', 'inferred'],
    [undated.length, 'undated', 'undated'],
    [count((scene) => scene.flashback), 'flashback'],
    [count((scene) => scene.outOfOrder), 'out of order', 'out of order'],
    [story.constraints.filter(({ broken }) => broken).length, 'broken constraint'],
  ];
  return facts
    .filter(([number]) => number > 0)
    .map((fact) => counted(...fact))
    .join(' · ');
}

function Facts({
  scene: { id, name, date, when, viewpoint, place, flashback, planned },
}: {
  scene: StoryScene;
}) {
  return (
    <p className={styles.facts}>
      <SceneLink id={id}>{name}</SceneLink>
      {date ? <DateLink day={date.first}>{when}</DateLink> : <span>Undated</span>}
      {viewpoint && <PersonLink name={viewpoint.name} />}
      {place && <span>{place}</span>}
      {flashback && <span>Flashback</span>}
      {planned && <span>Planned</span>}
    </p>
  );
}

/** The selected scene with its gravest problem, or else the timeline in a line. */
export function SceneBar({ ruler, scene }: SceneBarProps) {
  const { finding } = useSelection();
  const problem = scene?.problems.find(({ id }) => id === finding) ?? scene?.problems[0];
  const others = (scene?.problems.length ?? 0) - 1;
  return (
    <section className={styles.bar} aria-label="Selected scene">
      <div className={styles.about} aria-live="polite" tabIndex={scene?.reasons ? 0 : undefined}>
        {scene ? (
          <>
            <h2>{scene.title}</h2>
            <Facts scene={scene} />
            {problem && (
              <p className={styles.problem}>
                <SeverityMark severity={problem.severity} word /> {problem.description}{' '}
                <FindingLink id={problem.id}>
                  {others > 0 ? `Show this and ${others} more` : 'Show'}
                </FindingLink>
              </p>
            )}
            {scene.reasons && <p className={styles.quiet}>Inferred: {scene.reasons.join(' ')}</p>}
          </>
        ) : (
          <p className={styles.overview}>{overview(ruler)}</p>
        )}
        <p id="timeline-keys" className={styles.quiet} hidden={scene !== undefined}>
          Drag to pan, scroll to zoom. Left and right arrows follow story order; up and down,
          reading order. + and − zoom, M changes a date, Enter opens the scene.
        </p>
      </div>
      {scene && (
        <div className={styles.buttons}>
          <Button look="primary" onPress={() => askForDate(scene.id)}>
            {scene.date ? 'Change the date…' : 'Give it a date…'}
          </Button>
          {scene.reasons && (
            <Button onPress={() => void run('acceptDates', { sceneIds: [scene.id] })}>
              Accept the date
            </Button>
          )}
          {problem && <FindingButtons id={problem.id} />}
        </div>
      )}
    </section>
  );
}
