import { knownTooSoon } from '../../../../../src/core/checks/canon/world/known-too-soon';
import { outOfCharacter } from '../../../../../src/core/checks/canon/world/out-of-character';
import { worldRule } from '../../../../../src/core/checks/canon/world/world-rule';
import { testRule } from '../../../../support/rule-tester';
import { loose } from './cases';

const CAST =
  '//- characters.md\n# Characters\n\n## Odile Varn\n\nShe is a pilot.\n\n## Corwen Thale\n\nHe is a ferryman.\n';
const magic = (rule, prose) => loose('worldbuilding.md', `# World\n\n## Magic\n\n${rule}`, prose);
const portrait = (text, prose) =>
  loose('characters.md', `# Characters\n\n## Odile Varn\n\n${text}`, prose);
const outlined = (event, prose) =>
  loose(
    'outline.md',
    `# Outline\n\n## Chapter 1: Ebb\n\n- Fog.\n\n## Chapter 2: Flood\n\n- ${event}`,
    prose,
    'The tide turned.',
  );

testRule(worldRule, {
  shared: CAST,
  valid: {
    'a row of a table': magic(
      '| Feat | Notes |\n|---|---|\n| Move a stone | Requires contact |',
      'Her eyes moved across the room.',
    ),
    'a remark in a long paragraph': magic(
      'The town is old. It stands high. The mill cannot turn without magic. That is its tragedy.',
      'Odile built a mill that turned without magic.',
    ),
    'a quoted line': magic('- "There was no music in the house."', 'Odile heard the music.'),
    'a remark about the book': loose(
      'worldbuilding.md',
      '# World\n\n- No easy answers.',
      'Odile looked at the easy answers.',
    ),
  },
  invalid: {
    'a short requirement': magic(
      '- Spells require spoken words.',
      'Odile cast the spell ⟦silently⟧.',
    ),
    'a plain absence': magic('- There are no firearms.', 'Odile raised the ⟦musket⟧.'),
  },
});

testRule(outOfCharacter, {
  valid: {
    'a note to the writer': portrait('She must not drink.', 'Odile drank the whisky.'),
    'what another thinks of her': portrait(
      'Corwen thinks she is gentle.',
      'Odile punched the clerk.',
    ),
    'an adjective in a long paragraph': portrait(
      'She grew up by the lake. It has no tides. Gentle, deep and cold. She left it at ten.',
      'Odile punched the clerk.',
    ),
  },
  invalid: {
    'a short habit': portrait('Never drinks.', 'Odile ⟦drank the whisky⟧.'),
  },
});

testRule(knownTooSoon, {
  shared: CAST,
  valid: {
    'an insight with no matter in it': outlined(
      'Odile hears what it means.',
      'Odile knew what it meant.',
    ),
    'a commonplace remark': outlined(
      'Corwen tells Odile he needs time.',
      '“Corwen needs time,” Odile said.',
    ),
    'a confession of knowing': outlined(
      'Corwen reveals he knows.',
      '“You know Corwen,” Odile said.',
    ),
  },
  invalid: {
    'a plain discovery': outlined(
      'Odile learns that Corwen forged the will.',
      'Odile knew that ⟦Corwen had forged the will⟧.',
    ),
  },
});
