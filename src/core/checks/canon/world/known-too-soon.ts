import { mentionAt, sentenceOf, tokenIndexAt } from '../../../prose';
import { capitalised } from '../../../text/wording';
import type { Rule } from '../../rule';
import { disclosuresIn } from './support/disclosures';
import { type Secret, secretsOf } from './support/secrets';
import { againstCanon } from './support/sightings';

/** To follow "knows": "that the will is forged", "who forged it", "of the forgery". */
function factOf({ form, text, reading, fact }: Secret): string {
  const { tag, word = '' } = reading.tokens[fact.from] ?? {};
  const isName =
    tag === 'PROPN' ||
    word === 'i' ||
    !!mentionAt(reading, fact.from)?.links[0]?.person.name.startsWith(text.slice(0, word.length));
  const words = (isName ? text : text.charAt(0).toLowerCase() + text.slice(1)).replace(/\.$/, '');
  if (form === 'that') return `that ${words.replace(/^that /, '')}`;
  return /^(?:who|whose|what|where|why|how|which)$/.test(word) ? words : `of ${words}`;
}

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
