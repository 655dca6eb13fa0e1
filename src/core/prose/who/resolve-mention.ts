import { isVerb } from '../grammar/phrases';
import { GENERIC_NOUNS, kinWord } from '../lexicon/lexicon';
import { textOf } from '../lookup';
import type { Link } from '../reading';
import { guess, pooled, scaled, TRUST, type Belief } from './belief';
import { gatherCandidates } from './candidates';
import type { Discourse } from './discourse';
import { describeMention } from './features';
import { markLead, markSitter } from './leads';
import { couldBe, hedged, markMisfit, suitsAge } from './plausibility';
import { markAbsent } from './presence';
import { sexesAgree, type Spot } from './spot';

/** Who a spot means, as far as the scene has been read. */
export function beliefOf(discourse: Discourse, spot: Spot | undefined): Belief {
  if (!spot) return [];
  let belief = discourse.beliefs.get(spot);
  if (!belief) {
    // Spots can lean on each other in a ring; one that is met again means nobody.
    discourse.beliefs.set(spot, []);
    discourse.beliefs.set(spot, (belief = resolve(discourse, spot)));
  }
  return belief;
}

function selfAt(discourse: Discourse, spot: Spot): Belief {
  if (spot.quotation < 0) return discourse.believed(discourse.voice.self);
  return discourse.turnOf(spot)?.speaker ?? [];
}

function hearerAt(discourse: Discourse, spot: Spot): Belief {
  if (spot.quotation < 0) return discourse.believed(discourse.voice.you);
  return discourse.turnOf(spot)?.addressee ?? [];
}

function resolve(discourse: Discourse, spot: Spot): Belief {
  switch (spot.form) {
    case 'first-person':
      return selfAt(discourse, spot);
    case 'second-person':
      return hearerAt(discourse, spot);
    case 'name':
      return amongNamesakes(discourse, spot, spot.bearers ?? []);
    case 'pronoun':
      if (spot.sameAs) return scaled(beliefOf(discourse, spot.sameAs), TRUST.construction);
      return personOfEntry(discourse, spot) ?? ranked(discourse, spot);
    case 'relation':
      return relative(discourse, spot);
    case 'description':
      if (spot.sameAs) return scaled(beliefOf(discourse, spot.sameAs), TRUST.grammar);
      if (spot.role === 'vocative')
        return hearerAt(discourse, spot).filter(
          ({ referent }) =>
            sexesAgree(referent.sex, spot.sex) && suitsAge(discourse, spot, referent.person),
        );
      if (spot.article === 'generic') return [];
      if (spot.article !== 'definite') return discourse.newcomer(spot, 1);
      return byEpithet(discourse, spot) ?? holderOfRole(discourse, spot) ?? ranked(discourse, spot);
  }
}

function kindOf({ tagged }: Discourse, spot: Spot): number {
  if (spot.form !== 'pronoun') return spot.form === 'relation' ? 1 : 0;
  if (tagged.has(spot)) return 4;
  if (spot.quotation >= 0) return 3;
  return spot.role === 'subject' ? 0 : spot.role === 'possessor' || spot.reflexive ? 1 : 2;
}

/** Puts a pronoun or a description to its ranking model. */
function ranked(discourse: Discourse, spot: Spot, owners: Belief = []): Belief {
  const task = spot.form === 'pronoun' ? 'pronoun' : 'description';
  const ranker = discourse.judge.rankers(task, kindOf(discourse, spot));
  const { context, candidates } = describeMention(discourse, ranker, spot, owners);
  if (spot.article) for (const each of candidates) markMisfit(discourse, spot, each);
  else {
    markLead(discourse, spot, candidates);
    markSitter(discourse, spot, candidates);
    markAbsent(discourse, spot, candidates);
  }
  const possible = spot.article
    ? candidates.filter(({ referent }) => couldBe(discourse, spot, referent))
    : candidates;
  const { belief: asked, otherwise } = discourse.ask(spot.head, context, possible);
  const belief = hedged(discourse, spot, asked);
  if (otherwise <= (belief[0]?.chance ?? 0)) return belief;
  return pooled(belief, discourse.newcomer(spot, otherwise, owners[0]?.referent.person));
}

/** In a line of canon, "she" is the entry's person unless another has taken over as subject. */
function personOfEntry(discourse: Discourse, spot: Spot): Belief | undefined {
  const { entry } = discourse.voice;
  if (!entry || !sexesAgree(entry.sex, spot.sex)) return undefined;
  const subject = discourse.history
    .slice(-8)
    .findLast((each) => each.spot.role === 'subject')?.spot;
  const hasRival =
    subject?.sentence === spot.sentence &&
    subject.form !== 'pronoun' &&
    subject.sex === spot.sex &&
    isVerb(discourse.passage.tokens[subject.to]);
  if (hasRival && spot.role !== 'object' && spot.role !== 'oblique') return undefined;
  return discourse.believed({ person: entry, confidence: TRUST.entry });
}

/** Of those who share a name or a relationship, the one who has been in view of late. */
function amongNamesakes(discourse: Discourse, spot: Spot, links: readonly Link[]): Belief {
  const belief = links.map((link) => discourse.guessOf(link));
  if (belief.length < 2) return belief;
  const seen = gatherCandidates(discourse, discourse.judge.rankers('pronoun', 0), spot, []);
  const weights = belief.map(({ referent }) => {
    if (referent === discourse.narrator && spot.quotation < 0) return 0.01;
    const recent = seen.find((candidate) => candidate.referent === referent)?.far ?? 0;
    const inView = referent.narrated + referent.discussed > 0 || referent.billing >= 1 ? 0.5 : 0;
    const viewpoint =
      referent === discourse.viewpoint && spot.form === 'name' && spot.quotation < 0 ? 4 : 0;
    return (0.1 + inView + viewpoint + recent) * discourse.roster.standingOf(referent.person);
  });
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return pooled(
    belief.map(({ referent, chance }, at) =>
      guess(referent, (chance * (weights[at] ?? 0)) / total),
    ),
  );
}

