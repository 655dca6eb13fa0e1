import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { type KeyboardEvent, useEffect, useId, useMemo, useState } from 'react';
import { useBook, useQuery } from '../app';
import type { Action } from '../app/registration';
import { useApp } from '../app/store';
import { ExcerptText, SeverityMark, Sheet } from '../ui';
import { closePalette, usePaletteOpen } from './palette-state';
import styles from './palette.module.css';
import { groupsFor, type Result, shelvesOf } from './results';

const PROMPT = 'Find a scene, person, date, phrase or command';
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function choose({ run }: Result) {
  closePalette();
  run();
}

/** React Aria's Autocomplete loses its place when results come after the keys, as passages do. */
function Finder({ actions }: { actions: readonly Action[] }) {
  const book = useBook();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [pointedId, setPointedId] = useState<string>();
  const [isEntered, setIsEntered] = useState(false);
  const shelves = useMemo(() => shelvesOf(book), [book]);
  const found = useQuery('search', typed.trim() ? { text: typed } : null);
  const groups = groupsFor(typed, book, shelves, actions, found.data);
  const results = groups.flatMap((group) => group.results);
  const place = Math.max(
    0,
    results.findIndex((result) => result.id === pointedId),
  );
  const pointed = results[place];

  // Enter waits for the answer to what was typed, unless the choice owes nothing to it.
  const chosen = isEntered && (found.isCurrent || !pointed?.isFromSearch) ? pointed : undefined;
  useEffect(() => {
    if (chosen) choose(chosen);
  }, [chosen]);
  useEffect(() => {
    document.getElementById(`${id}-${place}`)?.scrollIntoView({ block: 'nearest' });
  }, [id, place]);

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) setPointedId(results.at((place + step) % results.length)?.id);
    else setIsEntered(true);
  }

  return (
    <Sheet label="Find anything" onClose={closePalette}>
      <div className={styles.search}>
        <Search />
        <input
          autoFocus
          role="combobox"
          aria-label={PROMPT}
          aria-expanded={results.length > 0}
          aria-controls={id}
          aria-activedescendant={pointed && `${id}-${place}`}
          placeholder={PROMPT}
          maxLength={200}
          value={typed}
          onKeyDown={onKeyDown}
          onChange={({ target }) => {
            setTyped(target.value);
            setPointedId(undefined);
            setIsEntered(false);
          }}
        />
      </div>
      {results.length === 0 && (
        <p role="status" className={styles.none}>
          {found.error ?? (found.isCurrent ? 'Nothing in the book matches.' : 'Looking…')}
        </p>
      )}
      <div
        id={id}
        role="listbox"
        aria-label="Results"
        className={styles.results}
        hidden={results.length === 0}
      >
        {groups.map((group) => (
          <div key={group.title} role="group" aria-label={group.title}>
            <p aria-hidden className={styles.group}>
              {group.title}
            </p>
            {group.results.map((result) => (
              <div
                key={result.id}
                id={`${id}-${results.indexOf(result)}`}
                role="option"
                aria-selected={result === pointed}
                className={styles.result}
                onPointerMove={() => setPointedId(result.id)}
                onClick={() => choose(result)}
              >
                <SeverityMark severity={result.severity} />
                <span className={clsx(styles.title, group.isOfTheBook && styles.serif)}>
                  {result.excerpt ? <ExcerptText excerpt={result.excerpt} /> : result.title}
                </span>
                <span className={styles.note}>{result.note}</span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </Sheet>
  );
}

export function Palette({ actions }: { actions: readonly Action[] }) {
  const isOpen = usePaletteOpen();
  const hasBook = useApp((state) => Boolean(state.book));
  return isOpen && hasBook && <Finder actions={actions} />;
}
