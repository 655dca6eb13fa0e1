import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import { MANNER } from '../../project/viewpoint';
import { bestOf, groupedBy } from '../../text/grouping';
import { canonName, characterOf, namesListed, peopleIn, protagonistOf } from '../events/names';
import type { Source } from '../sheet/sheet';
import { closestTo } from './closest';
import type { ReadScene } from './read-scene';
import { POV_LABEL, type ViewpointRules } from './viewpoint-rules';

export interface SceneViewpoint {
  /** Canon's name or, for somebody outside the cast, the name as typed. */
  name: string;
  source: Source;
  /** Why, in a few words. */
  reason: string;
}

const NOBODY = 'Protagonist';

/** Below this share of the scenes that name a doer, the protagonist is one of an ensemble. */
const LEADING_SHARE = 0.4;
const FEWEST_TO_JUDGE = 20;
const LEAST_SHARE = 0.08;

const IN_TITLE = /\(POV: *([^,;)]+)/i;
const LONGEST_NAME = 4;

/** The one person in an outline's `POV:`, which may add a manner or be a sentence about them. */
function viewpointIn(project: Project, line: string): string | undefined {
  const [text = ''] = line.split(/ [–—-] /);
  const [first, second] = namesListed(project, text).filter((name) => !MANNER.test(name));
  if (first === undefined) return undefined;
  const { length } = first.split(' ');
  const isSentence = length > LONGEST_NAME || (length > 2 && /\p{Ll}{3}\.( |$)/u.test(text));
  if (!isSentence || characterOf(project, first)) return second ? undefined : first;
  return peopleIn(project, first).find(({ from }) => from === 0)?.name;
}

/** The viewpoint that the writer has given a scene, wherever they gave it. */
function stated(project: Project, scene: ReadScene): SceneViewpoint | undefined {
  const outlined = [scene, scene.part]
    .map(({ fields, title }) => labelled(fields, POV_LABEL)?.text ?? IN_TITLE.exec(title)?.[1])
    .map((line = '') => viewpointIn(project, line))
    .find(Boolean);
  const statements = [
    [scene.draft?.pov, 'draft', 'as drafted'],
    [scene.chosenPov, 'writer', 'your choice'],
    [outlined, 'outline', 'as outlined'],
    [scene.statePov, 'canon', 'as the story’s state has it'],
  ] as const;
  const [name, source, reason] = statements.find(([name]) => name) ?? [];
  return name && source ? { name: canonName(project, name), source, reason } : undefined;
}

/** Whose scene it most is, with the reason. People who tie share a rank. */
function claimsOn(
  scene: ReadScene,
  earlier: readonly string[],
): [names: readonly string[], reason: string][] {
  const doers = (kinds: readonly string[]) =>
    scene.clauses
      .filter(({ kind }) => kinds.includes(kind?.name ?? ''))
      .flatMap(({ actors }) => actors);
  const isCarriedOn = scene.clauses[0]?.pronoun !== undefined;
  return [
    ...scene.listed.map((name): [string[], string] => [[name], 'listed first']),
    [doers(['learn']), 'finds something out'],
    [doers(['decide', 'harm']), 'is most affected'],
    [isCarriedOn ? earlier : [], 'carries on from the last scene'],
    [scene.clauses.find(({ actors }) => actors.length > 0)?.actors ?? [], 'acts first'],
    [scene.company, 'is in the scene'],
  ];
}

/** Who begins enough of the outline's scenes to be one of the book's leading people. */
function leadingPeople(scenes: readonly ReadScene[], lead: string) {
  const doers = scenes.flatMap(({ clauses }) => clauses[0]?.actors[0] ?? []);
  const shares = new Map(
    [...groupedBy(doers, (name) => name)].map(([name, { length }]) => [
      name,
      length / doers.length,
    ]),
  );
  return {
    names: [...shares].flatMap(([name, share]) => (share >= LEAST_SHARE ? name : [])),
    isEnsemble: doers.length >= FEWEST_TO_JUDGE && (shares.get(lead) ?? 0) < LEADING_SHARE,
  };
}

/** The order in which whole chapters have gone round so far, if they plainly have. */
function cycleOf(scenes: readonly ReadScene[], known: ReadonlyMap<ReadScene, SceneViewpoint>) {
  const told = scenes.filter((scene) => known.has(scene));
  const chapters = [...groupedBy(told, ({ chapter }) => chapter).values()].map((members) => [
    ...new Set(members.map((scene) => known.get(scene)?.name ?? '')),
  ]);
  const turns = chapters.flat();
  const cycle = [...new Set(turns)];
  const goesRound = turns.every((name, index) => name === cycle[index % cycle.length]);
  const isPlain = turns.length === chapters.length && cycle.length > 1;
  return isPlain && goesRound && turns.length >= 2 * cycle.length ? cycle : undefined;
}

