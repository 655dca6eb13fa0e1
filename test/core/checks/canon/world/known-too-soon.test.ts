import { knownTooSoon } from '../../../../../src/core/checks/canon/world/known-too-soon';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, odile } from './cases';

const outlined = (event, ...scenes) =>
  book(
    'beats/outline.md',
    `# Outline\n\n## Chapter 1: Ebb\n\n- Fog.\n\n## Chapter 2: Flood\n\n- ${event}`,
    ...scenes,
  );
const listed = (notes, ...scenes) =>
  book('canon/timeline.md', `# Timeline\n\n## Who knows what\n\n${notes}`, ...scenes);
const KNOWS = 'Odile knew that ⟦Corwen had forged the will⟧.';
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
    'the deed without its doer': outlined(
      'Odile learns that Corwen stole the money.',
      'Odile knew the money had been stolen.',
      LATER,
    ),
    'somebody unknown as the doer': outlined(
      'Odile learns that Corwen stole the money.',
      '“Somebody stole the money,” Odile told Corwen.',
      LATER,
    ),
    'a rumour': outlined(
      'Odile learns that Corwen stole the money.',
      '“They say Corwen stole the money,” Odile said.',
      LATER,
    ),
    'its verb with another object': outlined(
      'Odile learns that Corwen stole the money.',
      'Corwen stole a glance at Odile.',
      LATER,
    ),
    'its adjective in another sense': outlined(
      'Odile learns that Corwen is dead.',
      'Corwen was dead tired.',
      LATER,
    ),
    'a word of it that is only near': outlined(
      'Odile learns that Corwen is dead.',
      'Odile went with Corwen to the funeral.',
      LATER,
    ),
    'the other side of a tie': outlined(
      'Odile learns that Corwen is her father.',
      'Corwen’s father had built the ferry.',
      LATER,
    ),
    'a hope': outlined(
      'Odile learns that Corwen is alive.',
      '“Corwen is alive. I know he is,” Odile said.',
      LATER,
    ),
    'another verb of the same person': outlined(
      'Odile learns that Corwen wrote the letter.',
      'Odile knew Corwen had read the letter that the vicar wrote.',
      LATER,
    ),
    'the fact without its point': outlined(
      'Odile learns that the money is hidden in the clock.',
      'Odile knew the money was hidden somewhere.',
      LATER,
    ),
    'another ending to the same words': outlined(
      'Odile learns that Corwen paid for her schooling.',
      'Odile knew that Corwen had paid for the tea.',
      LATER,
    ),
    'the same of a relative': outlined(
      'Odile learns that Corwen is dead.',
      '“Corwen’s father is dead,” Odile said.',
      LATER,
    ),
    'the victim of the deed': outlined(
      'Odile learns that Corwen is the thief.',
      '“Corwen has been robbed,” Odile said.',
      LATER,
    ),
    'somebody’s theory': outlined(
      'Odile learns that Corwen sank the ferry.',
      '“So Corwen sank the ferry. That is your theory,” Odile said.',
      LATER,
    ),

    'an idiom': outlined(
      'Odile learns that Corwen is engaged.',
      'Odile knew that Corwen was engaged in trade.',
      LATER,
    ),
    'a name’s first word as a common one': outlined(
      'Odile learns that Corwen owns Black Rock.',
      'Odile knew that Corwen had black hair.',
      LATER,
    ),
    'being found': outlined('Odile is found hurt.', 'Odile knew about the hurt.', LATER),
    'a row that is another’s': listed(
      '| Who | What | Where |\n|---|---|---|\n| Corwen | The ferry is sold | ch02_s01 |',
      'Odile knew the ferry was sold.',
      LATER,
    ),
    'a table of who keeps what': listed(
      '| Secret | Kept by | Out in |\n|---|---|---|\n| The ferry is sold | Odile | ch02_s01 |',
      'Odile knew the ferry was sold.',
      LATER,
    ),
    'a letter that is not the one': outlined(
      'Odile learns that Corwen wrote the anonymous letter.',
      'Corwen wrote a long letter to the bank.',
      LATER,
    ),
    'another sense of its one word': outlined(
      'Odile learns that Corwen is dead.',
      'Corwen buried his face in his hands.',
      LATER,
    ),
    'a word of death as an adjective': outlined(
      'Odile learns that Corwen is dead.',
      'She liked Corwen’s grave smile.',
      LATER,
    ),
    'a deed without its target': outlined(
      'Odile learns that Corwen has killed himself.',
      'Corwen showed her the hares he had shot.',
      LATER,
    ),
    'a love for something else': outlined(
      'Odile learns that Corwen is in love with her.',
      '“It is the boats I love,” said Corwen.',
      LATER,
    ),
    'kin of the wrong generation': outlined(
      'Odile learns that Corwen has a child.',
      'Corwen’s mother was at the window.',
      LATER,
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
    'knowing it and not saying so': outlined(
      FORGED,
      'I could not tell him I knew ⟦Corwen had forged the will⟧.',
      LATER,
    ),
    'another word for the deed': outlined(
      'Odile learns that Corwen is the informer.',
      'Odile knew that ⟦Corwen had betrayed⟧ them.',
      LATER,
    ),
    'a tie turned round': outlined(
      'Odile learns that Corwen is her father.',
      'Odile knew that she was ⟦Corwen’s daughter⟧.',
      LATER,
    ),
    'a sum spelled out': outlined(
      'Odile discovers that £900 is missing from the lifeboat fund.',
      'Odile knew that nine hundred ⟦pounds was missing from the lifeboat fund⟧.',
      LATER,
    ),
    'the second half of a fact': outlined(
      'Odile learns that Corwen lied about the tide and sank the ferry.',
      '“⟦Corwen sank the ferry⟧,” Odile said.',
      LATER,
    ),
    'a fact after a colon': outlined(
      'Odile learns the truth: the shop is mortgaged.',
      'Odile knew the ⟦shop was mortgaged⟧.',
      LATER,
    ),
    'a confession to nobody in particular': outlined(
      'Corwen confesses that he forged the will.',
      'Odile knew that ⟦Corwen had forged the will⟧.',
      LATER,
    ),
    'a culprit whom the notes only name': outlined(
      'Odile finds out that it was Corwen.',
      'Odile knew that ⟦Corwen was the one who⟧ had done it.',
      LATER,
    ),
    'a topic known by part of its name': outlined(
      'Odile discovers cave location from old map.',
      '“I already know about the ⟦cave⟧,” Odile said.',
      LATER,
    ),
    'knowing it already in the scene of the discovery': outlined(
      FORGED,
      LATER,
      'Odile had known for weeks that ⟦Corwen had forged the will⟧.',
    ),
    'an earlier item of a chapter’s numbered list': book(
      'beats/outline.md',
      `# Outline\n\n## Chapter 1: Ebb\n\n1. Fog.\n2. ${FORGED}\n//- ch01_s01 | pov: Odile Varn\nOdile knew that ⟦Corwen had forged the will⟧.\n//- ch01_s02 | pov: Odile Varn\n${LATER}`,
    ),

    'taking it for granted': outlined(
      FORGED,
      '“Now that ⟦Corwen has forged the will⟧, what next?” Odile asked.',
      LATER,
    ),
    'not caring about it': outlined(
      FORGED,
      'Odile did not care that ⟦Corwen had forged the will⟧.',
      LATER,
    ),
    'being unable to forget it': outlined(
      FORGED,
      'Odile could not forget that ⟦Corwen had forged the will⟧.',
      LATER,
    ),
    'passing it on as a question': outlined(
      FORGED,
      '“Did you know that ⟦Corwen forged the will⟧?” Odile asked.',
      LATER,
    ),
    'an inability in the past tense': outlined(
      'Odile learns that Corwen cannot read.',
      'Odile knew that ⟦Corwen could not read⟧.',
      LATER,
    ),
    'an allegation without its maker': outlined(
      'Odile learns that Corwen claims that the ferry is rotten.',
      'Odile knew that the ⟦ferry was rotten⟧.',
      LATER,
    ),
    'what she is told without “that”': outlined(
      'Corwen tells Odile he is bankrupt.',
      'Odile knew that ⟦Corwen was bankrupt⟧.',
      LATER,
    ),
    'a question, worded as one': {
      source: outlined(
        'Odile learns who sank the ferry.',
        'Odile knew who ⟦sank the ferry⟧.',
        LATER,
      ),
      description:
        'Odile Varn already knows who sank the ferry, but does not learn it until chapter 2.',
    },
    'a table of who learns what': listed(
      '| Who | What | Where |\n|---|---|---|\n| Odile | Corwen forged the will | ch02_s01 |',
      KNOWS,
      LATER,
    ),
    'a table with the fact first': listed(
      '| Secret | Learned in | By |\n|---|---|---|\n| Corwen forged the will | Chapter 2 | Odile |',
      KNOWS,
      LATER,
    ),
    'a list that says only “she”': listed(
      '- She learns that Corwen forged the will, from the clerk, on 9 May (ch02_s01).',
      KNOWS,
      LATER,
    ),
    'a learner among a crowd': listed(
      '- Odile and the village learn that Corwen forged the will on Easter Monday (ch02_s01).',
      KNOWS,
      LATER,
    ),
    'knowing nothing of it': listed(
      '- Odile knows nothing of the cave until chapter 2.',
      '“I already know about the ⟦cave⟧,” Odile said.',
      LATER,
    ),
    'what is passed on to her': outlined(
      'Corwen learns that the lighthouse is haunted, and tells Odile.',
      'Odile knew the ⟦lighthouse was haunted⟧.',
      LATER,
    ),
    ...Object.fromEntries(
      [
        'Odile learns that Corwen forged the will in ch02_s01.',
        'In ch02_s01 Odile learns that Corwen forged the will.',
        '**ch02_s01:** Odile learns that Corwen forged the will.',
        'Corwen forged the will. Odile learns this in ch02_s01.',
        'Until ch02_s01 Odile does not know that Corwen forged the will.',
        'Odile has no idea that Corwen forged the will until ch02_s01.',
      ].map((line) => [line, listed(`- ${line}`, KNOWS, LATER)]),
    ),
  },
});
