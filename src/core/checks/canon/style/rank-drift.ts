import { entryOf } from '../../../cast/notes';
import type { Character } from '../../../project/canon';
import type { Project } from '../../../project/project';
import { sceneName } from '../../../project/scene';
import { quotationAt, rosterOf, sentenceOf, stanceAt, textOf } from '../../../prose';
import { parseName } from '../../../prose/who/names';
import { inKeyOrder } from '../../../style/book-index';
import { styleChoices } from '../../../style/choices';
import { indexOfUses, spanOfUse, type Use } from '../../../style/spellings';
import words from '../../../style/words.json';
import { bestOf, groupedBy } from '../../../text/grouping';
import { counted } from '../../../text/wording';
import type { Problem } from '../../finding';
import type { Rule } from '../../rule';
import { rewording } from '../world/support/sightings';
import { actTogether, isIntroduced } from './own-name';
import { passageAt, quoted, respelling } from './respelling';
import { scenesOf } from './strangers';

/** A rank, and the one surname after it. */
interface Ranked {
  use: Use;
  rank: string;
  surname: string;
}

const RANKS = new Set(words.ranks.split(' '));
const CHANGE =
  /\b(?:promot|demot|commission|stripe|rank|acting|then|once|former|now|young|not|no longer)/i;

function rankedOf(use: Use): Ranked[] {
  const { reading, from, to } = use;
  const [rank = '', next = '', surname = ''] = [from, from + 1, to - 1].map(
    (at) => reading.tokens[at]?.word,
  );
  // A second title, as in "Lieutenant Colonel Marsh", may be dropped or kept.
  return RANKS.has(rank) && !RANKS.has(next) && use.name?.titles.length === 1
    ? [{ use, rank, surname }]
    : [];
}

const rankedBySurname = indexOfUses(
  (uses) => uses.filter(({ from, to }) => to - from === 2 || to - from === 3).flatMap(rankedOf),
  ({ surname }) => surname,
);

function isExplained({ use }: Ranked): boolean {
  const { reading, from, scene } = use;
  const sentence = textOf(reading, sentenceOf(reading, from));
  return (
    scene.flashback ||
    scene.telling !== 'plain' ||
    CHANGE.test(sentence) ||
    /\b(?:promot|demot)/i.test(reading.text) ||
    isIntroduced(use) ||
    (!quotationAt(reading, from) && stanceAt(reading, from) !== 'plain')
  );
}

const rankSpan = ({ use }: Ranked) => spanOfUse({ ...use, to: use.from + 1 });
const rankText = ({ use }: Ranked) => use.text.split(' ')[0] ?? '';

/** By the name without its rank, which is the very thing in doubt. */
const bearerOf = (project: Project, { use: { name } }: Ranked) =>
  name && rosterOf(project).named(parseName(name.parts.join(' ')))[0]?.person;

/** The rank in an entry's name or in its Rank field, and the stretch of canon that holds it. */
function rankOf({ name, span, lines }: Character) {
  const field = lines.find(({ label }) => /^rank$/i.test(label));
  const [typed = '', next = ''] = (field?.text ?? name).split(/[\s.,;]+/);
  const rank = typed.toLowerCase();
  return RANKS.has(rank) && !RANKS.has(next.toLowerCase())
    ? { rank, typed, span: field?.span ?? span }
    : undefined;
}

/** The entry gives that rank too, or says that theirs changes. */
function allows({ name, aliases, lines }: Character, rank: string): boolean {
  const text = [name, ...aliases, ...lines.map((line) => line.text)].join().toLowerCase();
  return text.includes(rank) || /\b(?:promot|demot)/.test(text);
}

/** A rank that one scene has, against the scenes around it or against the rest of the book and canon. */
function oddRanks(project: Project, byRank: readonly Ranked[][]): Problem[] {
  const usual = bestOf(byRank, ({ length }) => length) ?? [];
  const [first, last] = [usual[0], usual.at(-1)];
  return byRank.flatMap((odd) => {
    const [one] = odd;
    if (!one || !first || !last || odd === usual || usual.length <= odd.length) return [];
    const { scene } = one.use;
    const isBetween =
      first.use.scene.order <= scene.order &&
      scene.order <= last.use.scene.order &&
      scenesOf(usual.map(({ use }) => use)).size > 1;
    const person = bearerOf(project, first);
    const entry = person && entryOf(project, person.name);
    const isAgainstCanon = entry && rankOf(entry)?.rank === first.rank && !allows(entry, one.rank);
    if (
      !(isBetween || isAgainstCanon) ||
      (one.use.name?.parts.length === 2 && bearerOf(project, one) !== person) ||
      odd.some(isExplained) ||
      odd.some(
        ({ use }) => use.scene !== scene || usual.some((other) => actTogether(use, other.use)),
      )
    )
      return [];
    const span = rankSpan(one);
    return {
      type: 'character_fact',
      severity: 'MINOR',
      sceneId: scene.id,
      description: `This has “${one.use.text}”, but it is “${first.use.text}” ${counted(usual.length, 'time')}, ${isBetween ? 'before and after' : 'as in canon'}.`,
      evidence: {
        expected: first.use.text,
        found: quoted(project, span),
        source: sceneName(first.use.scene),
      },
      suggestion: `Change “${rankText(one)}” to “${rankText(first)}” or, if it is somebody else, introduce them.`,
      span,
      related: [first, last].map(({ use }) => passageAt(use)),
      fixes: [respelling(project, odd.map(rankSpan), rankText(first))],
      characters: person?.inCanon ? [person.name] : [],
    };
  });
}

/** Canon's name has one rank, and the whole manuscript another. */
function staleRank(project: Project, [all = [], another]: readonly Ranked[][]): Problem[] {
  const [first] = all;
  if (!first || another || all.at(-1)?.use.scene === first.use.scene) return [];
  const [entry, namesake] = project.canon.characters.filter(
    ({ name }) => parseName(name).parts.at(-1) === first.surname,
  );
  const given = entry && !namesake && !allows(entry, first.rank) && rankOf(entry);
  if (!given || all.some(isExplained)) return [];
  const {
    typed: rank,
    span: { file, start: from },
  } = given;
  const start = project.folder.files.get(file)?.text.indexOf(rank, from) ?? -1;
  if (start < 0) return [];
  const [span, inCanon] = [rankSpan(first), { file, start, end: start + rank.length }];
  return [
    {
      type: 'character_fact',
      severity: 'MINOR',
      sceneId: first.use.scene.id,
      description: `The manuscript always has “${first.use.text}”, and only canon has “${rank}”.`,
      evidence: { expected: entry.name, found: quoted(project, span), source: entry.span.file },
      suggestion: `Canon looks out of date: change “${rank}” to “${rankText(first)}” there. If canon is right, correct each passage.`,
      span,
      related: [{ span: inCanon, label: 'Canon' }],
      fixes: [
        rewording(project, 'canon', inCanon, rankText(first)),
        respelling(project, all.map(rankSpan), rank),
      ],
      characters: [entry.name],
    },
  ];
}

export const rankDrift: Rule = {
  id: 'rank-drift',
  checker: 'canon',
  description: 'Somebody has another rank in one scene, or in canon, than in the rest of the book.',
  readsProse: true,
  check(project) {
    const { apart } = styleChoices.read(project.settings);
    return inKeyOrder(rankedBySurname(project)).flatMap(([, all]) => {
      const same = all.filter(({ use }) => !apart.includes(use.text));
      const byRank = [...groupedBy(same, ({ rank }) => rank).values()];
      return [...oddRanks(project, byRank), ...staleRank(project, byRank)];
    });
  },
};
