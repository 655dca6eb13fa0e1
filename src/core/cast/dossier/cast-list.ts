import { type Character, linesOn } from '../../project/canon';
import type { Project } from '../../project/project';
import { firstWords } from '../../text/excerpt';
import { memoised } from '../../text/memo';
import { capitalised, counted } from '../../text/wording';
import { agesOf, describeYears } from '../ages';
import { deathOf } from '../deaths';
import { type Career, careersOf, type Presence, presenceOf } from '../presence';
import type { CastEntry } from './dossier';

const STRIP_STEPS = 24;
const WEIGHTIEST_FIRST: readonly Presence[] = ['viewpoint', 'present', 'mentioned'];
/** A name that is used this often is somebody whom the writer may want to keep track of. */
const NAMINGS_TO_RECUR = 3;

const stepOfScene = memoised(({ scenes }: Project) => {
  const steps = Math.min(STRIP_STEPS, scenes.length);
  return new Map(scenes.map(({ id }, index) => [id, Math.floor((index * steps) / scenes.length)]));
});

function stripOf(project: Project, name: string): CastEntry['strip'] {
  const steps = Array.from(
    { length: Math.min(STRIP_STEPS, project.scenes.length) },
    () => new Set<Presence>(),
  );
  for (const [id, presence] of presenceOf(project, name))
    steps[stepOfScene(project).get(id) ?? 0]?.add(presence);
  return steps.map((found) => WEIGHTIEST_FIRST.find((presence) => found.has(presence)) ?? null);
}

/** Canon's line on who somebody is: their Role, or else the opening of their entry. */
export function roleOf({ lines, rank }: Character): string | undefined {
  const roles = linesOn(lines, 'role').filter(({ text }) => !/^(died|d\.) /i.test(text));
  const opening = lines.find(({ topic, label }) => topic === 'other' && !label);
  const tie = lines.find(({ label }) => /to protagonist/i.test(label));
  const isLead = rank === 'protagonist' || rank === 'antagonist';
  return (roles[0] ?? opening ?? tie)?.text ?? (isLead ? capitalised(rank) : undefined);
}

function captionOf(project: Project, character: Character): string {
  const [role = ''] = roleOf(character)?.split(/[,;(]|(?<!\b\p{Lu}\p{L}{0,2})\. |\.$/u) ?? [];
  const [fact] = agesOf(project, character);
  const death = deathOf(project, character);
  const year =
    death?.beforeStory && death.date
      ? `died ${project.calendar.partsOf(death.date.first).year}`
      : undefined;
  return capitalised(
    [year ?? (fact && !fact.age.isStage && describeYears(fact.age)), firstWords(role.trim(), 60)]
      .filter(Boolean)
      .join(' · '),
  );
}

const recurs = ({ person, namings }: Career) => !person.inCanon && namings >= NAMINGS_TO_RECUR;

/** The people of canon, those with most scenes first, and then the names that only the prose has. */
export const castListOf = memoised((project: Project): CastEntry[] => {
  const scenesOf = (name: string, kind?: Presence) =>
    [...presenceOf(project, name).values()].filter((presence) =>
      kind ? presence === kind : presence !== 'mentioned',
    ).length;
  const cast = project.canon.characters.map((character) => {
    const { name } = character;
    const views = scenesOf(name, 'viewpoint');
    const group =
      views > 0 ? 'viewpoint' : deathOf(project, character)?.beforeStory ? 'gone' : 'supporting';
    const entry: CastEntry = {
      name,
      group,
      caption: captionOf(project, character),
      strip: stripOf(project, name),
    };
    return { entry, views, scenes: scenesOf(name) };
  });
  const strangers = [...careersOf(project).values()]
    .filter(recurs)
    .sort((a, b) => b.namings - a.namings);
  return [
    ...cast.sort((a, b) => b.views - a.views || b.scenes - a.scenes).map(({ entry }) => entry),
    ...strangers.map(({ person: { name }, namings, scenes }): CastEntry => ({
      name,
      group: 'stranger',
      caption: `Named ${counted(namings, 'time')} in ${counted(scenes.size, 'scene')}`,
      strip: stripOf(project, name),
    })),
  ];
});
