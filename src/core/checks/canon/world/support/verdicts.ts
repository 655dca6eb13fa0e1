import type { Project } from '../../../../project/project';
import type { Span } from '../../../../text/source';
import { counted } from '../../../../text/wording';
import type { Problem } from '../../../finding';
import type { Citation } from './notes';
import { againstCanon, relatedTo, rewording, type Sighting, spanOfSighting } from './sightings';

/** A passage that gives something another value than canon does. */
export interface Disagreement extends Pick<Problem, 'type' | 'severity' | 'characters'> {
  sighting: Sighting;
  canon: Citation;
  /** What is spoken of, to open a sentence with: "The number of ships". */
  topic: string;
  /** How to say either value of it, if not as "`topic` is `found`". */
  statement?: { opening: string; phrased: (value: string) => string };
  /** The two values in words that can stand in for each other. */
  found: string;
  expected: string;
  /** Canon's words for its value, if they can be replaced. */
  canonWords: Span | undefined;
  /** False where swapping the scene's words would not leave a sentence. */
  swappable: boolean;
}

const statementIn = ({ statement, topic }: Disagreement) =>
  statement ?? { opening: `${topic} is`, phrased: (value: string) => value };

function problemOf(project: Project, disagreement: Disagreement): Problem {
  const { sighting, canon, topic, found, expected, canonWords, swappable } = disagreement;
  const { type, severity, characters } = disagreement;
  const { opening, phrased } = statementIn(disagreement);
  return {
    type,
    severity,
    characters,
    ...againstCanon(sighting, canon),
    subject: topic,
    description: `${opening} ${phrased(found)} here, but ${phrased(expected)} in canon.`,
    suggestion: `Change “${found}” to “${expected}”, or update canon if the scene is right.`,
    fixes: [
      ...(swappable ? [rewording(project, 'text', spanOfSighting(sighting), expected)] : []),
      ...(canonWords ? [rewording(project, 'canon', canonWords, found)] : []),
    ],
  };
}

const MOST_RELATED = 5;

/**
 * The findings for the passages that disagree with one fact of canon. Where several scenes agree
 * with each other and none with canon, it is canon that looks stale, and one finding says so.
 */
export function verdictsOn(
  project: Project,
  disagreements: readonly Disagreement[],
  passagesAgreeing: number,
): Problem[] {
  const [first, ...rest] = disagreements;
  const scenes = new Set(disagreements.map(({ sighting }) => sighting.scene));
  const isUnanimous = rest.every(({ found }) => found.toLowerCase() === first?.found.toLowerCase());
  if (!first || scenes.size < 2 || passagesAgreeing > 0 || !isUnanimous) {
    return disagreements.map((disagreement) => problemOf(project, disagreement));
  }
  const problem = problemOf(project, first);
  const { opening, phrased } = statementIn(first);
  const others = rest.slice(0, MOST_RELATED).map(({ sighting }) => relatedTo(sighting));
  return [
    {
      ...problem,
      description: `${opening} ${phrased(first.found)} in ${counted(scenes.size, 'scene')}, and ${phrased(first.expected)} only in canon.`,
      suggestion: `Canon looks out of date: change “${first.expected}” to “${first.found}” there. If canon is right, correct each passage.`,
      related: [...problem.related, ...others],
      fixes: problem.fixes?.toReversed(),
    },
  ];
}
