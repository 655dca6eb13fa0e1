import { birthOf, deathOf } from '../cast';
import { diaryScenes } from '../events/tellings';
import { tieOf } from '../events/tie';
import { tiedTimeline } from '../events/tied-timeline';
import { sceneWithId } from '../project/lookup';
import type { Project } from '../project/project';
import { folded } from '../text/wording';
import { describeDate } from '../time/describe-date';
import { isOneDay, shareADay } from '../time/story-date';
import type { Birthday, StoryEvent } from './story';

type Happening = Omit<StoryEvent, 'when'>;

function deathDateOf(project: Project, name: string) {
  const death = deathOf(project, { name });
  return (
    death &&
    (death.date ?? (death.beforeStory ? undefined : sceneWithId(project, death.sceneId)?.date))
  );
}

/** The deaths that no event of the writer's own already names on that day. */
function deathsBesides(project: Project, events: readonly Happening[]): Happening[] {
  return project.canon.characters.flatMap(({ name, aliases }) => {
    const [death, date] = [deathOf(project, { name }), deathDateOf(project, name)];
    if (!death || !date || (death.beforeStory && !isOneDay(date))) return [];
    const words = new Set([name, ...aliases].flatMap((form) => folded(form).split(' ')));
    const isThen = (event: Happening) =>
      shareADay(event.date, date) ||
      (death.sceneId !== undefined && event.sceneId === death.sceneId);
    const namesThem = ({ text }: Happening) =>
      folded(text)
        .split(/[^\p{L}]+/u)
        .some((word) => word.length > 2 && words.has(word));
    if (events.some((event) => isThen(event) && namesThem(event))) return [];
    const { first, last, precision } = date;
    return {
      kind: 'death',
      text: `Death of ${name.replace(/^The /, 'the ')}`,
      date: { first, last, precision },
      sceneId: death.sceneId,
      span: death.span,
    };
  });
}

/** Anchors, the dated events of canon and state, unwritten diary entries, and deaths. Each is given once. */
export function eventsOf(project: Project, withDeaths: boolean): StoryEvent[] {
  const anchors = tiedTimeline(project).anchors.map(
    ({ anchor: { event, date, span }, tie, reported }): Happening => ({
      kind: 'anchor',
      text: event.text,
      date: date.value,
      sceneId: reported ? undefined : tie.scene?.id,
      missed: !reported && tie.scene?.date && !shareADay(tie.scene.date, date.value),
      span,
    }),
  );
  const dated = [...project.canon.timeline.events, ...project.state.events].flatMap(
    ({ event, date }): Happening[] => {
      const { scene } = tieOf(project, event);
      const sceneId = date && scene?.date && !shareADay(date, scene.date) ? undefined : scene?.id;
      return date ? [{ kind: 'event', text: event.text, date, sceneId, span: event.span }] : [];
    },
  );
  const entries = project.diaryPlan.flatMap((entry): Happening[] => {
    const { number, date, summary, span } = entry;
    if (!date || diaryScenes(project).has(entry)) return [];
    return [
      {
        kind: 'entry',
        text: summary || `Entry ${number}`,
        date: date.value,
        sceneId: undefined,
        span,
      },
    ];
  });
  const seen = new Set<string>();
  const written = [...anchors, ...dated, ...entries].filter(({ text, date }) => {
    const key = `${date.first} ${folded(text)}`;
    return !seen.has(key) && seen.add(key);
  });
  return [...written, ...(withDeaths ? deathsBesides(project, written) : [])].map((event) => ({
    ...event,
    when: describeDate(project.calendar, event.date),
  }));
}

export function birthdaysOf(project: Project): Birthday[] {
  return project.canon.characters.flatMap((character) => {
    const { name } = character;
    const { birthday, date, span } = birthOf(project, character) ?? {};
    if (!birthday || !span) return [];
    const year = date && isOneDay(date) ? project.calendar.partsOf(date.first).year : undefined;
    const died =
      deathDateOf(project, name)?.last ??
      (deathOf(project, character)?.beforeStory ? Number.MIN_SAFE_INTEGER : undefined);
    return { name, ...birthday, year, died, span };
  });
}
