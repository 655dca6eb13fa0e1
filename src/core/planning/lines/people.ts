import type { PersonState } from '../../cast';
import { linesOn } from '../../project/canon';
import { STATE_FILES } from '../../project/state';
import { overlaps } from '../../text/source';
import { capitalised, listed } from '../../text/wording';
import { canonName, peopleIn } from '../events/names';
import { unstopped } from '../events/sentences';
import { summaryOf } from '../plan/card';
import { newlyKnown } from './knowledge';
import { relationshipOf } from './motives';
import { type Offer, stated } from './offer';
import type { Setting } from './setting';

/** After this many scenes away, the reader needs reminding. */
const LONG_ABSENCE = 6;

/** For this many scenes a death is fresh enough to be forgotten by the writer. */
const RECENT = 4;

const LONGEST_ROLE = 10;
const WEARS_OFF = /\b(grows? (back|out)|wash(es|ed) out|fades?|wears off)\b/i;

export function viewpoint({ scene: { pov }, book }: Setting): Offer[] {
  const text = `${pov.name} in ${book.plan.rules.manner}`;
  if (pov.source === 'suggested') return [stated('suggested', `${text}; ${pov.reason}`)];
  return [stated(pov.source === 'writer' ? 'plan' : pov.source, text)];
}

/** The first words of what canon says somebody is. */
function roleOf(setting: Setting, name: string): string | undefined {
  const lines = setting.character(name)?.lines ?? [];
  const line =
    linesOn(lines, 'role')[0] ??
    linesOn(lines, 'relationship')[0] ??
    lines.find(({ topic, label }) => topic === 'other' && !label);
  const role = line?.text
    .split(/[;.] /)
    .map((part) => part.replace(/( and )?(\w+ )?\b(pov|viewpoint)\b/i, '').trim())
    .find(Boolean);
  const brief = [role, role?.split(/, | when | who /)[0]].find(
    (text) => text && text.split(' ').length <= LONGEST_ROLE,
  );
  return brief && unstopped(brief);
}

/** Absences are claimed only where casts are known: not being named is not being away. */
function standing(setting: Setting, name: string): string[] {
  const { scene, book, pov, project } = setting;
  const last = setting.neighbour(-1, name);
  const away = last ? scene.index - last.index : 0;
  if (!last && !scene.flashback) {
    return [roleOf(setting, name), book.knowsCasts ? 'first appearance' : ''].filter(
      (note): note is string => Boolean(note),
    );
  }
  if (away > LONG_ABSENCE && !scene.flashback && book.knowsCasts)
    return [`last seen ${away} scenes ago (${last?.id})`];
  const tie = name === pov || setting.hasMet(name) ? undefined : relationshipOf(setting, name);
  // The state's relationships say how things stand by the end, not at a first meeting.
  const isCanon = tie?.span.file !== STATE_FILES.characters;
  return tie && isCanon && canonName(project, tie.from) === name
    ? [`${setting.slots.whose} ${tie.kind}`]
    : [];
}

function condition(setting: Setting, name: string): string[] {
  const { scene, book } = setting;
  const state = book.stateIn(scene, name);
  if (!state) return scene.dying.includes(name) ? ['dies here'] : [];
  if (state.life === 'dead') return ['dead by now, so only in memory'];
  const before = setting.neighbour(-1, name);
  const earlier = before && book.stateIn(before, name)?.age;
  const hasAged = state.age && (scene.flashback || (earlier && state.age.least > earlier.most));
  // Where canon says that a change wears off but not when, it is only sure as it happens.
  const isWorthSaying = ({ changed, phrase, span }: PersonState['looks'][number]) =>
    changed &&
    (!setting
      .character(name)
      ?.lines.some((line) => overlaps(line.span, span) && WEARS_OFF.test(line.text)) ||
      !(before && book.stateIn(before, name)?.looks.some((look) => look.phrase === phrase)));
  return [
    ...(state.life === 'dying' || scene.dying.includes(name) ? ['dies here'] : []),
    ...(hasAged ? [`aged ${state.age?.text}`] : []),
    ...state.hurts.map(({ text, sinceScene }) =>
      sinceScene === scene.asScene.id
        ? `gets ${text}`
        : `has ${text}${sinceScene ? ` (${sinceScene})` : ''}`,
    ),
    ...state.looks.filter(isWorthSaying).map(({ phrase }) => `now has ${phrase}`),
  ];
}

function theDead(setting: Setting): Offer[] {
  const { scene, project, book } = setting;
  const named = new Set(peopleIn(project, summaryOf(scene)).map(({ name }) => name));
  const dead = [...book.deaths].flatMap(([name, death]) => {
    if (scene.present.includes(name)) return [];
    const last = setting.neighbour(-1, name);
    const isRecent = last && scene.index - last.index <= RECENT;
    const isMissed =
      named.has(name) ||
      isRecent ||
      (last && scene.index - last.index <= 3 * RECENT && relationshipOf(setting, name));
    return isMissed && book.stateIn(scene, name)?.life === 'dead'
      ? `${book.nameOf(name)}${death ? ` (${death.id})` : ''}`
      : [];
  });
  return dead.length > 0 ? [stated('canon', `Dead by now: ${listed(dead, 4)}`, undefined, 60)] : [];
}

export function appearing(setting: Setting): Offer[] {
  const { scene, book } = setting;
  const sourceOf = (name: string) =>
    scene.company.includes(name) ? 'outline' : scene.draft ? 'draft' : 'plan';
  const people = scene.present.map((name) => {
    const notes = [...standing(setting, name), ...condition(setting, name)].join('; ');
    return stated(
      sourceOf(name),
      [capitalised(book.nameOf(name)), notes].filter(Boolean).join(': '),
    );
  });
  return [...people, ...theDead(setting), ...newlyKnown(setting)];
}
