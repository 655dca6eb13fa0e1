import { Check, Plus } from 'lucide-react';
import type { FactRow, Passage } from '../../core/cast/dossier/dossier';
import { overlaps } from '../../core/text/source';
import { capitalised } from '../../core/text/wording';
import { type FindingSummary, go, useBook } from '../app';
import { ExcerptText, FindingLink, sceneLabel, sceneNumber, SeverityMark, TextLink } from '../ui';
import styles from './page.module.css';
import { ShortList } from './short-list';

/** A disagreement that is no open problem has been dismissed, or is counted with another. */
function Verdict({ verdict, finding }: Pick<Passage, 'verdict'> & { finding?: FindingSummary }) {
  if (finding) {
    return (
      <FindingLink id={finding.id}>
        <SeverityMark severity={finding.severity} word />
      </FindingLink>
    );
  }
  if (verdict === 'disagrees') return <span className={styles.quiet}>Differs</span>;
  return verdict === 'agrees' ? (
    <span className={styles.agrees}>
      <Check />
      Agrees
    </span>
  ) : (
    <span />
  );
}

function PassageLine({ passage }: { passage: Passage & { label?: string } }) {
  const { sceneId, span, excerpt, verdict, label } = passage;
  const book = useBook();
  const scene = book.scene(sceneId);
  const finding =
    verdict === 'disagrees'
      ? book.findingsIn(sceneId).find((each) => overlaps(each.span, span))
      : undefined;
  return (
    <div className={styles.passage}>
      <ExcerptText excerpt={excerpt} severity={finding?.severity} lit={!!finding} />
      {scene && (
        <TextLink
          aria-label={`${sceneNumber(scene)}, open the passage in ${sceneLabel(scene)}`}
          onPress={() => go('editor', { scene: sceneId, span })}
        >
          {sceneNumber(scene)}
        </TextLink>
      )}
      {label ? (
        <span className={styles.quiet}>{label}</span>
      ) : (
        <Verdict verdict={verdict} finding={finding} />
      )}
    </div>
  );
}

export function PassageList({
  passages,
  first = 5,
}: {
  passages: readonly Passage[];
  first?: number;
}) {
  return (
    <ShortList items={passages} first={first} noun="passage" className={styles.passages}>
      {(passage) => <PassageLine passage={passage} />}
    </ShortList>
  );
}

interface FactTableProps {
  rows: readonly FactRow[];
  onAdd?: (fact: NonNullable<FactRow['addition']>) => void;
}

function CanonCell({
  row: { canon, addition },
  onAdd,
}: { row: FactRow } & Pick<FactTableProps, 'onAdd'>) {
  if (canon.length === 0) {
    return addition && onAdd ? (
      <TextLink className={styles.add} onPress={() => onAdd(addition)}>
        <Plus />
        <span>Add “{addition.text}”</span>
      </TextLink>
    ) : (
      <span className={styles.quiet}>Not in canon</span>
    );
  }
  return canon.map(({ text, span, when }, index) => (
    <div key={index}>
      <TextLink className={styles.canon} onPress={() => go('editor', { span })}>
        {capitalised(text)}
      </TextLink>
      {when && <span className={styles.when}> {when}</span>}
    </div>
  ));
}

/** Each fact of canon, beside the passages that bear on it. */
export function FactTable({ rows, onAdd }: FactTableProps) {
  return (
    <table className={styles.facts}>
      <thead>
        <tr>
          <td />
          <th scope="col">Your canon</th>
          <th scope="col">The prose says</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const atOdds = row.passages.filter(({ verdict }) => verdict === 'disagrees').length;
          return (
            <tr key={row.label}>
              <th scope="row">{row.label}</th>
              <td>
                <CanonCell row={row} onAdd={onAdd} />
              </td>
              <td>
                {row.passages.length > 0 ? (
                  <PassageList passages={row.passages} first={Math.min(atOdds + 1, 5)} />
                ) : (
                  <span className={styles.quiet}>Nothing yet</span>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
