import type { CanonLine } from '../../../../project/canon';
import { characterNamed } from '../../../../project/lookup';
import type { Project } from '../../../../project/project';
import type { Scene } from '../../../../project/scene';
import { readingOfLine, readingOfText, rangeOf, textOf } from '../../../../prose';
import { type Learning, learningsIn } from '../../../../prose/claims/conduct/learning';
import type { Reading } from '../../../../prose/reading';
import { memoised } from '../../../../text/memo';
import { within } from '../../../../text/source';
import { comesBefore, type Moment, momentIn, momentOfChapter, momentOfId } from './moments';
import { type Citation, citing, notesOf } from './notes';
import { endOfEmbargo } from './prohibitions';

/** Something that a person does not know until a moment of the story. */
export interface Secret extends Pick<Learning, 'fact' | 'form'> {
  /** Canon's name for the person. */
  learner: string;
  /** The fact in the writer's words. */
  text: string;
  learned: Moment;
  /** The notes that `fact` is a range of. */
  reading: Reading;
  canon: Citation;
}

function secretsIn(
  reading: Reading,
  cite: (learning: Learning) => Citation,
  moment: (learning: Learning) => Moment | undefined,
): Secret[] {
  return learningsIn(reading).flatMap((learning) => {
    const { fact, form, learners } = learning;
    const learned = moment(learning);
    if (!learned) return [];
    const text = textOf(reading, fact);
    return learners.map((learner) => ({
      learner,
      text,
      fact,
      form,
      learned,
      reading,
      canon: cite(learning),
    }));
  });
}

function fromOutline(project: Project): Secret[] {
  const read = (lines: readonly CanonLine[], moment: Moment | undefined, place: string) =>
    lines.flatMap((line) => {
      const reading = readingOfLine(project, line);
      const cite = ({ fact }: Learning) => ({
        span: within(line.span, rangeOf(reading, fact)),
        quote: line.text,
        source: `${line.span.file} > ${place}`,
      });
      // "Does not know until…" stands in an earlier scene than the learning.
      return secretsIn(reading, cite, ({ when }) =>
        when ? momentIn(project, textOf(reading, when)) : moment,
      );
    });
  return (project.outline?.chapters ?? []).flatMap(({ number, events, scenes }) => [
    ...read(events, momentOfChapter(project, number), `Chapter ${number}`),
    ...scenes.flatMap((scene) =>
      read(
        scene.events,
        momentOfId(project, scene.id),
        `Chapter ${number} > Scene ${scene.number}`,
      ),
    ),
  ]);
}

function fromState(project: Project): Secret[] {
  return project.state.knowledge.flatMap(({ character, fact: text, learnedScene, span }) => {
    const learner = characterNamed(project.canon.characters, character)?.name;
    const learned = momentOfId(project, learnedScene);
    if (!learner || !learned) return [];
    const reading = readingOfText(project, text);
    const isStatement = reading.tokens.some(({ tag }) => tag === 'VERB' || tag === 'AUX');
    const isTopic = !isStatement || /^(?:who|what|where|why|how)\b/i.test(text);
    const canon = {
      span,
      quote: `${learner} learns in ${learnedScene}: ${text}`,
      source: `${span.file} > knowledge_timeline > ${character}`,
    };
    const fact = { from: 0, to: reading.tokens.length };
    return { learner, text, fact, form: isTopic ? 'about' : 'that', learned, reading, canon };
  });
}

function fromCanon(project: Project): Secret[] {
  const noted = notesOf(project).flatMap((note) =>
    secretsIn(
      note.reading,
      ({ fact }) => citing(note, rangeOf(note.reading, fact)),
      ({ when }) => when && momentIn(project, textOf(note.reading, when)),
    ),
  );
  const embargoed = project.canon.timeline.embargoes.flatMap((embargo) => {
    const { event, until, span } = embargo;
    const canon = {
      span,
      quote: `${event.text}: not until ${until.text}`,
      source: `${span.file} > Must Not Happen Until`,
    };
    return secretsIn(
      readingOfText(project, event.text),
      () => canon,
      () => endOfEmbargo(project, embargo),
    );
  });
  return [...noted, ...embargoed];
}

/** Who learns what and when, by the state, the outline and canon. It needs no drafted scene. */
export const secretsOf = memoised((project: Project): readonly Secret[] => [
  ...fromState(project),
  ...fromOutline(project),
  ...fromCanon(project),
]);

/** How things stand as a scene opens. */
export function knowledgeAt(project: Project, scene: Scene) {
  const isHere = ({ learned }: Secret) => learned.scene === scene && !learned.place;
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
