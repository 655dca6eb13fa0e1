import { maskMarkup } from '../formats/markdown/mask';
import type { CanonLine, Entry } from '../project/canon';
import { characterNamed } from '../project/lookup';
import type { Project } from '../project/project';
import { isInEnglish, type Scene } from '../project/scene';
import { styleChoices } from '../style/choices';
import { memoised } from '../text/memo';
import type { Folder } from '../text/source';
import { expectedIn } from './expected';
import { readPassage } from './passage/passage';
import type { Passage, Person, Reading } from './reading';
import { nameUsagesIn } from './who/name-usage';
import { parseName } from './who/names';
import { drawUpRoster, personCalled, type Roster } from './who/roster';
import type { Frame } from './who/voice';
import { readPeople } from './who/who-is-meant';

/** A text as read so far. Its readings are kept by everything else that they depend on. */
interface Shelved {
  passage: Passage;
  /** By frame. */
  readings: Map<string, { edition: symbol; names: string; roster: string; reading: Reading }>;
}

type Shelf = Map<string, Shelved>;

/** The texts of the folder's latest revision, and of the one before. */
let shelves: readonly [Shelf, Shelf] = [new Map(), new Map()];

/** Each revision takes over the texts that it still has, so old drafts are let go. */
const shelfOf = memoised<Folder, Shelf>(() => {
  shelves = [new Map(), shelves[0]];
  return shelves[0];
});

function shelved(project: Project, text: string): Shelved {
  const shelf = shelfOf(project.folder);
  const entry = shelf.get(text) ??
    shelves[0].get(text) ??
    shelves[1].get(text) ?? { passage: readPassage(text), readings: new Map() };
  shelf.set(text, entry);
  return entry;
}

/** Prose in another language is left unread: English rules would only misread it. */
const proseOf = (scene: Scene) => (isInEnglish(scene) ? scene.prose : '');

/** A text's tokens, sentences and quotations, without the cost of finding who is meant. */
export function passageOf(project: Project, text: string): Passage {
  return shelved(project, text).passage;
}

function typedAt({ folder }: Project, { span }: Pick<CanonLine, 'span'>): string {
  return maskMarkup(folder.files.get(span.file)?.text.slice(span.start, span.end) ?? '');
}

function drawUpFor(project: Project): Roster {
  const { characters, relationships, castLines, world } = project.canon;
  const { merged, kinds = [] } = styleChoices.read(project.settings);
  const listedAs = (isPerson: boolean) =>
    kinds.flatMap(({ name, kind }) =>
      kind !== 'name' && (kind === 'person') === isPerson ? name : [],
    );
  return drawUpRoster({
    merged,
    characters,
    relationships,
    castLines,
    otherNames: [...world.places, ...world.objects, ...world.terms]
      .flatMap(({ name, aliases }) => [name, ...aliases])
      .concat(listedAs(false)),
    personNames: [...new Set(project.scenes.flatMap(({ pov }) => pov ?? [])), ...listedAs(true)],
    scenes: project.scenes.map((scene) => passageOf(project, proseOf(scene))),
    passageOf: (text) => passageOf(project, text),
    passageOfLine: (line) => passageOf(project, typedAt(project, line)),
  });
}

interface Drawn {
  roster: Roster;
  /** Shared by successive rosters that give the same answers, as most do from save to save. */
  edition: symbol;
}

const drawn = new WeakMap<Folder, Drawn>();
let latest: Drawn | undefined;

/** Kept by folder, as a project is made anew once its dates have been worked out. */
function drawnFor(project: Project): Drawn {
  const known = drawn.get(project.folder);
  if (known) return known;
  const roster = drawUpFor(project);
  latest = { roster, edition: latest?.roster.agreesWith(roster) ? latest.edition : Symbol() };
  drawn.set(project.folder, latest);
  return latest;
}

export function rosterOf(project: Project): Roster {
  return drawnFor(project).roster;
}

/** The same for as long as the people of the book, and whom each name means, stay the same. */
export function editionOf(project: Project): symbol {
  return drawnFor(project).edition;
}

