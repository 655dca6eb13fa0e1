import { labelled } from '../../project/outline';
import { memoised } from '../../text/memo';
import { inWords } from '../../text/numbers';
import { listed } from '../../text/wording';
import { describeDays } from '../../time/duration';
import { isOneDay } from '../../time/story-date';
import { type Clause, stopped } from '../events/clauses';
import { canonName, peopleIn } from '../events/names';
import { GOAL_LABEL } from '../plan/outline-cards';
import { weightOf } from '../staging/jobs';
import type { StagedScene } from '../staging/stage';
import { learnedInDraft, secretsKeptFrom } from './knowledge';
import { FRICTION, OPPOSED, relationshipOf, traitsOf, wantOf, worldRules } from './motives';
import { filled, type Offer, question, quoted, stated, suggestion } from './offer';
import { eventOf, inlineOf, type Setting } from './setting';

const VERB_FIRST = /^\p{L}+s (the|that|an?|to|how|who)\b/u;

type Part = 'Opening' | 'Conflict' | 'Turning Point' | 'Outcome';

/** Which of the outline's clauses belong in which field. Position alone gives a clause no role. */
const sorted = memoised(({ clauses }: StagedScene): Partial<Record<Part, Clause[]>> => {
  const parts: Partial<Record<Part, Clause[]>> = {};
  const isTold = clauses.some(({ inline, kind }) => inline && kind?.field === 'Turning Point');
  const turn = clauses
    .filter(({ kind, inline }) => kind?.field === 'Turning Point' && (inline ?? !isTold))
    .sort((a, b) => weightOf(b) - weightOf(a))[0];
  const roleOf = (clause: Clause, index: number): Part | undefined => {
    const { kind, inline, text } = clause;
    const [isFirst, isLast] = [index === 0, index === clauses.length - 1];
    const hasBegun = Boolean(parts.Conflict ?? parts['Turning Point']);
    if (!inline && (!kind || (clauses.length > 3 && !VERB_FIRST.test(text))))
      return isFirst && !isLast && /\b(night|morning|evening|dawn|dusk|day)\b/i.test(text)
        ? 'Opening'
        : undefined;
    if (kind?.field === 'Conflict') return 'Conflict';
    if (clause === turn) return 'Turning Point';
    if (kind?.field === 'Outcome' && (isLast || kind.name === 'death')) return 'Outcome';
    if (isFirst && (!isLast || kind?.field === 'Opening')) return inline ? 'Opening' : undefined;
    if (isLast && hasBegun && inline) return 'Outcome';
    return kind?.field === 'Outcome' && !parts['Turning Point'] && !turn
      ? 'Turning Point'
      : undefined;
  };
  for (const [index, clause] of clauses.entries()) {
    const role = roleOf(clause, index);
    if (role) (parts[role] ??= []).push(clause);
  }
  return parts;
});

const LONGEST_CLAUSE = 28;

function outlined({ scene }: Setting, part: Part): Offer[] {
  const brief = (sorted(scene)[part] ?? []).filter(
    ({ text }) => text.split(' ').length <= LONGEST_CLAUSE,
  );
  const clauses = part === 'Outcome' ? brief.slice(-2) : brief.slice(0, 2);
  const text = clauses.map((clause) => stopped(clause.text)).join(' ');
  const anchor = clauses[0]?.anchor;
  return text ? [stated(anchor ? 'canon' : 'outline', text, anchor ?? scene.span, 90)] : [];
}

function gapBetween(earlier: StagedScene, later: StagedScene): string | undefined {
  const [from, to] = [earlier.dating?.date, later.dating?.date];
  if (!from || !to || !isOneDay(from) || !isOneDay(to) || to.first < from.first) return undefined;
  const days = to.first - from.first;
  if (days < 2) return days === 0 ? 'just' : 'the day';
  return days < 14
    ? `${inWords(days)} days`
    : days < 70
      ? `${inWords(Math.round(days / 7))} weeks`
      : describeDays(days);
}

