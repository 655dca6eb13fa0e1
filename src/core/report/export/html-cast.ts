import type { Finding } from '../../checks/finding';
import { type Character, linesOn, type Topic } from '../../project/canon';
import type { Project } from '../../project/project';
import { groupedBy } from '../../text/grouping';
import type { Story, StoryScene } from '../../story/story';
import { capitalised, counted, listed } from '../../text/wording';
import { type Markup, markup } from './markup';

/** What a copy-editor holds a manuscript to. */
const TOPICS: [string, Topic][] = [
  ['Role', 'role'],
  ['Age', 'age'],
  ['Born', 'born'],
  ['Looks', 'physical'],
  ['Speech', 'speech'],
];

function factsOn({ lines }: Character, topic: Topic): string {
  const isOwnLabel = (label: string) =>
    topic === 'physical' && label !== '' && !/physical|appearance|looks/i.test(label);
  const facts = linesOn(lines, topic).map(({ label, text }) =>
    (isOwnLabel(label) ? `${label}: ${text}` : text).replace(/[.;]$/, ''),
  );
  return [...new Set(facts)].join(' · ');
}

function appearances(scenes: readonly StoryScene[]): string {
  const [first, last] = [scenes[0], scenes.at(-1)];
  if (!first || !last) return 'Not found in any scene';
  return first === last
    ? `Scene ${first.figure}`
    : `${counted(scenes.length, 'scene')}, from ${first.figure} to ${last.figure}`;
}

function byPerson<Item>(items: readonly Item[], peopleOf: (item: Item) => readonly string[]) {
  const pairs = items.flatMap((item) => peopleOf(item).map((name) => ({ name, item })));
  const groups = groupedBy(pairs, ({ name }) => name);
  return (name: string) => (groups.get(name) ?? []).map(({ item }) => item);
}

export function castMarkup(
  { canon }: Project,
  story: Story,
  findings: readonly Finding[],
): Markup[] {
  const scenesOf = byPerson(story.scenes, ({ people }) => people);
  const findingsOf = byPerson([...findings.entries()], ([, { characters }]) => characters);
  const tiesOf = byPerson(canon.relationships, ({ from }) => [from]);
  return canon.characters.map((character) => {
    const { name, aliases, rank } = character;
    const links = findingsOf(name).map(
      ([index, { id }], place) =>
        markup`${place > 0 && ', '}<a href="#finding-${id}">No. ${index + 1}</a>`,
    );
    const rows: [string, string | Markup][] = [
      ['Also called', listed(aliases)],
      ...TOPICS.map(([label, topic]): [string, string] => [label, factsOn(character, topic)]),
      [
        'Ties',
        tiesOf(name)
          .map(({ kind, to }) => `${capitalised(kind)} → ${to}`)
          .join(' · '),
      ],
      ['Appears in', appearances(scenesOf(name))],
      ['Findings', links.length > 0 ? markup`${links}` : ''],
    ];
    return markup`<article class="person"><h3>${name} <small>${capitalised(rank)}</small></h3>
<dl>${rows.map(([label, value]) => value && markup`<dt>${label}</dt><dd>${value}</dd>`)}</dl></article>\n`;
  });
}
