import type { CanonLine } from '../../../../project/canon';
import { characterNamed } from '../../../../project/lookup';
import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import {
  fromNotes,
  personNamed,
  readingOfLine,
  readingOfText,
  rangeOf,
  rosterOf,
  textOf,
} from '../../../../prose';
import { type Fact, factsIn } from '../../../../prose/claims/conduct/facts';
import { sceneIdsIn } from '../../../../project/scene-ids';
import { announces, type Learning, learningsIn } from '../../../../prose/claims/conduct/learning';
import { isTagged, isWord } from '../../../../prose/claims/world/tokens';
import type { Reading, TokenRange } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import { within } from '../../../../text/source';
import { learningInRow } from './knowledge-rows';
import {
  comesBefore,
  exactMomentIn,
  type Moment,
  momentIn,
  momentOfChapter,
  momentOfId,
  momentOfScene,
} from './moments';
import { type Citation, citing, isDiscursive, type Note, notesOf } from './notes';
import { citingEmbargo, endOfEmbargo } from './prohibitions';

/** Something that a person does not know until a moment of the story. */
export interface Secret extends Pick<Learning, 'fact' | 'form'> {
  /** Canon's name for the person. */
  learner: string;
  /** The fact in the writer's words. */
  text: string;
  facts: readonly Fact[];
  learned: Moment;
  /** The notes that `fact` is a range of. */
  reading: Reading;
  canon: Citation;
}

/** The same objects from save to save, so that what was found of them in a scene is kept. */
const factsOf = memoised((reading: Reading) => {
  const kept = new Map<string, Fact[]>();
  return (range: TokenRange, learner: string): Fact[] => {
    const key = `${range.from} ${range.to} ${learner}`;
    const facts = kept.get(key) ?? factsIn(reading, range, learner);
    kept.set(key, facts);
    return facts;
  };
});

/** What comes out to nobody in particular comes out to the scene's viewpoint. */
function learnersOf(project: Project, { learners, teller }: Learning, { scene, place }: Moment) {
  if (learners.length > 0 || !scene) return learners;
  const scenes = place
    ? project.storyScenes.filter(({ chapter }) => chapter === place.chapter)
    : [scene];
  const [person, another] = new Set(scenes.map(({ pov }) => personNamed(project, pov)));
  return person?.inCanon && !another && person.name !== teller ? [person.name] : [];
}

/** A discursive outline also tells of moods and insights, in words that any scene may have. */
function isNews(reading: Reading, { fact, isExplicit }: Learning, facts: readonly Fact[]): boolean {
  const telling = facts.flatMap(({ notions }) => notions).filter(({ commonplace }) => !commonplace);
  const isOfSomebody = facts.some(({ subject, people }) => subject ?? people[0]);
  const isLoose = isTagged(reading, fact.from, 'PRON') && !isWord(reading, fact.from, 'his', 'her');
  return isExplicit && telling.length >= (isOfSomebody && !isLoose ? 1 : isLoose ? 3 : 2);
}

function secretsIn(
  project: Project,
  reading: Reading,
  cite: (learning: Learning) => Citation,
  moment: (learning: Learning) => Moment | undefined,
): Secret[] {
  return learningsIn(reading).flatMap((learning) => {
    const { fact, form } = learning;
    const learned = moment(learning);
    if (!learned) return [];
    const text = textOf(reading, fact);
    return learnersOf(project, learning, learned)
      .map((learner) => ({
        facts: factsOf(reading)(fact, learner),
        learner,
        text,
        fact,
        form,
        learned,
        reading,
        canon: cite(learning),
      }))
      .filter(({ facts }) => !isDiscursive(project) || isNews(reading, learning, facts));
  });
}

/** The third item of a chapter's numbered list is its third scene, if it has a scene for each. */
function momentOfItem(project: Project, { span }: CanonLine, chapter: number): Moment {
  const text = project.folder.files.get(span.file)?.text ?? '';
  const [start, end] = [text.lastIndexOf('\n#', span.start), text.indexOf('\n#', span.start)];
  const items = (from: number, to?: number) => text.slice(from, to).match(/^\d+\. /gm)?.length ?? 0;
  const scenes = project.storyScenes.filter((scene) => scene.chapter === chapter);
  const isInStep = items(start, end < 0 ? undefined : end) === scenes.length;
  const scene = isInStep ? scenes[items(start, span.start) - 1] : undefined;
  return scene ? momentOfScene(scene) : momentOfChapter(project, chapter);
}

/** It takes three words to say that somebody learns something. */
const SAYS_SOMETHING = /\S+ \S+ \S/;
const LISTING = /^(?:characters|pov|location|setting)$/i;

