import { presentByScene } from '../../cast';
import { type ChangeSet, fileAt, replacing } from '../../edits/change-set';
import { type CanonLine, linesOn, type Topic } from '../../project/canon';
import { labelled } from '../../project/outline';
import type { Project } from '../../project/project';
import type { Scene } from '../../project/scene';
import { groupedBy } from '../../text/grouping';
import { capitalised } from '../../text/wording';
import { protagonistOf } from '../events/names';
import { unstopped } from '../events/sentences';
import { filled, type Slots } from '../lines/offer';
import { OUTLINE_FILE } from '../plan/plan';
import template from './three-acts.json';

export type OutlineStart = 'drafts' | 'acts';

export function sceneItem(
  number: number,
  title: string,
  bullets: readonly (string | undefined)[],
): string {
  return [
    `${number}. ${title}`,
    ...bullets.flatMap((bullet) => (bullet ? `   - ${bullet}` : [])),
  ].join('\n');
}

function fromDrafts(project: Project): string[] {
  const cast = presentByScene(
    project,
    project.canon.characters.map(({ name }) => name),
  );
  const present = ({ id }: Scene) => cast.get(id)?.join(', ');
  return [...groupedBy(project.scenes, ({ chapter }) => chapter ?? 1)].flatMap(
    ([number, scenes]) => [
      `### Chapter ${number}${scenes[0]?.chapterTitle ? `: ${scenes[0].chapterTitle}` : ''}`,
      `**Scenes:**\n${scenes
        .map((scene, index) =>
          sceneItem(
            index + 1,
            `**${scene.title ?? `Scene ${index + 1}`}** (~${Math.max(scene.words, 1)} words)`,
            [present(scene) && `Characters: ${present(scene)}`],
          ),
        )
        .join('\n')}`,
    ],
  );
}

function slotsOf(project: Project): Slots {
  const { characters, premise } = project.canon;
  const lead = protagonistOf(project);
  const foe = characters.find(({ rank }) => rank === 'antagonist');
  const said = (line: CanonLine | undefined) => line && unstopped(line.text);
  const on = (topic: Topic, person = lead) => said(linesOn(person?.lines ?? [], topic)[0]);
  const aim = (text = '') =>
    /^to /i.test(text) ? `to${text.slice(2)}`.replace(/(, and |[;.] ).*/, '') : undefined;
  return {
    who: lead?.name ?? 'the protagonist',
    foe: foe?.name,
    ally: characters.find((person) => person !== lead && person !== foe)?.name,
    want: aim(on('want')),
    need: aim(on('need')),
    foeWant: foe && aim(on('want', foe)),
    lie: on('lie'),
    fear: on('fear'),
    truth: on('truth'),
    coreQuestion: labelled(premise, /core question/i)?.text,
    openingImage: said(labelled(premise, /opening image/i)),
    endingImage: said(labelled(premise, /(ending|closing|final) image/i)),
  };
}

function fromThreeActs(project: Project): string[] {
  const slots = slotsOf(project);
  const first = (says: readonly string[]) =>
    capitalised(says.map((each) => filled(each, slots)).find(Boolean) ?? '');
  let number = 0;
  return template.acts.flatMap(({ title, goal, chapters }, act) => [
    `## Act ${act + 1}: ${title}`,
    `**Act Goal:** ${first(goal)}`,
    ...chapters.flatMap(({ title, stage, scenes }) => [
      `### Chapter ${++number}: ${title}`,
      `**Arc Stage:** ${stage}`,
      `**Scenes:**\n${scenes
        .map(
          (scene: { title: string; says: string[]; with?: string; advances?: string }, index) => {
            const cast = [protagonistOf(project)?.name, slots[scene.with ?? '']]
              .filter(Boolean)
              .join(', ');
            const bullets = [
              first(scene.says),
              cast && `Characters: ${cast}`,
              scene.advances && `Advances: ${scene.advances}`,
            ];
            return sceneItem(index + 1, `**${scene.title}**`, bullets);
          },
        )
        .join('\n')}`,
    ]),
  ]);
}

/** A first outline. If there is an outline file with nothing to plan in it, this goes at its end. */
export function startingOutline(project: Project, from: OutlineStart): ChangeSet {
  const label = 'Start an outline';
  const body = `${(from === 'drafts' ? fromDrafts(project) : fromThreeActs(project)).join('\n\n')}\n`;
  const file = project.outline && fileAt(project.folder, project.outline.file);
  if (file && !file.readOnly) {
    const end = { start: file.text.length, end: file.text.length };
    return {
      label,
      edits: [replacing(file, end, `${file.text.endsWith('\n') ? '' : '\n'}\n${body}`)],
    };
  }
  const logline = linesOn(project.canon.premise, 'logline')[0]?.text;
  const head = [
    `# Story Outline: ${project.title}`,
    ...(logline ? [`**Logline:** ${logline}`] : []),
  ];
  return { label, creates: [{ file: OUTLINE_FILE, text: [...head, body].join('\n\n') }] };
}
