import type { CanonLine, Embargo } from '../../../../project/canon';
import { characterNamed, outlineOf } from '../../../../project/lookup';
import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import {
  fromNotes,
  kinWord,
  type Link,
  moodAt,
  readingOfLine,
  readingOfText,
  textOf,
  whoIs,
} from '../../../../prose';
import { bansIn, eventAsBans, shunnedFrom } from '../../../../prose/claims/conduct/bans';
import { deedsIn } from '../../../../prose/claims/conduct/deeds';
import type { Ban } from '../../../../prose/claims/conduct/statements';
import { capitalised, listed } from '../../../../text/wording';
import { isAmongRules, isPlainRule } from './firmness';
import {
  comesBefore,
  exactMomentIn,
  type Moment,
  momentIn,
  momentOfChapter,
  momentOfDate,
  momentOfId,
  momentOfScene,
} from './moments';
import { type Citation, citing, type Note, notesOf } from './notes';
import { type Scope, scopeOf } from './scopes';

export interface Prohibition extends Pick<
  Ban,
  'kind' | 'act' | 'context' | 'people' | 'acquired' | 'exempt' | 'record'
> {
  scope: Scope;
  /** Where it is written. An `embargo` is the timeline's "not until". */
  home: Note['home'] | 'embargo';
  /** "Odile does not drink alcohol". */
  text: string;
  until: Moment | undefined;
  since: Moment | undefined;
  canon: Citation;
}

function wordingOf(scope: Scope, { kind, act, manner }: Ban): string {
  if (kind === 'presence') {
    if (scope.kind === 'thing') return `${capitalised(scope.thing.name)} has no ${act.label}`;
    return scope.kind === 'place'
      ? `${scope.name === scope.name.toLowerCase() ? `The ${scope.name}` : scope.name} has no ${act.label}`
      : `The story’s ${scope.kind === 'setting' ? 'setting' : 'world'} has no ${act.label}`;
  }
  const deed = `${act.label} ${manner}`.trim();
  if (scope.kind === 'noun') return `${capitalised(scope.word)} cannot ${deed}`;
  if (scope.kind !== 'people') return `Nobody can ${deed}`;
  if (scope.word) return `${capitalised(scope.word)} cannot ${deed}`;
  if (scope.names.length > 1) return `${listed(scope.names, 3)} do not ${deed}`;
  return `${listed(scope.names)} ${act.instead ?? `does not ${deed}`}`;
}

/** The first scene in which the outline has the person do it after all. */
function liftedByOutline(project: Project, scope: Scope, { act }: Ban): Moment | undefined {
  if (scope.kind !== 'people') return undefined;
  const isBound = (link: Link | undefined) => scope.names.includes(link?.person.name ?? '');
  const doesIt = (line: CanonLine) => {
    const reading = readingOfLine(project, line);
    return deedsIn(reading, act.signs).some(
      ({ words, doers }) =>
        moodAt(reading, words.from) === 'asserted' &&
        (isBound(doers()[0]) ||
          (doers().length === 0 && reading.mentions.map(whoIs).some(isBound))),
    );
  };
  const scene = project.storyScenes.find((each) => outlineOf(project, each)?.events.some(doesIt));
  if (scene) return momentOfScene(scene);
  const chapter = project.outline?.chapters.find(({ events }) => events.some(doesIt));
  return chapter && momentOfChapter(project, chapter.number);
}

/** A temperament that has an arc, or a "has never set foot", holds for the first half of the book. */
function liftedByArc(
  project: Project,
  { entry }: Note,
  { byNature, record }: Ban,
): Moment | undefined {
  const { storyScenes, state, canon } = project;
  const hasArc =
    entry?.lines.some(({ topic }) => topic === 'arc' || topic === 'turning-points') === true ||
    state.characters.some(
      ({ name, arcStage }) => arcStage && characterNamed(canon.characters, name) === entry,
    );
  const middle = storyScenes[Math.floor(storyScenes.length / 2)];
  return (record === 'shunned' || (byNature && hasArc)) && middle?.order
    ? momentOfScene(middle)
    : undefined;
}