function fromOutline(project: Project): Secret[] {
  const read = (lines: readonly CanonLine[], moment: Moment | undefined, place: string) =>
    lines.flatMap((line) => {
      if (!SAYS_SOMETHING.test(line.text) || LISTING.test(line.label)) return [];
      // In "Odile learns the truth: …", the words before the colon were taken for a label.
      const isAnnounced = line.label !== '' && announces(readingOfText(project, `${line.label}:`));
      const reading = isAnnounced
        ? readingOfText(project, `${line.label}: ${line.text}`)
        : readingOfLine(project, line);
      const cite = ({ fact }: Learning) => ({
        span: isAnnounced ? line.span : within(line.span, rangeOf(reading, fact)),
        quote: line.text,
        source: `${line.span.file} > ${place}`,
      });
      // "Does not know until…" stands in an earlier scene than the learning.
      return secretsIn(project, reading, cite, ({ when }) =>
        when
          ? momentIn(project, textOf(reading, when))
          : (momentOfId(project, sceneIdsIn(line.text)[0]) ?? moment),
      );
    });
  return (project.outline?.chapters ?? []).flatMap(({ number, events, fields, scenes }) => [
    ...[...events, ...fields].flatMap((line) =>
      read([line], momentOfItem(project, line, number), `Chapter ${number}`),
    ),
    ...scenes.flatMap((scene) =>
      read(
        [...scene.events, ...scene.fields],
        momentOfId(project, scene.id),
        `Chapter ${number} > Scene ${scene.number}`,
      ),
    ),
  ]);
}

/** A secret whose fact stands by itself, in a field or a cell. */
function statedSecret(
  project: Project,
  text: string,
  rest: Pick<Secret, 'learner' | 'learned' | 'canon'>,
): Secret {
  const reading = readingOfText(project, text);
  const isStatement = reading.tokens.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
  const isTopic = !isStatement || /^(?:who|what|where|why|how)\b/i.test(text);
  const fact = { from: 0, to: reading.tokens.length };
  const facts = factsOf(reading)(fact, rest.learner);
  return { ...rest, text, fact, facts, form: isTopic ? 'about' : 'that', reading };
}

function fromState(project: Project): Secret[] {
  return project.state.knowledge.flatMap(({ character, fact, learnedScene, span }) => {
    const learner = characterNamed(project.canon.characters, character)?.name;
    const learned = momentOfId(project, learnedScene);
    if (!learner || !learned) return [];
    const canon = {
      span,
      quote: `${learner} learns in ${learnedScene}: ${fact}`,
      source: `${span.file} > knowledge_timeline > ${character}`,
    };
    return statedSecret(project, fact, { learner, learned, canon });
  });
}

const OF_KNOWLEDGE = /know|learn|inform|secret|finds? out|reveal|revelation/i;

/** In a list of who learns what, a bare "She" is the protagonist, and a line's one moment is when. */
function fromNote(project: Project, note: Note): Secret[] {
  const { line } = note;
  const isListed = !note.entry && OF_KNOWLEDGE.test(line.headings.at(-1) ?? '');
  const isOfLead = isListed && /^s?he /i.test(line.text);
  const reading = isOfLead
    ? readingOfLine(project, line, rosterOf(project).family.lead)
    : note.reading;
  const momentBeside = ({ fact }: Learning) => {
    const { start, end } = rangeOf(reading, fact);
    const { text } = reading;
    return isListed
      ? exactMomentIn(project, `${text.slice(end)} ${text.slice(0, start)} ${line.label}`)
      : undefined;
  };
  return secretsIn(
    project,
    reading,
    ({ fact }) => citing(note, rangeOf(reading, fact)),
    (learning) =>
      (learning.when && momentIn(project, textOf(reading, learning.when))) ??
      momentBeside(learning),
  );
}

function fromCanon(project: Project): Secret[] {
  const noted = notesOf(project).flatMap((note) => {
    const row = learningInRow(project, note.line);
    return row
      ? statedSecret(project, row.fact, { ...row, canon: citing(note) })
      : fromNote(project, note);
  });
  const embargoed = project.canon.timeline.embargoes.flatMap((embargo) =>
    secretsIn(
      project,
      readingOfText(project, embargo.event.text),
      () => citingEmbargo(embargo),
      () => endOfEmbargo(project, embargo),
    ),
  );
  return [...noted, ...embargoed];
}

/** Who learns what and when, by the state, the outline and canon. It needs no drafted scene. */
export const secretsOf = fromNotes((project: Project): readonly Secret[] => [
  ...fromState(project),
  ...fromOutline(project),
  ...fromCanon(project),
]);

/** How things stand as a scene opens. */
export function knowledgeAt(project: Project, scene: Scene) {
  const isHere = ({ learned }: Secret) => learned.scene?.order === scene.order && !learned.place;
  const rest = secretsOf(project).filter((secret) => !isHere(secret));
  return {
    learnedHere: secretsOf(project).filter(isHere),
    unknown: rest.filter(({ learned }) => comesBefore(scene, learned)),
    known: rest.filter(
      ({ learned }) =>
        learned.scene && comesBefore(learned.scene, { scene, date: scene.date, name: '' }),
    ),
  };
}
