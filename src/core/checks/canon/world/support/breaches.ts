import type { Understood } from '../../../../coverage/understood';
import type { Project } from '../../../../project/project';
import { mentionsIn, stancesAt, sure, tokenIndexAt, whoIs } from '../../../../prose';
import { type Deed, deedsIn } from '../../../../prose/claims/conduct/deeds';
import { termAt, termFor, termIn } from '../../../../prose/claims/world/terms';
import { around, paragraphAround } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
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
  if (scene.location) return false;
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

function isInScope(
  project: Project,
  read: ReadScene,
  { words, range }: Deed,
  { scope, act }: Prohibition,
): boolean {
  const { scene, reading } = read;
  if (scope.kind === 'place') {
    const { start } = reading.tokens[paragraphAround(reading, words.from).from] ?? range;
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

function isBound(project: Project, read: ReadScene, deed: Deed, prohibition: Prohibition): boolean {
  const { scope, kind } = prohibition;
  if (scope.kind === 'people') return scope.names.includes(sure(deed.subject)?.name ?? '');
  if (scope.kind !== 'noun')
    return (
      isInScope(project, read, deed, prohibition) &&
      (kind === 'presence' || deed.agent !== undefined)
    );
  // "The bell rang", "they rang the bell".
  const object = termIn(read.reading, { from: deed.words.to, to: deed.words.to + 4 }, scope.term);
  const isAgent = deed.agent !== undefined && termAt(read.reading, deed.agent) === scope.term;
  return isAgent || (prohibition.home === 'embargo' && object !== undefined);
}

function isShown(
  { reading }: ReadScene,
  deed: Deed,
  { context, people, home }: Prohibition,
): boolean {
  const { from, to } = deed.words;
  if (deed.speech || deed.mood !== 'asserted') return false;
  const stances = [...stancesAt(reading, from), ...stancesAt(reading, to - 1)];
  const isPast = stances.includes('earlier') && home !== 'world';
  if (isPast || stances.some((stance) => stance !== 'habit' && stance !== 'earlier')) return false;
  const sentence = around(reading, from);
  if (cue.deliberate.firstIn(reading, sentence)) return false;
  const parties = mentionsIn(reading, { from: to, to: to + PARTNER_REACH }).filter(
    ({ possessive }) => !possessive,
  );
  const present = [deed.subject, ...parties.map(whoIs)].map((link) => sure(link)?.name);
  if (!people.every((name) => present.includes(name))) return false;
  return context.every((term) => termIn(reading, sentence, term) !== undefined);
}

function breachesOf(project: Project, prohibition: Prohibition): Breach[] {
  const { act, scope } = prohibition;
  return plainScenes(project).flatMap((read) => {
    if (!holdsIn(prohibition, read.scene)) return [];
    const deed = deedsIn(read.reading, act.signs, scope.kind === 'noun')
      .sort((a, b) => a.words.from - b.words.from)
      .find(
        (each) => isShown(read, each, prohibition) && isBound(project, read, each, prohibition),
      );
    const person = sure(deed?.subject);
    return deed
      ? {
          ...read,
          range: deed.range,
          prohibition,
          person: person?.inCanon ? person.name : undefined,
        }
      : [];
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
    if (found.length <= (isDiscursive(project) ? MOST_SLIPS / 2 : MOST_SLIPS)) return found;
    const scenes = listed(
      found.map(({ scene }) => scene.id),
      MOST_SLIPS + 1,
    );
    const message = `This line was read as “${meaningOf(prohibition)}”, which ${counted(found.length, 'scene')} go against (${scenes}). So many are not listed as problems: the line is out of date, or was misread.`;
    notify(noticeAt('WARNING', prohibition.canon.span, message));
    return [];
  });
  // "No guns and no gunpowder" is broken once by one sentence.
  const keyOf = ({ scene, reading, range, prohibition }: Breach) =>
    [
      scene.id,
      prohibition.canon.quote,
      reading.tokens[tokenIndexAt(reading, range.start)]?.sentence,
    ].join();
  return [...groupedBy(breaches, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

export function meaningOf({ text, until, since, context, people }: Prohibition): string {
  const narrowed = context.length + people.length > 0 ? ' in the way described' : '';
  return `${text}${narrowed}${since ? ` after ${since.name}` : ''}${until ? ` until ${until.name}` : ''}`;
}

export function understoodFrom(prohibition: Prohibition): Understood {
  return { span: prohibition.canon.span, meaning: meaningOf(prohibition) };
}
