import type { Understood } from '../../../../coverage/understood';
import type { Project } from '../../../../project/project';
import {
  clauseAround,
  mentionsIn,
  perScene,
  quotationAt,
  rangeOf,
  readingOf,
  stancesAt,
  sure,
  textOf,
  tokenIndexAt,
  whoIs,
} from '../../../../prose';
import { cue } from '../../../../prose/claims/conduct/cues';
import { type Deed, deedsIn } from '../../../../prose/claims/conduct/deeds';
import { positionsOfNotion } from '../../../../prose/claims/conduct/facts';
import { isPortrait } from '../../../../prose/claims/conduct/signs';
import { termAt, termIn } from '../../../../prose/claims/world/terms';
import {
  around,
  isTagged,
  isWord,
  paragraphAround,
  skipping,
  wordAt,
} from '../../../../prose/claims/world/tokens';
import type { Link, Reading } from '../../../../prose/reading';
import { groupedBy, sumOf } from '../../../../text/grouping';
import { memoised } from '../../../../text/memo';
import { noticeAt, type Notify } from '../../../../text/source';
import { counted, listed } from '../../../../text/wording';
import { holdsIn, type Prohibition, prohibitionsOf } from './prohibitions';
import { plainScenes, type ReadScene, type Sighting } from './sightings';
import { isInScope } from './whereabouts';

export interface Breach extends Sighting {
  prohibition: Prohibition;
  /** Who does it, if that is somebody in canon. */
  person: string | undefined;
}

/** "Kissed her", "danced with Tom". */
const PARTNER_REACH = 3;
const CONTEXT_REACH = 6;
const MEANS_REACH = 20;
const QUOTED_REACH = 9;
/** How many tokens on a stranger may still be the "she". */
const STRANGER_REACH = 120;
/** How sure it must be who does it. The more often a book has the act, the more chances to be wrong. */
const CONFIDENCE = { rare: 0.5, common: 0.75, spoken: 0.9 };
const MOST_IF_RARE = 5;
/** A book that has a word more often than this has it somewhere, or in other senses, whatever one line says. */
const MOST_MENTIONS = 7;
/** In more scenes than this, it is likelier that we misread the line than that the writer forgot it. */
const MOST_SLIPS = 2;
const MOST_LISTED = 5;

/** A "she" that is linked to nobody with a name is the scene's one woman, if it has only one. */
function doerOf(reading: Reading, deed: Deed): Link | undefined {
  const [doer] = deed.doers();
  if (!doer?.person.sex || doer.person.name.toLowerCase() !== 'somebody') return doer;
  const others = mentionsIn(reading, { from: 0, to: deed.words.from })
    .filter(
      ({ form, head }) =>
        form === 'name' || (form === 'description' && head > deed.words.from - STRANGER_REACH),
    )
    .flatMap((mention) => whoIs(mention)?.person ?? [])
    .filter(({ sex, name }) => sex === doer.person.sex && name !== doer.person.name);
  const [person, another] = new Set(others);
  return person && !another ? { person, confidence: CONFIDENCE.common } : doer;
}

function isBound(project: Project, read: ReadScene, deed: Deed, prohibition: Prohibition): boolean {
  const { scope, kind, home } = prohibition;
  const { sign, words, passive } = deed;
  if (kind === 'presence')
    return (
      sign.role !== 'spoken' && sign.role !== 'liked' && isInScope(project, read, deed, prohibition)
    );
  if (sign.role === 'thing' && !sign.predicate) return false;
  const agent = deed.agent();
  if (scope.kind === 'people') {
    // "The ladies" break a rule for ladies, whoever they are.
    if (agent !== undefined && wordAt(read.reading, agent) === scope.word?.toLowerCase())
      return !passive;
    const doer = doerOf(read.reading, deed);
    const least = CONFIDENCE[quotationAt(read.reading, words.from) ? 'spoken' : 'rare'];
    return !passive && !!doer && doer.confidence >= least && scope.names.includes(doer.person.name);
  }
  if (scope.kind !== 'noun')
    return (agent !== undefined || !!sign.predicate) && isInScope(project, read, deed, prohibition);
  // "The bell rang", "they rang the bell".
  const object = termIn(read.reading, { from: words.to, to: words.to + 4 }, scope.notion.term);
  const isAgent = agent !== undefined && termAt(read.reading, agent) === scope.notion.term;
  // "Magic cannot heal" is broken by whoever heals with it.
  const isByIt =
    prohibition.act.familiar &&
    home === 'world' &&
    positionsOfNotion(scope.notion)(read.reading).some(
      (at) => Math.abs(at - words.from) < MEANS_REACH,
    );
  return isAgent || isByIt || (home === 'embargo' && object !== undefined);
}

