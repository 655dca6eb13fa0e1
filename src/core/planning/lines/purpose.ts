import { linesOn } from '../../project/canon';
import { labelled } from '../../project/outline';
import { clausesOf } from '../events/clauses';
import { protagonistOf } from '../events/names';
import { stopped } from '../events/sentences';
import { summaryOf } from '../plan/card';
import { GOAL_LABEL } from '../plan/outline-cards';
import { wantOf } from './motives';
import { filled, type Offer, question, quoted, stated, suggestion } from './offer';
import type { Setting } from './setting';

const LONGEST_SUMMARY = 70;

/** A page of outline is not a goal: its first sentences stand for it. */
function abridged(sentences: readonly string[]): string {
  const words = sentences.join(' ').split(' ');
  if (words.length <= LONGEST_SUMMARY) return words.join(' ');
  const start = words.slice(0, LONGEST_SUMMARY - 10).join(' ');
  return `${/^.*[.!?](?= )/.exec(start)?.[0] ?? `${start}…`} (The outline has more.)`;
}

export function storyGoal({ scene, who }: Setting): Offer[] {
  const summary = summaryOf(scene);
  const goal = labelled(scene.fields, /^((story|scene) )?(goal|purpose)$/i)?.text;
  const chapterGoal =
    scene.number === 1 ? labelled(scene.part.fields, GOAL_LABEL)?.text : undefined;
  const asides = Object.entries({
    Goal: goal,
    Advances: labelled(scene.fields, /^advances/i)?.text,
    Milestone: scene.entry?.milestone,
    'Chapter goal': chapterGoal,
  }).flatMap(([label, text]) =>
    text && !summary.includes(text) ? `${label}: ${stopped(text)}` : [],
  );
  const told = abridged(scene.events) || (scene.title && stopped(scene.title));
  if (told) return [stated('outline', [told, ...asides].join(' '), scene.span)];
  const chapter = scene.part.title ? quoted(scene.part.title) : `chapter ${scene.chapter}`;
  const firstWords = scene.draft?.prose.trimStart().slice(0, 80).split(/\s+/, 7).join(' ');
  return [
    ...scene.anchors.map(({ event, span }) => stated('canon', stopped(event.text), span)),
    question(
      firstWords
        ? `in one line, what happens to ${who} in the draft that begins “${firstWords}…”?`
        : `what happens to ${who} in scene ${scene.number} of ${chapter}?`,
    ),
  ];
}

export function characterGoal(setting: Setting): Offer[] {
  const { scene, who, pov } = setting;
  const aims = scene.clauses.flatMap((clause) => {
    const isOwn = clause.actors.includes(pov) || (clause.pronoun && clause.actors.length === 0);
    if (!clause.aim || !isOwn || (clause.kind?.name === 'learn' && clause.fact)) return [];
    return suggestion(`${who} wants to ${clause.aim}`, clause === scene.main ? 70 : 60);
  });
  const want = wantOf(setting, pov);
  const bearing = want ? setting.bearing(want.text) : 0;
  const isDecisive = scene.job?.id === 'climax' && scene.job.isStated;
  const isDue = isDecisive || bearing > 1 || !setting.neighbour(-1);
  const isReeling = scene.job?.id === 'aftermath' && scene.title;
  const chapterGoal = labelled(scene.part.fields, GOAL_LABEL);
  const [served] = chapterGoal ? clausesOf(setting.project, chapterGoal.text) : [];
  return [
    ...setting.labelled(/^character goal|^wants?$/i),
    ...aims,
    ...setting.templated('goal', 40),
    ...(want && isDue
      ? [suggestion(`${who} wants ${want.text}`, 10 + 12 * bearing + 65 * Number(isDecisive), want)]
      : []),
    ...(served?.aim && served.actors.includes(pov)
      ? [suggestion(`${who} wants to ${served.aim}`, 25, chapterGoal)]
      : []),
    ...(isReeling
      ? [suggestion(`${who} wants to get through ${quoted(scene.title)} without giving way`, 30)]
      : []),
    setting.asked('goal'),
  ];
}