/** "The old gentleman" is whom canon calls so, unless the scene has brought in one of its own. */
function byEpithet(discourse: Discourse, spot: Spot): Belief | undefined {
  const words = textOf(discourse.passage, { from: spot.from + 1, to: spot.to }).toLowerCase();
  const person = discourse.roster.describedAs(words);
  if (!person || person === discourse.narrator?.person) return undefined;
  const isEveryday = /^(?:(?:old|young|little) )?(?:man|woman|boy|girl|child|lady)$/.test(words);
  const isInView =
    discourse.isInView(person) || discourse.withNoun.get(spot.word)?.person === person;
  if (isEveryday && !isInView) return undefined;
  const stranger = discourse.withNoun.get(spot.word)?.origin;
  // "The invisible man" is not just any man who has lately come in.
  const isGeneral = isEveryday || spot.head === spot.from + 1;
  const hasRival =
    stranger &&
    spot.sentence - stranger.sentence < 4 &&
    (isGeneral || textOf(discourse.passage, stranger).endsWith(words));
  const confidence = hasRival ? TRUST.absentRole : TRUST.epithet;
  return discourse.believed({ person, confidence });
}

/** "The doctor" is canon's doctor, unless the scene has brought in one of its own. */
function holderOfRole(discourse: Discourse, spot: Spot): Belief | undefined {
  if (GENERIC_NOUNS.has(spot.word)) return undefined;
  const fitting = discourse.roster
    .withRole(spot.word)
    .filter(
      (person) =>
        sexesAgree(person.sex, spot.sex) &&
        person !== discourse.narrator?.person &&
        suitsAge(discourse, spot, person),
    );
  // People do not think of themselves by their job, where another has it too.
  const others = fitting.filter((person) => person !== discourse.viewpoint?.person);
  const holders = others.length > 0 ? others : fitting;
  const met = discourse.withNoun.get(spot.word);
  if (holders.length === 0 || (met && !holders.includes(met.person))) return undefined;
  const present = holders.filter((person) => discourse.isInView(person));
  const confidence = present.length > 0 ? TRUST.role : TRUST.absentRole;
  const links = (present.length > 0 ? present : holders).map((person) => ({ person, confidence }));
  return amongNamesakes(discourse, spot, links);
}

function ownersOf(discourse: Discourse, spot: Spot): Belief {
  if (discourse.passage.tokens[spot.from]?.word === 'our' && !spot.owner)
    return selfAt(discourse, spot);
  if (spot.article !== 'bare') return beliefOf(discourse, spot.owner);
  const { viewpoint, narrates } = discourse.voice;
  if (spot.quotation >= 0 || narrates || !viewpoint) return selfAt(discourse, spot);
  return discourse.believed({ person: viewpoint, confidence: TRUST.kin });
}

/** "Her brother": whom the scene or canon has made so, or else whoever is in view and fits. */
function relative(discourse: Discourse, spot: Spot): Belief {
  const { passage, roster, relatives } = discourse;
  const owners = ownersOf(discourse, spot);
  const qualified =
    spot.to > spot.head + 1 ||
    passage.tokens[spot.head - 1]?.word === '-' ||
    spot.word.startsWith('step');
  const kin = qualified ? undefined : kinWord(spot.word);
  const key = kin ? `${kin.kin} ${kin.sex}` : textOf(passage, { from: spot.head, to: spot.to });
  const settle = (belief: Belief) => {
    const [owner] = owners;
    const [found] = belief;
    if (!owner || owner.chance < 0.5 || !found) return belief;
    const settled = [guess(found.referent, kin ? TRUST.kin : TRUST.role)];
    relatives.set(
      owner.referent,
      (relatives.get(owner.referent) ?? new Map<string, Belief>()).set(key, settled),
    );
    return belief;
  };
  if (spot.sameAs) return settle(scaled(beliefOf(discourse, spot.sameAs), TRUST.grammar));

  const known = pooled(
    ...owners.map(({ referent, chance, confidence }) => {
      const links = (kin ? roster.kinOf(referent.person, kin.kin) : [])
        .filter(({ sex }) => sexesAgree(sex, spot.sex))
        .map((person) => ({ person, confidence: TRUST.kin }));
      return scaled(
        relatives.get(referent)?.get(key) ?? amongNamesakes(discourse, spot, links),
        chance,
        confidence,
      );
    }),
  );
  // "Mum" is whom canon calls so, unless this speaker is known to have another.
  const [called] = amongNamesakes(discourse, spot, spot.bearers ?? []);
  if (called && (known[0]?.referent ?? called.referent) === called.referent) return [called];
  if ((known[0]?.chance ?? 0) > 0.2) return known;
  if (spot.role === 'vocative') return hearerAt(discourse, spot);
  // With no owner to go by, as in "their father", any man in view would seem to fit.
  if (kin && owners.length === 0) return discourse.newcomer(spot, 1);
  const guessed = ranked(discourse, spot, owners);
  return guessed[0]?.referent.origin === spot ? settle(guessed) : guessed;
}