/** Speech counts only where the speaker tells of a deed of their own: "I rang him last night". */
function isOwnedTo(reading: Reading, deed: Deed, { act, home }: Prohibition): boolean {
  const { from, to } = deed.words;
  const { word, lemma } = reading.tokens[from] ?? {};
  // "I swear" and "I pray" are only ways of speaking.
  const isIdiom = act.faculty ?? (word === lemma && to === from + 1);
  return (
    act.familiar &&
    home !== 'embargo' &&
    !isIdiom &&
    isWord(reading, deed.agent() ?? -1, 'i') &&
    !cue.fibbing.firstIn(reading, paragraphAround(reading, from)) &&
    !cue.remote.firstIn(reading, { from: around(reading, from).from, to: from }) &&
    !cue.bygone.firstIn(reading, around(reading, from))
  );
}

/** The narration says that it happens, and within the time that the ban covers. */
function isAsserted(reading: Reading, deed: Deed, prohibition: Prohibition): boolean {
  const { words, sign } = deed;
  const { kind, acquired, since, home } = prohibition;
  if (sign.role === 'spoken') return true;
  const sentence = around(reading, words.from);
  if (quotationAt(reading, words.from) && !isOwnedTo(reading, deed, prohibition)) return false;
  const stances = [
    ...stancesAt(reading, words.from),
    ...(isPortrait(sign) ? [] : stancesAt(reading, words.to - 1)),
  ];
  const isLifelong = kind === 'act' && !acquired && !since && home !== 'embargo';
  const isAble =
    isWord(reading, words.from - 1, 'could') && !cue.supposing.firstIn(reading, sentence);
  return stances.every((stance) => {
    if (stance === 'earlier')
      return (isPortrait(sign) || !cue.remote.firstIn(reading, sentence)) && (isLifelong || !since);
    if (stance === 'condition') return isAble && isLifelong;
    if (stance === 'negation')
      return (
        sign.denied ||
        !!cue.negators.firstIn(reading, words) ||
        !!cue.nobody.firstIn(reading, words)
      );
    return stance === 'habit';
  });
}

/** "Bowed out" is not the bowing of "never bows". */
function isPhrasal(
  reading: Reading,
  { sign, words }: Deed,
  { act, context }: Prohibition,
): boolean {
  const isBare = sign.role === 'verb' && !sign.object && context.length === 0;
  return !act.familiar && isBare && cue.particles.has(reading.tokens[words.to]);
}

function isShown(reading: Reading, deed: Deed, prohibition: Prohibition): boolean {
  const { context, people, kind } = prohibition;
  const { from, to } = deed.words;
  const sentence = around(reading, from);
  if (
    !context.every(
      (term) =>
        termIn(reading, { from: sentence.from, to: to + CONTEXT_REACH }, term) !== undefined,
    )
  )
    return false;
  // To do a thing at last is the story. Only having done it all along goes against "has never".
  if (prohibition.record === 'untried' && !cue.practised.firstIn(reading, sentence)) return false;
  if (isPortrait(deed.sign)) return isAsserted(reading, deed, prohibition);
  if (cue.deliberate.firstIn(reading, sentence) ?? isPhrasal(reading, deed, prohibition))
    return false;
  const isNotHere = () =>
    cue.elsewhere.firstIn(reading, sentence) ??
    cue.defunct.firstIn(reading, around(reading, from, 8));
  const isOnlySeeming = () =>
    cue.undoing.firstIn(reading, sentence) ??
    (prohibition.acquired ? cue.bygone.firstIn(reading, sentence) : undefined);
  if (kind === 'presence' ? isNotHere() : deed.sign.role !== 'spoken' && isOnlySeeming())
    return false;
  if (people.length > 0) {
    const parties = mentionsIn(reading, { from: to, to: to + PARTNER_REACH }).filter(
      ({ possessive }) => !possessive,
    );
    const present = [deed.doers()[0], ...parties.map(whoIs)].map((link) => sure(link)?.name);
    if (!people.every((name) => present.includes(name))) return false;
  }
  return isAsserted(reading, deed, prohibition);
}

/** What one scene has that bears on a prohibition. */
interface Evidence {
  prohibition: Prohibition;
  /** How often anybody does it or, for a thing, how often it is named. */
  tally: number;
  breaches: (Breach & { confidence: number })[];
}

