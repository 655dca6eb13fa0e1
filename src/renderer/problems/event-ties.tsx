import { Anchor, CircleDashed } from 'lucide-react';
import { useState } from 'react';
import { run, useQuery } from '../app';
import { Answered, DetailPane, Empty, SceneLink, ScenePicker, TextLink } from '../ui';
import styles from './problems.module.css';

/** Pins the canon event with this key to a scene of the writer's choosing. */
export function ChooseScene({
  event,
  label = 'Choose the scene',
}: {
  event: string;
  label?: string;
}) {
  const [isChoosing, setIsChoosing] = useState(false);
  const tie = useQuery('eventTies', isChoosing ? {} : null).data?.find(({ key }) => key === event);
  const pin = (sceneId: string) => {
    setIsChoosing(false);
    void run('pinEvent', { event, sceneId });
  };
  return (
    <>
      <TextLink onPress={() => setIsChoosing(true)}>{label}</TextLink>
      {isChoosing && (
        <ScenePicker
          title="In which scene does it happen?"
          onChoose={pin}
          onClose={() => setIsChoosing(false)}
        >
          <p className={styles.event}>{tie?.text}</p>
          <p className={styles.aside}>
            Your choice is kept in throughline.json. Your canon and your scenes are not changed.
          </p>
        </ScenePicker>
      )}
    </>
  );
}

export function EventTies() {
  const query = useQuery('eventTies', {});
  return (
    <DetailPane label="Events and their scenes" width="wide">
      <Answered query={query}>
        {(ties) =>
          ties.length === 0 ? (
            <Empty icon={Anchor} title="Your canon names no events">
              Give your timeline some fixed dates, or things that must happen before others, and
              each will be tied to its scene here.
            </Empty>
          ) : (
            <div className={styles.ties}>
              <h2>Events and their scenes</h2>
              <p className={styles.aside}>An event is checked once it is tied to its scene.</p>
              <ul>
                {ties.map(({ key, text, sceneId, reason, isPinned }) => (
                  <li key={key} className={styles.notice}>
                    {sceneId ? <Anchor /> : <CircleDashed />}
                    <div>
                      <p className={styles.event}>{text}</p>
                      <p className={styles.aside}>
                        {sceneId && (
                          <>
                            <SceneLink id={sceneId} />.{' '}
                          </>
                        )}
                        {reason}
                      </p>
                    </div>
                    <span className={styles.cures}>
                      <ChooseScene event={key} label={sceneId ? 'Change' : undefined} />
                      {isPinned && (
                        <TextLink onPress={() => void run('pinEvent', { event: key })}>
                          Unpin
                        </TextLink>
                      )}
                    </span>
                  </li>
                ))}
              </ul>
            </div>
          )
        }
      </Answered>
    </DetailPane>
  );
}
