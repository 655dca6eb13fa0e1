import { Refusal } from '../../edits/change-set';
import type { Outline } from '../../project/outline';
import type { Project } from '../../project/project';
import type { Choices, SceneChoice } from '../choices';
import { clausesOf } from '../events/clauses';
import { sentencesOf, stopped } from '../events/sentences';
import { planRecord, type PlanRecord, marksOf } from '../record';
import { blocksIn, markOf, valueOf } from '../sheet/blocks';
import { sheetFile } from '../sheet/sheet';
import type { Card, PlanChapter } from './card';
import { numbered, withDrafts } from './drafts';
import { outlinedOf, withKeys } from './identity';
import { bareChapter, outlineCards } from './outline-cards';
import { type ExistingSheet, interpretScenes, type ReadScene } from './read-scene';
import { reshaped, type Wording } from './reshape';
import { titleOf } from './split';
import { type ViewpointRules, viewpointRules } from './viewpoint-rules';
import { type SceneViewpoint, viewpointsFor } from './viewpoints';

export interface PlannedScene extends ReadScene {
  pov: SceneViewpoint;
}

export interface Plan {
  chapters: readonly PlanChapter[];
  /** In reading order. */
  scenes: readonly PlannedScene[];
  rules: ViewpointRules;
  /** What to remember once it is accepted, apart from its sheets. */
  accepted: Omit<PlanRecord, 'sheets' | 'notes'>;
}

export const OUTLINE_FILE = 'beats/outline.md';

/** There is no outline, or nothing in it: the writer can be offered a start. */
export class NothingToPlan extends Refusal {}

export function wordingFor(project: Project): Wording {
  return {
    titleOf: (events) => titleOf(project, events),
    piecesOf: ({ events }) =>
      events.length === 1
        ? clausesOf(project, events.join('')).map(({ text }) => stopped(text))
        : events,
  };
}

function withChoice(project: Project, card: Card, choice: SceneChoice = {}): Card {
  const events = choice.summary === undefined ? card.events : sentencesOf(project, choice.summary);
  const title = [choice.title?.trim(), card.title].find(Boolean) ?? titleOf(project, events);
  return { ...card, events, title };
}

/** Finds each scene's sheet: where the last run left it or, if that made none, under its own id. */
function sheetFinder(project: Project, record: PlanRecord) {
  const ids = new Map(Object.entries(record.sheets).map(([id, { key }]) => [key, id]));
  return (card: Card, ownId = ''): ExistingSheet | undefined => {
    const id = ids.get(card.key) ?? (record.sheets[ownId] ? '' : ownId);
    const file = project.folder.files.get(sheetFile(id));
    const marks = marksOf(record, id);
    return file && { id, marks, blocks: blocksIn(file.text, marks) };
  };
}

/** What the writer has typed for a key of a sheet's frontmatter. */
export function typedIn(sheet: ExistingSheet | undefined, key: string): string | undefined {
  const block = sheet?.blocks.find(({ kind, name }) => kind === 'key' && name === key);
  const value = block && !sheet?.marks.has(markOf(block)) ? valueOf(block) : '';
  return value === '' ? undefined : value;
}

function outlineOf(project: Project) {
  if (project.outline) return project.outline;
  if (project.folder.unread.has(OUTLINE_FILE)) {
    throw new Refusal(
      `${OUTLINE_FILE} could not be read, so there is nothing to plan from. Check the file’s permissions.`,
    );
  }
  throw new NothingToPlan(
    `Beat sheets need an outline, and ${OUTLINE_FILE} is missing. Write one, or open Plan in the app and choose “Start an outline”.`,
  );
}

/** A new novel's template has a chapter's heading, with nothing in it and nothing drafted. */
function isUnfilled({ scenes, diaryPlan }: Project, { chapters, acts }: Outline): boolean {
  const isBlank = (chapter: Outline['chapters'][number]) =>
    !chapter.title && chapter.events.length + chapter.fields.length + chapter.scenes.length === 0;
  return (
    scenes.length + diaryPlan.length === 0 &&
    chapters.length === 1 &&
    chapters.every(isBlank) &&
    acts.every(({ events }) => events.length === 0)
  );
}

/** The book's scenes, from its outline, its drafts and the writer's choices. */
export function planOf(project: Project, choices: Choices): Plan {
  const outline = outlineOf(project);
  const record = planRecord.read(project.settings);
  const { chapters, cards: unkeyed } = outlineCards(project, outline, record);
  if (unkeyed.length === 0 || isUnfilled(project, outline)) {
    throw new NothingToPlan(
      `${outline.file} has no chapters and no key events, so there is nothing to plan. Add a heading such as “### Chapter 1: Title” with a bullet for each thing that happens.`,
    );
  }
  const outlined = withKeys(unkeyed, record);
  const wording = wordingFor(project);
  const reshapedBy = (cards: Card[], changes: Choices['reshapings']) =>
    changes.reduce((so, change) => reshaped(so, change, wording), cards);
  const drafted = withDrafts(project, reshapedBy(outlined, record.reshapings), record);
  const shaped = reshapedBy(drafted, choices.reshapings);

  const chosen = new Map<string, SceneChoice>(
    shaped.map(({ key }) => [key, { ...record.scenes[key], ...choices.scenes[key] }]),
  );
  const parts = new Map(chapters.map((chapter) => [chapter.number, chapter]));
  const firstIds = new Map(numbered(drafted).map(({ key, id }) => [key, id]));
  const sheetOf = sheetFinder(project, record);
  const indexed = new Map(project.state.sceneIndex.map(({ id, pov }) => [id, pov]));
  const cards = numbered(shaped.map((card) => withChoice(project, card, chosen.get(card.key)))).map(
    (card) => {
      const part = parts.get(card.chapter) ?? bareChapter(card.chapter, card.draft?.chapterTitle);
      parts.set(card.chapter, part);
      const formerId = firstIds.get(card.key);
      const sheet = sheetOf(card, formerId);
      const choice = chosen.get(card.key);
      const chosenPov = choices.scenes[card.key]?.pov ?? typedIn(sheet, 'pov') ?? choice?.pov;
      const isFirstRun = record.outlined.length === 0;
      const statePov = isFirstRun && !card.draft ? indexed.get(formerId ?? '') : choice?.statePov;
      chosen.set(card.key, { ...choice, pov: chosenPov, statePov });
      return {
        ...card,
        part,
        sheet,
        chosenPov,
        statePov,
        formerId: sheet?.id ?? (isFirstRun ? formerId : undefined),
      };
    },
  );

  const rules = viewpointRules(project);
  const scenes = interpretScenes(project, cards);
  const viewpoints = viewpointsFor(project, scenes, rules);
  return {
    rules,
    chapters: [...parts.values()].sort((a, b) => a.number - b.number),
    scenes: scenes.flatMap((scene, index) => {
      const pov = viewpoints[index];
      return pov ? { ...scene, pov } : [];
    }),
    accepted: {
      outlined: outlined.map(outlinedOf),
      reshapings: [...record.reshapings, ...choices.reshapings],
      scenes: Object.fromEntries(
        [...chosen].filter(([, choice]) =>
          Object.values(choice).some((value) => value !== undefined),
        ),
      ),
    },
  };
}
