import { outOfCharacter } from '../../../../../src/core/checks/canon/world/out-of-character';
import { testRule } from '../../../../support/rule-tester';
import { book, odile } from './cases';

testRule(outOfCharacter, {
  valid: {
    'a habit with room for exceptions': odile('Almost never speaks.', '“More salt,” Odile said.'),
    'a drink refused': odile('Never drinks.', 'Odile did not drink the wine.'),
    'a drink of water': odile('Teetotal.', 'Odile drank a glass of water.'),
    'a soft drink': odile('Teetotal.', 'Odile sipped a ginger beer.'),
    'a drink fetched for another': odile('Teetotal.', 'Odile ordered a whisky for Corwen.'),
    'somebody else’s drink': odile('Never drinks.', 'Corwen drained his whisky.'),
    'a wish': odile('Never drinks.', 'Odile wished she could drink the whole bottle of gin.'),
    'a lie': odile('Cannot swim.', '“I swam the bay,” Odile lied.'),
    'a swimming head': odile('Cannot swim.', 'Odile’s head swam.'),
    'being driven': odile('Has never learnt to drive.', 'Odile was driven home.'),
    'a nail driven in': odile('Has never learnt to drive.', 'Odile drove the nail in.'),
    'reading a face': odile('Cannot read.', 'Odile read his face.'),
    'lying down': odile('Never lies.', 'Odile lay on the bunk.'),
    'a first time that the text marks': odile(
      'Never drinks.',
      'For the first time in her life, Odile drank a glass of rum.',
    ),
    'a rule with an exception': odile(
      'Never drinks, except at funerals.',
      'Odile drank the sherry.',
    ),
    'a rule for some occasions': odile('Never drinks on duty.', 'Odile drank a beer in the bath.'),
    'a clause about other people': odile(
      'Builds boats for people who cannot swim.',
      'Odile swam to the buoy.',
    ),
    'a figure of speech': odile('Cannot see what he is.', 'Odile glanced at the clock.'),
    'a former habit': odile('A former vegetarian.', 'Odile ate the bacon.'),
    'a flashback': odile('Teetotal.', '[pov: Odile Varn | flashback: true] Odile drank the rum.'),
    'what canon allows from a chapter on': odile(
      'Cannot swim until chapter 2.',
      'Odile rowed.',
      'Odile swam to the buoy.',
    ),
    'what the outline plans':
      odile('Cannot swim.', 'Odile rowed.', 'Odile swam to the buoy.') +
      book(
        'beats/outline.md',
        '# Outline\n\n## Chapter 1: Oars\n\n- Odile rows.\n\n## Chapter 2: Salt\n\n- Odile swims to the buoy.',
      ),
    'a temperament, and says that it was not checked': {
      source: odile('Gloomy and cautious.', 'Odile laughed and leapt the gap.'),
      notice: /Temperament and theme were checked only where canon states a plain rule/,
    },
    'a line that most of the book goes against, and says so': {
      source: odile('Never smokes.', ...Array(5).fill('Odile lit a cigarette.')),
      notice: /“Odile Varn does not smoke”, which 5 scenes go against/,
    },
    'a soft drink beside a strong one': odile(
      'Teetotal.',
      'Corwen had a whisky. Odile asked for lemonade and drank it.',
    ),
    'a fear that is shown': odile(
      'Terrified of dogs.',
      'Odile crossed the road to avoid the terrier, as she always did.',
    ),
    'somebody else’s favourite': odile('Hates coffee.', 'Odile knew that Corwen loved coffee.'),
    'a habit that was given up, remembered': odile(
      'Gave up smoking.',
      'Odile had smoked like a chimney years ago.',
    ),
    'a habit that she gives up in the story': odile('Gives up smoking.', 'Odile lit a cigarette.'),
    'another script': odile('Speaks Greek but cannot read a word of it.', 'Odile read the letter.'),
    'somebody else’s oath': odile('Never swears.', '“Damn the tide,” Corwen said.'),
    'a temperament that is narrowed': odile('Gentle with animals.', 'Odile slapped the porter.'),
    'a state that begins at no known time': odile(
      'Has a stroke and never walks again.',
      'Odile strode down the quay.',
    ),
    'a temperament that the arc has changed': odile(
      'Timid.\n\n**Arc:** Learns to stand up for herself.',
      'Odile rowed.',
      'Odile punched the bailiff.',
    ),
    'a round with a soft drink in it': odile(
      'Teetotal.',
      'Odile ordered two pints and a lemonade.',
    ),
    'a drink that is got rid of': odile('Teetotal.', 'Odile emptied the whisky down the sink.'),
    'a glass that is passed on': odile('Teetotal.', 'Odile pushed her wine across the table.'),
    'a bottle that is only kept': odile(
      'Teetotal.',
      'Odile had a bottle of brandy in the cupboard.',
    ),
    'the years before she stopped': odile(
      'Six years sober.',
      'Odile had drunk a bottle of gin a day in those years.',
    ),
    'a line that tells the plot': odile('She does not volunteer.', 'Odile volunteered the name.'),
    'a figure for a state': odile('Teetotal.', 'Odile was drunk with tiredness.'),
    'driving something else': odile('Cannot drive.', 'Odile drove the sheep down the lane.'),
    'an act that only seems so': odile(
      'Blind since birth.',
      'Odile gazed sightlessly at the wall.',
    ),
    sympathy: odile('Never apologises.', '“I’m sorry to hear that,” Odile said.'),
    'stopping short of a place': odile(
      'Will not set foot in the mill.',
      'Odile walked up to the mill and stopped.',
    ),
    'one sort of the thing': odile('Buys novels but never reads them.', 'Odile read the letter.'),

    'a silence towards one person': odile(
      'She has not spoken to him in three years.',
      '“Good morning,” said Odile.',
    ),
    'what she cannot do with one thing': odile(
      'Has a fear she cannot speak.',
      '“Good morning,” said Odile.',
    ),
    'a common act, done once': odile('Never sits by the door.', 'Odile sat by the door.'),
    'another’s allergy': odile('Worries about her son’s peanut allergy.', 'Odile ate the peanuts.'),
    'a name with a temperament in it': odile(
      'Drinks at the Gentle Shepherd.',
      'Odile punched the clerk.',
    ),
    'a temperament that she looks for in others': odile(
      'She needs someone quiet, gentle and cheap.',
      'Odile punched the clerk.',
    ),
    'what she is not doing just now': odile('She is not dreaming.', 'Odile dreamed of the sea.'),
    'somebody whom she has not seen': odile(
      'Has not seen Corwen for ten years.',
      'Odile glanced at the clock.',
    ),
    'somebody whom she has not heard from': odile(
      'Has not heard from Corwen since Easter.',
      'Odile heard a knock.',
    ),
    'somebody whom she has not written to': odile(
      'Has not written to her father in years.',
      'Odile wrote a list.',
    ),
    'a thing that she has not done yet': odile('Has never been on a boat.', 'Odile rowed.'),
    'an act that an adverb narrows': odile(
      'Never smokes indoors.',
      'Odile lit a cigarette on the quay.',
    ),
    'an act that is ruled out in company': odile(
      'Never cries in public.',
      'Alone in the loft, Odile wept.',
    ),
    'a blindness to one thing': odile('Is blind to her own faults.', 'Odile glanced at the clock.'),
    'one deaf ear': odile('Is deaf in one ear.', 'Odile heard a knock.'),
    'her husband’s habit': odile('Her husband never drinks.', 'Odile sipped her sherry.'),
    'what another thinks of her': odile('Corwen thinks she never lies.', '“Yes,” Corwen lied.'),
    'an order': odile('Is forbidden to swim.', 'Odile swam to the buoy.'),
    'her childhood': odile('As a girl she never cried.', 'Odile wept.'),
    'a fear that she overrides': odile(
      'Afraid of dogs, but walks the vicar’s.',
      'Odile patted the collie.',
    ),
    'a verb of many senses': odile('Cannot draw.', 'Odile drew the curtain.'),
    'a verb with a particle': odile('Never bows.', 'Odile bowed out of the race.'),
    'a participle before a noun': odile('Never sews.', 'Odile wore a hand-stitched shawl.'),
    'stealing across a room': odile('Never steals.', 'Odile stole across the landing.'),
  },
  invalid: {
    'a thing never done, told as a habit': odile(
      'Has never been on a boat.',
      'Odile ⟦rowed⟧, as she did every morning.',
    ),
    'a theft': odile('Never steals.', 'Odile ⟦stole the money⟧.'),
    'a deed that the speaker owns to': odile('Cannot swim.', '“I ⟦swam⟧ the bay,” Odile said.'),
    'a drink': {
      source: odile('Never drinks.', 'Odile ⟦drained her third glass of brandy⟧.'),
      type: 'character_fact',
      severity: 'MAJOR',
      characters: ['Odile Varn'],
    },
    'a teetotaller’s pint': odile(
      'A lifelong teetotaller.',
      'Odile sat down. She ⟦knocked back a pint⟧.',
    ),
    'a sip': odile(
      'Has not touched alcohol in nine years.',
      'Odile ⟦took a long swallow of whisky⟧.',
    ),
    'a vegetarian’s supper': odile('Strict vegetarian.', 'Odile ⟦tucked into the roast lamb⟧.'),
    'an allergy': odile('Allergic to shellfish.', 'Odile ⟦ate a dozen oysters⟧.'),
    'a hated drink': odile('Hates coffee.', 'Odile ⟦sipped her coffee⟧.'),
    'one of a list': odile('Does not drink, smoke or swear.', 'Odile ⟦lit a cigarette⟧.'),
    reading: odile('She cannot read or write.', 'Odile ⟦read the letter⟧ twice.'),
    swimming: odile('Can’t swim.', 'Odile dived in and ⟦swam⟧ for the shore.'),
    driving: odile('Never learned to drive.', 'Odile ⟦parked the van⟧ by the slip.'),
    'a diarist’s deed': odile('Unable to swim.', 'I ⟦swam⟧ to the buoy and back.'),
    'a raised voice': odile('Never raises her voice.', '“Out!” Odile ⟦bellowed⟧.'),
    'a weapon': odile('Refuses to carry a gun.', 'Odile ⟦drew her revolver⟧.'),
    'a language': odile('Speaks no French.', 'Odile ⟦answered in fluent French⟧.'),
    'a verb that we have no table for': odile('Never whistles.', 'Odile ⟦whistled⟧ as she worked.'),
    'a kind of what she never wears': odile(
      'Never wears jewellery.',
      'Odile ⟦wore a heavy necklace⟧.',
    ),
    'a sense that she lacks': odile('Blind since birth.', 'Odile ⟦glanced⟧ at the clock.'),
    'a scene before the change': odile(
      'Cannot swim until chapter 2.',
      'Odile ⟦swam⟧ to the buoy.',
      'Odile swam back.',
    ),
    'a drink named in the sentence before': odile(
      'Has not had a drink in years.',
      'A glass of rum stood by the lamp. Odile ⟦drank it⟧ off.',
    ),
    'a vice given up': odile('Gave up smoking in 1990.', 'Odile ⟦filled her pipe⟧.'),
    'what nobody has seen her do': odile(
      'Nobody has ever seen her cry.',
      'Odile ⟦wept⟧ all evening.',
    ),
    'a portrait’s relative clause': odile(
      'A Baptist who has never touched a drop.',
      'Odile ⟦sipped her sherry⟧.',
    ),
    'a thing that she has none of': odile('Has no licence.', 'Odile ⟦drove to⟧ the station.'),
    'a sense that she has none of': odile('Has no sense of smell.', 'Odile could ⟦smell⟧ the tar.'),
    'a feared animal': odile('Afraid of dogs.', 'Odile ⟦patted the collie⟧.'),
    'a feared height': odile('No head for heights.', 'Odile ⟦climbed⟧ the mast cheerfully.'),
    'a hated food as a favourite': odile(
      'Hates the taste of honey.',
      'Odile had always ⟦loved honey⟧.',
    ),
    'an oath in her own speech': odile('Never swears.', '“⟦Damn⟧ the tide,” Odile said.'),
    'a place where she never goes': odile(
      'Has never set foot in the crypt.',
      'Odile ⟦went down into the crypt⟧.',
    ),
    'her only language': odile('Speaks only Breton.', 'Odile ⟦answered in fluent English⟧.'),
    'the present tense': odile(
      'Never learned to drive.',
      'Odile takes the keys and ⟦drives them home⟧.',
    ),
    'a wider word for canon’s verb': odile('Never faints.', 'Odile ⟦swooned⟧.'),
    'a flagrant act against a temperament': odile(
      'Timid and gentle.',
      'Odile ⟦punched the bailiff⟧.',
    ),
    'the opposite temperament, called lifelong': odile(
      'Cautious, dry, exact.',
      'Odile had ⟦always been reckless⟧.',
    ),
    'a fear under its own label': odile(
      '**Fear:** cats, all of them.',
      'Odile ⟦stroked the kitten⟧.',
    ),

    'a common act, called a habit': odile(
      'Never sits by the door.',
      'Odile ⟦sat⟧ by the door, as she always did.',
    ),
    'an allergy as a noun': odile('Severe peanut allergy.', 'Odile ⟦ate the peanuts⟧.'),
    'gentleness to all': odile('Gentle with every creature.', 'Odile ⟦kicked the cat⟧.'),
    'a chaser': odile('Ten years sober.', 'Odile had a pie and ⟦chased it with⟧ a beer.'),
    'a piece played through': odile('Cannot play any instrument.', 'Odile ⟦ran through a sonata⟧.'),
    'a language that was forgotten': odile(
      'Has forgotten all her Greek.',
      'Odile ⟦translated the Greek⟧.',
    ),
    'an opposition to the rod': odile(
      'Opposed to corporal punishment.',
      'Odile ⟦thrashed Corwen⟧.',
    ),
  },
});
