import type { Understood } from '../../../../coverage/understood';
import type { Project } from '../../../../project/project';
import {
  mentionsIn,
  personNamed,
  quotationAt,
  rangeOf,
  stancesAt,
  sure,
  tokenIndexAt,
  whoIs,
} from '../../../../prose';
import { type Deed, deedsIn } from '../../../../prose/claims/conduct/deeds';
import { positionsOfNotion } from '../../../../prose/claims/conduct/facts';
import { termAt, termFor, termIn } from '../../../../prose/claims/world/terms';
import { around, isWord, paragraphAround } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/conduct/cues';
import { isCommonWord } from '../../../../prose/lexicon/dictionary';
import type { Reading } from '../../../../prose/reading';
import { bestOf, groupedBy } from '../../../../text/grouping';
import { noticeAt, type Notify } from '../../../../text/source';
import { counted, folded, listed } from '../../../../text/wording';
import { isDiscursive } from './notes';
import { holdsIn, type Prohibition } from './prohibitions';
import { isSetAt, isSpokenOfIn, positionsOfThing } from './references';
import { plainScenes, type ReadScene, type Sighting } from './sightings';
import { type Thing, thingsOf } from './things';

export interface Breach extends Sighting {
  prohibition: Prohibition;
  /** Who does it, if that is somebody in canon. */
  person: string | undefined;
}

/** How many tokens back an object may have been named, and still be the one in use. */
const OBJECT_REACH = 200;
/** "Kissed her", "danced with Tom". */
const PARTNER_REACH = 3;
const MEANS_REACH = 20;

const FAR_OFF = /\b(?:miles|kilometres|leagues|mainland|nearest|hours?)\b/i;
/** How sure it must be who does it. The more often a book has the act, the more chances to be wrong. */
const CONFIDENCE = { rare: 0.5, common: 0.8, spoken: 0.9 };
const MOST_IF_RARE = 5;
const MOST_MENTIONS = 7;

/** Without a `location`, a scene is taken to be at the place of canon's that it last named. */
function isAtThePlace(
  project: Project,
  { scene, reading }: ReadScene,
  at: number,
  place: Thing,
  isPlain: boolean,
): boolean {
  if (isSetAt(scene, place.name) || isSpokenOfIn(project, reading, around(reading, at), place))
    return true;
  // "The cells at Rye" are those of Rye police station.
  const [proper = ''] = place.name.split(' ');
  const isBeside =
    !isCommonWord(folded(proper)) &&
    termIn(reading, { from: at, to: at + 4 }, termFor(folded(proper))) !== undefined;
  if (isBeside) return true;
  if (scene.location)
    return isPlain && isMainSetting(project, place) && !isAway(project, scene.location);
  const latest = bestOf(
    thingsOf(project).filter(({ entry, kind }) => entry && kind === 'place'),
    (other) =>
      positionsOfThing(project, reading, other).findLast((position) => position < at) ?? -1,
  );
  const isAnyNamed =
    latest && positionsOfThing(project, reading, latest).some((position) => position < at);
  // A book that is set mostly at home seldom says so.
  return isAnyNamed ? latest === place : isPlain && isHomeOf(reading, place);
}

/** The place that canon gives as the setting takes in every scene that is not away from it. */
function isMainSetting({ canon: { world } }: Project, { name, entry }: Thing): boolean {
  const setting = world.lines.find(({ topic }) => topic === 'setting') ?? world.lines[0];
  return world.places[0] === entry && folded(setting?.text ?? '').includes(folded(name));
}

function isWhereMostIsSet({ storyScenes }: Project, name: string): boolean {
  return 3 * storyScenes.filter((scene) => isSetAt(scene, name)).length > storyScenes.length;
}

/** "The Varn farm" is where Odile Varn lives. */
function isHomeOf({ viewpoint }: Reading, { qualifiers, owners }: Thing): boolean {
  const name = viewpoint?.name ?? '';
  return owners.has(name) || name.split(' ').some((part) => qualifiers.has(termFor(folded(part))));
}

