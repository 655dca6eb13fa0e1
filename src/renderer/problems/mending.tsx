import { Ellipsis, Undo2 } from 'lucide-react';
import { useRef, useState } from 'react';
import type { Proof } from '../../core/edits/proof';
import { counted } from '../../core/text/wording';
import { commit, copy, go, propose, run, useBook, usePreview } from '../app';
import { askForDate } from '../calendar/date-scene-dialog';
import { Button, FileLink, FootBar, IconButton, Menu, type MenuItem, ProofText } from '../ui';
import styles from './detail.module.css';
import type { Detail } from './finding-detail';
import { ReasonDialog } from './reason-dialog';

function extentOf(proofs: readonly Proof[]): string {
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

function moreFor({ id, sceneId, rule }: Detail, explain: () => void): MenuItem[] {
  const tellAs = (telling: 'dream' | 'unreliable') => () =>
    propose('setTelling', { sceneId, telling });
  return [
    { label: 'Open in the editor', run: () => go('editor', { finding: id }) },
    { label: 'Show on the calendar', run: () => go('calendar', { finding: id }) },
    { label: 'Intentional, with a reason…', run: explain },
    {
      label: 'Throughline misread this',
      run: () => run('dismissFinding', { id, verdict: 'misread' }),
    },
    { label: 'The scene is a dream…', run: tellAs('dream') },
    { label: 'The scene’s narrator is unreliable…', run: tellAs('unreliable') },
    {
      label: 'Switch this rule off for this book',
      run: () => run('switchRule', { rule, on: false }),
    },
  ];
}

/** `isCurrent` is false for the moment in which the last problem's buttons are still drawn. */
function Ways({ ways, isCurrent }: { ways: readonly MenuItem[]; isCurrent: boolean }) {
  // The second half of a double click would fall on the next problem's fix, unseen.
  const clicks = useRef(0);
  return (
    <div className={styles.buttons} onMouseDownCapture={({ detail }) => (clicks.current = detail)}>
      {ways.map(({ label, run }, index) => (
        <Button
          key={index}
          look={index === 0 ? 'primary' : 'plain'}
          onPress={({ pointerType }) => {
            if (isCurrent && (pointerType !== 'mouse' || clicks.current < 2)) run();
          }}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

function Fixes({ detail, isCurrent }: { detail: Detail; isCurrent: boolean }) {
  const { id, span, line, suggestion, fixes, correction, isAboutDate } = detail;
  const [explained, setExplained] = useState<string>();
  // A date is far more often a slip than a flashback or a change of canon.
  const datesFirst = isAboutDate && fixes[0]?.kind !== 'text';
  const shown = correction || datesFirst ? undefined : fixes[0];
  const preview = usePreview('fixFinding', shown ? { id, label: shown.label } : null);
  const proofs = correction?.proofs ?? preview.data?.files.flatMap((file) => file.proofs);
  // A fix may change canon, and not the passage.
  const files = preview.data?.files ?? [];
  const elsewhere = files.some(({ file }) => file === span.file) ? undefined : files[0];
  const [proof] = elsewhere?.proofs ?? [];
  const place = elsewhere
    ? { span: { file: elsewhere.file, start: proof?.start }, line: proof?.line }
    : { span, line };

  const canonFixes = fixes.filter(({ kind }) => kind === 'canon').length;
  const fixing = fixes.map((fix): MenuItem => ({
    // Its dialog says the rest.
    label: fix !== shown && fix.kind === 'canon' && canonFixes === 1 ? 'Update canon…' : fix.label,
    run: () =>
      fix === shown && preview.data && preview.isCurrent
        ? commit(preview.data)
        : propose('fixFinding', { id, label: fix.label }),
  }));
  const dating = { label: 'Change the date…', run: () => askForDate(detail.sceneId) };
  const ways: MenuItem[] = [
    ...(correction ? [{ label: 'Copy the correction', run: () => copy(correction.text) }] : []),
    ...(datesFirst ? [dating, ...fixing] : isAboutDate ? [...fixing, dating] : fixing),
  ];
  if (ways.length === 0)
    ways.push({ label: 'Open in the editor', run: () => go('editor', { finding: id }) });
  ways.push({
    label: 'Intentional',
    run: () => run('dismissFinding', { id, verdict: 'intentional' }),
  });

  return (
    <>
      <div className={styles.caption}>
        <strong>{proofs ? extentOf(proofs) : 'What to do'}</strong>
        <FileLink {...place} />
        <Menu items={moreFor(detail, () => setExplained(id))}>
          <IconButton icon={Ellipsis} label="More ways to settle this" />
        </Menu>
      </div>
      {proofs ? (
        <div className={styles.proofs} tabIndex={0} role="group" aria-label="The change">
          {proofs.map(({ pieces }, index) => (
            <ProofText key={index} pieces={pieces} />
          ))}
        </div>
      ) : (
        <p className={styles.suggestion}>
          {suggestion} {preview.error}
        </p>
      )}
      <Ways ways={ways} isCurrent={isCurrent} />
      {explained && <ReasonDialog id={explained} onClose={() => setExplained(undefined)} />}
    </>
  );
}

function assuranceFor({ isDismissed, readOnly, fixes }: Detail): string {
  if (isDismissed) return 'It comes back by itself if the passage changes.';
  if (readOnly) return `This file is not changed here: ${readOnly}`;
  return fixes.length > 0
    ? 'Nothing else in the file is touched, and you can undo it.'
    : 'Whatever you choose here can be undone.';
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
          {assuranceFor(detail)}
        </FootBar>
      </div>
    </>
  );
}