function prohibitionsOfNote(project: Project, note: Note): Prohibition[] {
  const { reading, home, line } = note;
  if (['arc', 'turning-points', 'wound', 'logline'].includes(line.topic)) return [];
  const feared = line.topic === 'fear' ? shunnedFrom(reading, 0, 'entry') : [];
  return [...feared, ...bansIn(reading)].flatMap((ban) => {
    const scope = scopeOf(project, reading, ban, note);
    if (
      !scope ||
      kinWord(ban.act.label.split(' ').at(-1) ?? '') ||
      /\b(?:kin|family|children)$/.test(ban.act.label)
    )
      return [];
    const isLoose =
      ban.inPassing && ['world', 'setting'].includes(scope.kind) && !isAmongRules(note);
    if (
      isLoose ||
      (ban.byNature && ['physical', 'speech'].includes(line.topic)) ||
      !isPlainRule(project, note, ban, scope)
    )
      return [];
    const second = project.storyScenes[1];
    const until =
      ban.until === 'opening'
        ? second && momentOfScene(second)
        : ban.until
          ? momentIn(project, textOf(reading, ban.until))
          : (liftedByOutline(project, scope, ban) ?? liftedByArc(project, note, ban));
    if (ban.until && !until) return [];
    const start = ban.since ?? (ban.acquired ? ban.statement : undefined);
    const began = start && !ban.until ? exactMomentIn(project, textOf(reading, start)) : undefined;
    const since =
      began && project.storyScenes.some((scene) => !scene.flashback && comesBefore(scene, began))
        ? began
        : undefined;
    // "Never walks again" starts somewhere in the story.
    if (!began && !until && /\bnever \w+s again\b/.test(textOf(reading, ban.statement))) return [];
    const canon = citing(note, ban.range);
    return {
      ...ban,
      scope,
      home,
      text: wordingOf(scope, ban),
      until,
      since,
      canon,
    };
  });
}

/** "A miser who never gives a penny" rules out one thing twice. */
function withoutRepeats(prohibitions: Prohibition[]): Prohibition[] {
  return prohibitions.filter(
    ({ text }, at) => prohibitions.findIndex((other) => other.text === text) === at,
  );
}

export function endOfEmbargo(project: Project, { until, untilDate }: Embargo): Moment | undefined {
  const byDate = untilDate && momentOfDate(project, untilDate);
  return momentOfId(project, until.sceneId) ?? byDate ?? momentIn(project, until.text);
}

export function citingEmbargo({ event, until, span }: Embargo): Citation {
  return {
    span,
    quote: `${event.text}: not until ${until.text}`,
    source: `${span.file} > Must Not Happen Until`,
  };
}

function prohibitionsOfEmbargo(project: Project, embargo: Embargo): Prohibition[] {
  const { event } = embargo;
  const reading = readingOfText(project, event.text);
  const until = endOfEmbargo(project, embargo);
  if (!until) return [];
  const canon = citingEmbargo(embargo);
  return eventAsBans(reading).flatMap((ban) => {
    const scope = scopeOf(project, reading, ban);
    if (!scope) return [];
    return {
      ...ban,
      scope,
      home: 'embargo',
      text: event.text,
      until,
      since: undefined,
      canon,
    };
  });
}

/** All that canon rules out in so many words. It needs no drafted scene. */
export const prohibitionsOf = fromNotes((project: Project): readonly Prohibition[] => [
  ...notesOf(project).flatMap((note) => withoutRepeats(prohibitionsOfNote(project, note))),
  ...project.canon.timeline.embargoes.flatMap((embargo) => prohibitionsOfEmbargo(project, embargo)),
]);

/** A habit need not have held in the years that a flashback goes back to. */
export function holdsIn({ until, since, home }: Prohibition, scene: Scene): boolean {
  if (scene.flashback && home !== 'world') return false;
  if (since && (since.scene?.order === scene.order || comesBefore(scene, since))) return false;
  return !until || comesBefore(scene, until);
}
