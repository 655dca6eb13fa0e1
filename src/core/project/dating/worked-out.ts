import { eachSteadied } from '../../text/same';
import type { Notify } from '../../text/source';
import { folded } from '../../text/wording';
import type { Project } from '../project';
import type { Scene } from '../scene';
import { withCuedFlashbacks } from './flashback-cues';
import { withInferredDates } from './infer-dates';
import { withRelativeDates } from './relative-scenes';
import { storyTimeSettings } from './story-time-settings';
import { strandsBy } from './strands';

/** A scene that a save leaves as it was stays the same object. */
const steady = { stated: eachSteadied<Scene>(), final: eachSteadied<Scene>() };

function withScenes(project: Project, storyScenes: readonly Scene[]): Project {
  return { ...project, storyScenes, scenes: storyScenes.filter(({ planned }) => !planned) };
}

/** `War` and `war` are one strand, spelt as it first is. */
function withStrandsNamedAlike(scenes: readonly Scene[]): Scene[] {
  const names = new Map<string, string>();
  return scenes.map((scene) => {
    if (!scene.strand) return scene;
    const key = folded(scene.strand);
    if (!names.has(key)) names.set(key, scene.strand);
    return { ...scene, strand: names.get(key) ?? '' };
  });
}

function withChosenStrands(
  { settings, calendar }: Project,
  scenes: readonly Scene[],
): readonly Scene[] {
  const { strands: by = 'none' } = storyTimeSettings.read(settings);
  if (by === 'none') return scenes;
  const strands = strandsBy(by, scenes, calendar);
  return scenes.map((scene) => ({ ...scene, strand: strands.get(scene) ?? scene.strand }));
}

/**
 * Adds to the dates that the writer states those that follow from them. `cued` has the scenes that
 * open on a memory.
 */
export function withDatesWorkedOut(
  project: Project,
  { cued, prose }: { cued: ReadonlySet<string>; prose: boolean },
  notify: Notify,
): Project {
  const { canon, state, dates } = project;
  const events = [
    ...canon.timeline.anchors.map(({ event, date }) => ({ event, date: date.value })),
    ...canon.timeline.events,
    ...state.events,
  ];
  // A relative date may count from an inferred one, so what fails the first time is not yet a fault.
  const counted = withRelativeDates(
    withStrandsNamedAlike(project.storyScenes),
    events,
    dates,
    () => undefined,
  );
  const stated = withCuedFlashbacks(withChosenStrands(project, counted), cued);
  const inferred = withInferredDates(withScenes(project, steady.stated(stated)), prose, notify);
  return withScenes(project, steady.final(withRelativeDates(inferred, events, dates, notify)));
}
