import { Check, Ellipsis } from 'lucide-react';
import { useState } from 'react';
import type { SheetEntry } from '../../core/style/sheet';
import { capitalised, counted } from '../../core/text/wording';
import { run } from '../app';
import { Button, IconButton, Menu, PersonLink, SceneLink, Section, TextLink } from '../ui';
import { MergeDialog } from './merge-dialog';
import { Passages } from './passages';
import { RenameDialog } from './rename-dialog';
import styles from './style-sheet.module.css';

const KINDS: readonly SheetEntry['kind'][] = ['person', 'place', 'term'];

interface FormsProps {
  forms: SheetEntry['forms'];
  shown: string | undefined;
  onShow: (form: string | undefined) => void;
}

function Forms({ forms, shown, onShow }: FormsProps) {
  const siblings = forms.map(({ text }) => text);
  return (
    <Section title="Written as">
      <ul className={styles.list}>
        {forms.map(({ text, count, isRight }) => (
          <li key={text} className={styles.form}>
            <TextLink
              aria-current={text === shown}
              onPress={() => onShow(text === shown ? undefined : text)}
            >
              {text}
            </TextLink>
            {isRight && (
              <span className={styles.right}>
                <Check /> the right form
              </span>
            )}
            <span className={styles.figure}>{count.toLocaleString('en')}</span>
            <Menu
              items={[
                {
                  label: 'Make this the right form',
                  isDisabled: isRight,
                  run: () => run('setRightForm', { form: text, siblings }),
                },
                {
                  label: 'Split into an entry of its own',
                  isDisabled: forms.length < 2,
                  run: () => run('splitForm', { form: text }),
                },
              ]}
            >
              <IconButton icon={Ellipsis} label={`Choices for “${text}”`} />
            </Menu>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function EntryDetail({
  entry,
  entries,
}: {
  entry: SheetEntry;
  entries: readonly SheetEntry[];
}) {
  const { key, name, kind, inCanon, count, first, last, forms } = entry;
  const [dialog, setDialog] = useState<'rename' | 'merge'>();
  const [chosenForm, setChosenForm] = useState<string>();
  const form = forms.find(({ text }) => text === chosenForm)?.text;
  const close = () => setDialog(undefined);
  return (
    <div className={styles.detail}>
      <header>
        <h2 className={styles.title}>{name}</h2>
        <p className={styles.note}>
          {capitalised(kind)},{' '}
          {inCanon && kind === 'person' ? (
            <PersonLink name={name}>in canon</PersonLink>
          ) : inCanon ? (
            'in canon'
          ) : (
            'not in canon'
          )}{' '}
          · {counted(count, 'use')}
        </p>
        {first !== undefined && last !== undefined && (
          <dl className={styles.facts}>
            <dt>First</dt>
            <dd>
              <SceneLink id={first} />
            </dd>
            <dt>Last</dt>
            <dd>
              <SceneLink id={last} />
            </dd>
          </dl>
        )}
      </header>
      <div className={styles.buttons}>
        <Button onPress={() => setDialog('rename')}>Rename…</Button>
        <Button isDisabled={forms.length === 0} onPress={() => setDialog('merge')}>
          Merge into…
        </Button>
        {!inCanon && (
          <Menu
            items={KINDS.map((other) => ({
              label: `A ${other}`,
              isDisabled: other === kind,
              run: () => run('setEntryKind', { name, kind: other }),
            }))}
          >
            <Button>List as…</Button>
          </Menu>
        )}
      </div>
      {forms.length > 0 && <Forms forms={forms} shown={form} onShow={setChosenForm} />}
      <Passages key={form} entryKey={key} form={form} />
      {dialog === 'rename' && <RenameDialog entry={entry} onClose={close} />}
      {dialog === 'merge' && <MergeDialog entry={entry} entries={entries} onClose={close} />}
    </div>
  );
}
