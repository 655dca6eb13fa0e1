import { canonName, peopleIn } from '../events/names';
import { secretsKeptFrom } from './knowledge';
import { FRICTION, OPPOSED, relationshipOf, traitsOf, wantOf, worldRules } from './motives';
import { type Offer, quoted, suggestion } from './offer';
import { outlined } from './outlined-parts';
import type { Setting } from './setting';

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
