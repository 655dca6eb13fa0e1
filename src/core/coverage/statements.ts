import type { CanonLine, Entry, Topic } from '../project/canon';
import type { Project } from '../project/project';
import { withoutMarkup } from '../text/excerpt';
import { linesAround } from '../text/location';
import type { Span } from '../text/source';

/** One line or table row of the writer's notes. */
export interface Statement {
  span: Span;
  /** The person, place or heading that it stands under. */
  heading: string;
  label: string;
  text: string;
  topic: Topic;
}

function ofLine({ span, label, text, topic, headings }: CanonLine, heading?: string): Statement {
  return { span, label, text, topic, heading: heading ?? headings.at(-1) ?? '' };
}

const ofEntry = ({ name, lines }: Entry) => lines.map((line) => ofLine(line, name));

/** The whole lines that a span touches, as one statement. */
export function statementAt({ folder }: Project, span: Span, heading: string): Statement {
  const source = folder.files.get(span.file)?.text ?? '';
  const { start, end } = linesAround(source, span);
  const text = withoutMarkup(source.slice(start, end)).trim();
  return { span: { file: span.file, start, end }, heading, label: '', text, topic: 'other' };
}

/** Everything that canon says, in no particular order. */
export function statementsOf(project: Project): Statement[] {
  const { characters, castLines, relationships, world, premise, constraints, timeline } =
    project.canon;
  const rows = Object.entries({
    Relationships: relationships,
    'Anchor dates': timeline.anchors,
    Events: timeline.events.map(({ event }) => event),
    'Order of events': timeline.orderings,
    'Must not happen until': timeline.embargoes,
    Durations: timeline.durations,
    Seasons: timeline.seasons,
    'Time gaps': timeline.gaps,
  });
  const lines = [
    ...[...characters, ...world.places, ...world.objects, ...world.terms].flatMap(ofEntry),
    ...[...castLines, ...world.lines, ...premise, ...constraints, ...timeline.lines].map((line) =>
      ofLine(line),
    ),
    ...rows.flatMap(([heading, spans]) =>
      spans
        .filter(({ span }) => !span.file.endsWith('.json'))
        .map(({ span }) => statementAt(project, span, heading)),
    ),
  ];
  return [
    ...new Map(
      lines.reverse().map((line) => [`${line.span.file} ${line.span.end}`, line]),
    ).values(),
  ];
}
