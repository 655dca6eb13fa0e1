import { type Entry, linesOn } from '../../project/canon';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { characterOf, entriesIn, placesIn } from '../events/names';
import type { PlannedScene } from '../plan/plan';
import type { Line } from '../sheet/sheet';

export interface Place extends Line {
  /** Its entry in canon's glossary. */
  entry: Entry | undefined;
}

/** After this many scenes, somebody may have moved on without the outline's saying so. */
const STAYS_FOR = 8;

const WHERE_LABEL = /^(location|setting|place|where)$/i;

function statedPlace(project: Project, scene: PlannedScene): Place | undefined {
  const { places } = project.canon.world;
  const entryIn = (text: string) => entriesIn(places, text)[0]?.entry;
  const { draft, fields, part, events, title, span } = scene;
  if (draft?.location) {
    return {
      text: draft.location,
      source: 'draft',
      basis: draft.span,
      entry: entryIn(draft.location),
    };
  }
  const [own, shared] = [fields, part.fields].map((lines) => labelled(lines, WHERE_LABEL));
  const entry = own ? undefined : [...events, title].flatMap((text) => placesIn(project, text))[0];
  if (entry) return { text: entry.name, source: 'outline', basis: span, entry };
  const line = own ?? shared;
  if (line)
    return { text: line.text, source: 'outline', basis: line.span, entry: entryIn(line.text) };
  const [named] = entriesIn(places, title).filter(({ before }) => /^(the )?$/.test(before));
  return named && { text: named.entry.name, source: 'suggested', basis: span, entry: named.entry };
}

const guessAt = (entry: Entry | undefined): Place | undefined =>
  entry && { text: entry.name, source: 'suggested', basis: entry.span, entry };

/** The book's main setting, if canon begins its description with one place. */
function home({ canon: { world } }: Project): Place | undefined {
  const line = linesOn(world.lines, 'setting').find(({ label }) => !/geography/i.test(label));
  if (/(;| and) \p{Lu}/u.test(line?.text ?? '')) return undefined;
  const [first] = entriesIn(world.places, line?.text ?? '');
  if (first && /^(the )?$/.test(first.before)) return guessAt(first.entry);
  const [name] = /^\p{Lu}[\p{L}'’-]+( \p{Lu}[\p{L}'’-]+)*(?=,|$)/u.exec(line?.text ?? '') ?? [];
  return line && name && !/^The /.test(name)
    ? { text: name, source: 'suggested', basis: line.span, entry: undefined }
    : undefined;
}

/** Where canon says that somebody works or lives. */
function hauntOf(project: Project, name: string): Place | undefined {
  const [role] = linesOn(characterOf(project, name)?.lines ?? [], 'role');
  return guessAt(entriesIn(project.canon.world.places, role?.text.split(';')[0] ?? '')[0]?.entry);
}

/** Where a scene's events leave its people: on the road, or at a place that they have come to. */
function destination({ clauses }: PlannedScene, place: Place | undefined): Place | undefined {
  const move = clauses.findLast(({ kind }) => kind?.name === 'leave' || kind?.name === 'arrive');
  const [, from, to] = /\bleaves? (\p{Lu}.*?)(?: for (.+))?$/u.exec(move?.text ?? '') ?? [];
  if (place && from) {
    return {
      text: to ? `On the way to ${to}` : `On the way from ${from}`,
      source: 'suggested',
      entry: undefined,
    };
  }
  return place && /\b(arrives?|reach(es)?|returns?|lands?|moves?)\b/.test(move?.text ?? '')
    ? { ...place, source: 'suggested' }
    : undefined;
}

/** Where each scene is. People are at home, or where they last travelled to, unless the writer says. */
export function placesOf(
  project: Project,
  scenes: readonly { scene: PlannedScene; flashback: boolean }[],
): (Place | undefined)[] {
  const bases = new Map<string, { place: Place | undefined; until: number }>();
  const usual = home(project);
  return scenes.map(({ scene, flashback }, index) => {
    const stated = statedPlace(project, scene);
    if (flashback) return stated;
    const base = bases.get(scene.pov.name);
    const haunt =
      scene.chapter === scenes[0]?.scene.chapter ? hauntOf(project, scene.pov.name) : undefined;
    const resting = base ? (index <= base.until ? base.place : usual) : (haunt ?? usual);
    const moves = scene.clauses.some(
      ({ kind, text }) =>
        (kind?.name === 'arrive' || kind?.name === 'leave') &&
        !/\b(gives? up|resigns?|meets?|wakes?)\b/.test(text),
    );
    const place = destination(scene, stated);
    if (place || (moves && !usual && !base)) {
      // Those who set out together arrive together, though the scene may not list them all.
      const party = [...bases].flatMap(([name, other]) =>
        other === base && !base.place?.entry ? name : [],
      );
      const next = { place, until: index + STAYS_FOR };
      for (const name of [scene.pov.name, ...scene.company, ...party]) bases.set(name, next);
    }
    return stated ?? (moves ? undefined : resting);
  });
}
