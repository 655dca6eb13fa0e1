import { knowledgeAt, type Secret } from '../../checks/canon/world/support/secrets';
import { tieOf } from '../../events/tie';
import { type CanonLine, type Character, linesOn, type Topic } from '../../project/canon';
import { characterNamed, outlineOf, sceneWithId } from '../../project/lookup';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import type { Scene } from '../../project/scene';
import { personOf, rangeOf, readingOf, spanOf } from '../../prose';
import { excerptOf } from '../../text/excerpt';
import { capitalised, folded } from '../../text/wording';
import { deathOf, isDeadIn, whenDied } from '../deaths';
import { momentsIn } from '../moments';
import { entryOf } from '../notes';
import { careersOf, presenceOf } from '../presence';
import { stateOf } from '../state';
import { bondsAround } from './bonds';
import { roleOf } from './cast-list';
import type { ArcStep, Dossier, Knowledge, Passage, Snapshot } from './dossier';
import { factRowsOf } from './fact-rows';

const INWARD: readonly Topic[] = ['want', 'need', 'lie', 'truth', 'fear', 'wound', 'personality'];
const IN_STATE = ['want', 'need', 'lie', 'truth'] as const;

function stateEntryOf({ state, canon }: Project, character: Character) {
  return state.characters.find(({ name }) => characterNamed(canon.characters, name) === character);
}

/** Canon's word first; the state file fills its gaps. */
function inwardOf(project: Project, character: Character): Dossier['inward'] {
  const state = stateEntryOf(project, character);
  return INWARD.flatMap((topic) => {
    const label = topic === 'personality' ? 'Nature' : capitalised(topic);
    const lines = linesOn(character.lines, topic).map(({ text, span }) => ({ label, text, span }));
    const key = IN_STATE.find((each) => each === topic);
    const text = key && state?.[key];
    return lines.length === 0 && text ? [{ label, text, span: state.span }] : lines;
  });
}

function voiceOf(project: Project, character: Character): Dossier['voice'] {
  const state = stateEntryOf(project, character);
  const lines = linesOn(character.lines, 'speech').map(({ label, text, span }) => ({
    text:
      /^(speech|voice)/i.test(label) || !label
        ? text
        : `${capitalised(label.toLowerCase())}: ${text}`,
    span,
  }));
  return lines.length > 0 || !state
    ? lines
    : state.voice.map((text) => ({ text, span: state.span }));
}

function arcOf(project: Project, { lines }: Character): ArcStep[] {
  const step = (label: string, { text, span }: Pick<CanonLine, 'text' | 'span'>): ArcStep => ({
    label,
    text: capitalised(text),
    span,
    sceneId: momentsIn(project, text).find(({ scene }) => scene)?.scene?.id,
  });
  const stated = (pattern: RegExp) =>
    linesOn(lines, 'arc').filter(({ label }) => pattern.test(label));
  const turns = linesOn(lines, 'turning-points').flatMap(({ text, span }) =>
    text.split(/;\s*/).map((part) => {
      const turn = step('Turning point', { text: part, span });
      return {
        ...turn,
        sceneId: turn.sceneId ?? tieOf(project, { text: part, span, sceneId: undefined }).scene?.id,
      };
    }),
  );
  return [
    ...stated(/start/i).map((line) => step('At the start', line)),
    ...turns,
    ...stated(/^(?!.*(start|end|type))/i).map((line) => step('Arc', line)),
    ...stated(/end/i).map((line) => step('At the end', line)),
  ];
}

function firstNaming(project: Project, name: string): Passage | undefined {
  const scene = sceneWithId(project, [...presenceOf(project, name).keys()][0]);
  const reading = scene && readingOf(project, scene);
  const mention = reading?.mentions.find(
    ({ form, links }) => form === 'name' && links[0]?.person.name === name,
  );
  if (!scene || !reading || !mention) return undefined;
  const range = rangeOf(reading, mention);
  return {
    sceneId: scene.id,
    span: spanOf(scene, range),
    excerpt: excerptOf(reading.text, range, 120),
    verdict: 'new',
  };
}

