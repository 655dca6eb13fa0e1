import { longService } from '../../../../../src/core/checks/canon/world/long-service';
import { testRule } from '../../../../support/rule-tester';
import { odile } from './cases';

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
    'a career longer than her life allows': {
      source: odile('Tall.', '“I have been a pilot for ⟦thirty⟧ years,” Odile said.'),
      type: 'character_fact',
      description: 'Odile Varn has thirty years of work here, but is only 34.',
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
