import type { Project } from '../../../project/project';
import { perScene, quotationAt, readingOf } from '../../../prose';
import { sexesAgree } from '../../../prose/who/spot';
import { styleChoices } from '../../../style/choices';
import { looksAlike } from '../../../style/likeness';
import { spanOfUse, usesIn, type Use } from '../../../style/spellings';
import words from '../../../style/words.json';
import { bestOf, groupedBy } from '../../../text/grouping';
import { counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { actsAsPerson, isIntroduced, isSpoken } from './own-name';
import { placesInFamilies } from './place-in-family';
import { placesInLists } from './place-in-list';
import { placesInBeats, placesInTalk } from './place-in-talk';
import { passageAt, quoted, respelling, updatingCanon } from './respelling';
import { strayFirstNames, straySurnames } from './stray-surnames';
import { bearerOf, type Displacement, everMeet, isStranger, scenesOf, usesOf } from './strangers';

const OF_THE_MIND = new Set(words.ofTheMind.split(' '));

/** Who does most in a scene that never names its viewpoint. */
const leadInPlaceOfViewpoint = perScene((project, scene) => {
  const { viewpoint } = readingOf(project, scene);
  const personOf = ({ name }: Use) => bearerOf(project, name);
  const uses = scene.pov ? usesIn(project, scene) : [];
  if (uses.some((use) => personOf(use) === viewpoint)) return undefined;
  const acts = uses.filter((use) => use.name && !isSpoken(use) && actsAsPerson(use));
  const [lead, own = []] = bestOf(groupedBy(acts, personOf), ([, { length }]) => length) ?? [];
  const minds = own.some(({ reading, to }) => OF_THE_MIND.has(reading.tokens[to]?.lemma ?? ''));
  return own.length > (minds ? 1 : 3) ? lead : undefined;
});

/** A scene in the third person that never names its viewpoint, and follows a stranger instead. */
function placesAsViewpoint(project: Project): Displacement[] {
  return project.scenes.flatMap((scene) => {
    const stranger = leadInPlaceOfViewpoint(project, scene);
    const reading = stranger && readingOf(project, scene);
    const holder = reading?.viewpoint;
    if (!stranger || !reading || !holder || !isStranger(project, stranger)) return [];
    const uses = usesOf(project, stranger);
    const isNarrator = reading.mentions.some(
      ({ form, head }) => form === 'first-person' && !quotationAt(reading, head),
    );
    const isOwn =
      isNarrator ||
      uses.some((use) => isIntroduced(use) || readingOf(project, use.scene).viewpoint !== holder) ||
      everMeet(project, stranger, holder);
    if (isOwn || !sexesAgree(stranger.sex, holder.sex) || usesOf(project, holder).every(isSpoken))
      return [];
    return {
      scene,
      uses: uses.filter((use) => use.scene === scene),
      holder,
      reason: (name: string) =>
        `leads a scene that is told from ${name}’s viewpoint and never names ${name}`,
      related: [],
    };
  });
}

function problemOf(project: Project, displacement: Displacement): Problem[] {
  const { scene, uses, holder, reason } = displacement;
  const [first] = uses;
  const known = usesOf(project, holder);
  const name =
    displacement.right ??
    known.find(({ name }) => name?.parts.length === 1 && name.titles.length === 0)?.text ??
    holder.name;
  // A near miss is a matter of spelling, and another rule's.
  if (!first || looksAlike(folded(first.text), folded(name))) return [];
  const span = spanOfUse(first);
  const entry = project.canon.characters.find((each) => each.name === holder.name);
  const related = [
    ...(entry ? [{ span: entry.span, label: 'Canon' }] : []),
    ...displacement.related,
  ];
  const fix = respelling(project, uses.map(spanOfUse), name);
  const [old = '', now = ''] = [name, first.text].map((text) => text.split(' ').at(-1));
  const wording = displacement.isCanonStale
    ? {
        description: `The name is “${first.text}” in ${counted(scenesOf(uses).size, 'scene')}, and “${name}” only in canon.`,
        suggestion: `Canon looks out of date: change “${old}” to “${now}” there. If canon is right, correct each passage.`,
        fixes: [updatingCanon(project, old, now), fix],
      }
    : {
        description: `${first.text} is known nowhere else, and ${reason(name)}.`,
        suggestion: `If “${first.text}” is an old name for ${name}, change it; if not, add ${first.text} to canon.`,
        fixes: [fix],
      };
  return [
    {
      ...wording,
      type: 'character_fact',
      severity: 'MAJOR',
      sceneId: scene.id,
      evidence: {
        expected: holder.name,
        found: quoted(project, span),
        source: entry?.span.file ?? 'The manuscript',
      },
      span,
      related:
        displacement.related.length > 1
          ? related
          : [...related, ...known.slice(0, 1).map(passageAt)],

      characters: holder.inCanon ? [holder.name] : [],
    },
  ];
}

export const strayName: Rule = {
  id: 'stray-name',
  checker: 'canon',
  description: 'An unknown name holds a known person’s place, as after a half-finished rename.',
  readsProse: true,
  check(project) {
    const { apart } = styleChoices.read(project.settings);
    const found = [
      placesInFamilies,
      placesInLists,
      placesInTalk,
      placesInBeats,
      placesAsViewpoint,
      straySurnames,
      strayFirstNames,
    ]
      .flatMap((find) => find(project))
      .filter(
        ({ scene, uses }) =>
          scene.telling === 'plain' && !uses.some(({ text }) => apart.includes(text)),
      );
    return [...groupedBy(found, ({ uses }) => uses[0]).values()].flatMap(([first]) =>
      first ? problemOf(project, first) : [],
    );
  },
};
