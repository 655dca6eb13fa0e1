import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../core/text/paths';
import { characterNamed } from '../../core/project/lookup';
import { sceneName } from '../../core/project/scene';
import type { Span } from '../../core/text/source';
import type { SceneSummary } from '../../ipc/summary';
import { go, openScene, useBook } from '../app/store';
import { TextLink } from './controls';
import styles from './marks.module.css';

/** "4.2", or in a book without chapters the scene's place in it. */
export function sceneNumber({ chapter, number, order }: SceneSummary): string {
  return chapter === undefined ? String(order + 1) : `${chapter}.${number}`;
}

/** "Chapter 4, scene 2: Onions". */
export function sceneLabel(scene: SceneSummary): string {
  const hasBoth = scene.chapter !== undefined && scene.title;
  return hasBoth ? `${sceneName(scene)}: ${scene.title}` : (scene.title ?? sceneName(scene));
}

interface LinkProps {
  /** In place of the usual words. */
  children?: ReactNode;
}

/** Opens a scene in the editor. `short` names it by its number alone. */
export function SceneLink({ id, short, children }: LinkProps & { id: string; short?: boolean }) {
  const scene = useBook().scene(id);
  if (!scene) return <span>{children ?? id}</span>;
  return (
    <TextLink onPress={() => openScene(id)}>
      {children ?? (short ? sceneNumber(scene) : sceneLabel(scene))}
    </TextLink>
  );
}

export function DateLink({ day, children }: LinkProps & { day: number }) {
  const { calendar } = useBook();
  return (
    <TextLink onPress={() => go('calendar', { day })}>
      {children ?? calendar.format(day, 'long')}
    </TextLink>
  );
}

/** Plain text for someone who is not in canon. */
export function PersonLink({ name, children }: LinkProps & { name: string }) {
  const person = characterNamed(useBook().cast, name)?.name;
  if (!person) return <span>{children ?? name}</span>;
  return <TextLink onPress={() => go('characters', { person })}>{children ?? name}</TextLink>;
}

export function FindingLink({ id, children = 'Show in Problems' }: LinkProps & { id: string }) {
  return <TextLink onPress={() => go('problems', { finding: id })}>{children}</TextLink>;
}

/** Opens any file of the novel in the editor, at a range if one is given. */
export function FileLink({
  span: { file, start = 0, end = start },
  line,
  children,
}: LinkProps & { span: Pick<Span, 'file'> & Partial<Span>; line?: number }) {
  return (
    <TextLink onPress={() => go('editor', { span: { file, start, end } })}>
      {children ?? (line ? `${baseName(file)}, ` : baseName(file))}
      <span className={styles.unbroken}>
        {!children && line && `line ${line}`}
        <ArrowUpRight />
      </span>
    </TextLink>
  );
}
