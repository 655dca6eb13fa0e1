import { z } from 'zod';
import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { mentionsIn, readingOf, tokenIndexAt } from '../prose';
import { groupedBy } from '../text/grouping';
import { memoised } from '../text/memo';
import type { Range } from '../text/source';
import { passagesOf, tidied } from './passages';
import prompts from './prompts.json';
import type { Question } from './question';
import { bearingOn } from './retrieval';
import { situationOf } from './situation';
import { type Statement, timelyStatements } from './statements';

// Without these bounds a small model can run on until its room is gone.
const claims = z.object({
  contradictions: z
    .array(
      z.object({
        quote: z.string().max(240),
        note: z.number().int().min(1).max(999),
        why: z.string().max(200),
      }),
    )
    .max(4),
});

const verdict = z.object({
  reason: z.string().max(240),
  verdict: z.enum(['contradicts', 'compatible']),
});

export type Claim = z.infer<typeof claims>['contradictions'][number];

/** A passage, what goes out with it, and the question that they make. */
export interface PassageRequest {
  scene: Scene;
  /** In the scene's prose. */
  range: Range;
  situation: string;
  /** The question numbers them from 1. */
  statements: readonly Statement[];
  question: Question<z.infer<typeof claims>>;
}

/** How much a passage is about each of the cast. Anybody in its scene may be meant by a pronoun. */
function peopleIn(project: Project, scene: Scene, { start, end }: Range): Map<string, number> {
  const reading = readingOf(project, scene);
  const namesOf = (mentions: typeof reading.mentions) =>
    mentions.flatMap(({ links: [link] }) => (link?.person.inCanon ? link.person.name : []));
  const own = mentionsIn(reading, {
    from: tokenIndexAt(reading, start),
    to: tokenIndexAt(reading, end) + 1,
  });
  const people = new Map(namesOf(reading.mentions).map((name) => [name, 0.4]));
  for (const [name, { length }] of groupedBy(namesOf(own), (name) => name))
    people.set(name, length > 1 ? 1 : 0.8);
  if (reading.viewpoint) people.set(reading.viewpoint.name, 1);
  return people;
}

export const numbered = (statements: readonly Statement[]) =>
  statements.map(({ text }, index) => `${index + 1}. ${text}`).join('\n');

/** The requests that read one scene. A dream or an unreliable telling is not held against canon. */
export const requestsFor = memoised((project: Project) =>
  memoised((scene: Scene): PassageRequest[] => {
    if (scene.telling !== 'plain') return [];
    const timely = timelyStatements(project, scene);
    return passagesOf(scene).flatMap((range) => {
      const passage = tidied(scene.prose.slice(range.start, range.end));
      const people = peopleIn(project, scene, range);
      const statements = bearingOn(project, passage, people, timely);
      const situation = situationOf(
        project,
        scene,
        [...people.keys()].filter((name) => (people.get(name) ?? 0) > 0.5),
      );
      const question = {
        name: 'contradictions',
        instructions: prompts.reading.join('\n'),
        text: `NOTES\n${numbered(statements)}\n\nTHIS POINT OF THE STORY\n${situation}\n\nPASSAGE\n${passage}`,
        answer: claims,
        room: 600,
      };
      return statements.length > 0 ? { scene, range, situation, statements, question } : [];
    });
  }),
);

/** How much of the text on either side of a quotation the second question shows. */
const AROUND = 600;

/** The second question, which shows one note and none of the model's earlier reasoning. */
export function confirming(
  { scene, situation }: PassageRequest,
  statement: Statement,
  quoted: Range,
) {
  const { prose } = scene;
  const before = prose.slice(Math.max(0, quoted.start - AROUND), quoted.start);
  const after = prose.slice(quoted.end, quoted.end + AROUND);
  const marked = tidied(`${before}[[${prose.slice(quoted.start, quoted.end)}]]${after}`);
  return verdictOn(
    `NOTE\n${statement.text}\n\nTHIS POINT OF THE STORY\n${situation}\n\nTEXT, WITH THE WORDS MARKED [[SO]]\n${marked}`,
  );
}

export function verdictOn(text: string): Question<z.infer<typeof verdict>> {
  return {
    name: 'verdict',
    instructions: prompts.confirming.join('\n'),
    text,
    answer: verdict,
    room: 300,
  };
}