/** The person of an entry in the cast. */
export function personOf(project: Project, { name }: Pick<Entry, 'name'>): Person {
  return rosterOf(project).cast.get(name) ?? personCalled(name, undefined);
}

/** The one person, in canon or in the prose, whom a name in the writer's notes means. */
export function personNamed(project: Project, name: string | undefined): Person | undefined {
  if (!name) return undefined;
  const links = rosterOf(project).named(parseName(name));
  if (links.length === 1 && links[0]?.person.inCanon) return links[0].person;
  const character = characterNamed(project.canon.characters, name);
  return character
    ? personOf(project, character)
    : links.length === 1
      ? links[0]?.person
      : undefined;
}

const identity = (person: Person | undefined) =>
  person ? `${person.name}|${person.sex}|${person.inCanon}` : '';

/** Only the names that a text uses can change how it reads. */
function namesKey(passage: Passage, roster: Roster): string {
  return nameUsagesIn(passage)
    .map(({ name }) =>
      roster.named(name).map(({ person, confidence }) => identity(person) + confidence),
    )
    .join(';');
}

function read(project: Project, text: string, frame: Frame): Reading {
  const { passage, readings } = shelved(project, text);
  const { roster, edition } = drawnFor(project);
  const key = `${identity(frame.viewpoint)}/${identity(frame.usualNarrator)}/${identity(frame.entry)}/${frame.expected?.map(identity).join() ?? ''}`;
  const kept = readings.get(key);
  if (kept?.edition === edition) return kept.reading;
  const names = namesKey(passage, roster);
  const holds = kept?.names === names && kept.roster === roster.fingerprint;
  const reading = holds ? kept.reading : readPeople(passage, roster, frame);
  readings.set(key, { edition, names, roster: roster.fingerprint, reading });
  return reading;
}

const usualNarrator = memoised((project: Project) => {
  const [lead, another] = project.canon.characters.filter(({ rank }) => rank === 'protagonist');
  const viewpoints = new Set(project.scenes.flatMap(({ pov }) => pov ?? []));
  if (viewpoints.size > 0)
    return viewpoints.size === 1 ? personNamed(project, [...viewpoints][0]) : undefined;
  return lead && !another ? personOf(project, lead) : undefined;
});

function frameOf(project: Project, pov: string | undefined): Frame {
  if (!pov) return { usualNarrator: usualNarrator(project) };
  return { viewpoint: personNamed(project, pov) ?? personCalled(pov, undefined) };
}

const sceneReadings = memoised((project: Project) => {
  const frames = new Map<string | undefined, Frame>();
  for (const pov of new Set(project.storyScenes.map((scene) => scene.pov)))
    frames.set(pov, frameOf(project, pov));
  const readings = new Map<Scene, Reading>();
  return (scene: Scene) => {
    let reading = readings.get(scene);
    if (!reading) {
      const frame = frames.get(scene.pov) ?? frameOf(project, scene.pov);
      const expected = expectedIn(project, scene, rosterOf(project));
      reading = read(project, proseOf(scene), expected.length > 0 ? { ...frame, expected } : frame);
      readings.set(scene, reading);
    }
    return reading;
  };
});

/**
 * A scene's prose, read; offsets count from `scene.body`. It is the same object from one project to
 * the next, for as long as its text, its viewpoint and the people in it stay the same.
 */
export function readingOf(project: Project, scene: Scene): Reading {
  return sceneReadings(project)(scene);
}

/** Any text of the writer's notes. A bare "she", or a dropped subject, is `about`. */
export function readingOfText(
  project: Project,
  text: string,
  about?: Pick<Entry, 'name'>,
): Reading {
  return read(project, text, { entry: about && rosterOf(project).cast.get(about.name) });
}

/** A line of canon or of the outline; offsets count from `line.span`. */
export function readingOfLine(
  project: Project,
  line: Pick<CanonLine, 'span'>,
  about?: Pick<Entry, 'name'>,
): Reading {
  return readingOfText(project, typedAt(project, line), about);
}
