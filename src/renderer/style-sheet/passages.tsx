import { useState } from 'react';
import { counted } from '../../core/text/wording';
import { go, useBook, useQuery } from '../app';
import { Answered, Button, ExcerptText, sceneNumber, Section, TextLink } from '../ui';
import styles from './style-sheet.module.css';

const PAGE = 30;

/** Where an entry, one of its forms, or a number is used. */
export function Passages({ entryKey, form }: { entryKey: string; form?: string }) {
  const book = useBook();
  const [limit, setLimit] = useState(PAGE);
  const query = useQuery('stylePassages', { key: entryKey, form, limit });
  return (
    <Section title={form ? `Passages with “${form}”` : 'Passages'}>
      <Answered query={query}>
        {({ passages, total }) => (
          <>
            {total === 0 && (
              <p className={styles.note}>It is in canon, but not yet in the manuscript.</p>
            )}
            <ul className={styles.list}>
              {passages.map(({ sceneId, span, excerpt }) => {
                const scene = book.scene(sceneId);
                return (
                  <li key={`${span.file}:${span.start}`} className={styles.passage}>
                    <TextLink onPress={() => go('editor', { scene: sceneId, span })}>
                      {scene ? sceneNumber(scene) : sceneId}
                    </TextLink>
                    <ExcerptText excerpt={excerpt} />
                  </li>
                );
              })}
            </ul>
            {total > limit && (
              <Button look="quiet" onPress={() => setLimit(limit * 4)}>
                Show more of its {counted(total, 'passage')}
              </Button>
            )}
          </>
        )}
      </Answered>
    </Section>
  );
}
