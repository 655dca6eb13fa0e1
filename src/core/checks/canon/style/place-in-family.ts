import { relativesOf } from '../../../cast/family';
import { type Sighting, sightings } from '../../../cast/sightings';
import type { KinClaim } from '../../../prose/claims/people/kin';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import {
  clauseAround,
  kinWord,
  mentionsIn,
  quotationAt,
  sentenceOf,
  stanceAt,
  sure,
  textOf,
  whoIs,
  type Link,
  type Person,
  type Reading,
  type TokenRange,
} from '../../../prose';
import { reversed } from '../../../prose/family/kin-paths';
import { groupedBy } from '../../../text/grouping';
import type { Span } from '../../../text/source';
import type { Use } from '../../../style/spellings';
import words from '../../../style/words.json';
import { actsAsPerson, isIntroduced } from './own-name';
import { type Displacement, everMeet, isStranger, scenesOf, usesOf } from './strangers';
import { memoised } from '../../../text/memo';

/** "`who` is `anchor`'s relative along `path`", as a passage says. */
interface Tie {
  who: Person;
  anchor: Person;
  path: string;
  sex: Person['sex'];
  scene: Scene;
  span: Span;
  /** The passage's sentence, and the few words that give the tie. */
  sentence: string;
  words: string;
  /** It, or the sentence before, says that there are no others. */
  isClosed: boolean;
  /** The passage sets no name beside the kin word, so it is taken for the nearest. */
  isGuessed: boolean;
}

const CLOSE_KIN = /^(?:[UDBS]|UU|DD|UB|BD)$/;
const ONE_AT_A_TIME = /^[US]$/;
const ANOTHER = /\b(?:other|another|next|first|second|third|new|late|former|real|ex|one of)\b/i;
const MARRIAGE_ENDS =
  /\b(?:die[ds]|dead|death|killed|drowned|buried|funeral|widow\w*|divorc\w+|remarr\w+|left h(?:im|er))\b/i;
const ONE_HOLDER = /\b(?:twins?|eldest|oldest|youngest|first-?born)\b/i;
const NO_OTHERS =
  /\b(?:only|sole|no other|any other|(?:nobody|no one) else|just the two|the two of them|(?:has|had|have) (?:one|two|three)|one (?:son|daughter|child|brother|sister))\b/i;
/** Where the stranger is the only one whom a pronoun can mean, less than certainty will do. */
const LIKELY = 0.6;

const OF_THE_ABSENT = new Set(words.ofTheAbsent.split(' '));

const isOfKin = (text: string) =>
  /famil|relati|kin\b|children|siblings/i.test(text) ||
  text
    .toLowerCase()
    .split(/\W+/)
    .some((word) => kinWord(word) ?? kinWord(word.slice(0, -1)));
const namedIn = (links: readonly Link[]) =>
  links[0]?.person.named &&
  (sure(links[0]) ?? (links[0].confidence >= LIKELY && !links[0].person.inCanon))
    ? links[0].person
    : undefined;

/** The one other person who is named around "his sister", where the sister is there in the flesh. */
function nearestTo(reading: Reading, { from, to }: TokenRange, anchor: Person, sex: Person['sex']) {
  const { tokens, sentences } = reading;
  const index = tokens[from]?.sentence ?? 0;
  const own = sentenceOf(reading, from);
  const clause = clauseAround(reading, from);
  const isAbsent = tokens
    .slice(clause.from, clause.to)
    .some((token) => OF_THE_ABSENT.has(token.lemma));
  if (isAbsent || tokens[to]?.word === "'s" || stanceAt(reading, from) !== 'plain')
    return undefined;
  const range = { from: (sentences[index - 1] ?? own).from, to: (sentences[index + 1] ?? own).to };
  const named = mentionsIn(reading, range).filter(({ form }) => form === 'name');
  const others = named.filter((mention) => sure(whoIs(mention)) !== anchor);
  // Somebody who is named in the same clause is a third person.
  if (
    others.some(
      ({ head }) =>
        head >= clause.from &&
        head < clause.to &&
        quotationAt(reading, head) === quotationAt(reading, from),
    )
  )
    return undefined;
  const [person, another] = new Set(others.map((mention) => sure(whoIs(mention))));
  return !another && (!sex || !person?.sex || person.sex === sex) ? person : undefined;
}

const tiesOf = memoised(({ claim, scene, reading, span }: Sighting<KinClaim>): Tie[] => {
  const { path, sex, bond, of } = claim.value;
  if (!CLOSE_KIN.test(path) || bond === 'step' || scene.telling !== 'plain') return [];
  // Any child may say "Uncle Joe", and Sister Agnes is nobody's sister.
  if (scene.flashback || (claim.value.isTitle && (claim.speech ?? path.length === 1))) return [];
  const anchor = namedIn(of);
  const isGuessed = claim.subject.length === 0;
  const who =
    isGuessed && anchor ? nearestTo(reading, claim.tokens, anchor, sex) : namedIn(claim.subject);
  if (!who || !anchor || who === anchor || claim.mood !== 'asserted') return [];
  const { from, to } = claim.tokens;
  const whole = sentenceOf(reading, from);
  const lead = textOf(reading, { from: Math.max(whole.from, from - 3), to });
  if (ANOTHER.test(lead)) return [];
  const sentence = textOf(reading, whole);
  const before = textOf(reading, sentenceOf(reading, Math.max(0, whole.from - 1)));
  const isClosed = NO_OTHERS.test(sentence) || (NO_OTHERS.test(before) && isOfKin(before));
  const told = { scene, span, sentence, words: lead, isGuessed, isClosed };
  return [
    { ...told, who, anchor, path, sex: sex ?? who.sex },
    { ...told, who: anchor, anchor: who, path: reversed(path), sex: anchor.sex },
  ];
});

