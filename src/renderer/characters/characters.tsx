import { Plus, UsersRound } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Answer, select, useQuery, useSelection, useViewState } from '../app';
import { Answered, Button, Empty, IconButton, SearchInput } from '../ui';
import { AddPerson } from './add-person';
import { CastList, type CastRow, rowsOf } from './cast-list';
import styles from './characters.module.css';
import { EveryonePage } from './everyone-page';
import { PersonPage } from './person-page';
import { ThingPage } from './thing-page';

/** A list longer than this gets a search field. */
const ROWS_IN_SIGHT = 14;

function Page({ row, cast }: { row: CastRow; cast: Answer<'castList'> }) {
  if (row.kind === 'person') return <PersonPage name={row.name} />;
  return row.kind === 'thing' ? <ThingPage name={row.name} /> : <EveryonePage cast={cast} />;
}

function Cast({ cast, onAdd }: { cast: Answer<'castList'>; onAdd: () => void }) {
  const { person } = useSelection();
  // Only people are part of the selection that all views share.
  const [otherKey, setOtherKey] = useViewState('characters.other', '');
  const [typed, setTyped] = useState('');
  const all = useMemo(() => rowsOf(cast, ''), [cast]);
  const rows = useMemo(() => rowsOf(cast, typed), [cast, typed]);
  const shown =
    all.find((row) =>
      person ? row.kind === 'person' && row.name === person : row.key === otherKey,
    ) ?? all.find(({ kind }) => kind === 'person' || kind === 'thing');

  function choose(row: CastRow) {
    setOtherKey(row.kind === 'person' ? '' : row.key);
    select({ person: row.kind === 'person' ? row.name : undefined });
  }

  if (!shown) {
    return (
      <Empty
        icon={UsersRound}
        title="Nobody is here yet"
        actions={
          <Button look="primary" onPress={onAdd}>
            Add a person
          </Button>
        }
      >
        The people of your canon appear here, with what each scene says of them. So do names that
        recur in the prose.
      </Empty>
    );
  }
  return (
    <div className={styles.view}>
      <div className={styles.cast}>
        <div className={styles.castHead}>
          <h1>Cast</h1>
          <IconButton icon={Plus} label="Add a person" onPress={onAdd} />
        </div>
        {all.length > ROWS_IN_SIGHT && (
          <SearchInput
            label="Find in the cast"
            className={styles.find}
            value={typed}
            onChange={setTyped}
          />
        )}
        {rows.length > 0 ? (
          <CastList rows={rows} selectedKey={shown.key} onSelect={choose} />
        ) : (
          <p className={styles.noMatch}>No name matches.</p>
        )}
      </div>
      <article key={shown.key} className={styles.page} aria-label={shown.name} tabIndex={0}>
        <Page row={shown} cast={cast} />
      </article>
    </div>
  );
}

export function Characters() {
  const query = useQuery('castList', {});
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <Answered query={query}>
        {(cast) => <Cast cast={cast} onAdd={() => setAdding(true)} />}
      </Answered>
      {isAdding && <AddPerson onClose={() => setAdding(false)} />}
    </>
  );
}
