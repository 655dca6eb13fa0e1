import type { Project } from '../project/project';
import { mentionAt, mentionsIn, personOf, quotationAt, stancesAt, textOf } from '../prose';
import type { KinClaim } from '../prose/claims/people/kin';
import { around, holds, wordAt, wordSet } from '../prose/claims/people/vocabulary';
import { personNoun, sexOfPossessive } from '../prose/lexicon/lexicon';
import { entryOf } from './notes';
import type { Sighting } from './sightings';
import words from './words.json';

const COVERS = wordSet(words.covers);
/** In tokens. */
const LONGEST_LEAD = 30;
const STRANGER_REACH = 15;
const LIES = wordSet('lied pretend pretence pretense fib');

/** Canon or the passage says that the claim's speaker lies, or lives under cover. */
export function mayBeLying(project: Project, { claim, reading }: Sighting): boolean {
  const speaker = claim.speech?.speaker?.person.name ?? '';
  const near = { from: claim.tokens.from - 40, to: claim.tokens.to + 40 };
  const marked = (entryOf(project, speaker)?.lines ?? []).some(
    ({ text, topic }) =>
      topic !== 'lie' &&
      text.split(/[.;]/).some(
        (part) =>
          !/\b(never|not|cannot)\b/i.test(part) &&
          part
            .toLowerCase()
            .split(/\W+/)
            .some((word) => COVERS.has(word)),
      ),
  );
  return marked || holds(reading, near, LIES);
}

const NAMESAKE =
  /\b(?:old|elder|late|first|dowager|other) (?:Mrs|Mr|Lady|Lord)\.? \p{Lu}[\p{L}-]+, (?:\S+ ){1,2}$/u;

/** "The old Mrs. Pike, Ann's mother" is told apart from the Mrs. Pike whom the book knows. */
function isOfNamesake({ claim, reading }: Sighting<KinClaim>): boolean {
  const start = reading.tokens[claim.tokens.from]?.start ?? 0;
  return NAMESAKE.test(reading.text.slice(Math.max(0, start - 80), start));
}

/** In "And your sister? Ann?", Ann is the sister, and not the one who is asked. */
function isNamedAfterwards({ claim, reading }: Sighting<KinClaim>): boolean {
  const { to } = claim.tokens;
  const name = wordAt(reading, to) === '?' ? mentionAt(reading, to + 1) : undefined;
  return (
    name?.form === 'name' &&
    wordAt(reading, name.to) === '?' &&
    name.links[0]?.person.name === claim.value.of[0]?.person.name
  );
}

const INSCRIBED =
  /\b(?:written|wrote|inscri\w+|engraved|carved|dedicat\w+|signed|epitaph|flyleaf|sang|recited|quoted|(?:it|which|that|note|card|label|letter) (?:read|ran))\b/i;
const INNER_QUOTATION = /(?:^|[\s:,—])[‘'](?=\p{L})(?:(?![’'](?!\p{L})).)*$/su;

/** The "my" of an inscription, or of words that a speaker quotes, is not the speaker's. */
function isInBorrowedWords({ claim, reading }: Sighting<KinClaim>): boolean {
  const { start, isTitle } = claim.value;
  const quotation = quotationAt(reading, claim.tokens.from);
  if (!quotation || !(isTitle ?? /^(?:my|our|your)$/.test(wordAt(reading, start)))) return false;
  const lead = { from: around(reading, quotation.from - 1, LONGEST_LEAD).from, to: quotation.from };
  const isIntroduced =
    /^(?::|,|read|ran|words)$/.test(wordAt(reading, quotation.from - 1)) &&
    INSCRIBED.test(textOf(reading, lead));
  const spoken = textOf(reading, { from: quotation.from + 1, to: claim.tokens.to });
  return isIntroduced || INNER_QUOTATION.test(spoken);
}

