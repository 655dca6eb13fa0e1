import { wordAt } from '../../../prose/claims/world/tokens';
import { groupedBy } from '../../../text/grouping';
import { capitalised } from '../../../text/wording';
import type { Rule } from '../../rule';
import { citing, spanIn } from './support/notes';
import { wordsOf } from './support/sightings';
import { type ThingFact, thingsOf } from './support/things';
import { type Disagreement, verdictsOn } from './support/verdicts';
import { testimoniesOf, type Witness } from './support/witnesses';

function disagreementOf(witness: Witness, fact: ThingFact): Disagreement {
  const { thing, reading, claim } = witness;
  const isAlone = thing.facts.filter(({ property }) => property === fact.property).length === 1;
  const isPhrase = wordAt(reading, claim.at - 1) === '-';
  return {
    sighting: witness,
    canon: citing(fact.note, fact.range),
    topic: `The ${claim.property} of ${thing.name.replace(/^The /, 'the ')}`,
    found: wordsOf(witness),
    expected: fact.word,
    canonWords: isAlone && fact.range ? spanIn(fact.note, fact.range) : undefined,
    swappable: !isPhrase,
    type: 'world_fact',
    severity: thing.entry ? 'MAJOR' : 'MINOR',
    characters: [...thing.owners],
  };
}

export const thingDescription: Rule = {
  id: 'thing-description',
  checker: 'canon',
  description: 'A place or an object has another colour, material or kind than canon gives it.',
  readsProse: true,
  *check(project) {
    // "Red brick" against "yellow weatherboard" is one slip, not two.
    const reported = new Set<string>();
    const keyOf = ({ scene, reading, claim }: Witness) =>
      `${scene.id} ${reading.tokens[claim.at]?.sentence}`;
    for (const { agreeing, disagreeing } of testimoniesOf(project)) {
      const disagreements = disagreeing.flatMap((witness) => {
        if (!witness.against || reported.has(keyOf(witness))) return [];
        reported.add(keyOf(witness));
        return disagreementOf(witness, witness.against);
      });
      yield* verdictsOn(project, disagreements, agreeing.length);
    }
  },
  understands: (project) =>
    thingsOf(project).flatMap(({ name, facts }) =>
      [...groupedBy(facts, ({ note }) => note)].map(([note, ofNote]) => ({
        span: note.line.span,
        meaning: `${capitalised(name)}: ${[...new Set(ofNote.map(({ word }) => word))].join(', ')}`,
      })),
    ),
};
