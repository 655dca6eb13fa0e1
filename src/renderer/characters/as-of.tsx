import { ChevronDown } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import type { Snapshot } from '../../core/cast/dossier/dossier';
import type { Presence } from '../../core/cast/presence';
import { sceneName } from '../../core/project/scene';
import { capitalised } from '../../core/text/wording';
import { describeDate } from '../../core/time/describe-date';
import { type SceneSummary, select, useBook } from '../app';
import { Button, DateLink, sceneNumber, ScenePicker } from '../ui';
import styles from './story-track.module.css';

const PRESENCES = { viewpoint: 'point of view', present: 'present', mentioned: 'only mentioned' };

function lifeOf({ life, age, dies }: Snapshot): string | undefined {
  if (life === 'unborn') return 'not yet born';
  if (life === 'dead') return `died ${dies}`;
  return (
    [age && `aged ${age.text}`, life === 'dying' && 'dies here'].filter(Boolean).join(', ') ||
    (dies && 'still alive')
  );
}

/** "long black hair", "grey eyes", "an injury to the left thigh". */
function appearanceOf({ looks, marks, hurts, life }: Snapshot): string[] {
  if (life === 'dead' || life === 'unborn') return [];
  const phrases = looks.map(({ phrase, changed }) => (changed ? `${phrase} by now` : phrase));
  const hair = phrases.filter((phrase) => phrase.endsWith(' hair')).reverse();
  return [
    ...(hair.length > 0 ? [hair.join(' ').replaceAll(' hair ', ' ')] : []),
    ...phrases.filter((phrase) => !hair.includes(phrase)),
    ...[...marks, ...hurts].map(({ text }) => text),
  ];
}

interface AsOfProps {
  scene: SceneSummary;
  snapshot: Snapshot | undefined;
  presence: Presence | undefined;
}

/** The chosen scene, and how the person stands in it. */
export function AsOf({ scene, snapshot, presence }: AsOfProps) {
  const { calendar } = useBook();
  const [isPicking, setPicking] = useState(false);
  const life = snapshot && lifeOf(snapshot);
  const isThere = presence === 'viewpoint' || presence === 'present';
  const facts: ReactNode[] = [
    scene.date && (
      <DateLink day={scene.date.first}>
        {describeDate(calendar, scene.date)}
        {scene.date.source === 'inferred' && ' (inferred)'}
      </DateLink>
    ),
    life && <strong>{life}</strong>,
    scene.planned ? 'not drafted yet' : presence ? PRESENCES[presence] : 'not in this scene',
    isThere && scene.location,
  ];
  const appearance = snapshot ? appearanceOf(snapshot) : [];
  return (
    <div className={styles.asOf}>
      <Button className={styles.pick} onPress={() => setPicking(true)}>
        <span>
          As of{' '}
          <strong>{scene.title ? `${sceneNumber(scene)} ${scene.title}` : sceneName(scene)}</strong>
        </span>
        <ChevronDown />
      </Button>
      <div role="status" className={styles.standing}>
        <p>
          {facts.filter(Boolean).map((fact, index) => (
            <Fragment key={index}>
              {index > 0 && ' · '}
              {fact}
            </Fragment>
          ))}
        </p>
        {appearance.length > 0 && (
          <p className={styles.appearance}>{capitalised(appearance.join(', '))}</p>
        )}
      </div>
      {isPicking && (
        <ScenePicker
          title="As of which scene?"
          onClose={() => setPicking(false)}
          onChoose={(id) => {
            select({ scene: id });
            setPicking(false);
          }}
        />
      )}
    </div>
  );
}
