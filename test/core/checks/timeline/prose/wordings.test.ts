import { describe, expect, it } from 'vitest';
import { runRules } from '../../../../../src/core/checks/run-rules';
import { proseTimeRules } from '../../../../../src/core/checks/timeline/prose';
import { projectOf } from '../../../../support/fixture';
import WORDINGS from './wordings.json';

const BOOK = `//- canon/characters.md
## Protagonist

**Name:** Nora Quill

She is a vet.

## Supporting Characters

### Tom Quill

Her brother. He farms.

### Edwin Marsh

He is the old schoolmaster.

### Clara Voss

She is Nora's friend.

//- canon/timeline.md
## Anchor Dates

| Date | Event | Scene ID | Notes |
|---|---|---|---|
| 2019-07-01 | Nora comes home to Harlow | ch01_s01 | |
| 2019-07-03 | The barn fire | ch01_s02 | |
| 2019-07-05 | Edwin's body is found | | He died that night |
| 2019-07-06 | Tom breaks his leg | ch01_s03 | |
| 2019-07-08 | Clara is shot | | In the shoulder |
| 2019-07-02 | The Marigold sails from Leith | | |
| 2019-07-04 | Nora receives the letter | | |
| 2019-07-07 | Nora starts work at the surgery | | |
| 2019-07-09 | The storm | | |
| 2019-06-29 | Tom and Clara's wedding | | |
| 2019-09-14 | The county show | | |

## Duration Rules

| Process | Minimum Duration | Maximum Duration | Notes |
|---|---|---|---|
| Tom's broken leg mends | 8 weeks | 12 weeks | On crutches until then |
| Recovery from a gunshot wound | 4 weeks | 8 weeks | Clara |
| Harlow to Leith by road | 5 hours | 7 hours | |
| Ferry crossing to Skerry | 3 hours | 4 hours | |
| A letter to or from London | 4 days | 7 days | |
| DNA results | 10 days | 3 weeks | The lab is slow |

//- ch01_s01 | date: 2019-07-01 | pov: Nora
Nora got off the bus.
//- ch01_s02 | date: 2019-07-03 | pov: Nora
The barn burned all night.
//- ch01_s03 | date: 2019-07-06 | pov: Nora
The ladder went from under Tom, and they all heard the crack.
`;

/** The sentence stands past the scene's opening, where it has least help. */
function findingsFor(date, sentence) {
  const scene = `//- ch02_s01 | pov: Nora | date: ${date}\nThe dog wanted feeding. Nora saw to it. Nobody rang. She made tea.\n\n${sentence}`;
  const project = projectOf(`${BOOK}${scene}\n//- ch02_s02 | date: +1 day\nRain.`);
  return runRules(project, proseTimeRules, ({ message }) => expect.fail(message));
}

describe.each(Object.entries(WORDINGS))('in a scene dated %s', (date, { wrong, fine }) => {
  it.each(wrong)('some rule reports “%s”', (sentence) => {
    expect(findingsFor(date, sentence).map(({ sceneId }) => sceneId)).toContain('ch02_s01');
  });

  it.each(fine)('no rule reports “%s”', (sentence) => {
    expect(findingsFor(date, sentence)).toEqual([]);
  });
});