export function opening(setting: Setting): Offer[] {
  const { scene, who, others, book, project } = setting;
  const image = scene.index === 0 ? labelled(project.canon.premise, /opening image/i) : undefined;
  const company = others.length > 0 ? ` with ${listed(others.slice(0, 3).map(book.nameOf))}` : '';
  const where = scene.place ? `${scene.place.text}: ` : '';
  const seen = scene.flashback ? undefined : setting.neighbour(-1);
  const last = seen && (book.knowsCasts || seen.index === scene.index - 1) ? seen : undefined;
  const gap = last && gapBetween(last, scene);
  const event = last && (eventOf(last.main) ?? (gap && last.title && quoted(last.title)));
  const since = event ? `, ${[gap, 'after', event].filter(Boolean).join(' ')}` : '';
  const isKnown = Boolean(company || since) || (scene.place && scene.place.source !== 'suggested');
  return [
    ...setting.labelled(/^open(ing|s)/i),
    ...outlined(setting, 'Opening'),
    ...(image ? [stated('canon', stopped(image.text), image.span, 95)] : []),
    ...(isKnown ? [suggestion(`${where}${who}${company}${since}`, 50)] : []),
    question(
      `where do we find ${who}, and doing what, ${setting.when.replace(/^when/, 'before')}?`,
    ),
  ];
}

/** Two facts of the book that pull against each other here. */
function collisions(setting: Setting, other: string, rank: number): Offer[] {
  const { who, pov, book, scene } = setting;
  const name = book.nameOf(other);
  const isConcerned = [...(scene.main?.actors ?? []), ...(scene.main?.objects ?? [])].includes(
    other,
  );
  const base = 20 + (isConcerned ? 8 : 0) + (setting.others.length === 1 ? 6 : 0) - 2 * rank;
  const [ours, theirs] = [wantOf(setting, pov), wantOf(setting, other)];
  const offers: Offer[] = [];
  const tie = relationshipOf(setting, other);
  const notes = tie?.notes.split('; ').filter((note) => !/\d/.test(note)) ?? [];
  const between =
    tie && `between ${who} and ${name}: ${quoted([tie.kind, ...notes].filter(Boolean).join('; '))}`;
  if (scene.dying.includes(other)) {
    return tie
      ? [{ ...suggestion(`time runs out on what is ${between}`, 50), basis: tie.span }]
      : [];
  }
  if (theirs) {
    const text = ours
      ? `${who} wants ${ours.text}; ${name} wants ${theirs.text}`
      : `${name} wants ${theirs.text}, which is not what ${who} is there for`;
    const isEnemy = [pov, other].some((each) => setting.character(each)?.rank === 'antagonist');
    const fit =
      base +
      (ours && isEnemy ? 30 : isEnemy ? 12 : -8) +
      10 * Number(scene.job?.id === 'climax') +
      8 * setting.bearing(theirs.text);
    offers.push({ ...suggestion(text, fit, theirs), uses: `${theirs.text} ${ours?.text}` });
  }
  if (tie?.notes && OPPOSED.test(`${tie.kind} ${tie.notes}`)) {
    offers.push(
      suggestion(`what lies ${between}`, base + 8, { text: `${who} ${name}`, span: tie.span }),
    );
  }
  const isWithLead = [pov, other].find((each) => setting.character(each)?.rank === 'protagonist');
  const bond = isWithLead && setting.note('relationship', isWithLead === pov ? other : pov);
  if (bond && OPPOSED.test(bond.text)) {
    offers.push(
      suggestion(`what lies between ${who} and ${name}: ${quoted(bond.text)}`, base + 14, bond),
    );
  }
  for (const trait of traitsOf(setting.project, other).filter(({ text }) => FRICTION.test(text))) {
    const fit =
      base +
      10 * Math.sign(setting.bearing(trait.text)) +
      Math.min(trait.text.split(' ').length, 6);
    offers.push(suggestion(`${who} comes up against ${name}: ${quoted(trait.text)}`, fit, trait));
  }
  return offers;
}

/** What the viewpoint finds out may be about somebody close to them. */
function upsets(setting: Setting): Offer[] {
  const { scene, pov, who, slots, book, project } = setting;
  return scene.clauses.flatMap(({ fact, actors }) => {
    const [subject] = actors.includes(pov) && fact ? peopleIn(project, fact) : [];
    const tie =
      subject?.from === 0 && !subject.possessive
        ? relationshipOf(setting, subject.name)
        : undefined;
    if (!subject || !tie || canonName(project, tie.from) !== subject.name) return [];
    const text = `it goes against what ${who} has thought of ${book.nameOf(subject.name)}, ${slots.his} ${tie.kind}`;
    return { ...suggestion(text, 52), basis: tie.span };
  });
}