function canonAllowsNoOthers({ canon }: Project, people: readonly Person[], tie: Tie): boolean {
  const names = people.map(({ name }) => name);
  const entries = canon.characters
    .filter(({ name }) => names.includes(name))
    .flatMap(({ lines }) => lines.map(({ label, text }) => `${label} ${text}`));
  const rows = canon.relationships.filter(({ from, to }) =>
    [from, to].some((side) => names.some((name) => name.includes(side))),
  );
  const rank = ONE_HOLDER.exec(tie.sentence)?.[0].replace(/s$/, '').toLowerCase();
  return [...entries, ...rows.map(({ kind, notes }) => `${kind} ${notes}`)].some(
    (text) =>
      (NO_OTHERS.test(text) && isOfKin(text)) ||
      (rank !== undefined && text.toLowerCase().includes(rank)),
  );
}

/** A death, a divorce or a wedding anywhere near these people may have made room for another spouse. */
function mayHaveRemarried(
  { canon }: Project,
  people: readonly Person[],
  uses: readonly Use[],
): boolean {
  const notes = canon.characters
    .filter((entry) => people.some(({ name }) => name === entry.name))
    .flatMap(({ lines }) => lines.map(({ text }) => text));
  const passages = uses.map(({ reading, from }) => textOf(reading, sentenceOf(reading, from)));
  return [...notes, ...passages].some((text) => MARRIAGE_ENDS.test(text));
}

/** The one known person whose place the tie gives to a stranger. */
function displacedBy(project: Project, tie: Tie, same: readonly Tie[]): Person | undefined {
  const { who: stranger, anchor, path, scene } = tie;
  const uses = usesOf(project, stranger);
  if (
    uses.some(({ name }) => name?.titles.some((title) => !kinWord(title)) && name.parts.length < 2)
  )
    return undefined;
  const told = same.filter((other) => !other.isGuessed && !scenesOf(uses).has(other.scene));
  const inCanon = [...relativesOf(project, anchor.name).values()].flatMap(
    ({ person, relations }) => {
      const relation = relations.find((each) => each.path === path && each.bond !== 'step');
      return relation ? { who: person, sex: relation.sex ?? person.sex } : [];
    },
  );
  const known = [...inCanon, ...told];
  if (inCanon.some(({ who }) => who.name === stranger.name)) return undefined;
  const suited = known.filter(({ sex }) => !sex || !tie.sex || sex === tie.sex);
  const holders = [...new Map(suited.map(({ who }) => [who.name, who])).values()];
  const [holder, another] = holders.filter((each) => !everMeet(project, stranger, each));
  // "Gran" has a name of her own as well.
  if (!holder || another || kinWord(holder.name.toLowerCase())) return undefined;
  const theirs = usesOf(project, holder);
  if (path === 'S' && mayHaveRemarried(project, [anchor, holder], [...theirs, ...uses]))
    return undefined;
  const isBetterKnown =
    inCanon.some(({ who }) => who === holder) ||
    theirs.length > uses.length ||
    (theirs[0]?.scene.order ?? 0) < scene.order;
  if (
    !isBetterKnown ||
    (isStranger(project, holder) && scenesOf(theirs).size < scenesOf(uses).size)
  )
    return undefined;
  const isClosed =
    [tie, ...told].some((one) => one.isClosed) ||
    told.some((other) => ONE_HOLDER.test(other.words) && ONE_HOLDER.test(tie.words)) ||
    canonAllowsNoOthers(project, [anchor, holder], tie);
  const hasOnePlace = ONE_AT_A_TIME.test(path) && (tie.sex !== undefined || path === 'S');
  const walksIn = holders.length === 1 && uses[0] !== undefined && !isIntroduced(uses[0]);
  const isPlaced = tie.isGuessed
    ? walksIn && scenesOf(uses).size === 1 && uses.some(actsAsPerson) && (isClosed || hasOnePlace)
    : isClosed ||
      hasOnePlace ||
      (walksIn && (path.length === 1 || (path === 'UU' && !uses[0]?.name?.titles.length)));
  return isPlaced ? holder : undefined;
}

/** Strangers who are given a known person's brother, mother or husband. */
export function placesInFamilies(project: Project): Displacement[] {
  const groups = groupedBy(
    sightings.kin(project).flatMap(tiesOf),
    ({ anchor, path }) => `${anchor.name} ${path}`,
  );
  return [...groups.values()].flatMap((same) =>
    same.flatMap((tie) => {
      const { who, scene, span, anchor } = tie;
      const holder = isStranger(project, who) ? displacedBy(project, tie, same) : undefined;
      if (!holder) return [];
      const source = same.find((other) => other.who === holder);
      return {
        scene,
        uses: usesOf(project, who).filter((use) => use.scene === scene),
        holder,
        reason: (name: string) => `holds ${name}’s place in the family of ${anchor.name}`,
        related: [
          ...(source ? [{ span: source.span, label: sceneName(source.scene) }] : []),
          { span, label: sceneName(scene) },
        ],
      };
    }),
  );
}
