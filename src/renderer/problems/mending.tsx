import { Ellipsis, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { counted } from '../../core/text/wording';
import type { Preview } from '../../ipc/preview';
import { commit, go, propose, run, useBook, usePreview } from '../app';
import {
  Button,
  Dialog,
  FileLink,
  FootBar,
  IconButton,
  Menu,
  type MenuItem,
  ProofText,
  Segmented,
  TextInput,
} from '../ui';
import styles from './detail.module.css';
import type { Detail } from './finding-detail';

const VERDICTS = [
  { id: 'intentional', label: 'I meant it' },
  { id: 'misread', label: 'Throughline misread it' },
] as const;

function ReasonDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [verdict, setVerdict] = useState<'intentional' | 'misread'>('intentional');
  const [reason, setReason] = useState('');
  const dismiss = () => {
    onClose();
    void run('dismissFinding', { id, verdict, reason: reason.trim() || undefined });
  };
  return (
    <Dialog
      title="Set this problem aside"
      onClose={onClose}
      buttons={
        <Button look="primary" onPress={dismiss}>
          Set it aside
        </Button>
      }
    >
      <div>
        <Segmented label="Why" options={VERDICTS} value={verdict} onChange={setVerdict} />
      </div>
      <TextInput
        autoFocus
        label="A note to yourself, if you like"
        placeholder="She is lying about it here"
        value={reason}
        onChange={setReason}
        onKeyDown={(event) => (event.key === 'Enter' ? dismiss() : event.continuePropagation())}
      />
    </Dialog>
  );
}

function extentOf({ files }: Preview): string {
  const proofs = files.flatMap((file) => file.proofs);
  if (proofs.length > 1) return `The fix changes ${counted(proofs.length, 'place')}`;
  const removed = proofs[0]?.pieces.filter(({ kind }) => kind === 'removed') ?? [];
  if (removed.length === 0) return 'The fix adds this';
  return removed.length === 1 && /^\p{L}+$/u.test(removed[0]?.text ?? '')
    ? 'The fix changes one word'
    : 'The fix changes this';
}

function Dismissed({ detail: { id, span, line } }: { detail: Detail }) {
  const dismissal = useBook().dismissed.find((finding) => finding.id === id);
  return (
    <>
      <p className={styles.caption}>
        <strong>
          {dismissal?.verdict === 'misread'
            ? 'You marked this as misread'
            : 'You marked this as intentional'}
        </strong>
        <FileLink span={span} line={line} />
      </p>
      {dismissal?.reason && <p className={styles.suggestion}>{dismissal.reason}</p>}
      <div className={styles.buttons}>
        <Button onPress={() => void run('restoreFinding', { id })}>Restore</Button>
      </div>
    </>
  );
}

function Fixes({ detail, isCurrent }: { detail: Detail; isCurrent: boolean }) {
  const {
    id,
    sceneId,
    rule,
    span,
    line,
    suggestion,
    fixes: [first, ...others],
  } = detail;
  const [isExplaining, setIsExplaining] = useState(false);
  const { data: preview, ...asked } = usePreview(
    'fixFinding',
    first ? { id, label: first.label } : null,
  );
  // For the moment that it takes to fetch the next problem, the last one's buttons are still drawn.
  const when = (isSure: boolean, act: () => unknown) => () => void (isSure && act());
  const more: MenuItem[] = [
    { label: 'Open in the editor', run: () => go('editor', { finding: id }) },
    { label: 'Show on the calendar', run: () => go('calendar', { finding: id }) },
    { label: 'Intentional, with a reason…', run: () => setIsExplaining(true) },
    {
      label: 'Throughline misread this',
      run: () => run('dismissFinding', { id, verdict: 'misread' }),
    },
    {
      label: 'The scene is a dream…',
      run: () => propose('setTelling', { sceneId, telling: 'dream' }),
    },
    {
      label: 'The scene’s narrator is unreliable…',
      run: () => propose('setTelling', { sceneId, telling: 'unreliable' }),
    },
    {
      label: 'Switch this rule off for this book',
      run: () => run('switchRule', { rule, on: false }),
    },
  ];
  return (
    <>
      <p className={styles.caption}>
        <strong>{preview ? extentOf(preview) : 'What to do'}</strong>
        <FileLink span={span} line={line} />
      </p>
      {preview ? (
        <div className={styles.proofs} tabIndex={0} role="group" aria-label="The change">
          {preview.files.flatMap(({ file, proofs }) =>
            proofs.map(({ start, pieces }) => (
              <ProofText key={`${file} ${start}`} pieces={pieces} />
            )),
          )}
        </div>
      ) : (
        <p className={styles.suggestion}>
          {suggestion} {asked.error}
        </p>
      )}
      <div className={styles.buttons}>
        {first ? (
          <Button
            look="primary"
            onPress={when(isCurrent, () => preview && asked.isCurrent ? commit(preview) : propose('fixFinding', { id, label: first.label }))}
          >
            {first.label}
          </Button>
        ) : (
          <Button look="primary" onPress={() => go('editor', { finding: id })}>
            Open in the editor
          </Button>
        )}
        {others.map(({ label }) => (
          <Button key={label} onPress={when(isCurrent, () => propose('fixFinding', { id, label }))}>
            {label}
          </Button>
        ))}
        <Button
          onPress={when(isCurrent, () => run('dismissFinding', { id, verdict: 'intentional' }))}
        >
          Intentional
        </Button>
        <Menu items={more}>
          <IconButton icon={Ellipsis} label="More ways to settle this" />
        </Menu>
      </div>
      {isExplaining && <ReasonDialog id={id} onClose={() => setIsExplaining(false)} />}
    </>
  );
}

/** The likeliest fix as a proof mark, then the buttons. The other fixes show theirs in a dialog. */
export function Mending({ detail, isCurrent }: { detail: Detail; isCurrent: boolean }) {
  return (
    <>
      <div className={styles.mending}>
        {detail.isDismissed ? (
          <Dismissed detail={detail} />
        ) : (
          <Fixes detail={detail} isCurrent={isCurrent} />
        )}
      </div>
      <div className={styles.assurance}>
        <FootBar>
          <Undo2 />
          {detail.isDismissed
            ? 'It comes back by itself if the passage changes.'
            : detail.fixes.length > 0 ? 'Nothing else in the file is touched, and you can undo it.' : 'Whatever you choose here can be undone.'}
        </FootBar>
      </div>
    </>
  );
}
