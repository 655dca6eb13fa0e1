import { baseName } from '../../core/text/paths';
import { counted } from '../../core/text/wording';
import { type Answer, run } from '../app';
import { Picker } from '../ui';
import styles from './found.module.css';

/** The books of a series and the rival drafts of a chapter, of which one each is read. */
export function Choices({ alternatives }: Pick<Answer<'found'>, 'alternatives'>) {
  if (alternatives.length === 0) return null;
  return (
    <ul className={styles.choices} aria-label="Drafts to choose from" tabIndex={0}>
      {alternatives.map(({ key, options, chosen }) => {
        const question =
          key === 'book' ? 'Which book or draft?' : `Which draft of ${baseName(key)}?`;
        return (
          <li key={key}>
            <span>{question}</span>
            <Picker
              label={question}
              look="plain"
              value={`/${chosen}`}
              options={options.map(({ path, words }) => ({
                id: `/${path}`,
                label: `${path || 'The top folder'} · ${counted(words, 'word')}`,
              }))}
              onChange={(id) => void run('chooseDraft', { key, path: id.slice(1) })}
            />
          </li>
        );
      })}
    </ul>
  );
}
