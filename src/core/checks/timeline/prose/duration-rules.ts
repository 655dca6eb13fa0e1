import { tiedTimeline } from '../../../events/tied-timeline';
import type { DurationRule } from '../../../project/canon';
import { daysToldOf } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { mentionsIn, personNamed, readingOfText, sure, whoIs } from '../../../prose';
import { speaksOfHealing } from '../../../prose/claims/time/injuries';
import { speaksOfTraining } from '../../../prose/claims/time/skills';
import { speaksOfTravel } from '../../../prose/claims/time/undertakings';
import type { Reading } from '../../../prose/reading';
import type { Understood } from '../../../coverage/understood';
import { memoised } from '../../../text/memo';
import { relatedScene } from '../dates/date-evidence';
import type { Process } from './too-quick';

/** A Duration Rule, with what it is about. */
export interface ReadRule {
  rule: DurationRule;
  /** Undefined for a process of the book's own, such as curing a cheese. */
  process: Process | undefined;
  /** The process alone, and the whole row. */
  name: Reading;
  row: Reading;
  /** Whom it is about, if it says. */
  people: ReadonlySet<string>;
}

function processOf(name: Reading): Process | undefined {
  if (/\b(?:pregnan|gestation|conception)/i.test(name.text)) return 'pregnancy';
  if (
    speaksOfHealing(name) ||
    /\b(?:wound|broken|injur|fracture|stitch|sprain|burn(?:s|t|ed)?\b|scald|concuss|dislocat|crack|fever)/i.test(
      name.text,
    )
  )
    return 'healing';
  if (speaksOfTraining(name)) return 'training';
  return speaksOfTravel(name) ||
    /[A-Z]\S+ (?:to|and) (?:the )?[A-Z]|\bfrom the .+ to the /.test(name.text)
    ? 'travel'
    : undefined;
}

const readRules = memoised((project: Project): readonly ReadRule[] =>
  project.canon.timeline.durations.map((rule) => {
    const name = readingOfText(project, rule.process.text);
    const row = readingOfText(project, `${rule.process.text}. ${rule.notes}`);
    const people = mentionsIn(row, { from: 0, to: row.tokens.length }).flatMap((mention) => {
      const person = mention.form === 'name' ? sure(whoIs(mention)) : undefined;
      return person?.inCanon ? person.name : [];
    });
    // "The horse's knee" is nobody's in the cast.
    const owner = name.tokens.find((_, index) => name.tokens[index + 1]?.word === "'s")?.text;
    const named =
      people.length > 0 || !owner ? people : [personNamed(project, owner)?.name ?? owner];
    return { rule, process: processOf(name), name, row, people: new Set(named) };
  }),
);

export function rulesOn(project: Project, process: Process | undefined): ReadRule[] {
  return readRules(project).filter((read) => read.process === process && read.rule.minimum);
}

export function understoodRules(project: Project, process: Process | undefined): Understood[] {
  return rulesOn(project, process).map(({ rule }) => ({
    span: rule.span,
    meaning: `The prose may not give “${rule.process.text}” less than ${rule.minimum?.text}`,
  }));
}

/** When a rule's process begins, if its start is tied to a dated scene or event. */
export function startOf(project: Project, { rule }: ReadRule) {
  const { scene, date, event } =
    tiedTimeline(project).durations.find((tied) => tied.rule === rule)?.start ?? {};
  const days = (scene && daysToldOf(project, scene)) ?? date;
  if (!days || !event) return undefined;
  return {
    days,
    scene,
    ...(scene ? relatedScene(scene) : { label: 'Timeline', span: event.span }),
  };
}