/** Undefined for a name that neither canon nor the prose has. */
export function dossierOf(project: Project, name: string): Dossier | undefined {
  const character = entryOf(project, name);
  const person = character ? personOf(project, character) : careersOf(project).get(name)?.person;
  if (!person) return undefined;
  return {
    name,
    aliases: character?.aliases ?? [],
    entry: character?.span,
    role: character && roleOf(character),
    sex: person.sex,
    presence: Object.fromEntries(presenceOf(project, name)),
    ...factRowsOf(project, name),
    firstNamed: character ? undefined : firstNaming(project, name),
    bonds: bondsAround(project, name),
    inward: character ? inwardOf(project, character) : [],
    voice: character ? voiceOf(project, character) : [],
    arc: character ? arcOf(project, character) : [],
  };
}

/** The outline and the state file often tell one discovery in their own words. */
function isRestated(secret: Secret, other: Secret): boolean {
  const [own, others] = [secret, other].map(
    ({ text }) => new Set(folded(text).match(/\p{L}{4,}/gu)),
  );
  if (!own || !others || secret.learned.name !== other.learned.name) return false;
  const shared = [...own].filter((word) => others.has(word)).length;
  return shared > 0 && 2 * shared >= Math.min(own.size, others.size);
}

function knowledgeOf(project: Project, name: string, scene: Scene): Knowledge[] {
  const { known, learnedHere, unknown } = knowledgeAt(project, scene);
  const lists = [
    ['known', known],
    ['learned here', learnedHere],
    ['not yet', unknown],
  ] as const;
  return lists.flatMap(([status, secrets]) =>
    secrets
      .filter(({ learner }) => learner === name)
      .filter(
        (secret, index, own) => !own.slice(0, index).some((other) => isRestated(secret, other)),
      )
      .toSorted(
        (a, b) => (a.learned.scene?.order ?? Infinity) - (b.learned.scene?.order ?? Infinity),
      )
      .map(({ text, canon, learned }) => ({
        text: capitalised(text),
        span: canon.span,
        status,
        sceneId: learned.place ? undefined : learned.scene?.id,
        when: learned.name,
      })),
  );
}

/** The outline gives the protagonist's stage for each chapter; the state file, anybody's by now. */
function arcStageOf(project: Project, character: Character, scene: Scene): string | undefined {
  const chapter = project.outline?.chapters.find(({ number }) => number === scene.chapter);
  const fields = [...(outlineOf(project, scene)?.fields ?? []), ...(chapter?.fields ?? [])];
  const outlined =
    character.rank === 'protagonist' ? labelled(fields, /arc stage/i)?.text : undefined;
  const isLatest = scene.order >= (project.scenes.at(-1)?.order ?? 0);
  return outlined ?? (isLatest ? stateEntryOf(project, character)?.arcStage : undefined);
}

export function snapshotOf(project: Project, name: string, scene: Scene): Snapshot {
  const stranger: Character = {
    name,
    aliases: [],
    span: scene.span,
    extent: scene.span,
    lines: [],
    rank: 'minor',
  };
  const character = entryOf(project, name) ?? stranger;
  const { age, life, looks, marks, hurts } = stateOf(project, character, scene);
  const death = deathOf(project, character);
  return {
    age,
    life,
    looks,
    marks,
    hurts,
    dies: death && whenDied(project, death),
    deadAround: [
      ...new Set(bondsAround(project, name).flatMap(({ from, to }) => [from, to])),
    ].filter((other) => {
      const theirs = deathOf(project, { name: other });
      return other !== name && theirs && isDeadIn(theirs, theirs.moment, scene);
    }),
    arcStage: arcStageOf(project, character, scene),
    knowledge: knowledgeOf(project, name, scene),
  };
}
