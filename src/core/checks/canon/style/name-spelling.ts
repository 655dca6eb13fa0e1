import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { quotationAt, rosterOf, type Person } from '../../../prose';
import { isCommonWord, isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { parseName } from '../../../prose/who/names';
import { sexesAgree } from '../../../prose/who/spot';
import { styleChoices } from '../../../style/choices';
import { initialOf, isDerived, slipsBetween } from '../../../style/likeness';
import { allUses, spanOfUse, type Use } from '../../../style/spellings';
import { bestOf, groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { casedLike, counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { actTogether, isIntroduced } from './own-name';
import { passageAt, quoted, respelling, type Place } from './respelling';

/** One word of a name, in one place. */
interface Sighting extends Place {
  part: string;
  text: string;
  use: Use;
}

interface Word {
  part: string;
  text: string;
  sightings: Sighting[];
  inCanon: boolean;
  /** The writer has made it the right form, or an entry of its own. */
  settled: boolean;
}

const MOST_SLIPS = 3;
const FAMILIAR = 20;
const SHORT_NAME = 6;

const sightingsOf = memoised((use: Use): Sighting[] => {
  const { scene, reading, name } = use;
  return reading.tokens.slice(use.from, use.to).flatMap(({ word, text }, offset) => {
    const part = name?.parts.includes(word) ? word : folded(word);
    const from = use.from + offset;
    return name?.parts.includes(part)
      ? [{ scene, reading, from, to: from + 1, part, text, use }]
      : [];
  });
});

function wordsOf(project: Project): Word[] {
  const { characters, world } = project.canon;
  const { apart, right } = styleChoices.read(project.settings);
  const canon = new Map(
    [...characters, ...world.places, ...world.objects, ...world.terms]
      .flatMap(({ name, aliases }) =>
        [name, ...aliases].flatMap((text) => text.match(/\p{Lu}(?:\p{L}|'(?!s\b))+/gu) ?? []),
      )
      .map((text) => [folded(text), text]),
  );
  const settled = new Set([...apart, ...right].flatMap((text) => parseName(text).parts));
  const seen = groupedBy(
    allUses(project)
      .filter(({ name }) => name)
      .flatMap(sightingsOf),
    ({ part }) => part,
  );
  return [...new Set([...seen.keys(), ...canon.keys()])].map((part) => {
    const sightings = seen.get(part) ?? [];
    const text =
      canon.get(part) ??
      (sightings.find(({ use }) => !use.caseIsForced) ?? sightings[0])?.text ??
      part;
    return { part, text, sightings, inCanon: canon.has(part), settled: settled.has(part) };
  });
}

function isMuchRarer(rare: Word, known: Word): boolean {
  const [few, many] = [rare.sightings.length, known.sightings.length];
  const scenes = new Set(rare.sightings.map(({ scene }) => scene)).size;
  if (few <= 2 && (known.inCanon || known.settled)) return many >= few || few === 1;
  const isTitled = rare.sightings.every(({ use }) => use.name?.titles.length);
  return few <= 2 ? many >= 2 * few + (isTitled ? 0 : 1) : scenes <= 2 && many >= 10 * few;
}

/** The other words of its name: "Mrs." and "Odile", for the last of "Mrs. Odile Marsh". */
function companions({ use, part }: Sighting): string[] {
  return [...(use.name?.titles ?? []), ...(use.name?.parts ?? [])].filter(
    (other) => other !== part,
  );
}

function personOf(project: Project, { use }: Sighting): Person | undefined {
  return use.name && rosterOf(project).named(use.name)[0]?.person;
}

/** Whether the rare word stands where the known one would, and is nobody's own name. */
function standsFor(project: Project, rare: Word, known: Word, slips: number): boolean {
  const usual = new Set(known.sightings.flatMap(companions));
  const canonForms = (part: string) =>
    rosterOf(project)
      .named(parseName(`${part} ${known.text}`))
      .some(({ person }) => person.inCanon);
  const beside = rare.sightings.flatMap(companions);
  if (!beside.every((part) => usual.has(part) || canonForms(part))) return false;
  if (rare.sightings.some(({ use }) => isIntroduced(use) && (beside.length === 0 || slips > 1)))
    return false;
  // In "Soren's Crossing" the name is a place's.
  const namesPlace = ({ reading: { tokens }, to }: Sighting) =>
    tokens[to]?.word === "'s" && tokens[to + 1]?.tag === 'PROPN';
  if (rare.sightings.every(namesPlace) && !known.sightings.some(namesPlace)) return false;
  const scenes = new Set(rare.sightings.map(({ scene }) => scene));
  const nearby = known.sightings.filter(({ scene }) => scenes.has(scene));
  if (rare.sightings.some((one) => nearby.some((other) => actTogether(one, other)))) return false;

  const own = rare.sightings[0] && personOf(project, rare.sightings[0]);
  const bearers = [...new Set(known.sightings.flatMap((each) => personOf(project, each) ?? []))];
  const theirs = bearers.find(({ sex }) => sexesAgree(sex, own?.sex));
  const isGiven = GIVEN_NAMES.has(rare.part);
  if (bearers.length > 0 && !theirs) return false;
  const narrated = rare.sightings.some(({ reading, from }) => !quotationAt(reading, from));
  // In speech, "Zill" for Zilla and "Georgy" for George are pet names.
  const stem = rare.part.replace(/(?:y|ie|s)$/, '');
  if (!narrated && known.part.startsWith(stem) && known.part !== rare.part + rare.part.slice(-1))
    return false;
  const hasFullName = beside.length > 0;
  // Iceland is no slip for Ireland, nor June for Jane, unless it acts as a person.
  const acts = own !== undefined && theirs !== undefined && narrated;
  const isSubject = rare.sightings.some(
    ({ reading, to }) =>
      reading.tokens[to]?.tag === 'VERB' || reading.tokens[to - 2]?.lemma === 'say',
  );
  if (
    (isRealName(rare.part) || isEnglishWord(rare.part)) &&
    !hasFullName &&
    !(acts && isSubject && nearby.length > 0)
  )
    return false;
  const isShort = Math.min(rare.part.length, known.part.length) < SHORT_NAME;
  // Somebody who is not in canon, and seldom named, may well have a near namesake.
  const isFamiliar = known.sightings.length >= FAMILIAR || (known.inCanon && theirs !== undefined);
  if (slips === 1) {
    if (hasFullName || (nearby.length > 0 && (narrated || isFamiliar))) return true;
    return !isGiven && (isShort ? known.inCanon && acts : narrated || isFamiliar);
  }
  if (slips === MOST_SLIPS)
    return (
      rare.sightings.every(({ use }) => use.name?.titles.length) &&
      narrated &&
      rare.part.length >= 8 &&
      rare.part.slice(-3) === known.part.slice(-3)
    );
  if (!isShort) return !isGiven && narrated && (hasFullName || nearby.length > 0 || known.inCanon);
  // Two slips leave little of a short name, so it must act where its twin is the one in view.

  const inView =
    nearby.length >= 2 || rare.sightings.some(({ reading }) => reading.viewpoint === theirs);
  return (
    acts && isSubject && rare.sightings.length <= 2 && inView && !isGiven && rare.part.length >= 4
  );
}

/** Not a cry such as "Booom", which has its capital only because it opens a sentence. */
function isName({ part, inCanon, sightings }: Word): boolean {
  if (inCanon) return true;
  const isFree = ({ use }: Sighting) => !use.caseIsForced || use.to > use.from + 1;
  return (!isCommonWord(part) || GIVEN_NAMES.has(part)) && sightings.filter(isFree).length >= 2;
}

function meantBy(project: Project, rare: Word, others: readonly Word[]): Word | undefined {
  const fitting = others.flatMap((known) => {
    if (
      known === rare ||
      Math.abs(known.part.length - rare.part.length) > 2 ||
      !isMuchRarer(rare, known)
    )
      return [];
    const slips = slipsBetween(rare.part, known.part);
    const isNear =
      slips <= MOST_SLIPS && known.part.length >= 3 && !isDerived(rare.part, known.part);
    return isNear && isName(known) && standsFor(project, rare, known, slips)
      ? [{ known, slips }]
      : [];
  });
  return bestOf(fitting, ({ known, slips }) => known.sightings.length / 1e6 - slips)?.known;
}

function problemsOf(project: Project, rare: Word, known: Word): Problem[] {
  const [usual] = known.sightings;
  const person = rosterOf(project).named(usual?.use.name ?? parseName(known.text))[0]?.person;
  const elsewhere = usual ? counted(known.sightings.length, 'time') : 'in canon';
  return [...groupedBy(rare.sightings, ({ scene }) => scene)].flatMap(([scene, sightings]) => {
    const spans = sightings.map(spanOfUse);
    const [span] = spans;
    if (!span) return [];

    return {
      type: person ? 'character_fact' : 'world_fact',
      severity: 'MINOR',
      sceneId: scene.id,
      description: `“${rare.text}” looks like a slip for “${known.text}”, which is written so ${elsewhere}.`,
      evidence: {
        expected: known.text,
        found: quoted(project, span),
        source: usual ? sceneName(usual.scene) : 'Canon',
      },
      suggestion: `Change “${rare.text}” to “${known.text}” or, if it is another name, introduce it.`,
      span,
      related: usual ? [passageAt(usual)] : [],
      fixes: [respelling(project, spans, casedLike(sightings[0]?.text ?? '', known.text))],
      subject: rare.part,
      characters: person?.inCanon ? [person.name] : [],
    };
  });
}

export const nameSpelling: Rule = {
  id: 'name-spelling',
  checker: 'canon',
  description: 'A rare spelling stands where a known name would.',
  readsProse: true,
  check(project) {
    return [...groupedBy(wordsOf(project), ({ part }) => initialOf(part)).values()].flatMap(
      (group) =>
        group.flatMap((rare) => {
          const isSuspect =
            !rare.inCanon &&
            !rare.settled &&
            rare.part.length > 3 &&
            !isCommonWord(rare.part) &&
            !/(.)\1\1/.test(rare.part);
          const known = isSuspect ? meantBy(project, rare, group) : undefined;
          return known ? problemsOf(project, rare, known) : [];
        }),
    );
  },
};