export function conflict(setting: Setting): Offer[] {
  const { who, scene, slots, project } = setting;
  const inner = (['fear', 'lie'] as const).flatMap((topic) => {
    const note = setting.note(topic);
    const isPressed =
      scene.flashback || (topic === 'lie' ? scene.job?.stage : scene.job?.id === 'loss');
    if (!note || (!isPressed && setting.others.length > 0 && !setting.bearing(note.text)))
      return [];
    const fit =
      18 +
      18 * setting.bearing(note.text) +
      (scene.job?.stage ? 8 : 0) +
      (setting.others.length === 0 ? 6 : 0);
    const lead =
      topic === 'fear' ? `press on what ${who} fears` : `${who} is held back by a belief`;
    return suggestion(`${lead}: ${quoted(note.text)}`, fit, note);
  });
  const own = traitsOf(setting.project, setting.pov)
    .filter(({ text }) => FRICTION.test(text))
    .map((trait) =>
      suggestion(
        `${who} is in ${slots.his} own way: ${quoted(trait.text)}`,
        10 + 16 * setting.bearing(trait.text),
        trait,
      ),
    );
  const limits = worldRules(project)
    .filter(({ text }) => setting.bearing(text) >= 2)
    .map((rule) => suggestion(`${who} runs into a rule: ${quoted(rule.text)}`, 30, rule));
  return [
    ...setting.labelled(/conflict|obstacle/i),
    ...outlined(setting, 'Conflict'),
    ...secretsKeptFrom(setting),
    ...upsets(setting),
    ...setting.others.slice(0, 4).flatMap((other, rank) => collisions(setting, other, rank)),
    ...inner,
    ...own,
    ...limits,
    ...setting.templated('conflict', 30),
    setting.asked('conflict'),
  ];
}

export function turningPoint(setting: Setting): Offer[] {
  const { scene, slots } = setting;
  const parts = sorted(scene);
  const placed = Object.values(parts).flat();
  const loose = scene.clauses.findLast((clause) => !placed.includes(clause) && inlineOf(clause));
  const [from, to] = [parts.Conflict?.at(-1), parts.Outcome?.[0]].map((clause) => inlineOf(clause));
  const due = filled(scene.job?.turn, slots);
  const milestone = scene.entry?.milestone;
  return [
    ...setting.labelled(/turn|twist|reveal/i),
    ...outlined(setting, 'Turning Point'),
    ...(milestone ? [stated('outline', stopped(milestone), scene.span, 80)] : []),
    ...(loose ? [suggestion(`build to the moment when ${inlineOf(loose)}`, 45)] : []),
    ...(due ? [suggestion(`as ${scene.job?.name}: ${due}`, scene.job?.isStated ? 50 : 32)] : []),
    ...setting.templated('turn', 40),
    ...learnedInDraft(setting),
    ...(from && to ? [question(`what turns “${from}” into “${to}”?`, 9)] : []),
    setting.asked('turn'),
  ];
}

export function outcome(setting: Setting): Offer[] {
  const { scene, book, project, closesChapter } = setting;
  const offers = [
    ...setting.labelled(/outcome|hook|cliffhanger|^end(ing|s)/i),
    ...outlined(setting, 'Outcome'),
  ];
  const image = labelled(project.canon.premise, /(ending|closing|final) image/i);
  const isLast = scene.index === book.scenes.length - 1;
  if (isLast && image)
    offers.push(stated('canon', `The closing image: ${stopped(image.text)}`, image.span, 80));
  const goal = closesChapter ? labelled(scene.part.fields, GOAL_LABEL) : undefined;
  if (goal)
    offers.push(suggestion(`end with the chapter’s goal met: ${quoted(goal.text)}`, 55, goal));
  const next = scene.flashback ? undefined : setting.neighbour(1);
  const event = next && (eventOf(next.clauses[0]) ?? eventOf(next.main));
  const isNear = next && next.index - scene.index <= 4;
  const ahead =
    next &&
    (event ? `${next.id}, where ${event}` : next.title && `${next.id}, ${quoted(next.title)}`);
  if (project.format === 'serial' && closesChapter && ahead) {
    offers.push(suggestion(`end the instalment on a hook for ${ahead}`, 60));
  }
  if (event && isNear) offers.push(suggestion(`set up ${ahead}`, 45));
  return [...offers, ...setting.templated('outcome', 40), setting.asked('outcome')];
}
