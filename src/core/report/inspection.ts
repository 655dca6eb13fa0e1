import type { Analysis } from '../analysis';
import { coverageOf } from '../coverage/coverage';
import { eventTies } from '../events/tied-timeline';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { published } from './reports';

function dateOf({ calendar }: Project, { date }: Scene): string | null {
  return date && date.first === date.last ? calendar.format(date.first, 'iso') : null;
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
    characters: project.canon.characters.map(({ name, aliases }) => ({ name, aliases })),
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
