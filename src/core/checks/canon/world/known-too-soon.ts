import { sentenceOf, tokenIndexAt } from '../../../prose';
import { capitalised } from '../../../text/wording';
import type { Rule } from '../../rule';
import { disclosuresIn } from './support/disclosures';
import { type Secret, secretsOf } from './support/secrets';
import { againstCanon } from './support/sightings';

const factOf = ({ form, text }: Secret) =>
  form === 'that' ? `that ${text.replace(/^The /, 'the ')}` : `of “${text}”`;

export const knownTooSoon: Rule = {
  id: 'known-too-soon',
  checker: 'canon',
  description: 'Somebody knows something before the scene in which they learn it.',
  readsProse: true,
  *check(project) {
    // The state and the outline often give the same secret.
    const reported = new Set<string>();
    for (const { secret, ...sighting } of disclosuresIn(project)) {
      const { learner, learned, canon } = secret;
      const key = [
        sighting.scene.id,
        learner,
        sentenceOf(sighting.reading, tokenIndexAt(sighting.reading, sighting.range.start))
          .paragraph,
      ].join();
      if (reported.has(key)) continue;
      reported.add(key);
      yield {
        ...againstCanon(sighting, canon, `Learned in ${learned.name}`),
        type: 'character_knowledge',
        severity: 'CRITICAL',
        description: `${learner} already knows ${factOf(secret)}, but does not learn it until ${learned.name}.`,
        suggestion: `Take this knowledge out of the scene, or move the discovery from ${learned.name} to an earlier scene and update ${canon.span.file}.`,
        subject: learner,
        characters: [learner],
      };
    }
  },
  understands: (project) =>
    secretsOf(project)
      .filter(({ facts }) => facts.some(({ notions, subject }) => notions.length > 0 || subject))
      .map((secret) => ({
        span: secret.canon.span,
        meaning: capitalised(
          `${secret.learner} does not know ${factOf(secret)} until ${secret.learned.name}`,
        ),
      })),
};
