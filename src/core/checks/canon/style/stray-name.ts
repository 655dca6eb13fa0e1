import type { Project } from '../../../project/project';
import type { Scene } from '../../../project/scene';
import {
  kinWord,
  mentionsIn,
  moodAt,
  readingOf,
  rosterOf,
  sure,
  textOf,
  whoIs,
  type Kin,
  type Person,
  type Reading,
} from '../../../prose';
import { inverseOf } from '../../../prose/who/roster';
import { styleChoices } from '../../../style/choices';
import { looksAlike } from '../../../style/likeness';
import { allUses, spanOfUse, type Use } from '../../../style/spellings';
import { groupedBy } from '../../../text/grouping';
import { memoised } from '../../../text/memo';
import { folded } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { isIntroduced } from './own-name';
import { passageAt, quoted, respelling } from './respelling';

/** "`of` has `who` as this kin", as the prose says by setting a name beside the kin word. */
interface Tie {
  who: Person;
  of: Person;
  kin: Kin;
  word: string;
  from: number;
  to: number;
}

const ONE_AT_A_TIME = new Set<Kin>(['parent', 'spouse', 'betrothed']);
const CLOSE_KIN = new Set<Kin>([...ONE_AT_A_TIME, 'sibling', 'child']);
const NO_OTHERS = /\b(?:only|no other|any other|nobody else|no one else)\b/i;
/** A name that recurs more widely than this is somebody whom canon has left out. */
const MOST_SCENES = 2;

const tiesIn = memoised((reading: Reading): Tie[] =>
  reading.mentions.flatMap((mention) => {
    const { from, to, head, owner } = mention;
    const word = reading.tokens[head]?.word ?? '';
    const kin =
      owner && to === head + 1 && reading.tokens[head - 1]?.word !== '-'
        ? kinWord(word)?.kin
        : undefined;
    if (!kin || !CLOSE_KIN.has(kin) || word.startsWith('step')) return [];
    const [who, of] = [sure(whoIs(mention)), sure(whoIs(owner))];
    const beside = mentionsIn(reading, { from: from - 4, to: to + 4 }).some(
      (other) => other.form === 'name' && whoIs(other)?.person === who,
    );
    const qualified = reading.tokens
      .slice(from, head)
      .some(({ word }) => /^(?:other|first|second|new|late|former|real)$/.test(word));
    return who?.named && of?.named && beside && !qualified && moodAt(reading, head) === 'asserted'
      ? [{ who, of, kin, word, from, to }]
      : [];
  }),
);

const usesByPerson = memoised((project: Project) =>
  groupedBy(allUses(project), ({ name }) =>
    name ? rosterOf(project).named(name)[0]?.person : undefined,
  ),
);

/** Each person's kin by the prose, with the scene that says so. */
const proseKin = memoised((project: Project) =>
  groupedBy(
    project.scenes.flatMap((scene) =>
      tiesIn(readingOf(project, scene)).flatMap(({ who, of, kin }) => [
        { scene, key: `${of.name}|${kin}`, who },
        { scene, key: `${who.name}|${inverseOf(kin)}`, who: of },
      ]),
    ),
    ({ key }) => key,
  ),
);

function canonAllowsNoOthers({ canon }: Project, people: readonly Person[]): boolean {
  const names = people.map(({ name }) => name);
  const entries = canon.characters
    .filter(({ name }) => names.includes(name))
    .flatMap(({ lines }) => lines.map(({ text }) => text));
  const rows = canon.relationships.filter(({ from, to }) =>
    [from, to].some((side) => names.some((name) => name.includes(side))),
  );
  return [...entries, ...rows.map(({ kind, notes }) => `${kind} ${notes}`)].some(
    (text) => NO_OTHERS.test(text) && text.toLowerCase().split(/\W+/).some(kinWord),
  );
}

