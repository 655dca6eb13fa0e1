import { daysToldOf, momentAt, plainScenes } from '../../../project/dating/scene-clock';
import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import {
  clauseAround,
  personOf,
  positionsOf,
  rangeOf,
  readingOf,
  readingOfLine,
  spanOf,
  textOf,
} from '../../../prose';
import { elapsedIn } from '../../../prose/claims/time/elapsed';
import {
  type Happening,
  happeningAt,
  type Kind,
  KINDS,
  placesOfKind,
  type Summary,
} from '../../../prose/claims/time/happenings';
import { allTimesIn } from '../../../prose/claims/time/named-times';
import { isElsewhen, isNarration, isStated } from '../../../prose/claims/time/setting';
import type { Reading } from '../../../prose/reading';
import { memoised } from '../../../text/memo';
import { hasYears } from '../../../time/calendar';
import type { StoryEvent } from './story-events';

const ONCE = KINDS.filter(({ once }) => once);

/** An event that two statements cannot both be right about unless they agree on its date. */
export function isSingular({ kind, who, names }: Happening): boolean {
  return (
    Boolean(kind?.once) || (kind?.name === 'arrival' && typeof who === 'object' && names.size > 0)
  );
}

function summarised({ kind, head, who, people, names, things }: Happening): Summary {
  const named = typeof who === 'object' ? [who.name] : [];
  return {
    kinds: new Set(kind && [kind]),
    // Whoever stands by at a death does not die, but both parties marry.
    people: new Set(kind?.once && kind.name !== 'wedding' ? named : [...named, ...people]),
    words: new Set([head, ...names, ...things]),
  };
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

const narratedBy = memoised((project: Project) => {
  const dated = plainScenes(project).flatMap((scene) =>
    scene.date ? [{ scene, told: toldIn(readingOf(project, scene)) }] : [],
  );
  return keyed((key) =>
    dated.flatMap(({ scene, told }) =>
      told(key).flatMap(({ index, range, ...event }): StoryEvent[] => {
        const days = daysToldOf(project, scene, index);
        return days
          ? [
              {
                ...event,
                days,
                scene,
                basis: 'prose',
                label: sceneName(scene),
                span: spanOf(scene, range),
              },
            ]
          : [];
      }),
    ),
  );
});

/** The events of a kind, or else with a verb, that dated scenes tell as they happen. */
export function narratedEvents(project: Project, key: Kind | string): readonly StoryEvent[] {
  return narratedBy(project)(key);
}

/** Deaths, weddings and the like that a scene dates in passing: "he died three years ago". */
function mentionedIn(project: Project, scene: Scene): StoryEvent[] {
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
}

const AT_THE_START =
  /\b(?:story|book|novel) (?:opens|begins|starts)|\bat the (?:start|opening|outset)\b/i;
const MAY_DATE = /\d{4}|\b(?:days?|weeks?|fortnight|months?|years?)\b/i;

/** Those that canon dates in a sentence, by a year or by counting back from the story. */
function inCanon(project: Project): StoryEvent[] {
  const { calendar, canon } = project;
  const dates = project.scenes.flatMap(({ date, flashback }) => (date && !flashback ? date : []));
  const [opening, closing] = [dates[0], dates.at(-1)];
  if (!opening || !closing) return [];
  const entries = [
    ...canon.characters.map((character) => ({ character, lines: character.lines })),
    {
      character: undefined,
      lines: [...canon.premise, ...canon.timeline.lines, ...canon.castLines],
    },
  ];
  return entries.flatMap(({ character, lines }) =>
    lines
      .filter(({ text }) => MAY_DATE.test(text))
      .flatMap((line) => {
        const story = {
          first: opening.first,
          last: (AT_THE_START.test(line.text) ? opening : closing).last,
        };
        const reading = readingOfLine(project, line, character);
        const origin = {
          text: line.text,
          scene: undefined,
          basis: 'canon' as const,
          label: 'Canon',
          span: line.span,
        };
        const counted = elapsedIn(reading)
          .filter(({ subject, property }) => isSingular(subject) && property === 'since')
          .map(({ subject, value }) => ({
            ...origin,
            summary: summarised(subject),
            days: { first: story.first - value.most, last: story.last - value.least },
          }));
        const dated = ONCE.flatMap((kind) => placesOfKind(reading, kind)).flatMap((index) => {
          const clause = clauseAround(reading, index);
          const after = reading.tokens.slice(index, Math.min(clause.to, index + 8));
          const year = Number(after.find(({ word }) => /^[12]\d{3}$/.test(word))?.word);
          const date = allTimesIn(reading, calendar).find(
            ({ from, time }) => from > index && from < clause.to && time.kind === 'date',
          )?.time;
          const day =
            date?.kind === 'date' && date.year
              ? calendar.dayOf({ ...date, year: date.year })
              : undefined;
          const [first, next] = [year, year + 1].map((each) =>
            year ? calendar.dayOf({ year: each, month: 1, day: 1 }) : undefined,
          );
          const happening = happeningAt(reading, index, clause);
          if (!happening || !hasYears(calendar) || first === undefined || next === undefined)
            return [];
          const who =
            happening.who ??
            (character && index === clause.from ? personOf(project, character) : undefined);
          return [
            {
              ...origin,
              summary: summarised({ ...happening, who }),
              days: { first: day ?? first, last: day ?? next - 1 },
            },
          ];
        });
        return [...counted, ...dated];
      }),
  );
}

/** Events before the story or off its stage, as canon and the scenes date them. */
export const reportedEvents = memoised((project: Project): readonly StoryEvent[] => [
  ...inCanon(project),
  ...plainScenes(project).flatMap((scene) => mentionedIn(project, scene)),
]);
