import { Check, CircleDashed } from 'lucide-react';
import type { ArcStep, Dossier, Knowledge } from '../../core/cast/dossier/dossier';
import { groupedBy } from '../../core/text/grouping';
import { capitalised } from '../../core/text/wording';
import { type SceneSummary, useBook } from '../app';
import { SceneLink, Section } from '../ui';
import styles from './page.module.css';

const KNOWS = { female: 'she knows', male: 'he knows', unknown: 'they know' };

export function KnowledgeList({
  knowledge,
  sex,
}: {
  knowledge: readonly Knowledge[];
  sex: Dossier['sex'];
}) {
  if (knowledge.length === 0) return null;
  return (
    <Section title={`What ${KNOWS[sex ?? 'unknown']} by now`}>
      <ul className={styles.rows}>
        {knowledge.map(({ text, status, sceneId, when }, index) => (
          <li key={index} className={styles.knowledge} data-status={status}>
            {status === 'not yet' ? <CircleDashed /> : <Check />}
            <span>{text}</span>
            <span>
              {
                { known: 'since', 'learned here': 'learns it here,', 'not yet': 'not until' }[
                  status
                ]
              }{' '}
              {sceneId ? <SceneLink id={sceneId} short /> : when}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface ArcProps {
  steps: readonly ArcStep[];
  scene: SceneSummary | undefined;
  stage: string | undefined;
}

export function Arc({ steps, scene, stage }: ArcProps) {
  const book = useBook();
  if (steps.length === 0 && !stage) return null;
  const isOver = !!scene && !scene.planned && scene === book.scenes.at(-1);
  // A step that names no scene has been reached once a later one has.
  const reached = steps.findLastIndex(
    ({ sceneId, label }) =>
      label === 'At the start' ||
      isOver ||
      (book.scene(sceneId)?.order ?? Infinity) <= (scene?.order ?? -1),
  );
  return (
    <Section title="Arc" note={stage && `Stage here: ${stage}`}>
      <ol className={styles.arc}>
        {steps.map(({ text, label, sceneId }, index) => (
          <li key={index} data-reached={index <= reached || undefined}>
            <p>{text}</p>
            <span className={styles.quiet}>
              {label}
              {sceneId && (
                <>
                  , <SceneLink id={sceneId} short />
                </>
              )}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Inward({ inward, voice }: Pick<Dossier, 'inward' | 'voice'>) {
  const lines = [...inward, ...voice.map((line) => ({ ...line, label: 'Voice' }))];
  if (lines.length === 0) return null;
  return (
    <Section title="Character and voice">
      <dl className={styles.inward}>
        {[...groupedBy(lines, ({ label }) => label)].map(([label, said]) => (
          <div key={label}>
            <dt>{label}</dt>
            {said.map(({ text }, index) => (
              <dd key={index}>{capitalised(text)}</dd>
            ))}
          </div>
        ))}
      </dl>
    </Section>
  );
}
