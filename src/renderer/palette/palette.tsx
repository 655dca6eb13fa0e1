import { clsx } from 'clsx';
import { useMemo, useState } from 'react';
import { Autocomplete, Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { useBook, useQuery } from '../app';
import type { Action } from '../app/registration';
import { useApp } from '../app/store';
import { ExcerptText, SearchInput, SeverityMark, Sheet } from '../ui';
import { closePalette, usePaletteOpen } from './palette-state';
import styles from './palette.module.css';
import { groupsFor, type Result, shelvesOf } from './results';

function choose({ run }: Result) {
  closePalette();
  run();
}

function Finder({ actions }: { actions: readonly Action[] }) {
  const book = useBook();
  const [typed, setTyped] = useState('');
  const shelves = useMemo(() => shelvesOf(book), [book]);
  const found = useQuery('search', typed.trim() ? { text: typed } : null);
  const groups = groupsFor(typed, book, shelves, actions, found.data);
  const first = groups[0]?.results[0];
  return (
    <Sheet label="Find anything" onClose={closePalette}>
      <Autocomplete inputValue={typed} onInputChange={setTyped}>
        <SearchInput
          autoFocus
          className={styles.search}
          label="Find a scene, person, date, phrase or command"
          maxLength={200}
          // Enter, when results have come in since the last key and none has the focus yet.
          onKeyDown={(event) => {
            const isPointing = (event.target as Element).getAttribute('aria-activedescendant');
            if (event.key === 'Enter' && !isPointing && first && found.isCurrent) choose(first);
            else if (event.key === 'Escape') closePalette();
          }}
        />
        <ListBox
          aria-label="Results"
          className={styles.results}
          shouldFocusOnHover
          renderEmptyState={() => (
            <p className={styles.none}>
              {found.isCurrent ? 'Nothing in the book matches.' : 'Looking…'}
            </p>
          )}
        >
          {groups.map(({ title, isOfTheBook, results }) => (
            <ListBoxSection key={title} id={title}>
              <Header className={styles.group}>{title}</Header>
              {results.map((result) => (
                <ListBoxItem
                  key={result.id}
                  id={result.id}
                  className={styles.result}
                  textValue={result.title}
                  onAction={() => choose(result)}
                >
                  <SeverityMark severity={result.severity} />
                  <span className={clsx(styles.title, isOfTheBook && styles.serif)}>
                    {result.excerpt ? <ExcerptText excerpt={result.excerpt} /> : result.title}
                  </span>
                  <span className={styles.note}>{result.note}</span>
                </ListBoxItem>
              ))}
            </ListBoxSection>
          ))}
        </ListBox>
      </Autocomplete>
    </Sheet>
  );
}

export function Palette({ actions }: { actions: readonly Action[] }) {
  const isOpen = usePaletteOpen();
  const hasBook = useApp((state) => Boolean(state.book));
  return isOpen && hasBook && <Finder actions={actions} />;
}