const INNER_LIFE = [
  ['lie', 'what {who} believes is tried here', 'crisis'],
  ['need', 'a glimpse of what {who} needs', 'rising'],
  ['truth', 'a step towards what {who} has to learn', 'climax'],
  ['wound', 'it touches {whose} old wound', 'setup'],
] as const;

const LONGEST_THEME = 14;

/** What the scene's event does for the protagonist's way from one state to another. */
function journey(setting: Setting): Offer[] {
  const { scene, project, book, slots } = setting;
  const lead = protagonistOf(project)?.name ?? '';
  const line = labelled(project.outline?.fields ?? [], /journey/i);
  const states = line?.text.split(/\s*(?:→|->)\s*/) ?? [];
  const leg = Math.floor(scene.position * (states.length - 1));
  const step = scene.main?.kind?.step;
  const event = slots.event ?? (slots.title && quoted(slots.title));
  if (!line || states.length < 2 || !step || !event || !scene.present.includes(lead)) return [];
  const way = `${book.nameOf(lead)}’s way from ${quoted(states[leg] ?? '')} to ${quoted(states[leg + 1] ?? '')}`;
  return [{ ...suggestion(`${step} on ${way}: ${event}`, 9, line), rests: 4 }];
}

/** The theme itself is kept for the scenes that the book turns on. */
export function thematicResonance(setting: Setting): Offer[] {
  const { scene, project, slots } = setting;
  const themes = linesOn([...project.canon.premise, ...(project.outline?.fields ?? [])], 'theme');
  const theme = themes.find(({ text }) => !text.endsWith('?')) ?? themes[0];
  const core = themes.find(({ text }) => text.endsWith('?'));
  const offers = setting.labelled(/them(e|atic)/i);
  const forJob = filled(scene.job?.theme, slots);
  const forKind = filled(scene.main?.kind?.theme, slots);
  const isAsked = core && (scene.job?.id === 'inciting' || scene.job?.id === 'midpoint');
  const line = isAsked ? core : theme;
  if (line && forJob) {
    offers.push({ ...suggestion(`${forJob}: ${quoted(line.text)}`, 70), basis: line.span });
  } else if (theme && forKind) {
    const fit = 20 + (scene.main?.kind?.weight ?? 0) + 10 * setting.bearing(theme.text);
    offers.push({
      ...suggestion(`${forKind}: ${quoted(theme.text)}`, fit),
      basis: theme.span,
      uses: `theme ${scene.main?.kind?.name}`,
    });
  }
  for (const name of [setting.pov, ...setting.others.slice(0, 2)]) {
    const person = setting.book.nameOf(name);
    const own = name === setting.pov ? 8 : 0;
    for (const [topic, frame, stage] of INNER_LIFE) {
      const note = setting.note(topic, name);
      if (!note || (topic === 'wound' && !own && !setting.bearing(note.text))) continue;
      const fit =
        12 + own + 15 * setting.bearing(note.text) + 6 * Number(scene.stage.name === stage);
      const lead = filled(frame, { who: person, whose: `${person}’s` });
      offers.push(suggestion(`${lead}: ${quoted(note.text)}`, fit, note));
    }
    const stance = labelled(setting.character(name)?.lines ?? [], /theme/i);
    if (stance)
      offers.push(suggestion(`${person} is the case against: ${quoted(stance.text)}`, 36, stance));
  }
  const actGoal = labelled(scene.part.act?.fields ?? [], GOAL_LABEL);
  if (actGoal && setting.character()?.rank === 'protagonist') {
    const fit = 10 + 10 * setting.bearing(actGoal.text);
    offers.push(suggestion(`serves the act’s goal: ${quoted(actGoal.text)}`, fit, actGoal));
  }
  const isBrief = theme && theme.text.split(' ').length <= LONGEST_THEME;
  return [
    ...offers,
    ...journey(setting),
    setting.asked('theme', { theme: isBrief ? quoted(theme.text) : undefined }),
  ];
}
