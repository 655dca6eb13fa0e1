import { diaryScenes } from '../../../events/tellings';
import type { Anchor, CanonEvent } from '../../../project/canon';
import { daysToldOf } from '../../../project/dating/scene-clock';
import { characterNamed, outlineOf, sceneWithId } from '../../../project/lookup';
import type { Project } from '../../../project/project';
import { type Scene, sceneNameInline } from '../../../project/scene';
import { isSceneOrReading, positionsOf, readingOfText } from '../../../prose';
import { KINDS, type Summary, summaryOf } from '../../../prose/claims/time/happenings';
import type { Reading } from '../../../prose/reading';
import { memoised } from '../../../text/memo';
import type { Span } from '../../../text/source';
import { between, type Days, type StoryDate } from '../../../time/story-date';
import { eachSteadied } from '../../../text/same';

/** Something that happens in the story on known days. */
export interface StoryEvent {
  text: string;
  summary: Summary;
  days: Days;
  /** The scene that it happens in, if that is known. */
  scene: Scene | undefined;
  /** `canon` gives the date itself, `plan` gives the scene, and `prose` tells it. */
  basis: 'canon' | 'plan' | 'prose';
  /** Where it is written, to head it in the margin. */
  label: string;
  span: Span;
}

export interface NotedEvent extends StoryEvent {
  reading: Reading;
}

function noted(
  project: Project,
  note: Pick<CanonEvent, 'text' | 'span'>,
  place: Pick<StoryEvent, 'days' | 'scene' | 'basis' | 'label'>,
): NotedEvent {
  // A name that is also a word is missed at the head of a note, and "her" is then nobody's.
  const lead = characterNamed(
    project.canon.characters,
    /^(\p{Lu}\p{L}+) \p{Ll}+s\b/u.exec(note.text)?.[1] ?? '',
  );
  const reading = readingOfText(project, note.text, lead);
  return { ...place, text: note.text, span: note.span, reading, summary: summaryOf(reading) };
}

function datedInCanon(
  project: Project,
  event: CanonEvent,
  date: StoryDate | undefined,
): NotedEvent[] {
  if (!date) return [];
  const lag = Number(/\b(?:day|morning) after\b/i.test(event.text));
  const days = { first: date.first - lag, last: date.last - lag };
  const scene = sceneWithId(project, event.sceneId);
  return [noted(project, event, { days, scene, basis: 'canon', label: 'Timeline' })];
}

/** A body may be found long after the death, so the one dates the other only where the notes say so. */
function deathNotedIn(project: Project, { event, date, notes }: Anchor): NotedEvent[] {
  const isRecent =
    /\b(?:died|killed|murdered|dead)\b.*\b(?:(?:day|night|evening) before|that (?:day|night|morning)|overnight)/i.test(
      notes,
    );
  if (!isRecent) return [];
  const days = between(date.value.first - 1, date.value.last);
  return datedInCanon(project, { ...event, text: `${event.text}. ${notes}` }, days);
}

function plannedIn(
  project: Project,
  scene: Scene,
  notes: readonly Pick<CanonEvent, 'text' | 'span'>[],
) {
  const days = notes.length > 0 && daysToldOf(project, scene);
  const label = `Planned for ${sceneNameInline(scene)}`;
  return days
    ? notes.map((note) => noted(project, note, { days, scene, basis: 'plan', label }))
    : [];
}

const steady = eachSteadied<NotedEvent>(isSceneOrReading);

/** What canon, the state files, the outline and the diary plan say happens, and when. */
export const notedEvents = memoised((project: Project): readonly NotedEvent[] => {
  const { anchors, events, orderings } = project.canon.timeline;
  const entries = new Map([...diaryScenes(project)].map(([entry, scene]) => [scene, entry]));
  return steady([
    ...anchors.flatMap(({ event, date }) => datedInCanon(project, event, date.value)),
    ...anchors.flatMap((anchor) => deathNotedIn(project, anchor)),
    ...[...events, ...project.state.events].flatMap(({ event, date }) =>
      datedInCanon(project, event, date),
    ),
    ...orderings
      .flatMap(({ before, after }) => [before, after])
      .flatMap((event) => {
        const scene = sceneWithId(project, event.sceneId);
        return scene ? plannedIn(project, scene, [event]) : [];
      }),
    ...project.scenes.flatMap((scene) => {
      const outlined = outlineOf(project, scene);
      const entry = entries.get(scene);
      return plannedIn(project, scene, [
        ...(outlined ? [{ text: outlined.title, span: outlined.span }, ...outlined.events] : []),
        ...(entry ? [{ text: entry.summary, span: entry.span }] : []),
      ]);
    }),
  ]);
});

/** The births that the notes date, each with the child's name in lower case: "Pim is born", "the birth of Pim". */
export const birthsIn = memoised((project: Project) =>
  notedEvents(project).flatMap((event) => {
    const { reading } = event;
    const [at] = positionsOf(reading, ['born', 'birth']);
    if (at === undefined) return [];
    const isAfter = reading.tokens[at]?.word === 'birth' && reading.tokens[at - 1]?.word !== "'s";
    const near = isAfter ? { from: at, to: at + 4 } : { from: Math.max(0, at - 3), to: at };
    const name = reading.tokens.slice(near.from, near.to).findLast(({ tag }) => tag === 'PROPN');
    return name ? [{ ...event, baby: name.word }] : [];
  }),
);

const LONGEST_WAKE = 21;

/** The noted events, and the funeral that follows each death for which the notes have none. */
export const withFunerals = memoised((project: Project): readonly StoryEvent[] => {
  const events = notedEvents(project);
  const ofKind = (name: string) =>
    events.filter(({ summary }) => [...summary.kinds].some((kind) => kind.name === name));
  const funerals = ofKind('funeral');
  const kinds = new Set(KINDS.filter(({ name }) => name === 'funeral'));
  const supposed = ofKind('death').flatMap((death) => {
    const days = { first: death.days.first, last: death.days.last + LONGEST_WAKE };
    const isNoted = funerals.some(
      (funeral) =>
        funeral.days.last >= days.first && funeral.days.first <= days.last + 2 * LONGEST_WAKE,
    );
    return isNoted ? [] : [{ ...death, days, summary: { ...death.summary, kinds } }];
  });
  return [...events, ...supposed];
});
