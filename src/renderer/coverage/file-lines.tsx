import { Check, Minus } from 'lucide-react';
import { useState } from 'react';
import type { CoveredLine } from '../../core/coverage/coverage';
import { groupedBy } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import { Button, FileLink, PersonLink, Section } from '../ui';
import styles from './coverage.module.css';

/** Each rule's description, by id. */
type Rules = Readonly<Record<string, string>>;

function Line({ line, rules }: { line: CoveredLine; rules: Rules }) {
  return (
    <li className={styles.line}>
      <span className={styles.number}>
        <FileLink span={line.span}>
          <span aria-label={`Open line ${line.line}`}>{line.line}</span>
        </FileLink>
      </span>
      <p className={styles.words}>
        {line.label && <span className={styles.label}>{line.label} </span>}
        {line.text}
      </p>
      <div>
        {line.understood.map(({ meaning, rule }) => (
          <p key={meaning} className={styles.meaning}>
            <Check />
            <span>
              {meaning}{' '}
              <span className={styles.rule} title={rules[rule]}>
                {rule.replaceAll('-', ' ')}
              </span>
            </span>
          </p>
        ))}
        {line.understood.length === 0 && (
          <p className={styles.unchecked}>
            <Minus />
            <span>No rule checks this. {line.remark}</span>
          </p>
        )}
      </div>
    </li>
  );
}

interface FileLinesProps {
  file: string;
  lines: readonly CoveredLine[];
  /** Those of its lines that pass the filter. */
  shown: readonly CoveredLine[];
  rules: Rules;
}

const PAGE = 300;

export function FileLines({ file, lines, shown, rules }: FileLinesProps) {
  const [limit, setLimit] = useState(PAGE);
  const checked = lines.filter(({ understood }) => understood.length > 0).length;
  const note = `${checked.toLocaleString('en')} of ${counted(lines.length, 'line')} checked`;
  return (
    <Section title={file} note={<span className={styles.tally}>{note}</span>}>
      {[...groupedBy(shown.slice(0, limit), ({ heading }) => heading)].map(([heading, under]) => (
        <div key={heading} className={styles.entry}>
          {heading && (
            <h3>
              <PersonLink name={heading} />
            </h3>
          )}
          <ul>
            {under.map((line) => (
              <Line key={line.span.start} line={line} rules={rules} />
            ))}
          </ul>
        </div>
      ))}
      {shown.length > limit && (
        <Button look="quiet" onPress={() => setLimit(limit + PAGE)}>
          Show {counted(Math.min(PAGE, shown.length - limit), 'more line')}
        </Button>
      )}
    </Section>
  );
}
