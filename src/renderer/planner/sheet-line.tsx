import { CircleHelp } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import type { Line, Source } from '../../core/planning/sheet/sheet';
import type { ShownLine } from '../../core/planning/views/lines';
import { capitalised } from '../../core/text/wording';
import { Button, FileLink, TextInput, TextLink } from '../ui';
import styles from './sheet.module.css';

const SOURCES: Record<Source, string> = {
  outline: 'Outline',
  canon: 'Canon',
  draft: 'Draft',
  plan: 'Plan',
  suggested: 'Suggested',
  open: 'Open',
  writer: 'Yours',
};

interface LineProps {
  /** The field, as the pane names it. */
  label: string;
  line: ShownLine;
  alternatives: readonly Line[];
  onChange: (text: string) => void;
}

function Alternatives({ alternatives, onChange }: Pick<LineProps, 'alternatives' | 'onChange'>) {
  if (alternatives.length === 0) return null;
  return (
    <ul className={styles.alternatives} aria-label="Other suggestions">
      {alternatives.map(({ text }) => (
        <li key={text}>
          <button type="button" onClick={() => onChange(text)}>
            {text}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** A line is one line of the sheet, so Enter finishes it. */
function keysFor(finish: () => void, cancel?: () => void) {
  return (event: KeyboardEvent) => {
    if (event.key === 'Escape') cancel?.();
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    finish();
  };
}

export function OpenQuestion({
  label,
  line,
  alternatives,
  onChange,
  help,
}: LineProps & { help?: ReactNode }) {
  const [answer, setAnswer] = useState('');
  const finish = () => void (answer.trim() && onChange(answer));
  return (
    <div className={styles.open}>
      <p className={styles.openLabel}>
        <CircleHelp /> {label}: still open
      </p>
      <p className={styles.question}>{capitalised(line.text)}</p>
      <TextInput
        multiline
        hideLabel
        label={`Answer for ${label}`}
        placeholder="Answer here, or leave it open"
        value={answer}
        onChange={setAnswer}
        onBlur={finish}
        onKeyDown={keysFor(finish)}
      />
      <Alternatives alternatives={alternatives} onChange={onChange} />
      {help && <div>{help}</div>}
    </div>
  );
}

function LineEditor({
  label,
  line,
  alternatives,
  onChange,
  onClose,
}: LineProps & { onClose: () => void }) {
  const [text, setText] = useState(line.text);
  const take = (value: string) => {
    if (value !== line.typed) onChange(value);
    onClose();
  };
  return (
    <div className={styles.editor}>
      <TextInput
        multiline
        hideLabel
        autoFocus
        label={label}
        value={text}
        onChange={setText}
        onKeyDown={keysFor(() => take(text), onClose)}
      />
      <div className={styles.editorButtons}>
        <Button onPress={() => take(text)}>
          {line.source === 'suggested' && text === line.text ? 'Accept' : 'Save'}
        </Button>
        <Button look="quiet" onPress={onClose}>
          Cancel
        </Button>
      </div>
      <Alternatives alternatives={alternatives} onChange={take} />
    </div>
  );
}

export function SheetLine(props: LineProps) {
  const { label, line, alternatives } = props;
  const [mode, setMode] = useState<'shown' | 'editing' | 'edited'>('shown');
  if (mode === 'editing') return <LineEditor {...props} onClose={() => setMode('edited')} />;
  const source = SOURCES[line.source];
  return (
    <div className={styles.line} data-source={line.source}>
      <button
        type="button"
        className={styles.text}
        autoFocus={mode === 'edited'}
        aria-label={`Edit ${label}: ${line.text}`}
        onClick={() => setMode('editing')}
      >
        {line.text || '—'}
      </button>
      <span className={styles.source}>
        {line.basis ? <FileLink span={line.basis}>{source}</FileLink> : source}
        {line.source === 'suggested' && alternatives.length > 0 && (
          <TextLink onPress={() => setMode('editing')}>{alternatives.length} more</TextLink>
        )}
      </span>
    </div>
  );
}
