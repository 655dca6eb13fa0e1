import { GitCompareArrows } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { LineEdit } from '../../core/planning/choices';
import type { Conflict } from '../../core/planning/sheet/merge';
import { type FieldName, LIST_FIELDS, SECTIONS } from '../../core/planning/sheet/sheet';
import type { CardView } from '../../core/planning/views/cards';
import type { SheetView } from '../../core/planning/views/wizard';
import { Button, DetailPane, Section, hueStyle } from '../ui';
import cards from './cards.module.css';
import { OpenQuestion, SheetLine } from './sheet-line';
import styles from './sheet.module.css';

const LABELS: Partial<Record<FieldName, string>> = {
  'Story Goal': 'Story goal',
  'Character Goal': 'Wants',
  'Thematic Resonance': 'Theme',
  'Turning Point': 'Turning point',
  POV: 'Viewpoint',
  'Appears In Scene': 'Present',
  'Character Development': 'Development',
  'Target Emotion': 'Emotion',
  'Estimated Length': 'Length',
  'Key Details to Include': 'Include',
};

type OnEdit = (edit: LineEdit) => void;

function ConflictBox({
  conflict: { field, mine, generated },
  onEdit,
}: {
  conflict: Conflict;
  onEdit: OnEdit;
}) {
  return (
    <div className={styles.conflict} role="group" aria-label={`Conflict in ${field}`}>
      <p className={styles.openLabel}>
        <GitCompareArrows /> {field}: you changed this, and its source has changed since
      </p>
      <p>{mine}</p>
      <Button onPress={() => onEdit({ field, text: mine })}>Keep mine</Button>
      <p>{generated}</p>
      <Button onPress={() => onEdit({ field, text: generated })}>Use the new line</Button>
    </div>
  );
}

function Field({
  field,
  sheet,
  onEdit,
  helpWith,
}: { field: FieldName; sheet: SheetView } & Pick<SheetPaneProps, 'onEdit' | 'helpWith'>) {
  const label = LABELS[field] ?? field;
  const isList = LIST_FIELDS.includes(field);
  const lines = sheet.lines[field].map((line, index) => ({
    label,
    line,
    alternatives: sheet.alternatives[field] ?? [],
    id: isList ? `${index} ${line.typed}` : field,
    onChange: (text: string) => onEdit({ field, text, ...(isList && { was: line.typed }) }),
  }));
  const settled = lines.filter(({ line }) => line.source !== 'open');
  return (
    <>
      {settled.length > 0 && (
        <div className={styles.field}>
          <span className={styles.label}>{label}</span>
          <div>
            {settled.map(({ id, ...props }) => (
              <SheetLine key={id} {...props} />
            ))}
          </div>
        </div>
      )}
      {lines.map(
        ({ id, ...props }) =>
          props.line.source === 'open' && (
            <OpenQuestion key={id} {...props} help={helpWith?.(field)} />
          ),
      )}
    </>
  );
}

interface SheetPaneProps {
  /** What the pane is, above the title. */
  kind: string;
  card: CardView;
  hue: string;
  /** Undefined until the card's own sheet has come. */
  sheet: SheetView | undefined;
  /** At the far end of the first line. */
  file?: ReactNode;
  actions?: ReactNode;
  /** Drawn under an open question. */
  helpWith?: (field: FieldName) => ReactNode;
  onEdit: OnEdit;
}

/** A beat sheet, every line with its source and open to change. */
export function SheetPane({
  kind,
  card,
  hue,
  sheet,
  file,
  actions,
  helpWith,
  onEdit,
}: SheetPaneProps) {
  return (
    <DetailPane label="Beat sheet" width="medium">
      <p className={styles.kind}>
        <strong>{kind}</strong> {file ?? sheet?.file}
      </p>
      <h2 className={styles.title}>{card.title || 'Untitled scene'}</h2>
      <p className={styles.about} style={hueStyle(hue)}>
        Chapter {card.chapter}, scene {card.number} · <span className={cards.dot} /> {card.povShort}
        {card.words && ` · about ${card.words.toLocaleString('en')} words`}
      </p>
      {actions && <div className={styles.actions}>{actions}</div>}
      {sheet && (
        <Fragment key={card.key}>
          {sheet.conflicts.map((conflict) => (
            <ConflictBox key={conflict.field} conflict={conflict} onEdit={onEdit} />
          ))}
          {Object.entries(SECTIONS).map(([section, fields]) => (
            <Section key={section} title={section}>
              {fields.map((field) => (
                <Field
                  key={field}
                  field={field}
                  sheet={sheet}
                  onEdit={onEdit}
                  helpWith={helpWith}
                />
              ))}
            </Section>
          ))}
        </Fragment>
      )}
    </DetailPane>
  );
}
