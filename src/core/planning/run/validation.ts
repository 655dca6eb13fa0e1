import type { ZodType } from 'zod';
import { readFrontmatter } from '../../formats/frontmatter';
import { parseJson } from '../../formats/json';
import { SHEETS_FOLDER } from '../../formats/native';
import type { Project } from '../../project/project';
import { placeInId } from '../../project/scene-ids';
import { STATE_FILES } from '../../project/state';
import { groupedBy } from '../../text/grouping';
import { stemOf } from '../../text/paths';
import type { Folder } from '../../text/source';
import { counted, listed } from '../../text/wording';
import { canonName } from '../events/names';
import { blocksIn, valueIn } from '../sheet/blocks';
import { REQUIRED_KEYS, SECTIONS, sheetFile } from '../sheet/sheet';
import type { StagedScene } from '../staging/stage';
import { characterState } from './character-state';
import { stateIdOf } from './state-updates';
import { idOfEntry, storyState } from './story-state';

export interface Check {
  /** From 1 to 12. */
  number: number;
  name: string;
  passed: boolean;
  /** What is wrong, and the cure. */
  message?: string;
}

const SHOWN = 4;

/** With several viewpoints, one above this share leaves the others too little. */
const MOST_OF_ONE_VIEWPOINT = 0.85;
const ENOUGH_SCENES = 10;

function stateIn<Shape>(folder: Folder, path: string, schema: ZodType<Shape>): Shape | undefined {
  const file = folder.files.get(path);
  return file && schema.safeParse(parseJson(file).root?.value).data;
}

/** What the checks look at: the files themselves, not the plan that they were made from. */
function evidence(project: Project, folder: Folder, scenes: readonly StagedScene[]) {
  const story = stateIn(folder, STATE_FILES.story, storyState);
  const people = stateIn(folder, STATE_FILES.characters, characterState)?.characters;
  const paths = [...folder.files.keys()].filter((path) => path.startsWith(`${SHEETS_FOLDER}/`));
  return {
    project,
    scenes,
    story,
    paths,
    ids: paths.map(stemOf).filter(placeInId),
    indexed: story?.scene_index?.map(idOfEntry) ?? [],
    people:
      people &&
      new Map(Object.entries(people).map(([key, entry]) => [canonName(project, key), entry])),
    sheets: scenes.flatMap((scene) => {
      const file = folder.files.get(sheetFile(scene.id));
      if (!file) return [];
      return {
        scene,
        fields: readFrontmatter(file).fields,
        blocks: blocksIn(file.text, new Set()),
      };
    }),
  };
}

type Evidence = ReturnType<typeof evidence>;

/** A message if there are any culprits. */
const naming = (culprits: readonly string[], message: (names: string) => string) =>
  culprits.length > 0 ? message(listed(culprits, SHOWN)) : undefined;

const unreadable = (path: string) => `${path} could not be updated. Mend it and generate again.`;

function chainFaults({ sheets }: Evidence): string[] {
  return sheets.flatMap(({ scene, blocks }, index) => {
    const says = (field: string, expected: string) =>
      valueIn(blocks, 'field', field)?.includes(expected);
    const [previous, next] = [sheets[index - 1], sheets[index + 1]].map((sheet) => sheet?.scene.id);
    const holds = says('Follows', previous ?? 'Story opening') && says('Leads to', next ?? 'end');
    return holds ? [] : scene.id;
  });
}

function viewpointFault({ project, sheets, people }: Evidence): string | undefined {
  if (!people) return unreadable(STATE_FILES.characters);
  const names = sheets.map(({ fields }) => canonName(project, fields.get('pov')?.text ?? ''));
  const shares = [...groupedBy(names, (name) => name)];
  const strangers = shares.map(([name]) => name).filter((name) => name && !people.has(name));
  const isPlanned = (name: string) =>
    sheets.some(({ scene }) => scene.pov.name === name && scene.pov.source === 'suggested');
  const dominant = shares.filter(
    ([name, own]) =>
      shares.length > 1 &&
      names.length >= ENOUGH_SCENES &&
      own.length / names.length > MOST_OF_ONE_VIEWPOINT &&
      isPlanned(name),
  );
  return (
    naming(
      strangers,
      (who) =>
        `A viewpoint is not in the cast: ${who}. Add them to canon/characters.md, or correct the name.`,
    ) ??
    naming(
      dominant.map(([name]) => name),
      (who) => `${who} has nearly every scene. Share them out in Plan, under Point of view.`,
    )
  );
}

