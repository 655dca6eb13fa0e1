import { sceneName } from '../../core/project/scene';
import { counted } from '../../core/text/wording';
import { go, type SceneSummary, useBook, useQuery } from '../app';
import { DateReasons } from '../story-time';
import { Answered, Button, SceneFacts } from '../ui';
import styles from './detail.module.css';
import { Paragraphs } from './passage-view';

/** Stands in for a problem when the selected scene has none in the list. */
export function SceneDetail({ scene }: { scene: SceneSummary }) {
  const open = useBook().findingsIn(scene.id).length;
  const opening = useQuery('sceneOpening', { id: scene.id });
  const standing =
    open > 0
      ? `${counted(open, 'open problem')}, not in this list`
      : 'No open problems in this scene';
  return (
    <article className={styles.detail}>
      <div className={styles.head}>
        <div className={styles.kicker}>
          <p>{scene.planned ? 'Planned, and not yet written' : standing}</p>
        </div>
        <h2>{scene.title ?? sceneName(scene)}</h2>
        <p className={styles.facts}>
          <SceneFacts scene={scene} withWords />
        </p>
      </div>
      <div className={styles.scroller} tabIndex={0} role="group" aria-label="How the scene opens">
        <div className={styles.opening}>
          <Answered query={opening}>{(texts) => <Paragraphs texts={texts} />}</Answered>
        </div>
      </div>
      <div className={styles.mending}>
        <DateReasons sceneId={scene.id} />
        <div className={styles.buttons}>
          <Button onPress={() => go('editor', { scene: scene.id })}>
            Open the {scene.planned ? 'beat sheet' : 'scene'}
          </Button>
        </div>
      </div>
    </article>
  );
}
