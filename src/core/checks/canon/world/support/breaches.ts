import type { Understood } from '../../../../coverage/understood';
import type { Project } from '../../../../project/project';
import { mentionsIn, stancesAt, sure, tokenIndexAt, whoIs } from '../../../../prose';
import { type Deed, deedsIn } from '../../../../prose/claims/world/deeds';
import { termAt, termIn } from '../../../../prose/claims/world/terms';
import { around, paragraphAround } from '../../../../prose/claims/world/tokens';
import { cue } from '../../../../prose/claims/world/vocabulary';
import { groupedBy } from '../../../../text/grouping';
import { noticeAt, type Notify } from '../../../../text/source';
import { counted, folded, listed } from '../../../../text/wording';
import { holdsIn, type Prohibition } from './prohibitions';
import { isSetAt, isSpokenOfIn, positionsOfThing } from './references';
import { plainScenes, type ReadScene, type Sighting } from './sightings';
import { thingsOf } from './things';

export interface Breach extends Sighting {
  prohibition: Prohibition;
  /** Who does it, if that is somebody in canon. */
  person: string | undefined;
}

/** How many tokens back an object may have been named, and still be the one in use. */
const OBJECT_REACH = 200;

/** Without a `location`, a scene is taken to be at the only place of canon's that it names. */
function isAtPlace(
  project: Project,
  { scene, reading }: ReadScene,
  deed: Deed,
  { scope }: Prohibition,
): boolean {
  const paragraph = paragraphAround(reading, deed.words.from);
  if (scope.kind === 'place') {
    const { start } = reading.tokens[paragraph.from] ?? deed.range;
    return (
      isSetAt(scene, scope.name) ||
      folded(reading.text.slice(start, deed.range.end)).includes(folded(scope.name))
    );
  }
  if (scope.kind !== 'thing') return true;
  const { thing } = scope;
  if (
    isSpokenOfIn(
      project,
      reading,
      thing.kind === 'place' && !scene.location ? paragraph : around(reading, deed.words.from),
      thing,
    )
  )
    return true;
  if (isSetAt(scene, thing.name)) return true;
  if (thing.kind === 'place' && scene.location) return false;
  const rivals = thingsOf(project).filter((other) => other.entry && other.kind === thing.kind);
  const named = rivals.filter((other) => positionsOfThing(project, reading, other).length > 0);
  const isOnlyOne = named
    .filter(
      (other) =>
        thing.kind === 'place' ||
        other === thing ||
        [...other.nouns].some((noun) => thing.nouns.has(noun)),
    )
    .every((other) => other === thing);
  const lead = { from: Math.max(0, deed.words.from - OBJECT_REACH), to: paragraph.to };
  return (
    isOnlyOne &&
    named.includes(thing) &&
    (thing.kind === 'place' || isSpokenOfIn(project, reading, lead, thing))
  );
}

function isBound(project: Project, read: ReadScene, deed: Deed, prohibition: Prohibition): boolean {
  const { scope, kind } = prohibition;
  if (scope.kind === 'people') return scope.names.includes(sure(deed.subject)?.name ?? '');
  if (scope.kind !== 'noun')
    return (
      isAtPlace(project, read, deed, prohibition) &&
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
  const present = mentionsIn(reading, sentence).map((mention) => sure(whoIs(mention))?.name);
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
    if (found.length <= MOST_SLIPS) return found;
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
