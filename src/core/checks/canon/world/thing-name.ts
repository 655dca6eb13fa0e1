import type { Project } from '../../../project/project';
import { sceneNameInline } from '../../../project/scene';
import { positionsOf } from '../../../prose';
import { type Naming, namingsIn, sortOf } from '../../../prose/claims/world/namings';
import { wordAt } from '../../../prose/claims/world/tokens';
import { cue } from '../../../prose/claims/world/vocabulary';
import { groupedBy, sumOf } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { type Citation, citing, notesOf } from './support/notes';
import {
  againstCanon,
  againstPassages,
  plainScenes,
  rewording,
  type Sighting,
  spanOfSighting,
} from './support/sightings';
import { thingsOf } from './support/things';

interface Told extends Sighting {
  naming: Naming;
}

/** A name that canon gives to something of a sort. */
interface Christened {
  sort: string;
  name: string;
  owners: ReadonlySet<string>;
  canon: Citation;
}

const christenedOf = memoised((project: Project): Christened[] => {
  const notes = groupedBy(notesOf(project), ({ entry }) => entry);
  const entries = thingsOf(project).flatMap(({ entry, proper, nouns, owners, name }) => {
    const [note] = notes.get(entry) ?? [];
    const noun = [...nouns].find((word) => cue.christened.has({ word, lemma: word }));
    if (!entry || !proper || !note || !noun) return [];
    return {
      sort: sortOf(noun),
      name: name.replace(/^The /, ''),
      owners,
      canon: { ...citing(note), quote: `${name}: ${note.line.text}` },
    };
  });
  const passing = notesOf(project).flatMap((note) =>
    namingsIn(note.reading).map(
      ({
        subject,
        value,
        owner = note.home === 'character' ? note.entry?.name : undefined,
        range,
      }) => ({
        sort: subject,
        name: value,
        owners: new Set(owner ? [owner] : []),
        canon: citing(note, range),
      }),
    ),
  );
  return [...entries, ...passing];
});

/** A name that the book uses again, or that canon has anywhere, belongs to something else. */
function isStray(project: Project, { naming: { value } }: Told): boolean {
  const word = folded(value).split(' ').at(-1) ?? '';
  const isInCanon =
    notesOf(project).some(({ line, entry }) => `${entry?.name} ${line.text}`.includes(value)) ||
    project.canon.characters.some(({ name }) => name.includes(value));
  const uses = ({ reading }: Sighting | Omit<Sighting, 'range'>) =>
    positionsOf(reading, [word]).filter((at) => /^\p{Lu}/u.test(reading.tokens[at]?.text ?? ''))
      .length;
  return !isInCanon && sumOf(plainScenes(project), uses) <= 1;
}

function problemOf(
  project: Project,
  told: Told,
  name: string,
  where: string,
  grounds: Pick<Problem, 'sceneId' | 'span' | 'evidence' | 'related'>,
): Problem {
  const { value, noun, owner } = told.naming;
  return {
    ...grounds,
    type: 'world_fact',
    severity: 'MAJOR',
    description: `${owner ? `${owner}’s` : 'The'} ${wordAt(told.reading, noun)} is called ${value} here, but ${name} in ${where}.`,
    suggestion: `Change “${value}” to “${name}”, or make it plain that this is another one.`,
    fixes: [rewording(project, 'text', spanOfSighting(told), name)],
  };
}

export const thingName: Rule = {
  id: 'thing-name',
  checker: 'canon',
  description:
    'A boat, an animal or an inn has another name than canon or the rest of the book gives it.',
  readsProse: true,
  *check(project) {
    const all = plainScenes(project).flatMap((read) =>
      namingsIn(read.reading).map((naming): Told => ({ ...read, range: naming.range, naming })),
    );
    for (const [sort, same] of groupedBy(all, ({ naming }) => naming.subject)) {
      const known = christenedOf(project).filter((one) => one.sort === sort);
      for (const told of same) {
        const { owner, definite, mood } = told.naming;
        if (mood !== 'asserted' || !definite || told.scene.flashback || !isStray(project, told))
          continue;
        // A village has one inn, but a harbour has many boats.
        const isTheOnlyOne =
          sort === 'inn' &&
          same.every(
            (other) => other === told || known.some(({ name }) => name === other.naming.value),
          );
        const theirs = known.filter(({ owners }) => (owner ? owners.has(owner) : isTheOnlyOne));
        const earlier = same.find(
          (other) =>
            other.scene !== told.scene &&
            owner &&
            other.naming.owner === owner &&
            (other.scene.order < told.scene.order || !isStray(project, other)),
        );
        const [fact] = new Set(theirs.map(({ name }) => name)).size === 1 ? theirs : [];
        if (fact)
          yield problemOf(project, told, fact.name, 'canon', againstCanon(told, fact.canon));
        else if (earlier)
          yield problemOf(
            project,
            told,
            earlier.naming.value,
            sceneNameInline(earlier.scene),
            againstPassages(told, earlier),
          );
      }
    }
  },
  understands: (project) =>
    christenedOf(project).map(({ sort, name, canon }) => ({
      span: canon.span,
      meaning: `The ${sort} is called ${name}`,
    })),
};
