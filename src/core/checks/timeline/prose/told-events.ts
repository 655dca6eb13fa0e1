import { daysToldOf, momentAt, plainlyTold } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { isDated, type Scene, sceneName } from '../../../project/scene';
import {
  clauseAround,
  perScene,
  positionsOf,
  rangeOf,
  readingOf,
  spanOf,
  textOf,
} from '../../../prose';
import { elapsedIn } from '../../../prose/claims/time/elapsed';
import {
  type Happening,
  happeningAt,
  type Kind,
  placesOfKind,
  summarised,
} from '../../../prose/claims/time/happenings';
import { isElsewhen, isNarration, isStated } from '../../../prose/claims/time/setting';
import type { Reading } from '../../../prose/reading';
import { memoised } from '../../../text/memo';
import type { StoryEvent } from './story-events';

/** An event that two statements cannot both be right about unless they agree on its date. */
export function isSingular({ kind, who, names, isGuess }: Happening): boolean {
  return (
    !isGuess &&
    (Boolean(kind?.once) || (kind?.name === 'arrival' && typeof who === 'object' && names.size > 0))
  );
}

type Key = Kind | string;

/** What a text tells as it happens. It is kept with the reading, so a save costs one scene. */
const toldIn = memoised((reading: Reading) =>
  keyed((key: Key) => {
    const indexes =
      typeof key === 'string' ? positionsOf(reading, [key]) : placesOfKind(reading, key);
    return indexes.flatMap((index) => {
      const token = reading.tokens[index];
      if (token?.tag !== 'VERB' || reading.tokens[index - 1]?.word === 'to') return [];
      if (!isNarration(reading, index) || !isStated(reading, index) || isElsewhen(reading, index))
        return [];
      const clause = clauseAround(reading, index);
      const happening = datedSentences(reading).has(token.sentence)
        ? undefined
        : happeningAt(reading, index, clause);
      if (!happening) return [];
      return [
        {
          index,
          summary: summarised(happening),
          text: textOf(reading, clause),
          range: rangeOf(reading, clause),
        },
      ];
    });
  }),
);

const datedSentences = memoised(
  (reading: Reading) =>
    new Set(elapsedIn(reading).map(({ index }) => reading.tokens[index]?.sentence)),
);

function keyed<Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? derive(key);
    known.set(key, value);
    return value;
  };
}

const narratedIn = perScene(() => new Map<Key, readonly StoryEvent[]>());

function eventsIn(project: Project, scene: Scene, key: Key): readonly StoryEvent[] {
  const told = toldIn(readingOf(project, scene))(key);
  return told.flatMap(({ index, range, text, summary }): StoryEvent[] => {
    const days = daysToldOf(project, scene, index);
    const span = spanOf(scene, range);
    return days
      ? [{ text, summary, days, scene, basis: 'prose', label: sceneName(scene), span }]
      : [];
  });
}

const narratedBy = memoised((project: Project) => {
  const dated = plainlyTold(project)
    .filter(isDated)
    .map((scene) => ({ scene, kept: narratedIn(project, scene) }));
  return keyed((key) => {
    const events: StoryEvent[] = [];
    for (const { scene, kept } of dated) {
      let own = kept.get(key);
      if (!own) kept.set(key, (own = eventsIn(project, scene, key)));
      if (own.length > 0) events.push(...own);
    }
    return events;
  });
});

/** The events of a kind, or else with a verb, that dated scenes tell as they happen. */
export function narratedEvents(project: Project, key: Kind | string): readonly StoryEvent[] {
  return narratedBy(project)(key);
}

/** Deaths, weddings and the like that a scene dates in passing: "he died three years ago". */
const mentionedIn = perScene((project: Project, scene: Scene): StoryEvent[] => {
  const reading = readingOf(project, scene);
  return elapsedIn(reading).flatMap(({ subject, property, value, index, range }) => {
    const now = property === 'since' && isSingular(subject) && momentAt(project, scene, index);
    if (!now) return [];
    const days = { first: now.first - value.most, last: now.last - value.least };
    const text = textOf(reading, clauseAround(reading, index));
    return [
      {
        text,
        summary: summarised(subject),
        days,
        scene,
        basis: 'prose',
        label: sceneName(scene),
        span: spanOf(scene, range),
      },
    ];
  });
});

/** Events before the story or off its stage, as the scenes date them. */
export const mentionedEvents = memoised((project: Project): readonly StoryEvent[] =>
  plainlyTold(project).flatMap((scene) => mentionedIn(project, scene)),
);
