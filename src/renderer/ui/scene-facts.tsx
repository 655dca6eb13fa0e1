import { Fragment, type ReactNode } from 'react';
import { counted } from '../../core/text/wording';
import type { SceneSummary } from '../../ipc/summary';
import { useBook } from '../app/store';
import { DateLink, PersonLink, SceneLink } from './links';
import styles from './marks.module.css';
import { ViewpointMark } from './viewpoint';

const TELLINGS = { plain: undefined, dream: 'dream', unreliable: 'unreliable' };

/** One line: which scene, when, and whose. Each leads to its own view. */
export function SceneFacts({ scene, withWords }: { scene: SceneSummary; withWords?: boolean }) {
  const viewpoint = useBook().viewpoint(scene.pov);
  const { date } = scene;
  const facts: ReactNode[] = [
    <SceneLink id={scene.id} />,
    date && (
      <>
        {date.first !== date.last && 'from '}
        <DateLink day={date.first} />
        {date.source === 'inferred' && ' (inferred)'}
      </>
    ),
    viewpoint && (
      <span className={styles.unbroken}>
        <ViewpointMark name={viewpoint.name} />{' '}
        <PersonLink name={viewpoint.name}>{viewpoint.shortName}</PersonLink>
      </span>
    ),
    scene.flashback && 'flashback',
    TELLINGS[scene.telling],
    withWords && (scene.planned ? 'planned' : counted(scene.words, 'word')),
  ];
  return facts.filter(Boolean).map((fact, index) => (
    <Fragment key={index}>
      {index > 0 && '\u2002·\u2002'}
      {fact}
    </Fragment>
  ));
}
