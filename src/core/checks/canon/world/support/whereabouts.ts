import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import { fromBook, personNamed, rangeOf, readingOf } from '../../../../prose';
import type { Deed } from '../../../../prose/claims/conduct/deeds';
import { positionsOfTerm, termFor, termIn } from '../../../../prose/claims/world/terms';
import { around, paragraphAround } from '../../../../prose/claims/world/tokens';
import { isCommonWord } from '../../../../prose/lexicon/dictionary';
import type { Reading } from '../../../../prose/reading';
import { bestOf } from '../../../../text/grouping';
import { folded } from '../../../../text/wording';
import type { Prohibition } from './prohibitions';
import { isSetAt, isSpokenOfIn, positionsOfThing } from './references';
import type { ReadScene } from './sightings';
import { type Thing, thingsOf } from './things';

/** How many tokens back an object may have been named, and still be the one in use. */
const OBJECT_REACH = 200;
const FAR_OFF = /\b(?:miles|kilometres|leagues|mainland|nearest|hours?)\b/i;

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
  const latest = placeLastNamed(project, reading, at);
  if (latest || !isPlain) return latest === place;
  // A book that is set mostly at home seldom says so.
  return isHomeOf(reading, place) || placeLeftOffAt(project, scene) === place.name;
}

function placeLastNamed(project: Project, reading: Reading, before = Infinity): Thing | undefined {
  const lastOf = (place: Thing) =>
    positionsOfThing(project, reading, place).findLast((at) => at < before) ?? -1;
  const places = thingsOf(project).filter(({ entry, kind }) => entry && kind === 'place');
  const latest = bestOf(places, lastOf);
  return latest && lastOf(latest) >= 0 ? latest : undefined;
}

/** The place that its chapter last named before a scene began. */
const placeLeftOffAt = fromBook((project, { chapter, order }: Scene): string | undefined =>
  project.scenes
    .filter((scene) => scene.chapter === chapter && scene.order < order)
    .flatMap((scene) => placeLastNamed(project, readingOf(project, scene))?.name ?? [])
    .at(-1),
);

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

/** The location, or canon's entry for it, says that it is on "the island". */
function isOn({ canon }: Project, location: string, noun: string): boolean {
  const entries = canon.world.places.filter(({ name }) =>
    folded(location).includes(folded(name).replace(/^the /, '')),
  );
  const texts = [
    location,
    ...entries.flatMap(({ name, lines }) => [name, ...lines.map(({ text }) => text)]),
  ];
  return texts.some((text) => folded(text).includes(noun) && !FAR_OFF.test(text));
}

/** The scene says where it is, and neither that nor its prose has any of these terms. */
function isAwayFrom(
  { scene: { location }, reading }: ReadScene,
  terms: readonly string[],
): boolean {
  const located = folded(location ?? '')
    .split(/\P{L}+/u)
    .map(termFor);
  return (
    !!location &&
    terms.every((term) => !located.includes(term) && positionsOfTerm(reading, term).length === 0)
  );
}

/** Whether a deed is at the place, or of the object, that a prohibition is about. */
export function isInScope(
  project: Project,
  read: ReadScene,
  { words }: Deed,
  { scope, act, exempt }: Prohibition,
): boolean {
  const { scene, reading } = read;
  if (exempt.length > 0 && !isAwayFrom(read, exempt)) return false;
  if (scope.kind === 'setting') {
    const { location = '' } = scene;
    return scope.noun && location
      ? isOn(project, location, scope.noun)
      : !isAway(project, location);
  }
  if (scope.kind === 'place') {
    const range = rangeOf(reading, words);
    // "The towpath" is where a scene is once it has been named; a town is often only spoken of.
    const isLocal = scope.name === scope.name.toLowerCase();
    if (!isLocal && isWhereMostIsSet(project, scope.name))
      return !isAway(project, scene.location ?? '');
    const { start } =
      reading.tokens[isLocal ? 0 : paragraphAround(reading, words.from).from] ?? range;
    const { end } = isLocal ? rangeOf(reading, around(reading, words.from)) : range;
    return (
      isSetAt(scene, scope.name) ||
      folded(reading.text.slice(start, end)).includes(folded(scope.name))
    );
  }
  if (scope.kind !== 'thing') return true;
  return scope.thing.kind === 'place'
    ? isAtThePlace(project, read, words.from, scope.thing, act.familiar)
    : isOfTheObject(project, read, words.from, scope.thing);
}