/** "Mrs. Tom Pike" is Tom's wife, unless canon gives that name an entry. */
function isByHusbandsName(project: Project, { claim, reading }: Sighting<KinClaim>): boolean {
  const parties = [claim.subject[0], claim.value.of[0]].flatMap((link) => link?.person.name ?? []);
  return mentionsIn(reading, around(reading, claim.tokens.from, LONGEST_LEAD)).some((mention) => {
    const name = mention.links[0]?.person.name ?? '';
    const [, wife] = /^Mrs\.? (\p{Lu}\p{L}+ .+)/u.exec(textOf(reading, mention)) ?? [];
    return !!wife && parties.includes(name) && wife.startsWith(name) && !entryOf(project, name);
  });
}

/** The "his" that follows "Mr. Pike" may be any Mr. Pike's, unless canon knows one by that name. */
function isOwnedBySurname(project: Project, { claim, reading }: Sighting<KinClaim>): boolean {
  const { start, of } = claim.value;
  const name = of[0]?.person.name;
  if (!name || !/^(?:his|her)$/.test(wordAt(reading, start))) return false;
  const last = mentionsIn(reading, { from: 0, to: start }).findLast(
    ({ form, links }) => form === 'name' && links[0]?.person.name === name,
  );
  const called = last ? textOf(reading, { from: last.from, to: last.head + 1 }) : '';
  const surname = /^Mrs?\.? (\S+)$/.exec(called)?.[1];
  if (!surname) return false;
  const bearers = project.canon.characters.filter(
    (each) =>
      each.name.endsWith(` ${surname}`) && personOf(project, each).sex === of[0]?.person.sex,
  );
  const isTheirs =
    name === called || entryOf(project, name)?.lines.some(({ text }) => text.startsWith(called));
  return bearers.length > 1 && !isTheirs;
}

/** "My husband shall have a beard" is said of one who is yet to be found. */
function isYetToCome({ claim, reading }: Sighting<KinClaim>): boolean {
  const { subject, value, tokens, speech } = claim;
  const isPromised = /^(?:shall|will) (?:be|have)$/.test(
    textOf(reading, { from: tokens.to, to: tokens.to + 2 }),
  );
  return !!speech && subject.length === 0 && /^[SD]$/.test(value.path) && isPromised;
}

/** After "a woman on the road" or "the landlady", a "her" with no name to check it by may be hers. */
function followsStranger({ claim, reading }: Sighting<KinClaim>): boolean {
  const { start } = claim.value;
  const sex = sexOfPossessive(wordAt(reading, start));
  if (!sex || claim.subject.length > 0) return false;
  return mentionsIn(reading, { from: start - STRANGER_REACH, to: start }).some(
    ({ form, head, links: [first] }) =>
      form === 'description' &&
      !first?.person.inCanon &&
      personNoun(wordAt(reading, head))?.sex === sex,
  );
}

export function isInEarnest(project: Project, sighting: Sighting<KinClaim>): boolean {
  const { claim, scene, reading } = sighting;
  // "He would have liked his cousin Otto" takes for granted that Otto is one.
  const isGranted =
    wordAt(reading, claim.tokens.from) !== 'married' &&
    mentionAt(reading, claim.tokens.to)?.form === 'name' &&
    !stancesAt(reading, claim.tokens.from).some((stance) =>
      /^(dream|pretence|simile)$/.test(stance),
    );
  // So does "Couldn't your cousin help?" that there is a cousin.
  const isAskedAbout =
    claim.subject.length === 0 &&
    /^(my|your|his|her)$/.test(wordAt(reading, claim.value.start)) &&
    reading.tokens[claim.tokens.to]?.tag !== 'PUNCT' &&
    stancesAt(reading, claim.tokens.from).every((stance) => /^(question|negation)$/.test(stance));
  const isSaid =
    isGranted || isAskedAbout || claim.mood === 'asserted' || claim.mood === 'remembered';
  if (scene.telling !== 'plain' || !isSaid) return false;
  if (isOfNamesake(sighting) || isNamedAfterwards(sighting)) return false;
  if (isInBorrowedWords(sighting) || isYetToCome(sighting) || followsStranger(sighting))
    return false;
  if (isByHusbandsName(project, sighting) || isOwnedBySurname(project, sighting)) return false;
  return !claim.speech || !mayBeLying(project, sighting);
}
