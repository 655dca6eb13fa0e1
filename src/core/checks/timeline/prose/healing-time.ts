import { marksOf } from '../../../cast/marks';
import { dateOf } from '../../../cast/moments';
import { daysToldOf, momentAt, plainlyTold } from '../../../project/dating/scene-clock';

import type { Project } from '../../../project/project';
import { type Scene, sceneName } from '../../../project/scene';
import { perScene, readingOf, readingOfText, spanOf } from '../../../prose';
import AILMENTS from '../../../prose/claims/time/ailments.json';
import {
  injuriesIn,
  type Injury,
  type InjuryClaim,
  injuryNamedIn,
} from '../../../prose/claims/time/injuries';
import type { Span } from '../../../text/source';
import { type Days, gapBetween } from '../../../time/story-date';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { firstInEachScene } from './first-in-each-scene';
import { describeApart, describeGap } from './amount-wording';
import { type ReadRule, rulesOn, startOf, understoodRules } from './duration-rules';
import { speaksOf } from './same-event';
import { notedEvents } from './story-events';
import {
  hasShortCut,
  isExplained,
  shortfall,
  tooQuick,
  type Yardstick,
  yardstickOf,
} from './too-quick';

/** Somebody's injury, and when it happened. */
interface Hurt extends Injury {
  /** Whose it may be; empty if that is not known. */
  people: ReadonlySet<string>;
  days: Days;
  scene: Scene | undefined;
  label: string;
  span: Span;
  rule?: ReadRule | undefined;
}

const SERIOUS_DAYS = 28;

type Subject = Injury & Pick<Hurt, 'people'>;

const BONES = new Map(Object.entries(AILMENTS.bones));

/** "Leg" may be the knee, and the tibia is the shin, but the knee is not the ankle. */
function isSamePart(a: Injury['part'], b: Injury['part']): boolean | undefined {
  if (!a || !b) return undefined;
  const [one, other] = [a, b].map(({ word }) => BONES.get(word) ?? word);
  return one === other || (a.region === b.region && (a.word === a.region || b.word === b.region));
}

/** Two accounts are of one injury if they agree on something telling and differ on nothing. */
function isSameInjury(a: Subject, b: Subject): boolean {
  const person =
    a.people.size && b.people.size ? [...a.people].some((name) => b.people.has(name)) : undefined;
  const part = isSamePart(a.part, b.part);
  if (person === false || part === false) return false;
  const isExactPart = part && a.part?.word === b.part?.word;
  // "The bullet wound", with no owner, can only be the wound that there is.
  const isOnlyAilment = a.ailment !== undefined && a.ailment === b.ailment;
  return person ?? (Boolean(isExactPart) || isOnlyAilment);
}

function ruleFor(project: Project, hurt: Subject): ReadRule | undefined {
  const fitting = rulesOn(project, 'healing').filter(({ name, row, people }) => {
    const named = injuryNamedIn(name);
    const ruled = { ailment: named.ailment, part: named.part ?? injuryNamedIn(row).part, people };
    const isOtherAilment =
      ruled.ailment &&
      hurt.ailment &&
      ruled.ailment !== hurt.ailment &&
      ![ruled, hurt].some(({ ailment }) => ailment?.name === 'an injury');
    if (ruled.ailment?.name === 'an illness' && hurt.part) return false;
    if (isSameInjury(ruled, hurt)) return isSamePart(ruled.part, hurt.part) ?? !isOtherAilment;
    return (
      people.size === 0 &&
      ruled.ailment &&
      !isOtherAilment &&
      isSamePart(ruled.part, hurt.part) !== false &&
      hurt.ailment
    );
  });
  return fitting[0];
}

const hurtsIn = perScene((project, scene): Hurt[] =>
  injuriesIn(readingOf(project, scene)).flatMap(
    ({ property, subject, value, index, range, speech }) => {
      const people = new Set(subject && [subject.name]);
      // Canon vouches for an injury that it has a rule for, so the first sign of it will date it.
      const isVouchedFor =
        property === 'ailing' && (ruleFor(project, { ...value, people })?.people.size ?? 0) > 0;
      const days =
        (isVouchedFor || (property === 'hurt' && !speech)) && daysToldOf(project, scene, index);
      return days
        ? [{ ...value, people, days, scene, label: sceneName(scene), span: spanOf(scene, range) }]
        : [];
    },
  ),
);

/** "Breaks her wrist on 12 November", in somebody's entry. */
function hurtsInEntries(project: Project): Hurt[] {
  return project.canon.characters.flatMap((character) =>
    marksOf(project, character).flatMap(({ mark, timing: { from }, line, span }): Hurt[] => {
      const days = mark.kind === 'injury' && from && dateOf(from);
      if (!days) return [];
      const start = span.start - line.span.start;
      const sentence = line.text.slice(line.text.lastIndexOf('.', start) + 1).split('.')[0] ?? '';
      const injury = injuryNamedIn(readingOfText(project, sentence, character));
      const people = new Set([character.name]);
      return [{ ...injury, people, days, scene: from.scene, label: 'Canon', span }];
    }),
  );
}

