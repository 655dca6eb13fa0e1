import { labelled } from '../../project/outline';
import { bestOf, groupedBy } from '../../text/grouping';
import { folded } from '../../text/wording';
import type { Clause } from '../events/clause';
import data from './jobs.json';
import type { PlannedScene } from '../plan/plan';

export type JobId = keyof typeof data.jobs;
export type Stage = keyof typeof data.stages;

interface JobData {
  name: string;
  named: readonly string[];
  window?: readonly number[];
  stage?: string;
  pacing?: string;
  emotion: string;
  turn?: string;
  theme?: string;
}

export interface Job extends JobData {
  id: JobId;
  /** The outline or the draft says so; otherwise it follows from the scene's position. */
  isStated: boolean;
}

/** A scene's place in the shape of the book. */
export interface Shape {
  /** The share of the book that is behind its middle. */
  position: number;
  job: Job | undefined;
  stage: { name: Stage; isStated: boolean; pacing: string; emotion: string };
  /** The clause that the scene is mostly about. */
  main: Clause | undefined;
}

const JOBS = Object.entries<JobData>(data.jobs) as [JobId, JobData][];
const STAGES = Object.keys(data.stages) as Stage[];
const JOB_LABEL = /^(advances|beats?|job|function|type)\b/i;

/** A clause of no known kind counts for more than an arrival, and a bare phrase for less than a clause. */
export const weightOf = ({ kind, inline, fact }: Clause) =>
  (kind?.weight ?? 2.5) - (inline ? 0 : 2) + (fact ? 0.5 : 0);

const mainOf = ({ clauses }: PlannedScene) => bestOf(clauses.toReversed(), weightOf);

function weightiest(scenes: readonly PlannedScene[]): PlannedScene | undefined {
  const weight = (scene: PlannedScene) => Math.max(0, ...scene.clauses.map(weightOf));
  return bestOf(scenes, weight);
}

const jobsNamedIn = (text = '') =>
  JOBS.filter(([, { named }]) => named.some((word) => folded(text).includes(word)));

function statedJobs(scenes: readonly PlannedScene[]): Map<PlannedScene, Job> {
  const jobs = new Map<PlannedScene, Job>();
  const give = (scene: PlannedScene | undefined, [id, job]: [JobId, JobData]) => {
    if (scene && !jobs.has(scene)) jobs.set(scene, { ...job, id, isStated: true });
  };
  for (const scene of scenes) {
    const isFlashback = /flashback/i.test(`${scene.title} ${scene.events[0]?.slice(0, 20)}`);
    if (isFlashback || scene.draft?.flashback) give(scene, ['flashback', data.jobs.flashback]);
    for (const job of jobsNamedIn(labelled(scene.fields, JOB_LABEL)?.text)) give(scene, job);
  }
  for (const [part, members] of groupedBy(scenes, ({ part }) => part)) {
    for (const job of jobsNamedIn(labelled(part.fields, JOB_LABEL)?.text)) {
      if (members.some((scene) => jobs.get(scene)?.id === job[0])) continue;
      const free = members.filter((scene) => !jobs.has(scene));
      give(
        job[0] === 'opening' ? free[0] : job[0] === 'closing' ? free.at(-1) : weightiest(free),
        job,
      );
    }
  }
  return jobs;
}

function statedStage({ fields, part }: PlannedScene): Stage | undefined {
  const text = folded(labelled([...fields, ...part.fields], /^(arc )?stage$/i)?.text ?? '');
  return STAGES.find((stage) => text.includes(stage));
}

function jobsOf(scenes: readonly PlannedScene[], positionOf: (scene: PlannedScene) => number) {
  const jobs = statedJobs(scenes);
  const taken = new Set([...jobs.values()].map(({ id }) => id));
  const guess = (scene: PlannedScene | undefined, id: JobId) => {
    if (scene && !jobs.has(scene)) jobs.set(scene, { ...data.jobs[id], id, isStated: false });
  };
  if (!taken.has('opening')) guess(scenes[0], 'opening');
  if (!taken.has('closing')) guess(scenes.at(-1), 'closing');
  for (const [id, { window: [from = 1, to = 0] = [], stage }] of JOBS) {
    const fits = (scene: PlannedScene) =>
      !jobs.has(scene) &&
      from <= positionOf(scene) &&
      positionOf(scene) <= to &&
      (id !== 'loss' || mainOf(scene)?.kind?.step === data.jobs.loss.step) &&
      (id !== 'climax' || (statedStage(scene) ?? stage) === stage);
    if (!taken.has(id)) guess(weightiest(scenes.filter(fits)), id);
  }
  for (const [index, scene] of scenes.entries()) {
    const isDisaster = (each: PlannedScene) =>
      each.dying.length > 0 && jobs.get(each)?.id !== 'flashback';
    const witnesses = [scene.pov.name, ...scene.company];
    const next = scenes.slice(index + 1, index + 3).find(({ pov }) => witnesses.includes(pov.name));
    if (isDisaster(scene) && next && !isDisaster(next)) guess(next, 'aftermath');
  }
  return jobs;
}

export function shapesOf(scenes: readonly PlannedScene[]): Shape[] {
  const positions = new Map(scenes.map((scene, index) => [scene, (index + 0.5) / scenes.length]));
  const jobs = jobsOf(scenes, (scene) => positions.get(scene) ?? 0);
  const climax = scenes.findLastIndex((scene) => jobs.get(scene)?.id === 'climax');
  return scenes.map((scene, index) => {
    const position = positions.get(scene) ?? 0;
    const job = jobs.get(scene);
    const stated = statedStage(scene);
    const byPosition = STAGES.find((stage) => position <= data.stages[stage].until) ?? 'resolution';
    const byClimax =
      index === climax ? 'climax' : climax >= 0 && index > climax ? 'resolution' : undefined;
    const name =
      stated ?? byClimax ?? (byPosition === 'resolution' && climax > index ? 'climax' : byPosition);
    const stage = { ...data.stages[name], name, isStated: stated !== undefined };
    return { position, job, stage, main: mainOf(scene) };
  });
}