/** The one known person who is `anchor`'s `kin`, if `stranger` seems to have taken their place. */
function displaced(
  project: Project,
  scene: Scene,
  stranger: Person,
  anchor: Person,
  kin: Kin,
): Person | undefined {
  const usesOf = (person: Person) => usesByPerson(project).get(person) ?? [];
  const uses = usesOf(stranger);
  const scenes = new Set(uses.map((use) => use.scene));
  if (stranger.inCanon || scenes.size > MOST_SCENES || uses.some(({ name }) => name?.titles.length))
    return undefined;
  const told = (proseKin(project).get(`${anchor.name}|${kin}`) ?? []).filter(
    (tie) => !scenes.has(tie.scene),
  );
  const holders = new Set([...rosterOf(project).kinOf(anchor, kin), ...told.map(({ who }) => who)]);
  const [holder, another] = [...holders].filter(
    ({ sex }) => !sex || !stranger.sex || sex === stranger.sex,
  );
  if (!holder || another || usesOf(holder).some((use) => scenes.has(use.scene))) return undefined;
  const isBetterKnown =
    holder.inCanon ||
    usesOf(holder).length > uses.length ||
    (usesOf(holder)[0]?.scene.order ?? 0) < scene.order;
  if (!isBetterKnown || (!holder.inCanon && usesOf(holder).length < 2 && uses.length < 2))
    return undefined;
  const walksIn = uses[0] !== undefined && !isIntroduced(uses[0]);
  const hasOnePlace =
    (ONE_AT_A_TIME.has(kin) && holder.sex !== undefined) ||
    canonAllowsNoOthers(project, [anchor, holder]);
  return walksIn || hasOnePlace ? holder : undefined;
}

function problemOf(
  project: Project,
  scene: Scene,
  tie: Tie,
  uses: readonly Use[],
  holder: Person,
): Problem[] {
  const spans = uses.map(spanOfUse);
  const [[first], [span]] = [uses, spans];
  const known = usesByPerson(project).get(holder) ?? [];
  const name =
    known.find(({ name }) => name?.parts.length === 1 && name.titles.length === 0)?.text ??
    holder.name;
  // A near miss is a matter of spelling, and another rule's.
  if (!first || !span || looksAlike(folded(first.text), folded(name))) return [];
  const reading = readingOf(project, scene);
  const entry = project.canon.characters.find((each) => each.name === holder.name);
  return [
    {
      type: 'character_fact',
      severity: 'MAJOR',
      sceneId: scene.id,
      description: `${first.text} is known nowhere else, and holds ${name}’s place in the family here (“${textOf(reading, tie)}”).`,
      evidence: {
        expected: holder.name,
        found: quoted(project, span),
        source: entry?.span.file ?? 'The manuscript',
      },
      suggestion: `If “${first.text}” is an old name for ${name}, change it; if not, add ${first.text} to canon.`,
      span,
      related: [
        ...(entry ? [{ span: entry.span, label: 'Canon' }] : []),
        ...known.slice(0, 1).map(passageAt),
        passageAt({ scene, reading, from: tie.from, to: tie.to }),
      ],
      fixes: [respelling(project, spans, name)],
      characters: holder.inCanon ? [holder.name] : [],
    },
  ];
}

export const strayName: Rule = {
  id: 'stray-name',
  checker: 'canon',
  description: 'An unknown name holds a known person’s place in a family.',
  readsProse: true,
  *check(project) {
    const { apart } = styleChoices.read(project.settings);
    for (const scene of project.scenes.filter(({ telling }) => telling === 'plain')) {
      const reported = new Set<Person>();
      for (const tie of tiesIn(readingOf(project, scene))) {
        const sides = [
          [tie.who, tie.of, tie.kin],
          [tie.of, tie.who, inverseOf(tie.kin)],
        ] as const;
        for (const [stranger, anchor, kin] of sides) {
          if (reported.has(stranger) || apart.includes(stranger.name)) continue;
          const holder = displaced(project, scene, stranger, anchor, kin);
          if (!holder) continue;
          reported.add(stranger);
          const uses = (usesByPerson(project).get(stranger) ?? []).filter(
            (use) => use.scene === scene,
          );
          yield* problemOf(project, scene, tie, uses, holder);
        }
      }
    }
  },
};
