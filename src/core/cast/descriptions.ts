import { mentionsIn, quotationAt, sentenceOf } from '../prose';
import { isVerb } from '../prose/grammar/phrases';
import type { PersonClaim } from '../prose/claims/people/person-claim';
import { type Link, type Mention, type Person, SURE } from '../prose/reading';
import { sumOf } from '../text/grouping';
import type { Citation } from './notes';
import { peopleNear, type Ruling, type Sighting, type Testimony } from './sightings';

/** The least likelihood of the person whom a finding names, and of all whom the words contradict. */
const [LIKELY, AGAINST] = [0.52, 0.56];
/** Words for a build are loose, and strangers are brought in by them, so they need a surer link. */
const AGAINST_A_BUILD = 0.8;
/** A candidate this likely, whom the words fit, explains them. */
const PLAUSIBLE = 0.1;
/** The viewpoint is seldom the one described, so must be likelier to explain anything. */
const PLAUSIBLE_VIEWPOINT = 0.3;
/** Below these, words that fit a bystander are theirs: one in the same breath, and one further off. */
const [BEYOND_DOUBT, FAIRLY_SURE] = [0.9, 0.7];
/** A link to the viewpoint is the reader's first guess, and is believed less by this much. */
const VIEWPOINT_BIAS = 0.04;
/** How far off, in tokens, those bystanders may be. */
const [SAME_BREATH, SAME_ROOM] = [60, 500];

type Rule<Fact> = (name: string) => Ruling<Fact>;

function fitsBystander(sighting: Sighting, link: Link, rule: Rule<unknown>) {
  const { person } = link;
  const isViewpoint = ({ name }: Person) => name === sighting.reading.viewpoint?.name;
  const confidence = link.confidence - (isViewpoint(person) ? VIEWPOINT_BIAS : 0);
  if (confidence >= BEYOND_DOUBT) return false;
  const isDoubtful = confidence < FAIRLY_SURE;
  return peopleNear(sighting, isDoubtful ? SAME_ROOM : SAME_BREATH).some(
    (other) =>
      !isViewpoint(other) &&
      (!person.sex || !other.sex || other.sex === person.sex) &&
      rule(other.name)?.agrees,
  );
}

/** "They fetched him at noon": a scene that opens on a pronoun has not yet said who it is. */
function isUnannounced({ reading, claim }: Sighting, { name }: Person): boolean {
  const { to } = sentenceOf(reading, claim.tokens.from);
  const isNamed = ({ form, links }: Mention) =>
    form !== 'pronoun' && links.some(({ person }) => person.name === name);
  const earlier = mentionsIn(reading, { from: 0, to });
  const isPointedAt = earlier.at(-1)?.form === 'pronoun';
  return isPointedAt && name !== reading.viewpoint?.name && !earlier.some(isNamed);
}

/** Where the narration says "Ann opened the letter", its "I" is whoever wrote the letter. */
function isInAnothersHand({ reading, claim }: Sighting, { name }: Person): boolean {
  const isTheirs = (form: Mention['form']) => (mention: Mention) =>
    mention.form === form &&
    mention.links[0]?.person.name === name &&
    !quotationAt(reading, mention.head);
  const acts = ({ to }: Mention) => isVerb(reading.tokens[to]);
  return (
    mentionsIn(reading, sentenceOf(reading, claim.tokens.from)).some(isTheirs('first-person')) &&
    reading.mentions.filter(isTheirs('name')).some(acts)
  );
}

/**
 * Weighs what is said of one person's looks or age. It need not be sure who is meant, if the words
 * are wrong for all who are likely and right for nobody else at hand.
 */
export function weighDescription<Claim extends PersonClaim<string, unknown>, Fact extends Citation>(
  sighting: Sighting<Claim>,
  rule: Rule<Fact>,
): Testimony<Claim, Fact>[] {
  const { claim, reading } = sighting;
  const rulings = claim.subject.map((link) => ({ ...link, ruling: rule(link.person.name) }));
  const fitting = rulings.find(({ person, confidence, ruling }, rank) => {
    const isOnlooker = rank > 0 && person.name === reading.viewpoint?.name;
    return ruling?.agrees && confidence >= (isOnlooker ? PLAUSIBLE_VIEWPOINT : PLAUSIBLE);
  });
  const chosen = fitting ?? rulings[0];
  if (!chosen) return [];
  const { person, confidence, ruling } = chosen;
  const against = sumOf(rulings, (each) => (each.ruling?.agrees === false ? each.confidence : 0));
  const isSure = !ruling
    ? confidence >= SURE
    : confidence >= LIKELY &&
      (ruling.agrees ||
        (against >= (claim.property === 'build' ? AGAINST_A_BUILD : AGAINST) &&
          !fitsBystander(sighting, chosen, rule) &&
          !isUnannounced(sighting, person) &&
          !isInAnothersHand(sighting, person)));
  const verdict = !isSure ? 'unsure' : !ruling ? 'new' : ruling.agrees ? 'agrees' : 'disagrees';
  return [{ sighting, person, verdict, fact: ruling?.fact }];
}
