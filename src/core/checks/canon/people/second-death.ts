import { deathsOf, deathsTold, isDeadIn } from '../../../cast/deaths';
import { isRecounted } from '../../../cast/recounted';
import { sceneName, sceneNameInline } from '../../../project/scene';
import { sentenceOf, textOf } from '../../../prose';
import { holds, wordSet } from '../../../prose/claims/people/vocabulary';
import words from '../../../prose/claims/people/words/life.json';
import type { Rule } from '../../rule';
import { passageOf, quoted } from './against-canon';

const RETELLING = wordSet(`${words.earlierAge} ${words.subordinators} ${words.looksBack}`);

const LOOKS_BACK =
  /\b(?:ago|earlier|before|last (?:night|week|month|year|spring|summer|autumn|fall|winter|\w+day)|that (?:day|night|morning|afternoon|evening))\b/i;
const MOST_TELLINGS = 3;

export const secondDeath: Rule = {
  id: 'second-death',
  checker: 'canon',
  description: 'Somebody who dies in one scene and dies again in a later one.',
  readsProse: true,
  *check(project) {
    for (const [name, told] of deathsTold(project)) {
      const [first] = told;
      const death = deathsOf(project).get(name);
      // A death that is told again and again is being mourned.
      if (!first || told.length > MOST_TELLINGS || (death?.citation && !death.stillFrom)) continue;
      const { calendar } = project;
      const month =
        first.scene.date && calendar.monthNames[calendar.partsOf(first.scene.date.first).month - 1];
      const again = told.find((sighting) => {
        const { claim, scene, reading } = sighting;
        const lead = { from: sentenceOf(reading, claim.tokens.from).from, to: claim.tokens.from };
        const after = { from: claim.tokens.to, to: sentenceOf(reading, claim.tokens.from).to };
        const isLater =
          isDeadIn({ beforeStory: false }, { scene: first.scene }, scene) &&
          scene.order > first.scene.order &&
          (scene.chapter === undefined || scene.chapter !== first.scene.chapter);
        const isRetold =
          (holds(reading, lead, RETELLING) &&
            !/^(?:Among|That \w+ \p{Lu}\S+$)/u.test(textOf(reading, lead))) ||
          (!!month && textOf(reading, { ...lead, to: after.to }).includes(month)) ||
          LOOKS_BACK.test(textOf(reading, after)) ||
          reading.tokens.slice(after.from, after.to).some(({ word }) => /^\d{4}$/.test(word));
        // The death of somebody who was dead before the book began can only be retold.
        return (
          claim.value === 'event' &&
          isLater &&
          !isRetold &&
          !isRecounted(project, sighting) &&
          !death?.beforeStory &&
          death?.sceneId !== scene.id
        );
      });
      if (!again || (death && death.sceneId === undefined)) continue;
      yield {
        type: 'character_fact',
        severity: 'CRITICAL',
        sceneId: again.scene.id,
        description: `${name} dies here, but is already dead in ${sceneNameInline(first.scene)}.`,
        evidence: {
          expected: `${sceneName(first.scene)} tells of the death: ${quoted(first)}`,
          found: quoted(again),
          source: `${first.span.file} (${first.scene.id})`,
        },
        suggestion: `Give one of the two deaths to somebody else or, if this looks back on the first, say so with “had”.`,
        span: again.span,
        related: [passageOf(first)],
        subject: name,
        characters: [name],
      };
    }
  },
};