function hurtsOf(project: Project): Hurt[] {
  const told = plainlyTold(project).flatMap((scene) => hurtsIn(project, scene));
  const noted = notedEvents(project).flatMap(({ reading, summary, ...event }) => {
    const injury = injuryNamedIn(reading);
    const isHurt =
      [...summary.kinds].some(({ name }) => name === 'accident') ||
      /\b(?:ill|sick|fever|cuts?|burn)/i.test(event.text);
    const isRuled = () =>
      summary.people.size > 0 && ruleFor(project, { ...injury, people: summary.people });
    return isHurt && (injury.part ?? injury.ailment?.name.match(/wound|illness/) ?? isRuled())
      ? [{ ...event, ...injury, people: summary.people }]
      : [];
  });
  const ruled = rulesOn(project, 'healing').flatMap((rule) => {
    const start = startOf(project, rule);
    return start ? [{ ...injuryNamedIn(rule.name), people: rule.people, ...start, rule }] : [];
  });
  return [...ruled, ...noted, ...hurtsInEntries(project), ...told].map((hurt: Hurt) => {
    const rule = hurt.rule ?? ruleFor(project, hurt);
    return { ...hurt, rule, part: hurt.part ?? (rule && injuryNamedIn(rule.row).part) };
  });
}

function yardstickFor(project: Project, { rule, ailment }: Hurt): Yardstick | undefined {
  if (rule) return yardstickOf(rule.rule);
  if (!ailment?.leastDays || hasShortCut(project, 'healing')) return undefined;
  return { process: `${ailment.name} to heal`, leastDays: ailment.leastDays, rule: undefined };
}

function problemOf(
  project: Project,
  scene: Scene,
  claim: InjuryClaim,
  hurts: readonly Hurt[],
): Problem[] {
  const now = momentAt(project, scene, claim.index);
  if (
    !now ||
    claim.property === 'hurt' ||
    claim.property === 'ailing' ||
    isExplained(project, scene, claim.index)
  )
    return [];
  const subject = { ...claim.value, people: new Set(claim.subject && [claim.subject.name]) };
  const isFeat = claim.property === 'exerted';
  const own = spanOf(scene, claim.range);
  const matches = hurts.filter((hurt) => {
    const isBefore =
      hurt.scene === scene && hurt.span.file === own.file
        ? hurt.span.end < own.start
        : hurt.days.last <= now.last;
    const isSerious = hurt.rule ?? (hurt.ailment?.leastDays ?? 0) >= SERIOUS_DAYS;
    // "She was quite well" and "she ran upstairs" say nothing of a scratch.
    if (!isSerious && (isFeat || !(subject.part ?? subject.ailment))) return false;
    if (isFeat && (!hurt.part || hurt.scene === scene || hurt.people.size !== 1)) return false;
    if (!isBefore) return false;
    // Notes that say only "his fall" leave it to the scene to say what was hurt.
    const part =
      hurt.part ??
      (subject.part && speaksOf(hurt.scene, subject.part.word) ? subject.part : undefined);
    // "His ankle" is the one ankle that was hurt, whichever man was named last.
    const isByPart = claim.isByPronoun && !isFeat && part && part.word === subject.part?.word;
    return isByPart || isSameInjury({ ailment: hurt.ailment, people: hurt.people, part }, subject);
  });
  // Later scenes go on speaking of an injury, so it dates from the first account.
  const [first] = matches.toSorted(
    (a, b) => a.days.last - b.days.last || b.days.first - a.days.first,
  );
  const [hurt] = matches
    .filter(({ days }) => first && days.first <= first.days.last)
    .sort(
      (a, b) =>
        Number(!a.rule) - Number(!b.rule) ||
        a.days.last - a.days.first - (b.days.last - b.days.first),
    );
  const yardstick = hurt && yardstickFor(project, hurt);
  if (!hurt || !yardstick) return [];
  const gap = gapBetween(hurt.days, now);
  const severity = shortfall(yardstick, gap.most);
  if (!severity || (isFeat && severity === 'MINOR')) return [];
  const [name] = hurt.people.size === 1 ? hurt.people : claim.subject ? [claim.subject.name] : [];
  const what = `${name ? `${name}’s` : 'the'} ${hurt.part?.word ?? 'injury'}`;
  const says = `has ${what} ${isFeat ? 'in full use' : 'healed'} ${describeApart(gap, 'after')} the injury`;
  return [
    tooQuick({
      scene,
      range: claim.range,
      yardstick,
      severity,
      says,
      taken: describeGap(gap),
      start: hurt,
      characters: name ? [name] : [],
    }),
  ];
}

export const healingTime: Rule = {
  id: 'healing-time',
  checker: 'timeline',
  description: 'An injury or an illness that mends too soon.',
  readsProse: true,
  check: (project) => firstInEachScene(project, hurtsOf(project), injuriesIn, problemOf),
  understands: (project) => understoodRules(project, 'healing'),
};
