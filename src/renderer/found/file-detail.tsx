import { ArrowDown, ArrowUp } from 'lucide-react';
import { baseName } from '../../core/text/paths';
import { capitalised, counted } from '../../core/text/wording';
import { run, useQuery } from '../app';
import { Button, DetailPane, FileLink, Picker, Section, TextLink } from '../ui';
import styles from './found.module.css';
import { type FoundFile, ROLE_NAMES, ROLES_IN_ORDER } from './roles';

const ROLE_OPTIONS = ROLES_IN_ORDER.map((id) => ({ id, label: ROLE_NAMES[id] }));

function Order({ path, manuscript }: { path: string; manuscript: readonly FoundFile[] }) {
  const place = manuscript.findIndex((file) => file.path === path);
  const moveTo = (to: number) => void run('moveFile', { path, place: to });
  const last = manuscript.length - 1;
  return (
    <Section
      title="Reading order"
      note={<span className={styles.quiet}>{`${place + 1} of ${last + 1}`}</span>}
    >
      <div className={styles.buttons}>
        <Button isDisabled={place === 0} onPress={() => moveTo(place - 1)}>
          <ArrowUp /> Earlier
        </Button>
        <Button isDisabled={place === last} onPress={() => moveTo(place + 1)}>
          <ArrowDown /> Later
        </Button>
        <Button look="quiet" isDisabled={place === 0} onPress={() => moveTo(0)}>
          First
        </Button>
        <Button look="quiet" isDisabled={place === last} onPress={() => moveTo(last)}>
          Last
        </Button>
      </div>
    </Section>
  );
}

export function FileDetail({
  file,
  manuscript,
}: {
  file: FoundFile;
  manuscript: readonly FoundFile[];
}) {
  const { path, title, role, reason, isChosen, words, readOnly } = file;
  const opening = useQuery('fileOpening', { path }).data;
  return (
    <DetailPane label="The selected file" width="medium">
      <h2 className={styles.name}>{baseName(title ?? path)}</h2>
      <p className={styles.quiet}>
        <FileLink span={{ file: path }}>{path}</FileLink> · {counted(words, 'word')}
      </p>
      <Section title="Role">
        <div className={styles.buttons}>
          <Picker
            label="Role"
            look="plain"
            value={role}
            options={ROLE_OPTIONS.filter(({ id }) => id !== 'state' || role === 'state')}
            onChange={(chosen) => void run('setFileRole', { path, role: chosen })}
          />
          {isChosen && (
            <TextLink onPress={() => void run('setFileRole', { path })}>
              Let Throughline decide
            </TextLink>
          )}
        </div>
        <p className={styles.quiet}>{reason}.</p>
        {readOnly && <p className={styles.quiet}>{capitalised(readOnly)}</p>}
      </Section>
      {role === 'manuscript' && manuscript.length > 1 && (
        <Order path={path} manuscript={manuscript} />
      )}
      <Section title="How it opens">
        <p className={styles.opening}>{opening === '' ? 'It is empty.' : opening}</p>
      </Section>
    </DetailPane>
  );
}
