import { type CanonLine, type Entry, limitsOf, linesOn } from '../../project/canon';
import { capitalised } from '../../text/wording';
import { keywordsOf } from '../events/keywords';
import { entriesIn } from '../events/names';
import { stopped } from '../events/sentences';
import { summaryOf } from '../plan/card';
import { notesIn, traitsOf, worldRules } from './motives';
import { type Offer, question, quoted, reminder, stated, suggestion } from './offer';
import type { Note, Setting } from './setting';

/** Labels that another field has already used. */
const USED_LABEL =
  /characters?|cast|present|who|featuring|advances|beats?|goal|purpose|pov|viewpoint|point of view|conflict|obstacle|turn|twist|reveal|outcome|hook|cliffhanger|^end|^open|theme|emotion|mood|tone|pac(e|ing)|location|setting|place|where|date|when|time|target|words|length|stage|status|summary/i;

function described(entry: Entry, fit: number): Offer[] {
  const [line] = entry.lines;
  const text = line?.text.split(/(?<=\p{Ll}{3}\.) /u)[0];
  return line && text ? [reminder(`${capitalised(entry.name)}: ${text}`, fit, line)] : [];
}

function peopleDetails(setting: Setting): Offer[] {
  const { scene, book } = setting;
  return scene.present.slice(0, 5).flatMap((name) => {
    const lines = setting.character(name)?.lines ?? [];
    const person = book.nameOf(name);
    const isNew = !setting.neighbour(-1, name) && !scene.flashback;
    const [looks] = notesIn(setting.project, linesOn(lines, 'physical').slice(0, 1));
    const voices = linesOn(lines, 'speech').filter(({ label }) => !/example|level/i.test(label));
    const manner = [
      ...voices,
      ...lines.filter(({ label }) => /mannerism|^vocabulary$/i.test(label)),
    ];
    const near = name === setting.pov || name === setting.others[0] ? 6 : 0;
    const sight =
      isNew && book.knowsCasts ? `First sight of ${person}` : `${capitalised(person)}’s looks`;
    const aspect = ({ label }: CanonLine) =>
      /tics|mannerism|^vocabulary$/i.test(label) ? label.toLowerCase() : 'speech';
    return [
      ...(looks && !/\d/.test(looks.text) && !scene.flashback
        ? [reminder(`${sight}: ${looks.text}`, isNew ? 50 : 3, looks)]
        : []),
      // One aspect of a voice at a time, so that each scene with them has another.
      ...manner
        .filter(
          ({ text }) => !manner.some((other) => other.text !== text && text.includes(other.text)),
        )
        .filter((_, index, all) => index === setting.appearancesBefore(name) % all.length)
        .map((line) => ({
          ...reminder(`${capitalised(person)}’s ${aspect(line)}: ${line.text}`, 22 + near, line),
          rests: 6,
        })),
      ...traitsOf(setting.project, name)
        .filter((_, index, all) => index === scene.index % all.length)
        .map((trait) =>
          reminder(`${capitalised(person)} in character: ${trait.text}`, 6 + near / 2, trait),
        ),
    ];
  });
}

export function keyDetails(setting: Setting): Offer[] {
  const { scene, project, book, who, when } = setting;
  const { world, timeline, constraints } = project.canon;
  const told = `${scene.title}. ${summaryOf(scene)}`;
  const namedIn = (entries: readonly Entry[]) => entriesIn(entries, told).map(({ entry }) => entry);
  const touches = ({ text }: Note) =>
    setting.bearing(text) >= Math.min(2, keywordsOf(project, text).size || 2);
  const day = scene.dating?.date.first ?? NaN;
  const lastDay = book.scenes[scene.index - 1]?.dating?.date.first ?? NaN;
  return [
    ...scene.fields
      .filter(({ label }) => !USED_LABEL.test(label))
      .map(({ label, text, span }) => stated('outline', `${label}: ${stopped(text)}`, span, 90)),
    ...(scene.unplaced ?? []).map((text) =>
      suggestion(`place here, or in another entry of this chapter: ${quoted(text)}`, 85),
    ),
    ...linesOn(constraints, 'must-include')
      .filter(touches)
      .map((line) =>
        reminder(`Must include: ${line.text}`, 70 + 3 * setting.bearing(line.text), line),
      ),
    ...scene.anchors
      .filter(({ span }) => !scene.clauses.some(({ anchor }) => anchor === span))
      .filter(({ event }) =>
        [...keywordsOf(project, event.text)].some((word) => !keywordsOf(project, told).has(word)),
      )
      .map(({ event, span }) => stated('canon', `Due here: ${stopped(event.text)}`, span, 68)),
    ...namedIn(world.objects).flatMap((entry) => described(entry, 62)),
    ...(scene.place?.entry && scene.place.source !== 'suggested'
      ? described(scene.place.entry, 58)
      : []),
    ...[...namedIn(world.places), ...namedIn(world.terms)].flatMap((entry) => described(entry, 40)),
    ...timeline.gaps
      .filter(
        ({ from, to }) =>
          lastDay <= from.first && to.first <= day && !book.scenes[scene.index - 1]?.flashback,
      )
      .map(({ summary, span }) =>
        stated('canon', `Since the last scene: ${stopped(summary)}`, span, 56),
      ),
    ...timeline.durations
      .filter(({ process }) => setting.bearing(process.text) >= 2)
      .map((rule) => stated('canon', `${rule.process.text}: ${limitsOf(rule)}.`, rule.span, 44)),
    ...worldRules(project)
      .filter(({ text }) => setting.bearing(text) >= 2)
      .map((rule) => reminder(`Rule: ${rule.text}`, 42 + setting.bearing(rule.text), rule)),
    ...peopleDetails(setting),
    ...[...world.lines, ...project.canon.premise]
      .filter(({ label }) => /sensory|overall tone|atmosphere/i.test(label))
      .map((line) => reminder(`${capitalised(line.label.toLowerCase())}: ${line.text}`, 4, line)),
    question(`what one thing does ${who} see, hear or handle ${when}?`),
  ];
}
