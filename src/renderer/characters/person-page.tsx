import type { Dossier } from '../../core/cast/dossier/dossier';
import { counted } from '../../core/text/wording';
import { run, useBook, useQuery, useSelection } from '../app';
import { Answered, Button, FileLink, FindingLink, SceneLink, Section, SeverityMark } from '../ui';
import { AsOf } from './as-of';
import { FactTable, PassageList } from './fact-table';
import { Arc, Inward, KnowledgeList } from './inner-life';
import { PageHead } from './page-head';
import styles from './page.module.css';
import { RelationshipGraph } from './relationship-graph';
import { StoryTrack } from './story-track';

function Person({ dossier }: { dossier: Dossier }) {
  const { name, entry, facts, unsure, bonds, firstNamed } = dossier;
  const book = useBook();
  const lastDrafted = book.scenes.findLast(({ planned }) => !planned);
  const scene = book.scene(useSelection().scene) ?? lastDrafted ?? book.scenes[0];
  const { data } = useQuery('snapshot', scene ? { name, sceneId: scene.id } : null);
  const snapshot = data?.name === name ? data : undefined;
  const findings = book.findings.filter(({ characters }) => characters.includes(name));
  const them = { female: 'her', male: 'him', unknown: 'them' }[dossier.sex ?? 'unknown'];
  const action = entry ? (
    <FileLink span={entry}>Open in canon</FileLink>
  ) : (
    <Button look="primary" onPress={() => void run('addPerson', { name })}>
      Add to canon
    </Button>
  );
  return (
    <>
      <PageHead name={name} aliases={dossier.aliases} action={action}>
        {entry ? dossier.role : 'This name recurs in the prose, but canon has no entry for it.'}
      </PageHead>
      {scene && (
        <>
          <AsOf scene={scene} snapshot={snapshot} presence={dossier.presence[scene.id]} />
          <StoryTrack name={name} scene={scene} presence={dossier.presence} findings={findings} />
        </>
      )}
      <div className={bonds.length > 0 ? styles.columns : undefined}>
        <div>
          {firstNamed && (
            <Section title="First named">
              <PassageList passages={[firstNamed]} />
            </Section>
          )}
          <Section title="Facts">
            {facts.length > 0 ? (
              <FactTable rows={facts} onAdd={(fact) => void run('addFact', { name, ...fact })} />
            ) : (
              <p className={styles.none}>
                Neither canon nor the prose gives an age, looks or kin for {them} that could be
                checked.
              </p>
            )}
          </Section>
          {snapshot && <KnowledgeList knowledge={snapshot.knowledge} sex={dossier.sex} />}
        </div>
        {bonds.length > 0 && (
          <Section title="Relationships">
            <RelationshipGraph bonds={bonds} centre={name} dead={snapshot?.deadAround} />
          </Section>
        )}
      </div>
      {findings.length > 0 && (
        <Section title="Problems" note={counted(findings.length, 'problem')}>
          <ul className={styles.rows}>
            {findings.map(({ id, severity, description, sceneId }) => (
              <li key={id} className={styles.problem}>
                <SeverityMark severity={severity} word />
                <span>{description}</span>
                <SceneLink id={sceneId} short />
                <FindingLink id={id}>Mend</FindingLink>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Arc steps={dossier.arc} scene={scene} stage={snapshot?.arcStage} />
      <Inward inward={dossier.inward} voice={dossier.voice} />
      {unsure.length > 0 && (
        <Section title={`May be about ${them}`} note="Not checked: it is not sure who is meant">
          <PassageList passages={unsure} />
        </Section>
      )}
    </>
  );
}

export function PersonPage({ name }: { name: string }) {
  return (
    <Answered query={useQuery('dossier', { name })}>
      {(dossier) => <Person dossier={dossier} />}
    </Answered>
  );
}
