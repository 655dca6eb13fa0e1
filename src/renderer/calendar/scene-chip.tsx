import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import { useDrag } from 'react-aria-components';
import { hueOf, type StoryScene } from '../../core/story/story';
import { openScene } from '../app';
import { hueStyle, SeverityMark, viewpointColour } from '../ui';
import styles from './chips.module.css';
import { SCENE_DRAG_TYPE, useMoving } from './moving';

/** All that a chip shows by colour and shape, in words. */
export function describeScene(scene: StoryScene): string {
  return [
    scene.title,
    scene.name,
    scene.viewpoint?.name,
    scene.planned && 'planned',
    scene.flashback && 'flashback',
    scene.reasons && 'date inferred',
    scene.problems[0] && `${scene.problems[0].severity.toLowerCase()} problem`,
  ]
    .filter(Boolean)
    .join(', ');
}

interface SceneChipProps extends HTMLAttributes<HTMLDivElement> {
  scene: StoryScene;
  isSelected: boolean;
  /** How many the title may run to. */
  lines?: number;
  withFigure?: boolean;
}

/** A scene that can be dragged to a day. The grid or the tray that holds it looks after the keys. */
export function SceneChip({
  scene,
  isSelected,
  lines = 1,
  withFigure,
  style,
  ...props
}: SceneChipProps) {
  const isLifted = useMoving(({ move }) => move?.sceneId === scene.id);
  const lead = scene.viewpoint
    ? hueOf(scene)
      ? scene.viewpoint.initial
      : '•'
    : !withFigure && !scene.titled && scene.figure;
  const { dragProps } = useDrag({
    hasDragButton: true,
    getItems: () => [{ [SCENE_DRAG_TYPE]: scene.id }],
    getAllowedDropOperations: () => ['move'],
    onDragStart: () => useMoving.setState({ dragged: scene.id, move: undefined }),
  });
  return (
    <div
      {...dragProps}
      {...props}
      className={clsx(styles.chip, lines > 1 && styles.wraps)}
      style={{ ...style, ...hueStyle(viewpointColour(hueOf(scene))) }}
      title={describeScene(scene)}
      data-scene={scene.id}
      data-planned={scene.planned || undefined}
      data-inferred={scene.reasons ? '' : undefined}
      data-selected={isSelected || undefined}
      data-lifted={isLifted || undefined}
      onDoubleClick={() => openScene(scene.id)}
    >
      <span className={styles.title} style={{ WebkitLineClamp: lines }}>
        {lead && <span className={styles.initial}>{lead}</span>}
        {scene.reasons && !scene.reckoned && '≈\u00a0'}
        {scene.title}
      </span>
      {withFigure && <span className={styles.figure}>{scene.figure}</span>}
      <SeverityMark severity={scene.problems[0]?.severity} />
    </div>
  );
}
