import { age } from '../../../../../src/core/checks/canon/people/age';
import { looks } from '../../../../../src/core/checks/canon/people/looks';
import { marks } from '../../../../../src/core/checks/canon/people/marks';
import { testRule } from '../../../../support/rule-tester';
import { CAST, entry, scene } from './cast';
import wordings from './looks-wordings.json';

/** A wording is a passage, or Odile's entry in canon and a passage. */
const cases = (list) =>
  Object.fromEntries(
    list.map((wording) =>
      typeof wording === 'string'
        ? [wording, scene(wording)]
        : [wording.join(' / '), entry(wording[0]) + scene(wording[1])],
    ),
  );

for (const rule of [looks, marks, age]) {
  testRule(rule, { shared: CAST, valid: cases(wordings.clean), invalid: cases(wordings[rule.id]) });
}
