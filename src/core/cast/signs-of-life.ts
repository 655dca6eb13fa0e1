import type { Project } from '../project/project';
import type { Scene } from '../project/scene';
import { mentionAt, perScene, quotationAt, readingOf, sure } from '../prose';
import { type LifeClaim, lifeClaimAt } from '../prose/claims/people/life';
import { wordAt } from '../prose/claims/people/vocabulary';
import { kinName } from '../prose/family/kin-paths';
import { kinTermAt } from '../prose/family/kin-terms';
import type { Mention, Reading } from '../prose/reading';
import { groupedBy } from '../text/grouping';
import { kinsmenOf } from './family';
import { isRecounted } from './recounted';
import { settled, type Sighting, sightingOf, surePerson } from './sightings';

/** People have one each of these, so that "her father" in two places is one man. */
const ONE_EACH = /^[US]$/;

function ownerOf(reading: Reading, mention: Mention) {
  if (mention.owner)
    return mention.owner.form === 'relation' ? undefined : surePerson(settled(mention.owner.links));
  // "Mum", with no more said, is the mother of whoever is telling.
  const quotation = quotationAt(reading, mention.head);
  const isBare = mention.form === 'name' && mention.to - mention.from === 1;
  const isOwn = isBare && !sure(mention.links[0])?.inCanon;
  return isOwn ? (quotation ? sure(quotation.speaker) : reading.viewpoint) : undefined;
}

/** The name of the one person whom "her father" can be: canon's, or else "Odile’s father". */
export function soleRelative(
  project: Project,
  reading: Reading,
  mention: Mention,
): string | undefined {
  const term = kinTermAt((index) => wordAt(reading, index), mention.head);
  const of = term?.sex && !term.bond ? ownerOf(reading, mention) : undefined;
  if (!term || !of || mentionAt(reading, mention.to)?.form === 'name') return undefined;
  const [only, another] = kinsmenOf(project, of.name).filter(
    ({ person, relations: [first] }) =>
      first?.path === term.path &&
      !first.bond &&
      (first.sex ?? person.sex ?? term.sex) === term.sex,
  );
  if (only) return !another && /^(?:UU?|S)$/.test(term.path) ? only.person.name : undefined;
  return ONE_EACH.test(term.path) ? `${of.name}’s ${kinName(term, term.sex)}` : undefined;
}

const lookUps = perScene((project, scene) => {
  const reading = readingOf(project, scene);
  const whoIs = (mention: Mention) =>
    soleRelative(project, reading, mention) ?? surePerson(mention.links)?.name;
  return {
    reading,
    mentions: groupedBy(
      reading.mentions.filter(({ form }) => form === 'name' || form === 'relation'),
      whoIs,
    ),
    signs: new Map<string, Sighting<LifeClaim>[]>(),
  };
});

/** Worked out for one person at a time, since a check asks only about the few who die. */
export function signsOfLifeIn(project: Project, scene: Scene, name: string): Sighting<LifeClaim>[] {
  const { reading, mentions, signs } = lookUps(project, scene);
  if (!mentions.has(name)) return [];
  const found =
    signs.get(name) ??
    (mentions.get(name) ?? []).flatMap((mention) => {
      const claim = lifeClaimAt(reading, mention);
      const sighting = claim && sightingOf(scene, reading, claim);
      return sighting && !isRecounted(project, sighting) ? sighting : [];
    });
  signs.set(name, found);
  return found;
}

/** Where somebody acts or is spoken of as living, outside dreams, in reading order. */
export function signsOfLife(project: Project, name: string): Sighting<LifeClaim>[] {
  return project.scenes
    .filter(({ telling }) => telling === 'plain')
    .flatMap((scene) => signsOfLifeIn(project, scene, name));
}
