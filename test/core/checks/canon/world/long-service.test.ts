import { longService } from '../../../../../src/core/checks/canon/world/long-service';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, odile, scenes } from './cases';

const IN_2024 = '[pov: Odile Varn | date: 2024-05-01] ';

testRule(longService, {
  valid: {
    'years that fit her age': odile(
      'Tall.',
      '“I have worked this river for fifteen years,” Odile said.',
    ),
    'years that fit her start': odile(
      'Joined the pilots in 2012, her first job.',
      `${IN_2024}Odile had worked for twelve years.`,
    ),
    ...Object.fromEntries(
      [
        'Odile had spent two years in Spain after the navy.',
        'Odile had been out of the navy for eight years.',
        'Odile had served two years in the navy when the war came.',
        'Between them, Corwen and Odile had ninety years of work.',
      ].map((prose) => [prose, odile('Served twelve years in the navy.', prose)]),
    ),
    'years of friendship': odile('Tall.', 'Odile had been Corwen’s friend for thirty years.'),
    'years that are to come': odile(
      'Tall.',
      '“In thirty years I will still work this river,” Odile said.',
    ),
    'years in a list of things': odile(
      'Tall.',
      'There it lay: a quill, a tin, forty years of sweeping — and Odile sighed.',
    ),
    'an inscription read out': odile('Tall.', '‘“Forty years of service,”’ Odile read.'),
    'work that began before she came': odile(
      'Came to Ketterby in 2023.',
      `${IN_2024}Odile had been a pilot for eleven years.`,
    ),
    'a life’s thinking': odile(
      'Tall.',
      'It was a faith that Odile had spent thirty-four years building.',
    ),
    'a pupil’s years':
      CAST +
      scenes(
        'Pip was twelve years old.',
        '“I have been at this school for seven years,” Pip said.',
      ),
    'years ago': odile('Tall.', '“I worked out that it sank forty years ago,” Odile said.'),
    'her parents’ marriage': odile(
      'Tall.',
      '“My parents were married for forty years,” Odile said.',
    ),
    'a firm’s years': odile('Tall.', '“We have worked this river for eighty years,” Odile said.'),
    'a marriage that ended': odile(
      'Married in 2010. Widowed.',
      `${IN_2024}Odile had been married for four years.`,
    ),
    'a rough figure': odile(
      'Joined the pilots in 2015.',
      `${IN_2024}“I have been a pilot for nearly ten years,” Odile said.`,
    ),
    'an older person’s years': odile('Tall.', 'Corwen had worked the ferry for thirty years.'),
    'an exaggeration': odile('Tall.', '“I have been waiting for a hundred years,” Odile said.'),
    'a thing’s years': odile('Tall.', 'The ferry had worked the river for sixty years.'),
    'another’s guess': odile('Tall.', '“Odile has worked here for forty years,” Corwen said.'),
    'an earlier career elsewhere': odile(
      'Joined the lifeboat crew in 2020.',
      `${IN_2024}Odile had been teaching for ten years.`,
    ),
    'a marriage that has aged with the story': odile(
      'Married for ten years.',
      'Odile had been married for eleven years.',
    ),
  },
  invalid: {
    'a wedding that is noted in the spouse’s entry':
      '//- canon/characters.md\n## Odile Varn\nA pilot.\n## Corwen Varn\nOdile’s husband. They married in June 2010.\n' +
      scenes(`${IN_2024}“I have been married for ⟦twenty-six⟧ years,” Odile said.`),
    'a start that the prose gives, in a house': odile(
      'Tall.',
      `${IN_2024}Odile had come to Marram in 2012, as a maid. “I have served in this house for ⟦nineteen⟧ years,” Odile said.`,
    ),
    'a career longer than her life allows': {
      source: odile('Tall.', '“I have been a pilot for ⟦thirty⟧ years,” Odile said.'),
      type: 'character_fact',
      description: 'Odile Varn has thirty years of work here, but is only 34.',
    },
    'years that lead the sentence': odile(
      'Tall.',
      '“⟦Thirty⟧ years I’ve worked this river,” Odile said.',
    ),
    'years with no verb': odile(
      'Tall.',
      '“⟦Thirty⟧ years in this job, and never a scratch,” Odile said.',
    ),
    'years under a denial': odile(
      'Tall.',
      '“In ⟦thirty⟧ years at sea I never saw the like,” Odile said.',
    ),
    'years that were spent': odile('Tall.', 'Odile had spent ⟦thirty-one⟧ years mending nets.'),
    decades: odile('Tall.', 'After ⟦three⟧ decades as a pilot, Odile knew the bar.'),
    'a career as an adjective': odile(
      'Tall.',
      'It was the worst night of Odile’s ⟦thirty⟧-year career.',
    ),
    'a trade that no child follows': odile(
      'Tall.',
      'Odile had been a surgeon for ⟦nineteen⟧ years.',
    ),
    'a couple’s own word': odile('Tall.', '“We have been married ⟦twenty-six⟧ years,” Odile said.'),
    'a couple as “they”': odile(
      'Tall.',
      'Odile watched the tide. They had been married for ⟦twenty-six⟧ years.',
    ),
    'an answer to “how long”': odile(
      'Tall.',
      'Odile looked up.\n\n“Do you know how long I have been teaching? ⟦Thirty⟧ years,” Odile said.',
    ),
    'years that were given': odile(
      'Tall.',
      '“I have given this harbour ⟦thirty⟧ years,” Odile said.',
    ),
    'a trade beside the name': odile('Tall.', 'Odile Varn, pilot these ⟦twenty-five⟧ years, spat.'),
    'years together': odile(
      'Tall.',
      '“My husband and I have had ⟦twenty-six⟧ years together,” Odile said.',
    ),
    'a start that long ago': odile(
      'Tall.',
      '“When I started here, ⟦thirty⟧ years ago, it was all sail,” Odile said.',
    ),
    'years with a clause of their own': odile(
      'Tall.',
      '“In the ⟦thirty⟧ years I have run this ferry, nobody has drowned,” Odile said.',
    ),
    'an anniversary': odile('Tall.', '“It is our ⟦silver wedding⟧ today,” Odile said.'),
    'a walk-on whose age the prose gives':
      CAST +
      scenes(
        'Tobrek was twenty-nine years old. He rowed.',
        '“I have been a ferryman for ⟦thirty⟧ years,” Tobrek said.',
      ),
    'a start that the prose gives':
      CAST +
      scenes(
        `${IN_2024}Corwen had joined the navy in 2010.`,
        `${IN_2024}“I have been in the navy for ⟦twenty-two⟧ years,” Corwen said.`,
      ),
    'a start in the timeline':
      CAST +
      book(
        'canon/timeline.md',
        '# Timeline\n\n- **2016-06-04**: Odile marries Tobrek',
        `${IN_2024}“⟦Twelve⟧ years of marriage teach you that,” Odile said.`,
      ),
    'a start by age': odile(
      'Joined the pilots at 27.',
      '“I have been a pilot for ⟦twelve⟧ years,” Odile said.',
    ),
    'a start with “since”': odile(
      'A pilot since 2019.',
      `${IN_2024}“I have done this job for ⟦eleven⟧ years,” Odile said.`,
    ),
    'a labelled wedding': odile(
      '**Married:** 2018',
      `${IN_2024}Odile had been married for ⟦fourteen⟧ years.`,
    ),
    'too few years of marriage': {
      source: odile(
        'Married Corwen in 2010.',
        `${IN_2024}“I have been married for ⟦six⟧ years,” Odile said.`,
      ),
      fixed: 'fourteen years',
    },
    'a marriage from childhood': odile('Tall.', 'Odile had been married for ⟦twenty-six⟧ years.'),
    'years that a noun gives': odile(
      'Tall.',
      'In her ⟦thirty⟧ years of service Odile had never run aground.',
    ),
    'more years than she has lived': odile(
      'Tall.',
      'Odile had lived on the quay for ⟦forty-five⟧ years.',
    ),
    'more than her start date allows': {
      source: odile(
        'Joined the pilots in 2015, her first job.',
        `${IN_2024}Odile had been steering ships for ⟦eighteen⟧ years.`,
      ),
      fixed: 'for nine years',
    },
    'more than her wedding allows': odile(
      'Married Corwen in 2018.',
      `${IN_2024}Odile had been married for ⟦fourteen⟧ years.`,
    ),
    'another figure than canon’s': odile(
      'Married for six years.',
      'Odile had been married for ⟦thirteen⟧ years.',
    ),
    'two scenes’ figures': odile(
      'Tall.',
      'Odile had been married for six years.',
      'Odile had been married for ⟦thirteen⟧ years.',
    ),
  },
});
