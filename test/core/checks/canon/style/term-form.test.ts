import { termForm } from '../../../../../src/core/checks/canon/style/term-form';
import { testRule } from '../../../../support/rule-tester';
import { BOOK, scene, settings } from './book';

const term = (row) =>
  `//- canon/world.md\n## Vocabulary\n\n| Term | Meaning |\n|---|---|\n| ${row} |\n`;

testRule(termForm, {
  shared: BOOK,
  valid: {
    'a name as it is sounded': scene('“Ket-terby,” he said slowly.'),
    'a phrase with a plain sense in scene after scene': [
      'They fled the Black Smoke, for the Black Smoke killed. In the Black Smoke all died. After the Black Smoke came rain. They feared the Black Smoke.',
      'The chimney gave off the black smoke.',
      'She smelled the black smoke.',
      'He wiped off the black smoke.',
    ]
      .map((prose, at) => `//- ch0${at + 2}_s01\n${prose}\n`)
      .join(''),
    'an English compound with a capital of its own': scene(
      'She went to Sunday school. He left Sunday school. They liked Sunday school. It was the Sunday-school.',
    ),
    'a stammer': scene('“Garth-h, wait,” she said.'),
    'the noun of a form of address': scene(
      '“Yes, Vashti,” he said. “No, Vashti, never.” “Thank you, Vashti.” He bowed to his vashti.',
    ),
    'a capital in a heading': scene(
      'They left the Drumm household, for the Drumm household slept. The Drumm household was large.\n\nOutside the Drumm Household\n\nIt rained.',
    ),
    'a ruled term’s word as an adjective':
      term('Tender | A ferry hand. Always capitalised.') +
      scene('The Tender smiled. The meat was tender.'),
    'a plural and a shout': scene('The Saltwrights came. “SALTWRIGHT!” he roared.'),
    'an everyday word that is also a name': scene(
      'At the Weir, by the Weir and past the Weir, there is no weir.',
    ),
    'a term’s word in its everyday sense':
      term('the Reach | The open water.') +
      scene(
        'They crossed the Reach, for the Reach was calm. It was out of reach, past the reach of the law.',
      ),
    'a phrase in its everyday sense': scene(
      'He feared the Long Night. In the Long Night all died. After the Long Night came spring. It was a long night.',
    ),
    'a hyphen that makes an adjective': scene(
      'They crossed the Grey Sound. On the Grey Sound it blew. She loved the Grey Sound. The Grey-Sound trade was poor.',
    ),
    'a message with no capitals': scene('She typed it out.\n\ngoing to ketterby now'),
    'a rank that is also a title': scene(
      'They saw the Captain, and the Captain waved to the Captain’s wife. Then the captain left.',
    ),
    'two forms that are used alike': scene('A saltwright, a saltwright and a saltwright came.'),
    'a lower-case term that opens a sentence':
      term('tidemark | Never capitalised.') + scene('Tidemark is what they call it.'),
    'a form that the writer has set apart':
      settings({ apart: ['saltwright'] }) + scene('A saltwright came.'),
  },
  invalid: {
    'a hyphen after a capital': scene('The ⟦Salt-wright⟧ came in.'),
    'a lost capital': {
      source: scene('Two ⟦saltwrights⟧ came.'),
      severity: 'MINOR',
      fixed: 'Two Saltwrights came.',
    },
    'a person’s capital': scene('She looked for ⟦corwen⟧. She found Corwen, and paid Corwen.'),
    'an everyday word that the book has made a name':
      scene('They feared the Quiet. Before the Quiet there was song, and after the Quiet none.') +
      '\n//- ch03_s01\nShe was born in the ⟦quiet⟧.',
    'a term of canon’s, by the book’s habit':
      term('Tithe | What the sea takes.') +
      scene('They paid the Tithe, and cursed the Tithe. Then the ⟦tithe⟧ rose.'),
    'a phrase’s capitals': scene(
      'He joined the Iron Choir. In the Iron Choir all sang. He left the ⟦iron choir⟧.',
    ),
    'half a phrase’s capitals': scene(
      'He joined the Iron Choir. In the Iron Choir all sang. He left the ⟦Iron choir⟧.',
    ),
    'a hyphen in a coinage that is no noun': scene(
      'She was a Tidesworn. Two Tidesworn came. He called her a ⟦tide-sworn⟧ liar.',
    ),
    'a term with no article': scene(
      'They used Resonance. Her Resonance was weak, and his Resonance strong. He had no ⟦resonance⟧ left.',
    ),
    'a hyphen lost': scene('A tide-caller came. The tide-caller sang. She paid the ⟦tidecaller⟧.'),
    'a hyphen turned to a space': scene(
      'A tide-caller came. The tide-caller sang. She paid the ⟦tide caller⟧.',
    ),
    'a capital gained': scene(
      'The skerrin bit. She shook the skerrin off. At last the ⟦Skerrin⟧ fled.',
    ),
    'an accent lost': scene('She met Renée. She liked Renée. She left ⟦Renee⟧.'),
    'canon’s word in other words':
      term('Weirman | Takes a capital, like a rank.') + scene('She saw a ⟦weirman⟧.'),
    'a hyphen gained': {
      source: scene('She thanked the ⟦Salt-Wright⟧.'),
      fixed: 'the Saltwright.',
    },
    'an everyday word that canon capitalises':
      term('Warden | Keeper of the weir. Always capitalised.') + scene('She saw the ⟦warden⟧.'),
    'a form other than the one that the writer chose':
      settings({ right: ['tide-mark'] }) + scene('It rose past the ⟦tidemark⟧.'),
  },
});
