import { eventYear } from '../../../../../src/core/checks/canon/world/event-year';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, odile, premise, scenes, world } from './cases';

testRule(eventYear, {
  shared: CAST,
  valid: {
    'a smaller flood': premise(
      'The mill fell in the flood of 1962.',
      'There had been a smaller flood in 1958.',
    ),
    'canon’s year': premise(
      'The mill burned in the fire of 1962.',
      'Nobody spoke of the fire of 1962.',
    ),
    'another fire, long before': premise(
      'The mill burned in the fire of 1962.',
      'The church dated from the fire of 1704.',
    ),
    'two events told together': scenes('There was the flood of 1953, and then the flood of 1961.'),
    'two winters': scenes('It froze in the winter of 1947.', 'It froze in the winter of 1963.'),
    'a second flood': scenes(
      'The flood of 1953 took the mill.',
      'The second flood, in 1961, took the rest.',
    ),
    'two buildings': scenes(
      'The north tower was built in 1871.',
      'The south tower was built in 1875.',
    ),
    'two fires': scenes('The mill burned in 1962.', 'The school burned in 1964.'),
    'what followed an event': scenes(
      'The flood came in 1953.',
      'After the flood they left, in 1955.',
      'In 1956, after the flood, it was sold.',
    ),
    'two marriages': scenes('Corwen married Tamsel in 1998.', 'Corwen married Ysanne in 2006.'),
    'a war’s start and its end': scenes('The war began in 1868.', 'The war ended in 1871.'),
    'two storms in a long book': scenes(
      'The storm of 1987 took the pier.',
      `${'It rained on. '.repeat(7000)}The storm of 1990 took the roof.`,
    ),
    'two visits': scenes('Odile visited Paris in 2011.', 'Odile visited Paris in 2014.'),
    'a year cut short': scenes(
      'The flood of 1953 took the mill.',
      '“It went in the flood of ’53,” Corwen said.',
    ),
    'two people’s births': scenes('Odile was born in 1990.', 'Corwen was born in 1972.'),
    'what may happen twice': scenes('Odile sailed in 2011.', 'Odile sailed in 2014.'),
  },
  invalid: {
    'a defection': scenes('Corwen defected in 1968.', 'Corwen defected in ⟦1971⟧.'),
    'a battle in another reckoning': scenes(
      'The Battle of Harn was fought in 612.',
      'In the year ⟦621⟧, she wrote, at the Battle of Harn, the duke ran.',
    ),
    'an event with a name of its own': scenes(
      'The Sundering came in Year 340.',
      'It had been so since the Sundering, in Year ⟦304⟧.',
    ),
    'the premise’s year': {
      source: premise('The mill burned in the fire of 1962.', 'Nobody spoke of the ⟦1964⟧ fire.'),
      type: 'story_fact',
      severity: 'CRITICAL',
      fixed: 'the 1962 fire',
    },
    'a year in a person’s entry': odile(
      'Born in 1990.',
      '“I was born in March ⟦1987⟧,” Odile said.',
    ),
    'a building’s year': premise(
      'The lighthouse was built in 1871.',
      'The lighthouse had been built in ⟦1817⟧.',
    ),
    'the timeline’s year': book(
      'canon/timeline.md',
      '# Timeline\n\n- **1962-03-04**: The mill fire',
      'It was lost in the fire of ⟦1966⟧.',
    ),
    'a verb and its noun': scenes(
      'The mill burned down in 1962.',
      'Nobody spoke of the mill fire of ⟦1964⟧.',
    ),
    'a year that leads': scenes(
      'The lighthouse was built in 1871.',
      'In ⟦1874⟧ they built the lighthouse.',
    ),
    'a year that is glossed': scenes(
      'The flood came in 1953.',
      'That was ⟦1955⟧, the year of the flood.',
    ),
    'a year with “when”': scenes(
      'The bridge collapsed in 1953.',
      'It was ⟦1955⟧ when the bridge fell down.',
    ),
    'a year in words': scenes(
      'The flood of 1953 took the mill.',
      '“The flood of ⟦nineteen fifty-five⟧,” Corwen said.',
    ),
    'a year cut short': {
      source: scenes(
        'The flood of 1953 took the mill.',
        '“It went in the flood of ’⟦55⟧,” Corwen said.',
      ),
      fixed: '’53',
    },
    'an invented era': scenes(
      'The siege began in the year 412.',
      'He recalled the siege of the year ⟦421⟧.',
    ),
    'a parent’s death': scenes(
      'Odile’s father died in 2004.',
      '“My father drowned in ⟦2006⟧,” Odile said.',
    ),
    'a move': scenes(
      'Corwen came to Ketterby in 1990.',
      '“I moved to Ketterby in ⟦1993⟧,” Corwen said.',
    ),
    'a wedding from the other side': scenes(
      'Corwen married Odile in 2015.',
      'Odile’s wedding was in ⟦2017⟧.',
    ),
    'a table of years': book(
      'canon/timeline.md',
      '# Timeline\n\n| Year | Event |\n|---|---|\n| 1902 | The flood |',
      'It went in the flood of ⟦1904⟧.',
    ),
    'a thing that broke': scenes(
      'The dam broke in the spring of 1931.',
      '“When the dam broke in ⟦1934⟧ I was a boy,” Corwen said.',
    ),
    'an event with a name': scenes(
      'The Great Frost of 1709 killed the vines.',
      'They replanted after the Great Frost of ⟦1719⟧.',
    ),
    'a war’s end': scenes(
      'The war had ended in 1871.',
      'He came home when the war ended, in ⟦1873⟧.',
    ),
    'a short year in words': scenes(
      'Corwen left Ketterby in 1990.',
      '“I left Ketterby in ⟦ninety-three⟧,” Corwen said.',
    ),
    'a labelled year': odile('**Born:** 1990-02-03', '“I was born in ⟦1987⟧,” Odile said.'),
    'a place’s own entry': world(
      '## Locations\n\n### The lighthouse\n\nBuilt in 1871.',
      'The lighthouse was built in ⟦1817⟧.',
    ),
    'two scenes’ years': scenes('Corwen married in 1998.', 'Corwen had married in ⟦1996⟧.'),
    'the odd one out, though it comes first': scenes(
      'The strike of ⟦1986⟧ ruined them.',
      'It began with the strike of 1984.',
      'She recalled the 1984 strike.',
    ),
  },
});
