import type { ThingDossier } from '../../core/cast/dossier/dossier';
import { counted } from '../../core/text/wording';
import { useQuery } from '../app';
import { Answered, FileLink, SceneLink, Section } from '../ui';
import { FactTable } from './fact-table';
import { PageHead } from './page-head';
import styles from './page.module.css';
import { ShortList } from './short-list';

function Thing({ thing: { name, entry, description, facts, sceneIds } }: { thing: ThingDossier }) {
  return (
    <>
      <PageHead name={name} action={<FileLink span={entry}>Open in canon</FileLink>}>
        {description}
      </PageHead>
      <Section title="Facts">
        {facts.length > 0 ? (
          <FactTable rows={facts} />
        ) : (
          <p className={styles.none}>
            Neither canon nor the prose gives it a colour, material or position that could be
            checked.
          </p>
        )}
      </Section>
      <Section title="Named in" note={counted(sceneIds.length, 'scene')}>
        {sceneIds.length === 0 && <p className={styles.none}>No scene names it yet.</p>}
        <ShortList items={sceneIds} first={24} noun="scene" className={styles.sceneGrid}>
          {(id) => <SceneLink id={id} />}
        </ShortList>
      </Section>
    </>
  );
}

export function ThingPage({ name }: { name: string }) {
  return (
    <Answered query={useQuery('thingDossier', { name })}>
      {(thing) => <Thing thing={thing} />}
    </Answered>
  );
}