/** Who may have a scene that the writer has not given to anybody; the lead first. */
function holdersOf(
  project: Project,
  scenes: readonly ReadScene[],
  rules: ViewpointRules,
  seen: readonly string[],
) {
  const protagonist = protagonistOf(project)?.name ?? scenes.flatMap(({ listed }) => listed)[0];
  if (rules.count === 'one' && new Set(seen).size <= 1) {
    return [
      (rules.isExhaustive ? rules.holders[0] : rules.narrator) ?? seen[0] ?? protagonist ?? NOBODY,
    ];
  }
  const lead = rules.isExhaustive ? undefined : (protagonist ?? seen[0] ?? NOBODY);
  const holders = [...new Set([lead ?? [], rules.holders, seen].flat())];
  if (holders.length > 1 || seen.length > 0) return holders;
  const { names, isEnsemble } = leadingPeople(scenes, lead ?? '');
  const isShared = rules.count === 'several' || (!project.state.style.pov && isEnsemble);
  return [...new Set([...holders, ...(isShared ? names : [])])];
}

/** A viewpoint for every scene, in order. */
export function viewpointsFor(
  project: Project,
  scenes: readonly ReadScene[],
  rules: ViewpointRules,
): SceneViewpoint[] {
  const known = new Map(
    scenes.flatMap((scene) => {
      const viewpoint = stated(project, scene);
      return viewpoint ? [[scene, viewpoint] as const] : [];
    }),
  );
  // One scene given to somebody in the wizard does not make them a viewpoint of the book.
  const seen = [...known.values()].flatMap(({ name, source }) => (source === 'writer' ? [] : name));
  const holders = holdersOf(project, scenes, rules, seen);
  const [lead = NOBODY] = holders;
  const isSingle = holders.length === 1;
  const cycle = cycleOf(scenes, known) ?? (rules.rotation && holders);
  const isUnruled = rules.holders.length === 0 && !project.state.style.pov;
  const dead = new Set<string>();

  const words = new Map<string, number>();
  const count = (name: string, scene: ReadScene) =>
    words.set(name, (words.get(name) ?? 0) + (scene.targetWords ?? 1));
  for (const [scene, { name }] of known) count(name, scene);
  const leastHeard = (names: readonly string[]) => bestOf(names, (name) => -(words.get(name) ?? 0));

  const guess = (scene: ReadScene, previous?: { scene: ReadScene; name: string }) => {
    const closest = scene.draft && rules.count !== 'one' && closestTo(project, scene.draft);
    if (closest && (isUnruled || holders.includes(closest)))
      return { name: closest, reason: 'the draft stays closest to them' };
    if (isSingle)
      return {
        name: lead,
        reason: project.format === 'diary' ? 'the diarist' : 'the book’s one viewpoint',
      };
    if (cycle) {
      const stays = rules.rotation !== 'scene' && previous?.scene.chapter === scene.chapter;
      const name = cycle[(cycle.indexOf(previous?.name ?? '') + Number(!stays)) % cycle.length];
      return { name: name ?? lead, reason: 'next in turn' };
    }
    const living = holders.filter((name) => !dead.has(name));
    for (const [names, reason] of claimsOn(scene, previous ? [previous.name] : [])) {
      const name = leastHeard(names.filter((name) => living.includes(name)));
      if (name) return { name, reason };
    }
    if (
      previous?.scene.chapter === scene.chapter &&
      living.includes(previous.name) &&
      scene.events.length > 0
    ) {
      return { name: previous.name, reason: 'carries on from the last scene' };
    }
    const isShared = rules.holders.length > 0 || seen.length > 0;
    return isShared
      ? { name: leastHeard(living) ?? lead, reason: 'has had least page time' }
      : { name: lead, reason: 'the protagonist' };
  };

  let previous: { scene: ReadScene; name: string } | undefined;
  return scenes.map((scene) => {
    for (const name of scene.dying) dead.add(name);
    const isCertain = isSingle && rules.count === 'one';
    const viewpoint = known.get(scene) ?? {
      ...guess(scene, previous),
      source: isCertain ? 'canon' : 'suggested',
    };
    if (!known.has(scene)) count(viewpoint.name, scene);
    previous = { scene, name: viewpoint.name };
    return viewpoint;
  });
}
