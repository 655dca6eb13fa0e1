import { fixedDetail } from '../../../../../src/core/checks/canon/world/fixed-detail';
import { testRule } from '../../../../support/rule-tester';
import { CAST, odile, premise, world } from './cases';

const FERRY = 'The ferry sails at seven. The fish market is held on Thursdays.';

testRule(fixedDetail, {
  shared: CAST,
  valid: {
    'canon’s hour': world(FERRY, 'The ferry sailed at seven.'),
    'another thing’s hour': world(FERRY, 'Odile woke at five.'),
    'one word in common': world(FERRY, 'Odile reached the ferry at six.'),
    'one particular day': world(FERRY, 'Odile passed the fish market on Monday.'),
    'the same length in other units': premise(
      'The siege lasted six weeks.',
      'The siege lasted forty-two days.',
    ),
    'how long ago it was': premise(
      'The siege lasted six weeks.',
      'The siege had lasted until two years ago.',
    ),
    'another person’s stay': odile(
      'Spent two years in prison.',
      'Corwen spent nine years in prison.',
    ),
    'the hand that is not hurt': odile(
      'Broke her left wrist.',
      'Odile held the cup in her right hand.',
    ),
    'a likeness to another building': world(
      '## Places\n\n- **The library:** a former bank.',
      'The library was a barn of a place.',
    ),
    'a floor, which has a rule of its own': world(
      '## Places\n\n- **The nursery:** in the attic.',
      'The nursery was in the basement.',
    ),
    'a day when it was late': world(FERRY, 'The ferry sailed at nine, two hours late.'),
    'a style that is only imitated': world(
      '## Places\n\n- **Marram Hall:** a Gothic house.',
      'Marram Hall had a Roman-inspired porch.',
    ),
    'a flower that is a verb': odile('Wears a lily in her hat.', 'Odile rose and took her hat.'),
    'a new injury': odile(
      'Breaks her left collarbone.',
      'That winter Odile broke her right wrist.',
    ),
    'a room by another bearing': world(
      '## Places\n\n- **Marram Hall:** Odile has the front bedroom.',
      'At Marram Hall, Odile slept in the north bedroom.',
    ),
    'the foot of something else': world(
      '## Places\n\n- **The Anchor:** an inn at the top of the hill.',
      'The Anchor stood at the foot of the tower.',
    ),
    'a second value that canon gives with no noun': world(
      '## Places\n\n- **Marram Hall:** the family sleeps in the right wing, and guests in the left.',
      '[location: Marram Hall] Odile slept in the left wing.',
    ),
    'an hour before it': world(
      '## Places\n\n- **Marram Hall:** dinner is at eight.',
      'Odile reached Marram Hall at six, long before dinner.',
    ),
    'the day of something else': premise(
      'Lord Amory was poisoned on 3 May.',
      'Lord Amory was buried on 9 May.',
    ),
    'another one’s port': premise('The ship sails for Lisbon.', 'Another ship sailed for Cadiz.'),
  },
  invalid: {
    'an hour': {
      source: world(FERRY, 'The ferry sailed at ⟦nine⟧ o’clock.'),
      type: 'world_fact',
      fixed: 'at seven o’clock',
    },
    'a regular day': world(FERRY, 'The fish market filled the quay every ⟦Saturday⟧.'),
    'a date': {
      source: premise(
        'The regatta is fixed for 14 August.',
        '“The regatta is fixed for the ⟦ninth of July⟧,” Corwen said.',
      ),
      type: 'story_fact',
      severity: 'CRITICAL',
    },
    'a length of time': premise(
      'The siege lasted six weeks.',
      'The siege had lasted ⟦eight months⟧.',
    ),
    'how many it holds': world(
      '## Objects\n\n- **The launch:** holds eight people.',
      '“The launch only holds ⟦five⟧,” Corwen said.',
    ),
    'where it is bound': premise(
      'The ship is bound for Lisbon.',
      'The ship was bound for ⟦Naples⟧.',
    ),
    'a poison': premise(
      'The colonel was poisoned with arsenic.',
      'The colonel had been poisoned with ⟦cyanide⟧.',
    ),
    'a wing of the house': world(
      '## Places\n\n- **The nursery:** in the west wing.',
      'Odile crept to the nursery in the ⟦east⟧ wing.',
    ),
    'a house number': world(
      '## Places\n\n- **Odile’s flat:** 14 Rope Street.',
      'She gave her address, ⟦41⟧ Rope Street.',
    ),
    'a person’s stay': odile(
      'Spent two years in prison.',
      'Odile had done ⟦nine years⟧ in prison.',
    ),
    'the side of an injury': {
      source: odile('Broke her left wrist.', 'Odile’s ⟦right⟧ wrist was still in plaster.'),
      description: 'Odile Varn’s injured wrist is the right one here, but the left one in canon.',
    },
    'a period': world(
      '## Places\n\n- **Marram Hall:** Georgian, and damp.',
      'Marram Hall was a ⟦Tudor⟧ pile.',
    ),
    'an age': world(
      '## Places\n\n- **Marram Hall:** two hundred years old.',
      'Marram Hall was barely ⟦twenty years⟧ old.',
    ),
    'what a building was': world(
      '## Places\n\n- **The library:** in a former bank.',
      'The library had once been a ⟦cinema⟧.',
    ),
    'the shop below': world(
      '## Places\n\n- **Odile’s flat:** over a launderette.',
      'Odile climbed to her flat over the ⟦bakery⟧.',
    ),
    'a journey’s length': world(
      '## Places\n\n- **The hospital:** forty minutes away by bus.',
      'The hospital was only ⟦five minutes⟧ away.',
    ),
    initials: world(
      '## Objects\n\n- **Odile’s flask:** engraved O.V.',
      'She read the initials ⟦J.M.⟧ on the flask.',
    ),
    'a nationality': world(
      '## Objects\n\n- **The clock:** French, and slow.',
      'The ⟦Swiss⟧ clock struck.',
    ),
    'the room where it happened': premise(
      'The fire started in the kitchen.',
      'The fire had started in the ⟦library⟧.',
    ),
    'a serial number': premise(
      'The combination of the safe is 4417.',
      'The combination of the safe was ⟦4471⟧.',
    ),
    'what a picture is done in': world(
      '## Objects\n\n- **The portrait:** in oils.',
      'The portrait was in ⟦charcoal⟧.',
    ),
    'the trees of an avenue': world(
      '## Places\n\n- **Marram Hall:** a house with an avenue of limes.',
      '[location: Marram Hall] Odile walked up the ⟦beech⟧ avenue.',
    ),
    'a crime': odile('Served two years for forgery.', 'Odile had served two years for ⟦arson⟧.'),
    'a degree': odile('Has a degree in law.', 'Odile had a degree in ⟦chemistry⟧.'),
    'a watch’s movement': world(
      '## Objects\n\n- **Odile’s watch:** a clockwork watch.',
      'Odile looked at her ⟦digital⟧ watch.',
    ),
    'an edition': world(
      '## Objects\n\n- **Odile’s atlas:** a hardback atlas.',
      'Odile opened her ⟦paperback⟧ atlas.',
    ),
    'a kind of house': world(
      '## Places\n\n- **Odile’s house:** a terraced house.',
      'Odile’s ⟦detached⟧ house was dark.',
    ),
    'a view': world(
      '## Places\n\n- **Odile’s office:** it overlooks the harbour.',
      'Odile’s office overlooked the ⟦railway⟧.',
    ),
    'the size of a bed': world(
      '## Objects\n\n- **Odile’s bed:** a single bed.',
      'Odile lay on her ⟦double⟧ bed.',
    ),
    'the wrong end of a hill': world(
      '## Places\n\n- **The Anchor:** an inn at the bottom of the hill.',
      'The Anchor is at the very ⟦top⟧ of the hill.',
    ),
    'an emblem': world(
      '## Objects\n\n- **Odile’s compass:** engraved with a heron.',
      'Odile’s compass was engraved with a ⟦boar⟧.',
    ),
    'a shed': world(
      '## Places\n\n- **Odile’s studio:** a disused chapel.',
      'Odile’s studio was a ⟦shed⟧.',
    ),
  },
});
