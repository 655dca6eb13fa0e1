import { worldRule } from '../../../../../src/core/checks/canon/world/world-rule';
import { testRule } from '../../../../support/rule-tester';
import { book, CAST, world } from './cases';

const rules = (rule, ...scenes) => world(`## Rules\n\n- ${rule}`, ...scenes);
const NO_GUNS = 'There are no firearms.';
const SKERRY =
  '## Places\n\n- **The Skerry**: a bare island. No trees grow there.\n- **Quillhythe**: a port.';

testRule(worldRule, {
  shared: CAST,
  valid: {
    'a simile': rules(NO_GUNS, 'The sail cracked like a pistol.'),
    'a denial': rules(NO_GUNS, 'Nobody had a musket.'),
    'talk of one': rules(NO_GUNS, '“They have rifles in the south,” Corwen said.'),
    'a picture of one': rules('There are no horses.', 'Over the bed hung a painting of a horse.'),
    'a name': rules('There are no horses.', 'They drank at the White Horse.'),
    'longing for one': rules('There are no horses.', 'Odile longed for a pony.'),
    'one that is known to be forbidden': rules(
      'Firearms are banned.',
      'Corwen showed her a smuggled pistol.',
    ),
    'a tree in another place': world(SKERRY, '[location: Quillhythe] Odile sat under an elm.'),
    'a rule with an exception': rules(
      'There are no engines, except on the ferry.',
      'The engine coughed.',
    ),
    'a passing “no” in a description': world(
      'Five people wait at the inn, with no vehicles, for the tide.',
      'A truck went by.',
    ),
    'a requirement that is met': rules(
      'All spells require spoken words.',
      'Odile cast the spell in a loud voice.',
    ),
    'a condition, not an absence': rules(
      'No cattle may be sold without a permit.',
      'The cattle stood in the rain.',
    ),
    'what only some people lack': rules('No pupil has a telephone.', 'The telephone rang.'),
    'a call that fails': rules(
      'There is no mobile signal.',
      'Odile took out her phone to ring home, and had no bars.',
    ),
    'a month’s weather': rules('There is no rain in January.', 'The rain came down.'),
    'a denial that the prose repeats': rules(
      'Drones have no sting.',
      'The drone did not sting her.',
    ),
    'a day that is allowed': rules(
      'The ferry runs only on Tuesdays.',
      'Odile took the Tuesday ferry.',
    ),
    'a scene that is not said to be on the island': rules(
      'There is no signal on the island.',
      '[location: The office] Her phone buzzed.',
    ),
    'a fixture of the setting, seen elsewhere': rules(
      'There is no bridge.',
      '[location: Quillhythe] Odile crossed the bridge.',
    ),
    'a scene away from the village': rules(
      'There is no mobile signal in the village.',
      '[location: Quillhythe] Her phone buzzed.',
    ),
    'where one used to be': rules(
      'There is no bridge.',
      'Where the bridge had been there were stumps.',
    ),
    'one that is far off': rules(
      'There is no telephone.',
      'The nearest telephone was in the city.',
    ),
    'a wreck of one': rules('There are no cars.', 'A rusted car stood in the nettles.'),
    'a long sentence that only has “must” in it': rules(
      'The hall is where people meet and must decide whether to speak or look away.',
      'Odile crossed the hall without speaking.',
    ),

    'the one place that is excepted': rules(
      'There is no mobile signal except on the hill.',
      '[location: The hill] Her phone buzzed.',
    ),
    'an excepted place, and a scene that does not say where it is': rules(
      'There is no mobile signal except on the hill.',
      'Her phone buzzed.',
    ),
    'what is not true of all': rules('Not all gulls migrate.', 'The gulls migrated.'),
    'what works badly': rules(
      'The telegraph does not work properly.',
      'Odile looked at the telegraph.',
    ),
    'a dead zone that has nothing to do with telephones': rules(
      'The marsh is a dead zone.',
      'Her phone buzzed.',
    ),
    'a cost that is only spoken of': rules(
      'Double the figure for the true cost.',
      'The figure cost her nothing.',
    ),
    'a rule about an unknown “it”': rules('No flame will burn in it.', 'The flame burned.'),
    'a law that nobody keeps': world(
      'Pistols are banned, but everybody has one.',
      'Corwen drew a pistol.',
    ),
    'a word that is only sometimes electric': world(
      'There is no electricity.',
      'Odile planted the bulbs.',
    ),
    'a word that is only sometimes online': world(
      'There is no internet.',
      'Her hair streamed behind her.',
    ),
    'foresight of the common kind': world(
      'Nobody can see the future.',
      'Odile had foreseen the quarrel.',
    ),
  },
  invalid: {
    'a kind of what is ruled out': {
      source: rules(NO_GUNS, 'Corwen cocked his ⟦flintlock⟧.'),
      type: 'world_fact',
      severity: 'CRITICAL',
    },
    'a kind that only the dictionary knows': rules(
      'There are no reptiles.',
      'A ⟦lizard⟧ ran up the wall.',
    ),
    'a noun that is also an adjective': rules(
      'There are no aliens.',
      'An ⟦alien⟧ walked onto the quay.',
    ),
    'one of a list': rules(
      'No cars, radios or telephones.',
      'The ⟦radio⟧ was playing in the kitchen.',
    ),
    'what does not exist': rules('Gunpowder does not exist.', 'The ⟦cannon⟧ fired at noon.'),
    'what is banned': rules('Mirrors are forbidden.', 'Odile looked in the ⟦mirror⟧.'),
    'its use': rules('The town has no electricity.', 'Odile opened the ⟦fridge⟧.'),
    'what a place lacks': {
      source: world(SKERRY, '[location: The Skerry] Odile sat under an ⟦oak⟧.'),
      severity: 'MAJOR',
    },
    'what an object lacks': world(
      '## Objects\n\n- **Corwen’s skiff:** it has no engine.',
      'Corwen climbed into his skiff. He started the ⟦motor⟧.',
    ),
    'what nobody can do': rules('Nobody can fly.', 'Odile ⟦flew home⟧ over the roofs.'),
    'what magic cannot do': rules(
      'Sorcery cannot heal.',
      'The sorcery ⟦healed⟧ his arm overnight.',
    ),
    'what a person’s kind cannot do':
      rules(
        'A wraith casts no shadow.',
        'Corwen stood at the door. His ⟦shadow⟧ lay across the floor.',
      ) +
      book(
        'canon/characters.md',
        '# Characters\n\n## Corwen Thale\n\nA wraith. He keeps the ferry.',
      ),
    'a spell without its words': rules(
      'All spells require spoken words.',
      'Odile cast the spell ⟦with a thought⟧.',
    ),
    'a requirement done without': rules(
      'Every crossing needs a pilot.',
      'Corwen made the crossing ⟦without a pilot⟧.',
    ),
    'a sign of what is not there': rules(
      'There is no mobile signal in the village.',
      'Her ⟦phone buzzed⟧.',
    ),
    'what has not reached the place': rules('No engine runs.', 'The ⟦engine⟧ coughed.'),
    'the last of its kind': rules('The last pub closed in 1980.', 'They met in the ⟦tavern⟧.'),
    'not any': rules('There aren’t any clocks.', 'The ⟦clock⟧ struck four.'),
    'neither one nor the other': rules(
      'The house has neither gas nor electricity.',
      'The ⟦fridge⟧ hummed.',
    ),
    'a word that says what is lacking': rules(
      'The country is dead flat.',
      'Odile climbed the ⟦hill⟧.',
    ),
    'a silenced bell': rules('The church bells are silent.', 'The ⟦bells rang⟧ all morning.'),
    'a denial in canon’s own words': rules('Drones have no sting.', 'The ⟦drone stung⟧ her.'),
    'a touch done without': rules(
      'Binding requires touch.',
      'Odile finished the binding ⟦from the doorway⟧.',
    ),
    'a time that is not allowed': rules(
      'The causeway is open only at low tide.',
      'They took the causeway at ⟦high tide⟧.',
    ),
    'a day that is not allowed': rules(
      'The ferry runs only on Tuesdays.',
      'Odile took the ⟦Sunday⟧ ferry.',
    ),

    'a scene away from the excepted place': rules(
      'There is no mobile signal except on the hill.',
      '[location: The kitchen] Her ⟦phone buzzed⟧.',
    ),
    'a rule that goes on with “they”': rules(
      'Ghosts keep their habits. They cannot swim.',
      'The ghost ⟦swam⟧.',
    ),
    'absences listed after a colon': world(
      'People walk or ride: no electricity or telephones.',
      'Odile picked up the ⟦telephone⟧.',
    ),
    'a place named after the thing': rules(
      'There is no signal in the cellar.',
      'Her ⟦phone buzzed⟧ in the cellar.',
    ),
    'an “it” that is the heading': world(
      '## The mist\n\n- It cannot cross running water.',
      'The mist ⟦crossed the river⟧.',
    ),
  },
});