const CHECKS: Record<string, (evidence: Evidence) => string | undefined> = {
  'The sheets’ folder exists': ({ paths }) =>
    paths.length > 0 ? undefined : `${SHEETS_FOLDER} is missing. Generate again.`,

  'Every scene has a sheet': ({ scenes, ids }) => {
    const present = new Set(ids);
    const missing = scenes.map(({ id }) => id).filter((id) => !present.has(id));
    return naming(missing, (which) => `There is no sheet for ${which}. Generate again.`);
  },

  'There are as many sheets as scenes': ({ scenes, ids }) =>
    ids.length === scenes.length
      ? undefined
      : `There are ${counted(ids.length, 'sheet')} for ${counted(scenes.length, 'scene')}. Delete those whose scene is gone, or put the scene back in the outline.`,

  'Frontmatter is valid': ({ sheets }) =>
    naming(
      sheets
        .filter(
          ({ scene, fields }) =>
            REQUIRED_KEYS.some((key) => !fields.get(key)?.text) ||
            (!scene.draft && fields.get('status')?.text !== 'planned'),
        )
        .map(({ scene }) => scene.id),
      (which) =>
        `The frontmatter of ${which} needs ${listed(REQUIRED_KEYS)}, with “status: planned” until the scene is drafted. Mend it.`,
    ),

  'Scene ids follow the pattern, without gaps': ({ ids }) => {
    const places = new Set(ids.map((id) => JSON.stringify(placeInId(id))));
    const faulty = ids.filter((id) => {
      const { chapter = 0, number = 0 } = placeInId(id) ?? {};
      const follows = number === 1 || places.has(JSON.stringify({ chapter, number: number - 1 }));
      return !follows || !/^ch\d{2,}_s\d{2,}$/.test(id);
    });
    return naming(
      faulty,
      (which) =>
        `Out of sequence, or not named like ch01_s01: ${which}. Renumber the scene, or add the one before it.`,
    );
  },

  'Each sheet has its six sections': ({ sheets }) =>
    naming(
      sheets
        .filter(({ blocks }) =>
          Object.keys(SECTIONS).some((name) => valueIn(blocks, 'section', name) === undefined),
        )
        .map(({ scene }) => scene.id),
      (which) =>
        `A section is missing from ${which}. Put its heading back, or delete the sheet and generate again.`,
    ),

  'The scene index lists every scene': ({ story, indexed, scenes }) => {
    if (!story) return unreadable(STATE_FILES.story);
    const known = new Set(indexed);
    const missing = scenes.map(stateIdOf).filter((id) => !known.has(id));
    return naming(missing, (which) => `scene_index lacks ${which}. Generate again.`);
  },

  'The beat plan is marked complete': ({ story }) =>
    story?.progress?.beat_plan === 'complete' ? undefined : unreadable(STATE_FILES.story),

  'Characters’ appearances are tracked': ({ people, scenes }) => {
    if (!people) return unreadable(STATE_FILES.characters);
    const names = [...new Set(scenes.flatMap(({ present }) => present))];
    const untracked = names.filter(
      (name) => people.has(name) && !people.get(name)?.last_appearance,
    );
    return naming(untracked, (who) => `No last appearance is recorded for ${who}. Generate again.`);
  },

  'Ids agree across the files': ({ story, indexed, sheets, scenes }) => {
    if (!story) return unreadable(STATE_FILES.story);
    const expected = scenes.map(stateIdOf);
    const mislabelled = sheets.filter(({ scene, fields }) => fields.get('id')?.text !== scene.id);
    return (
      naming(
        mislabelled.map(({ scene }) => scene.id),
        (which) => `The id in the frontmatter of ${which} is not its file’s name. Make them agree.`,
      ) ??
      naming(
        indexed.filter((id, index) => id !== expected[index]),
        (which) =>
          `scene_index in ${STATE_FILES.story} has more than the plan: ${which}. It was kept because it holds notes of yours; remove it if the scene is gone.`,
      )
    );
  },

  'Viewpoints are in the cast, and fairly shared': viewpointFault,

  'Each scene leads to the next': (evidence) =>
    naming(
      chainFaults(evidence),
      (which) =>
        `“Follows” or “Leads to” in ${which} does not name the neighbouring scene. Correct the line, or take the new one in Plan, under Review.`,
    ),
};

/** The twelve checks, on the folder as a run leaves it. */
export function checksOn(
  project: Project,
  folder: Folder,
  scenes: readonly StagedScene[],
): Check[] {
  const seen = evidence(project, folder, scenes);
  return Object.entries(CHECKS).map(([name, faultIn], index) => {
    const message = faultIn(seen);
    return { number: index + 1, name, passed: message === undefined, message };
  });
}
