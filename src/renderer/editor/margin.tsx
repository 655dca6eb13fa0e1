import { counted } from '../../core/text/wording';
import { type Answer, go, useBook } from '../app';
import { useDrafts } from '../app/drafts';
import { DetailPane, FileLink, FindingButtons, FindingLink, SeverityMark, TextLink } from '../ui';
import styles from './editor.module.css';

/** The file's problems, with the cures for the one at the caret. */
export function Margin({ document, caret }: { document: Answer<'document'>; caret: number }) {
  const book = useBook();
  const unsaved = useDrafts(({ drafts }) => drafts);
  const others = [...(unsaved?.keys() ?? [])].filter((file) => file !== document.file);
  const marks = document.marks
    .filter(
      (mark, index, all) =>
        mark.isOwn ||
        !all.some(({ id, isOwn }, other) => id === mark.id && (isOwn || other < index)),
    )
    .toSorted((a, b) => a.start - b.start);
  const atCaret = marks.find(({ start, end }) => start <= caret && caret <= end);
  const hasScenes = book.scenes.some(({ span }) => span.file === document.file);
  return (
    <DetailPane label="Problems in this file">
      {document.readOnly && (
        <p role="note" className={styles.locked}>
          This text cannot be changed here: {document.readOnly}
        </p>
      )}
      <h2 className={styles.side}>
        {marks.length > 0 ? `${counted(marks.length, 'problem')} here` : 'No problems found here'}
      </h2>
      {marks.length === 0 && !document.readOnly && (
        <p className={styles.aside}>
          {hasScenes
            ? 'The scene is checked as you type. Anything at odds with your canon or your dates will be underlined, and explained here.'
            : 'The book is checked against these notes as you type. A line that a scene contradicts will be underlined.'}
        </p>
      )}
      <ul>
        {marks.map((mark) => (
          <li key={mark.id} className={styles.problem} aria-current={mark === atCaret || undefined}>
            <SeverityMark severity={mark.severity} word />
            <TextLink
              className={styles.description}
              onPress={() =>
                go('editor', { span: { file: mark.file, start: mark.start, end: mark.end } })
              }
            >
              {mark.description}
            </TextLink>
            {mark === atCaret && (
              <div className={styles.cures}>
                <FindingButtons id={mark.id} />
                <FindingLink id={mark.id} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <section className={styles.others}>
          <h2 className={styles.side}>Unsaved elsewhere</h2>
          {others.map((file) => (
            <p key={file}>
              <FileLink span={{ file }} />
            </p>
          ))}
        </section>
      )}
    </DetailPane>
  );
}
