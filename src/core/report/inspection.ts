import type { Analysis } from '../analysis';
import { coverageOf } from '../coverage/coverage';
import { eventTies } from '../events/tied-timeline';
import { NATIVE_LAYOUT } from '../formats/native';
import { recurringPeople } from '../prose';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { published } from './reports';

function dateOf({ calendar }: Project, { date }: Scene): string | null {
  const isADay = date && date.first === date.last && calendar.spec.kind === 'gregorian';
  return isADay ? calendar.format(date.first, 'iso') : null;
}

/** Someone named less often than this, or than this share of the most named, is a walk-on. */
const LEAST_MENTIONS = 5;
const LEAST_SHARE = 0.03;

/** A loose folder's notes seldom list everybody, so there the prose adds its recurring people. */
function castOf(project: Project): { name: string; aliases: readonly string[] }[] {
  const listed = project.canon.characters.map(({ name, aliases }) => ({ name, aliases }));
  if (project.layout === NATIVE_LAYOUT) return listed;
  const people = recurringPeople(project);
  const least = Math.max(LEAST_MENTIONS, LEAST_SHARE * (people[0]?.count ?? 0));
  const unlisted = people.filter(({ person, count }) => !person.inCanon && count >= least);
  return [
    ...listed,
    ...unlisted.map(({ person: { name }, forms }) => ({
      name,
      aliases: forms.map(({ text }) => text).filter((text) => text !== name),
    })),
  ];
}

/** What was understood of a folder, as `inspect --json` prints it. */
export function inspectionOf({ project, rules, notices }: Analysis) {
  return {
    title: project.title,
    layout: project.layout,
    scenes: project.scenes.map((scene) => ({
      id: scene.id,
      file: scene.span.file,
      words: scene.words,
      date: dateOf(project, scene),
    })),
    characters: castOf(project),
    outline: (project.outline?.chapters ?? []).map(({ number, title }) => ({
      chapter: number,
      title,
    })),
    files: project.documents.map(({ file, role, reason }) => ({ file: file.path, role, reason })),
    events: eventTies(project).map(({ event, scene, reason }) => ({
      event: event.text,
      scene: scene?.id ?? null,
      reason,
    })),
    choices: project.alternatives.map(({ chosen, options }) => ({
      chosen,
      among: options.map(({ path }) => path),
    })),
    coverage: coverageOf(project, rules).files.flatMap(({ file, lines }) =>
      lines.map(({ line, label, text, understood }) => ({ file, line, label, text, understood })),
    ),
    notices: notices.map(published),
  };
}

export type Inspection = ReturnType<typeof inspectionOf>;
