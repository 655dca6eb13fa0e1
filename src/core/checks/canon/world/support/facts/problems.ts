import type { Project } from '../../../../../project/project';
import { sceneNameInline } from '../../../../../project/scene';
import { groupedBy } from '../../../../../text/grouping';
import { counted } from '../../../../../text/wording';
import type { Problem } from '../../../../finding';
import { citing, findingTypeOf, spanIn } from '../notes';
import { againstPassages, rewording, spanOfSighting } from '../sightings';
import { type Disagreement, verdictsOn } from '../verdicts';
import { conflictsIn } from './conflicts';
import { ownersIn } from './picking';
import { statementOf } from './sentences';
import { slotOf } from './slots';
import { type Fact, isFact, type Told } from './tellings';
import { areSwappable, topicOf, valueFor, valueIn } from './wording';

function severityOf({ note, detail, own }: Fact): Problem['severity'] {
  if (slotOf(detail).family === 'quality') return own ? 'MAJOR' : 'MINOR';
  return note.home === 'premise' ? 'CRITICAL' : 'MAJOR';
}

function disagreementOf(told: Told, fact: Fact): Disagreement {
  const { note, detail, inName, thing } = fact;
  const swappable = areSwappable(told, fact);
  const canon = inName
    ? { ...citing(note), quote: `${thing?.name}: ${note.line.text}` }
    : citing(note, detail.range);
  const [owner] = ownersIn(fact);
  const isOfThing = /^(?:quality|name|place)$/.test(slotOf(detail).family);
  return {
    sighting: told,
    canon,
    topic: topicOf(fact),
    statement: statementOf(fact),
    found: valueIn(told),
    expected: valueFor(told, fact),
    canonWords: swappable && !inName ? spanIn(note, detail.range) : undefined,
    swappable,
    type: isOfThing ? 'world_fact' : findingTypeOf(note),
    severity: severityOf(fact),
    characters: thing && isOfThing ? [...thing.owners] : owner ? [owner] : [],
  };
}

/** The passages that go against canon in one family of details. */
export function againstFacts(project: Project, family: string): Problem[] {
  const conflicts = conflictsIn(project).flatMap(({ told, other, witnesses }) =>
    isFact(other) && slotOf(told.detail).family === family ? { told, fact: other, witnesses } : [],
  );
  return [...groupedBy(conflicts, ({ fact }) => fact)].flatMap(([fact, same]) =>
    verdictsOn(
      project,
      same.map(({ told }) => disagreementOf(told, fact)),
      same[0]?.witnesses.length ?? 0,
    ),
  );
}

/** The passages that go against another, in one family of details, where canon is silent. */
export function driftsIn(
  project: Project,
  family: string,
  kindOf: (told: Told) => Pick<Problem, 'type' | 'severity' | 'subject'>,
): Problem[] {
  return conflictsIn(project).flatMap(({ told, other, witnesses }) => {
    if (isFact(other) || slotOf(told.detail).family !== family) return [];
    const [found, expected] = [valueIn(told), valueFor(told, other)];
    const { opening, phrased } = statementOf(told);
    const more = witnesses.length > 0 ? ` and ${counted(witnesses.length, 'other passage')}` : '';
    return {
      ...kindOf(told),
      ...againstPassages(told, other, witnesses),
      description: `${opening} ${phrased(found)} here, but ${phrased(expected)} in ${sceneNameInline(other.scene)}${more}.`,
      suggestion: `Change “${found}” to “${expected}”, or show how it came to change.`,
      fixes: areSwappable(told, other)
        ? [rewording(project, 'text', spanOfSighting(told), expected)]
        : [],
    };
  });
}