/** The object was named lately, and nothing else of its sort is in the scene. */
function isOfTheObject(
  project: Project,
  { scene, reading }: ReadScene,
  at: number,
  thing: Thing,
): boolean {
  if (isSetAt(scene, thing.name) || isSpokenOfIn(project, reading, around(reading, at), thing))
    return true;
  const hasRival = thingsOf(project).some(
    (other) =>
      other !== thing &&
      other.entry &&
      [...other.nouns].some((noun) => thing.nouns.has(noun)) &&
      positionsOfThing(project, reading, other).length > 0,
  );
  const lead = { from: Math.max(0, at - OBJECT_REACH), to: paragraphAround(reading, at).to };
  return !hasRival && isSpokenOfIn(project, reading, lead, thing);
}

/** A location with a name that is neither the setting's, a person's nor that of a place close by. */
function isAway(project: Project, location: string): boolean {
  const { lines, places } = project.canon.world;
  const place = places.find(({ name }) =>
    folded(location).includes(folded(name).replace(/^the /, '')),
  );
  if (place) return place.lines.some(({ text }) => FAR_OFF.test(text));
  const home = folded(lines.find(({ topic }) => topic === 'setting')?.text ?? lines[0]?.text ?? '');
  const names = (location.match(/\p{Lu}\p{L}+/gu) ?? []).filter(
    (name) => !isCommonWord(folded(name)) && !personNamed(project, name),
  );
  return names.length > 0 && !names.some((name) => home.includes(folded(name)));
}

function isInScope(
  project: Project,
  read: ReadScene,
  { words }: Deed,
  { scope, act }: Prohibition,
): boolean {
  const { scene, reading } = read;
  if (scope.kind === 'setting') return !isAway(project, scene.location ?? '');
  if (scope.kind === 'place') {
    const range = rangeOf(reading, words);
    // "The towpath" is where a scene is once it has been named; a town is often only spoken of.
    const isLocal = scope.name === scope.name.toLowerCase();
    if (!isLocal && isWhereMostIsSet(project, scope.name))
      return !isAway(project, scene.location ?? '');
    const { start } =
      reading.tokens[isLocal ? 0 : paragraphAround(reading, words.from).from] ?? range;
    return (
      isSetAt(scene, scope.name) ||
      folded(reading.text.slice(start, range.end)).includes(folded(scope.name))
    );
  }
  if (scope.kind !== 'thing') return true;
  return scope.thing.kind === 'place'
    ? isAtThePlace(project, read, words.from, scope.thing, act.familiar)
    : isOfTheObject(project, read, words.from, scope.thing);
}

