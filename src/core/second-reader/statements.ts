import { knowledgeAt } from '../checks/canon/world/support/secrets';
import type { FindingType } from '../checks/finding';
import { tiedTimeline } from '../events/tied-timeline';
import { type CanonLine, type Entry, limitsOf, sourceOf } from '../project/canon';
import type { Project } from '../project/project';
import { type Scene, sceneNameInline } from '../project/scene';
import { memoised } from '../text/memo';
import type { Span } from '../text/source';
import { describeDate } from '../time/describe-date';

/** Something that canon says, worded to stand alone. */
export interface Statement {
  text: string;
  span: Span;
  source: string;
  /** The type of a finding that contradicts it. */
  type: FindingType;
  /** The person, place or thing whose entry it is in. */
  entry?: Entry;
  /** The people whom it binds, by canon's names. */
  people?: readonly string[];
  /** How readily prose can break it without sharing a word with it, from 0 to 3. */
  weight: number;
}

/** These say what somebody wants or believes, or what the book is like; not what is so. */
const NOT_FACTS = new Set(['name', 'want', 'need', 'lie', 'truth', 'genre', 'must-include']);
const ABOUT_THE_BOOK =
  /length|format|question|tone|emotion|example|image|title|arc type|ending type|level|style/i;
const ABSOLUTE =
  /\b(never|no|not|none|nobody|nothing|cannot|only|always|must|every|lifelong|strict)\b|n['’]t\b/i;
const BINDING = new Set(['personality', 'rule', 'fixed-fact', 'must-avoid', 'logline']);
const LONGEST_STATEMENT = 700;

function statementsIn(lines: readonly CanonLine[], type: FindingType, entry?: Entry): Statement[] {
  return lines
    .filter(({ topic, label }) => !NOT_FACTS.has(topic) && !ABOUT_THE_BOOK.test(label))
    .map((line) => {
      const label = line.topic === 'must-avoid' ? 'The book must avoid' : line.label;
      const lead = [entry?.name ?? (label ? '' : line.headings.at(-1)), label]
        .filter(Boolean)
        .join(', ');
      const isBinding =
        BINDING.has(line.topic) || (type === 'story_fact' && line.topic === 'other');
      return {
        text: `${lead ? `${lead}: ` : ''}${line.text}`.slice(0, LONGEST_STATEMENT),
        span: line.span,
        source: sourceOf(line),
        type,
        entry,
        people: entry && type === 'character_fact' ? [entry.name] : undefined,
        weight: 1.5 * Number(isBinding) + 1.5 * Number(ABSOLUTE.test(line.text)),
      };
    });
}

const fromTable = (text: string, span: Span, type: FindingType, weight: number): Statement => ({
  text,
  span,
  type,
  weight,
  source: span.file,
});

/** All that canon says that holds for the whole book. */
export const standingStatements = memoised(({ canon, calendar }: Project): Statement[] => {
  const { characters, castLines, relationships, world, premise, constraints, timeline } = canon;
  const things = [...world.places, ...world.objects, ...world.terms];
  return [
    ...statementsIn(premise, 'story_fact'),
    ...statementsIn([...world.lines, ...constraints], 'world_fact'),
    ...things.flatMap((entry) => statementsIn(entry.lines, 'world_fact', entry)),
    ...statementsIn(castLines, 'character_fact'),
    ...characters.flatMap((entry) => statementsIn(entry.lines, 'character_fact', entry)),
    ...relationships.map(({ from, kind, to, notes, span }) => ({
      ...fromTable(
        `${from} is the ${kind} of ${to}${notes && ` (${notes})`}`,
        span,
        'character_fact',
        0,
      ),
      people: [from, to],
    })),
    ...statementsIn(timeline.lines, 'story_fact').map((statement) => ({ ...statement, weight: 0 })),
    ...timeline.anchors.map(({ event, date, span }) =>
      fromTable(`${describeDate(calendar, date.value)}: ${event.text}`, span, 'story_fact', 0),
    ),
    ...timeline.durations.map((rule) => {
      const { process, notes, span } = rule;
      return fromTable(
        `${process.text} takes ${limitsOf(rule)}${notes && ` (${notes})`}`,
        span,
        'unrealistic_span',
        1.5,
      );
    }),
  ];
});

/** What may not happen yet in a scene, and what its people do not yet know. */
export function timelyStatements(project: Project, scene: Scene): Statement[] {
  const barred = tiedTimeline(project).embargoes.flatMap(
    ({ embargo: { event, until, span }, bars }) => {
      const bar = bars.find(({ scene: at, date }) =>
        at ? at.order > scene.order : date && scene.date && scene.date.last < date.first,
      );
      const when = bar?.scene ? sceneNameInline(bar.scene) : until.text;
      return bar
        ? fromTable(
            `Must not happen yet: ${event.text} (not until ${when})`,
            span,
            'constraint_violation',
            3,
          )
        : [];
    },
  );
  const unknown = knowledgeAt(project, scene).unknown.map(
    ({ learner, form, text, learned, canon }): Statement => {
      const distance = (learned.scene?.order ?? Infinity) - scene.order;
      return {
        text: `${learner} does not know yet ${form} ${text} (not until ${learned.name})`,
        span: canon.span,
        source: canon.source,
        type: 'character_knowledge',
        people: [learner],
        weight: distance <= NEAR ? 3 : 1,
      };
    },
  );
  return [...barred, ...unknown];
}

/** A secret that comes out within this many scenes is the likeliest to slip out early. */
const NEAR = 25;
