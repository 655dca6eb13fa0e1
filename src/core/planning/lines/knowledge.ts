import type { Moment } from '../../checks/canon/world/support/moments';
import { secretsOf } from '../../checks/canon/world/support/secrets';
import { sceneIdOf } from '../../project/scene';
import { quotationAt, rangeOf, type Reading, readingOf, spanOf, textOf } from '../../prose';
import { learningsIn } from '../../prose/claims/conduct/learning';
import { groupedBy } from '../../text/grouping';
import { memoised } from '../../text/memo';
import type { Span } from '../../text/source';
import { capitalised, folded, listed } from '../../text/wording';
import { keywordsOf, sharedBy } from '../events/keywords';
import type { StagedBook, StagedScene } from '../staging/stage';
import { type Offer, quoted, stated, suggestion } from './offer';
import type { Setting } from './setting';

/** Somebody's coming to know something. */
interface Learning {
  name: string;
  /** Worded to follow "know": "that the log is forged". */
  what: string;
  scene: StagedScene;
  span: Span | undefined;
}

/** A secret further off than this many scenes may not even be true yet. */
const REACH = 14;
/** For this many scenes, what somebody has found out is still news. */
export const STILL_NEWS = 5;

/** The scene of the plan that a moment of canon falls in, however far the book is drafted. */
export const sceneFinder = memoised(({ scenes }: StagedBook) => {
  const byId = new Map(
    scenes.flatMap((scene) => [scene.id, scene.asScene.id].map((id) => [id, scene] as const)),
  );
  return ({ scene, place }: Moment) =>
    byId.get(place ? sceneIdOf(place.chapter, place.number ?? 1) : (scene?.id ?? ''));
});

/** The outline's secrets are read from the scenes as planned, which the writer may have reshaped. */
const learningsOf = memoised((book: StagedBook) => {
  const { project, scenes } = book;
  const outlined = scenes.flatMap((scene) =>
    scene.clauses.flatMap(({ fact, question, actors }) => {
      const what = fact ? `that ${fact}` : question;
      return what ? actors.map((name): Learning => ({ name, what, scene, span: scene.span })) : [];
    }),
  );
  const outlinedIn = groupedBy(outlined, ({ scene }) => scene);
  const recorded = secretsOf(project).flatMap(
    ({ learner: name, text, form, learned, canon: { span } }) => {
      const scene = sceneFinder(book)(learned);
      const twins = (scene && outlinedIn.get(scene)) ?? [];
      if (!scene || span.file === project.outline?.file || twins.some((twin) => twin.name === name))
        return [];
      const twin = twins.find(
        ({ what }) => sharedBy(keywordsOf(project, what), keywordsOf(project, text)) > 1,
      );
      return { name, scene, span, what: twin?.what ?? `${form} ${quoted(text)}` };
    },
  );
  const all = [...outlined, ...recorded].sort((a, b) => a.scene.index - b.scene.index);
  return groupedBy(all, ({ name }) => name);
});

const learnedBy = ({ book }: Setting, name: string) => learningsOf(book).get(name) ?? [];

function stillToLearn(setting: Setting, name: string): Learning[] {
  const { index, flashback } = setting.scene;
  const isAhead = ({ scene }: Learning) => scene.index > index && scene.index - index <= REACH;
  return flashback ? [] : learnedBy(setting, name).filter(isAhead);
}

/** The same thing, learned in the same scene, with everybody who learns it. */
function together({ book }: Setting, learnings: readonly Learning[]) {
  return [
    ...groupedBy(learnings, ({ what, scene }) => `${scene.id} ${folded(what)}`).values(),
  ].flatMap((same) =>
    same.slice(0, 1).map((first) => ({
      ...first,
      count: same.length,
      who: listed(same.map(({ name }) => book.nameOf(name))),
    })),
  );
}

/** What those who are there found out in the last scene that they were in. */
export function newlyKnown(setting: Setting): Offer[] {
  const { scene } = setting;
  const news = scene.present.flatMap((name) =>
    learnedBy(setting, name).filter(
      (each) =>
        each.scene === setting.neighbour(-1, name) && scene.index - each.scene.index <= STILL_NEWS,
    ),
  );
  return together(setting, scene.flashback ? [] : news).map(
    ({ who, count, what, scene: { id }, span }) => ({
      ...stated(
        'outline',
        `${capitalised(who)} ${count > 1 ? 'have' : 'has'} known since ${id} ${what}`,
        span,
        48,
      ),
      uses: `known ${what}`,
      rests: STILL_NEWS,
    }),
  );
}

export function notYetKnown(setting: Setting): Offer[] {
  const { scene } = setting;
  const secrets = scene.present.flatMap((name) => stillToLearn(setting, name));
  return together(setting, secrets).flatMap(({ who, what, scene: later, span }) => {
    const distance = later.index - scene.index;
    const isRelated = setting.concerns(what);
    if (distance > STILL_NEWS && !isRelated) return [];
    const fit = 66 - 2 * distance + 12 * Number(isRelated);
    const offer = stated('outline', `Letting ${who} know yet ${what} (${later.id}).`, span, fit);
    return { ...offer, uses: `unknown ${who} ${what}`, rests: distance <= 2 ? 1 : 3 };
  });
}

/** What the viewpoint has yet to learn, and somebody who is there knows already or is the subject of. */
export function secretsKeptFrom(setting: Setting): Offer[] {
  const { who, pov, others, book, scene } = setting;
  return stillToLearn(setting, pov).flatMap(({ what, scene: later, span }) => {
    const knows = (name: string) =>
      learnedBy(setting, name).some(
        (each) => each.scene.index < scene.index && folded(each.what) === folded(what),
      );
    const [subject] = setting.peopleNamedIn(what.split(' ').slice(0, 4).join(' '));
    // Only a deed that is told in the past tense has surely been done by now.
    const isDone = /^that (\S+ ){1,3}(\w+ed|gave|took|made|hid|stole|sold|swam|was|had)\b/.test(
      what,
    );
    const keeper = others.find((name) => knows(name) || (name === subject && isDone));
    if (!keeper || !span) return [];
    const text = `${book.nameOf(keeper)} has something to hide: ${who} does not learn until ${later.id} ${what}`;
    return suggestion(text, 56 + 6 * setting.bearing(what) - others.length, { text: what, span });
  });
}

const SHORTEST_FACT = 4;
const LONGEST_FACT = 18;

const learnedInProse = memoised((reading: Reading) =>
  learningsIn(reading).filter(
    ({ fact, learners }) =>
      learners.length > 0 &&
      reading.tokens[fact.from - 1]?.word === 'that' &&
      fact.to - fact.from >= SHORTEST_FACT &&
      fact.to - fact.from <= LONGEST_FACT &&
      !quotationAt(reading, fact.from),
  ),
);

/** What the narration of the draft says that the viewpoint comes to know. */
export function learnedInDraft({ scene: { draft }, project, pov, who }: Setting): Offer[] {
  if (!draft) return [];
  const reading = readingOf(project, draft);
  return learnedInProse(reading)
    .filter(({ learners }) => learners.includes(pov))
    .map(({ fact }) => ({
      ...suggestion(`in the draft, ${who} finds that ${quoted(textOf(reading, fact))}`, 30),
      basis: spanOf(draft, rangeOf(reading, fact)),
    }));
}