function isBound(
  project: Project,
  read: ReadScene,
  deed: Deed,
  prohibition: Prohibition,
  isRare: boolean,
): boolean {
  const { scope, kind, home } = prohibition;
  const { sign, words, passive } = deed;
  if (kind === 'presence')
    return (
      sign.role !== 'spoken' && sign.role !== 'liked' && isInScope(project, read, deed, prohibition)
    );
  if (sign.role === 'thing' && !sign.predicate) return false;
  if (scope.kind === 'people') {
    const [doer] = deed.doers();
    const least = CONFIDENCE[sign.role === 'spoken' ? 'spoken' : isRare ? 'rare' : 'common'];
    return !passive && !!doer && doer.confidence >= least && scope.names.includes(doer.person.name);
  }
  const agent = deed.agent();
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

/** The narration says that it happens, and within the time that the ban covers. */
function isAsserted(reading: Reading, { words, sign }: Deed, prohibition: Prohibition): boolean {
  const { kind, acquired, since, home } = prohibition;
  if (sign.role === 'spoken') return true;
  if (quotationAt(reading, words.from)) return false;
  const sentence = around(reading, words.from);
  const stances = [...stancesAt(reading, words.from), ...stancesAt(reading, words.to - 1)];
  const isLifelong = kind === 'act' && !acquired && !since && home !== 'embargo';
  const isAble =
    isWord(reading, words.from - 1, 'could') && !cue.supposing.firstIn(reading, sentence);
  return stances.every((stance) => {
    if (stance === 'earlier')
      return !cue.remote.firstIn(reading, sentence) && (isLifelong || !since);
    if (stance === 'condition') return isAble && isLifelong;
    return stance === 'habit' || (stance === 'negation' && sign.denied);
  });
}

function isShown(reading: Reading, deed: Deed, prohibition: Prohibition): boolean {
  const { context, people, kind } = prohibition;
  const { from, to } = deed.words;
  const sentence = around(reading, from);
  if (!context.every((term) => termIn(reading, sentence, term) !== undefined)) return false;
  if (cue.deliberate.firstIn(reading, sentence)) return false;
  const isNotHere = () =>
    cue.elsewhere.firstIn(reading, sentence) ??
    cue.defunct.firstIn(reading, around(reading, from, 8));
  if (kind === 'presence' && isNotHere()) return false;
  if (people.length > 0) {
    const parties = mentionsIn(reading, { from: to, to: to + PARTNER_REACH }).filter(
      ({ possessive }) => !possessive,
    );
    const present = [deed.doers()[0], ...parties.map(whoIs)].map((link) => sure(link)?.name);
    if (!people.every((name) => present.includes(name))) return false;
  }
  return isAsserted(reading, deed, prohibition);
}

function breachesOf(project: Project, prohibition: Prohibition): Breach[] {
  const { signs, familiar } = prohibition.act;
  const shown = plainScenes(project).map(({ reading }) => deedsIn(reading, signs));
  // The book is full of water, so "there is no water" is said of somewhere that we cannot tell.
  const mentions = () =>
    plainScenes(project).flatMap(({ reading }) => signs.flatMap(({ head }) => head.allIn(reading)));
  if (prohibition.kind === 'presence' && !familiar && mentions().length > MOST_MENTIONS) return [];
  const isRare = shown.flat().filter(({ sign }) => sign.role !== 'thing').length <= MOST_IF_RARE;
  return plainScenes(project).flatMap((read, index) => {
    if (!holdsIn(prohibition, read.scene)) return [];
    const deeds = (shown[index] ?? []).filter(
      (each) =>
        isBound(project, read, each, prohibition, isRare) &&
        isShown(read.reading, each, prohibition),
    );
    // A thing that should not be there is marked by its name.
    const deed = deeds.find(({ sign }) => sign.role === 'thing') ?? deeds[0];
    if (!deed) return [];
    const [doer] = deed.doers();
    const person = prohibition.scope.kind === 'people' ? doer?.person : sure(doer);
    const range = rangeOf(read.reading, deed.words);
    return { ...read, range, prohibition, person: person?.inCanon ? person.name : undefined };
  });
}

/** In more scenes than this, it is likelier that we misread the line than that the writer forgot it. */
const MOST_SLIPS = 4;

/** The first breach of each prohibition in each scene. */
export function breachesAmong(
  project: Project,
  prohibitions: readonly Prohibition[],
  notify: Notify,
): Breach[] {
  const breaches = prohibitions.flatMap((prohibition) => {
    const found = breachesOf(project, prohibition);
    const isSure = prohibition.act.familiar && !isDiscursive(project);
    if (found.length <= (isSure ? MOST_SLIPS : MOST_SLIPS / 2)) return found;
    const scenes = listed(
      found.map(({ scene }) => scene.id),
      MOST_SLIPS + 1,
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

export function meaningOf({ text, until, since, context, people }: Prohibition): string {
  const narrowed = context.length + people.length > 0 ? ' in the way described' : '';
  return `${text}${narrowed}${since ? ` after ${since.name}` : ''}${until ? ` until ${until.name}` : ''}`;
}

export function understoodFrom(prohibition: Prohibition): Understood {
  return { span: prohibition.canon.span, meaning: meaningOf(prohibition) };
}