function evidenceOf(project: Project, read: ReadScene, prohibition: Prohibition): Evidence {
  const { scene, reading } = read;
  const { act, kind, scope } = prohibition;
  const deeds = deedsIn(reading, act.signs);
  const tally =
    kind === 'presence'
      ? act.signs.flatMap(({ head }) => head.allIn(reading)).length
      : new Set(deeds.flatMap(({ sign, words }) => (sign.role === 'thing' ? [] : words.from))).size;
  const breaches = (holdsIn(prohibition, scene) ? deeds : [])
    .filter(
      (deed) => isBound(project, read, deed, prohibition) && isShown(reading, deed, prohibition),
    )
    // A thing that should not be there is marked by its name.
    .sort((a, b) => Number(b.sign.role === 'thing') - Number(a.sign.role === 'thing'))
    .map((deed) => {
      const doer = doerOf(reading, deed);
      const person = scope.kind === 'people' ? doer?.person : sure(doer);
      return {
        ...read,
        range: rangeOf(reading, deed.words),
        prohibition,
        person: person?.inCanon ? person.name : undefined,
        confidence: scope.kind === 'people' ? (doer?.confidence ?? 1) : 1,
      };
    });
  return { prohibition, tally, breaches };
}

const evidenceIn = perScene((project, scene) => {
  const read = { scene, reading: readingOf(project, scene) };
  return prohibitionsOf(project)
    .map((prohibition) => evidenceOf(project, read, prohibition))
    .filter(({ tally, breaches }) => tally + breaches.length > 0);
});

const evidenceByProhibition = memoised((project: Project) =>
  groupedBy(
    plainScenes(project).flatMap(({ scene }) => evidenceIn(project, scene)),
    ({ prohibition }) => prohibition,
  ),
);

function breachesOf(project: Project, prohibition: Prohibition): Breach[] {
  const evidence = evidenceByProhibition(project).get(prohibition) ?? [];
  const tally = sumOf(evidence, (each) => each.tally);
  const isWordAlone = !prohibition.act.familiar && !prohibition.act.instead;
  const isNarrowed = prohibition.context.length + prohibition.people.length > 0;
  if (isWordAlone && !isNarrowed && prohibition.home !== 'embargo' && tally > MOST_MENTIONS)
    return [];
  const least = CONFIDENCE[tally > MOST_IF_RARE || !prohibition.act.familiar ? 'common' : 'rare'];
  return evidence.flatMap(
    ({ breaches }) => breaches.find(({ confidence }) => confidence >= least) ?? [],
  );
}

/** The first breach of each prohibition in each scene. */
export function breachesAmong(
  project: Project,
  prohibitions: readonly Prohibition[],
  notify: Notify,
): Breach[] {
  const breaches = prohibitions.flatMap((prohibition) => {
    const found = breachesOf(project, prohibition);
    if (found.length <= MOST_SLIPS) return found;
    const scenes = listed(
      found.map(({ scene }) => scene.id),
      MOST_LISTED,
    );
    const message = `This line was read as “${meaningOf(prohibition)}”, which ${counted(found.length, 'scene')} go against (${scenes}). So many are not listed as problems: the line is out of date, or was misread.`;
    notify(noticeAt('WARNING', prohibition.canon.span, message));
    return [];
  });
  // "No guns and no gunpowder" is broken once by one sentence.
  const keyOf = ({ scene, reading, range }: Breach) =>
    [scene.id, reading.tokens[tokenIndexAt(reading, range.start)]?.sentence].join();
  return [...groupedBy(breaches, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

export function meaningOf({ text, until, since }: Prohibition): string {
  return `${text}${since ? ` after ${since.name}` : ''}${until ? ` until ${until.name}` : ''}`;
}

/** Sets the rule against enough of the passage to show who does what. */
export function describeBreach({ prohibition, reading, range }: Breach): string {
  const [first, last] = [tokenIndexAt(reading, range.start), tokenIndexAt(reading, range.end - 1)];
  const clause = { from: clauseAround(reading, first).from, to: clauseAround(reading, last).to };
  const goesOn = (at: number) => !isTagged(reading, at, 'PUNCT') || isWord(reading, at, '-');
  const start = skipping(first - 1, -1, (at) => at >= clause.from && goesOn(at)) + 1;
  const from = skipping(
    start,
    1,
    (at) =>
      at < first &&
      (isTagged(reading, at, 'CCONJ', 'SCONJ') || isWord(reading, at, 'who', 'which')),
  );
  const to = skipping(last + 1, 1, (at) => at < clause.to && goesOn(at));
  const words = textOf(reading, {
    from: first - from > QUOTED_REACH ? first : from,
    to: to - last > QUOTED_REACH ? last + 1 : to,
  });
  return `${meaningOf(prohibition)}, but this scene has “${words}”.`;
}

export function understoodFrom(prohibition: Prohibition): Understood {
  return { span: prohibition.canon.span, meaning: meaningOf(prohibition) };
}
