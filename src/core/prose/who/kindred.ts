import type { Family } from '../family/family';
import { kinOfTerm } from '../family/kin-terms';
import type { Member } from '../family/members';
import type { Kin } from '../lexicon/lexicon';
import { sentenceOf, textOf } from '../lookup';
import { type Bearer, type NameIndex, signOf } from './name-index';
import type { NameUsage } from './name-usage';
import { parseName } from './names';

type Kindred = ReadonlyMap<Member, Bearer>;

const SIGNS_FROM_KINSHIP = 3;
const CHARGES: Partial<Record<Kin, Kin>> = {
  godparent: 'godchild',
  godchild: 'godparent',
  guardian: 'ward',
  ward: 'guardian',
};

/** The prose's "Joe Tovesky", for canon's "niece of Joe". */
function fullerName({ name, host }: Member, usages: ReadonlyMap<string, NameUsage>) {
  const { key } = parseName(name);
  const fuller = [...usages.values()].filter(
    ({ name: { parts, titles } }) => parts.length === 2 && parts[0] === key && titles.length === 0,
  );
  const surname = host && parseName(host.name).parts.at(-1);
  return (
    fuller.find((usage) => usage.name.parts[1] === surname) ??
    (fuller.length === 1 ? fuller[0] : undefined)
  );
}

/** Adds those whom canon names only in another's entry, and what kinship shows of everybody. */
export function enrolKindred(
  index: NameIndex,
  family: Family,
  cast: readonly Bearer[],
  usages: ReadonlyMap<string, NameUsage>,
): Kindred {
  const byName = new Map(cast.map((bearer) => [bearer.name, bearer]));
  const kindred = new Map<Member, Bearer>();
  for (const member of family.members.filter(({ named }) => named)) {
    let bearer = byName.get(member.name);
    if (!bearer) {
      const fuller = fullerName(member, usages);
      bearer = { name: fuller?.text ?? member.name, inCanon: false, forms: [], femaleSigns: 0 };
      if (fuller) index.add(bearer, fuller.name);
      index.add(bearer, parseName(member.name));
    }
    bearer.femaleSigns += SIGNS_FROM_KINSHIP * signOf(member.sex);
    bearer.married = [...family.tree.relativesOf(member.name).values()].some(({ relations }) =>
      relations.some(({ path, bond }) => path === 'S' && bond !== 'unwed'),
    );
    kindred.set(member, bearer);
  }
  return kindred;
}

/** Who is whose parent, child or the like, by canon's word or by what follows from it. */
export function kinAmong(
  family: Family,
  kindred: Kindred,
): { of: Bearer; kin: Kin; who: Bearer }[] {
  const related = (of: Member, kin: Kin | undefined, relative: Member) => {
    const [owner, who] = [kindred.get(of), kindred.get(relative)];
    return owner && who && kin ? [{ of: owner, kin, who }] : [];
  };
  const kin = [...kindred.keys()].flatMap((of) =>
    [...family.tree.relativesOf(of.name).values()].flatMap(({ person, relations: [first] }) => {
      const kind = first && kinOfTerm(first);
      const kinds: (Kin | undefined)[] = kind === 'partner' ? [kind, 'betrothed'] : [kind];
      return kinds.flatMap((each) => related(of, each, person));
    }),
  );
  const sponsors = family.ties.flatMap((tie) =>
    'sponsor' in tie && tie.sponsor
      ? [
          ...related(tie.of, tie.sponsor, tie.relative),
          ...related(tie.relative, CHARGES[tie.sponsor], tie.of),
        ]
      : [],
  );
  return [...kin, ...sponsors];
}

/** Those who, by the look of their note, are dead when the story opens, and stay so. */
export function longDead({ deaths }: Family): Member[] {
  return deaths.flatMap(({ who, passage, tokens }) => {
    const isPast = /\b(?:died|dead|deceased|late|drowned|widow|orphan)/i.test(
      textOf(passage, tokens),
    );
    const sentence = textOf(passage, sentenceOf(passage, tokens.from));
    const isBefore = /\bbefore the (?:first (?:scene|chapter|page)|story|book|novel)\b/i.test(
      sentence,
    );
    const isInStory = /\bch(?:apter )?\d/i.test(sentence);
    return isBefore || (isPast && !isInStory) ? who : [];
  });
}
