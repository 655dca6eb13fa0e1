import type { Project } from '../../../project/project';
import { perScene, quotationAt, readingOf, rosterOf, type Person } from '../../../prose';
import { isEnglishWord, isRealName } from '../../../prose/lexicon/dictionary';
import { GIVEN_NAMES } from '../../../prose/lexicon/lexicon';
import { styleChoices } from '../../../style/choices';
import { looksAlike } from '../../../style/likeness';
import { spanOfUse, usesIn, type Use } from '../../../style/spellings';
import { bestOf, groupedBy } from '../../../text/grouping';
import { counted, folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { actsAsPerson, isIntroduced } from './own-name';
import { isDiscursive } from '../world/support/notes';
import { placesInFamilies } from './place-in-family';
import { passageAt, quoted, respelling, updatingCanon } from './respelling';
import { type Displacement, everMeet, isStranger, scenesOf, usesOf } from './strangers';

const isNarrated = ({ reading, from }: Use) => !quotationAt(reading, from);
const mayBeOneSex = (one: Person, other: Person) => !one.sex || !other.sex || one.sex === other.sex;

/** Who does most in a scene that never names its viewpoint. */
const leadInPlaceOfViewpoint = perScene((project, scene) => {
  const { viewpoint } = readingOf(project, scene);
  const personOf = ({ name }: Use) => name && rosterOf(project).named(name)[0]?.person;
  const uses = scene.pov ? usesIn(project, scene) : [];
  if (uses.some((use) => personOf(use) === viewpoint)) return undefined;
  const acts = uses.filter((use) => use.name && isNarrated(use) && actsAsPerson(use));
  const [lead, own = []] = bestOf(groupedBy(acts, personOf), ([, { length }]) => length) ?? [];
  return own.length > 1 ? lead : undefined;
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
    const isOwn = isNarrator || uses.some(isIntroduced) || everMeet(project, stranger, holder);
    if (isOwn || !mayBeOneSex(stranger, holder) || !usesOf(project, holder).some(isNarrated))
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

/** A first name that the book has made up, and given to one person, with a surname that is nobody's. */
function straySurnames(project: Project): Displacement[] {
  const { named, usages } = rosterOf(project);
  const full = [...usages.values()].filter(({ name }) => name.parts.length === 2);
  const bySurname = groupedBy(usages.values(), ({ name }) => name.parts.at(-1));
  return full.flatMap(({ name }) => {
    const [first = '', surname = ''] = name.parts;
    const stranger = named(name)[0]?.person;
    if (!stranger || stranger.inCanon) return [];

    const bearers = named({ titles: [], parts: [first], key: first }).map(({ person }) => person);
    const [holder, another] = bearers.filter((person) => person !== stranger);
    const right = holder?.name.split(' ').slice(-2).join(' ') ?? '';
    if (!holder || another || !folded(right).startsWith(`${first} `)) return [];
    const isFull = (use: Use) => use.name?.parts.length === 2;
    const [uses, theirs] = [
      usesOf(project, stranger).filter(isFull),
      usesOf(project, holder).filter(isFull),
    ];
    const [scene, more] = scenesOf(uses);
    const old = folded(right).slice(first.length + 1);
    if (
      scene &&
      more &&
      holder.inCanon &&
      !bySurname.has(old) &&
      !isDiscursive(project) &&
      !uses.some(isIntroduced)
    )
      return {
        scene,
        uses: uses.map((use) => ({ ...use, from: use.to - 2 })),
        holder,
        right,
        isCanonStale: true,
        reason: () => '',
        related: [],
      };
    const isUnique =
      !isEnglishWord(first) && !isRealName(first) && bySurname.get(surname)?.length === 1;
    if (!isUnique || name.titles.includes('mrs') || !isStranger(project, stranger)) return [];
    if (!scene || more || scenesOf(theirs).has(scene) || uses.some(isIntroduced)) return [];
    // A woman may have married, unless she has her old name again afterwards.
    const isKept =
      holder.sex === 'male' ||
      theirs.some((use) => use.scene.order > scene.order) ||
      !uses.some((use) => /\b(?:marri|wed|wife|husband|née|maiden|widow)/i.test(use.reading.text));
    const isShared = GIVEN_NAMES.has(first) && readingOf(project, scene).viewpoint !== holder;
    if (!isKept || isShared || !(holder.inCanon || theirs.length > uses.length)) return [];
    return {
      scene,
      uses: uses.map((use) => ({ ...use, from: use.to - 2 })),
      holder,
      right,
      reason: () => `has the first name of ${right}`,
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
    const found = [placesInFamilies, placesAsViewpoint, straySurnames]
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
