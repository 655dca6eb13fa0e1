import { knownTooSoon } from '../../../../../src/core/checks/canon/world/known-too-soon';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, odile } from './cases';

const outlined = (event, ...scenes) =>
  book(
    'beats/outline.md',
    `# Outline\n\n## Chapter 1: Ebb\n\n- Fog.\n\n## Chapter 2: Flood\n\n- ${event}`,
    ...scenes,
  );
const FORGED = 'Odile learns that Corwen forged the will.';
const LATER = 'The tide turned.';

testRule(knownTooSoon, {
  shared: CAST,
  valid: {
    'the scene of the discovery': outlined(
      FORGED,
      LATER,
      'Odile knew now that Corwen had forged the will.',
    ),
    'not knowing': outlined(FORGED, 'Odile did not know that Corwen had forged the will.', LATER),
    hindsight: outlined(FORGED, 'Little did I know that Corwen had forged the will.', LATER),
    'a suspicion': outlined(FORGED, 'Odile suspected that Corwen had forged the will.', LATER),
    'a question': outlined(FORGED, '“Did Corwen forge the will?” Odile asked.', LATER),
    'a denial': outlined(FORGED, '“Corwen never forged the will,” Odile said.', LATER),
    'somebody else’s knowledge': outlined(
      FORGED,
      '[pov: Corwen Thale] Corwen knew that he had forged the will.',
      LATER,
    ),
    'the topic without the fact': outlined(
      FORGED,
      'Odile knew that Corwen had witnessed the will.',
      LATER,
    ),
    'two words that only meet': outlined(
      'Odile learns that Corwen is dead.',
      'Odile knew that Corwen kept a dead gull.',
      LATER,
    ),
    'a flashback to after the discovery': outlined(
      FORGED,
      '[pov: Odile Varn | date: 2024-06-01 | flashback: true] Odile knew that Corwen had forged the will.',
      '[pov: Odile Varn | date: 2024-05-01] The tide turned.',
    ),
  },
  invalid: {
    'knowing it outright': {
      source: outlined(FORGED, 'Odile knew that ⟦Corwen had forged the will⟧.', LATER),
      type: 'character_knowledge',
      severity: 'CRITICAL',
      description:
        'Odile Varn already knows that Corwen forged the will, but does not learn it until chapter 2.',
    },
    'saying it': outlined(FORGED, '“⟦Corwen faked the will⟧,” Odile said.', LATER),
    'writing it in a diary': outlined(
      'Odile finds out that the ferry has been sold.',
      'I am so angry about the ⟦sale of the ferry⟧.',
      LATER,
    ),
    'thinking it': outlined(FORGED, 'Odile watched him row. ⟦Corwen had forged the will⟧.', LATER),
    'a fact of two words': outlined(
      'Odile discovers that Corwen is bankrupt.',
      '“⟦Corwen is insolvent⟧,” said Odile.',
      LATER,
    ),
    'a topic known of': outlined(
      'Odile discovers the cave from an old chart.',
      '“I already know about the ⟦cave⟧,” Odile said.',
      LATER,
    ),
    'what she is told later': outlined(
      'Corwen tells Odile that the lighthouse is haunted.',
      'Odile knew the ⟦lighthouse was haunted⟧.',
      LATER,
    ),
    'what is revealed to her later': outlined(
      'It is revealed to Odile that the lighthouse is haunted.',
      'Odile knew the ⟦lighthouse was haunted⟧.',
      LATER,
    ),
    'the state’s knowledge timeline': book(
      'state/character_state.json',
      '{"knowledge_timeline": {"Odile": [{"fact": "The key is hidden in the clock", "learned_scene": "ch02_s01"}]}}',
      'Odile remembered that the ⟦key was concealed in the clock⟧.',
      LATER,
    ),
    'canon’s “does not know until”': odile(
      'She does not know that the ferry is sold until chapter 2.',
      'Odile knew the ⟦ferry had been sold⟧.',
      LATER,
    ),
    'a later chapter that is earlier in the story': outlined(
      FORGED,
      LATER,
      '[pov: Odile Varn | date: 2024-05-01] The tide turned.',
      '[pov: Odile Varn | date: 2020-01-01 | flashback: true] Odile knew that ⟦Corwen had forged the will⟧.',
    ),
  },
});
