import { useDeferredValue, useState } from 'react';
import type { SheetEntry } from '../../core/style/sheet';
import { groupedBy } from '../../core/text/grouping';
import { counted } from '../../core/text/wording';
import { type Answer, run, useQuery } from '../app';
import { Button, Checkbox, Dialog, ProofText, TextInput } from '../ui';
import styles from './style-sheet.module.css';

type Place = Answer<'renamePlaces'>[number];

interface Typed {
  name: string;
  nicknames: Record<string, string>;
}

const PAGE = 100;

interface PlacesProps {
  places: readonly Place[];
  isChosen: (place: Place) => boolean;
  onChoose: (place: Place, isChosen: boolean) => void;
}

function PlaceRow({ place, isChosen, onChoose }: Omit<PlacesProps, 'places'> & { place: Place }) {
  const { excerpt, text, doubt, readOnly } = place;
  return (
    <li>
      <Checkbox
        isSelected={isChosen(place)}
        isDisabled={readOnly !== undefined}
        onChange={(value) => onChoose(place, value)}
      >
        <div className={styles.place}>
          <ProofText
            pieces={[
              { kind: 'kept', text: excerpt.before },
              { kind: 'removed', text: excerpt.marked },
              { kind: 'added', text },
              { kind: 'kept', text: excerpt.after },
            ]}
          />
          {(readOnly ?? doubt) && <p className={styles.note}>{readOnly ?? doubt}</p>}
        </div>
      </Checkbox>
    </li>
  );
}

/** The doubtful places come first, as they are the ones to look at. */
function Places({ places, ...choice }: PlacesProps) {
  const [limit, setLimit] = useState(PAGE);
  const isDoubtful = ({ doubt, readOnly }: Place) => (readOnly ?? doubt) !== undefined;
  const shown = [
    ...places.filter(isDoubtful),
    ...places.filter((place) => !isDoubtful(place)),
  ].slice(0, limit);
  const groups = groupedBy(shown, (place) =>
    isDoubtful(place) ? 'Left out unless you tick them' : place.file,
  );
  return (
    <div className={styles.places}>
      {[...groups].map(([title, group]) => (
        <div key={title} role="group" aria-label={title}>
          <p className={styles.file}>{title}</p>
          <ul className={styles.list}>
            {group.map((place) => (
              <PlaceRow key={place.id} place={place} {...choice} />
            ))}
          </ul>
        </div>
      ))}
      {places.length > limit && (
        <Button look="quiet" onPress={() => setLimit(limit * 4)}>
          Show more of the {counted(places.length, 'place')}
        </Button>
      )}
    </div>
  );
}

export function RenameDialog({ entry, onClose }: { entry: SheetEntry; onClose: () => void }) {
  const [typed, setTyped] = useState<Typed>({ name: entry.name, nicknames: {} });
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const nicknames = useQuery('nicknames', { key: entry.key }).data ?? [];
  const settled = useDeferredValue(typed);
  const rename = {
    key: entry.key,
    name: settled.name,
    nicknames: Object.entries(settled.nicknames).map(([from, to]) => ({ from, to })),
  };
  const { data, error, isCurrent } = useQuery('renamePlaces', rename);
  const places = error ? [] : (data ?? []);
  const isChosen = ({ id, doubt, readOnly }: Place) => !readOnly && (ticks.get(id) ?? !doubt);
  const chosen = places.filter(isChosen);
  const files = new Set(chosen.map(({ file }) => file)).size;
  const agree = async () => {
    if (await run('rename', { ...rename, chosen: chosen.map(({ id }) => id) })) onClose();
  };
  return (
    <Dialog
      title={`Rename “${entry.name}”`}
      onClose={onClose}
      buttons={
        <Button
          look="primary"
          isDisabled={chosen.length === 0 || !isCurrent || settled !== typed}
          onPress={() => void agree()}
        >
          {chosen.length > 0 ? `Rename in ${counted(chosen.length, 'place')}` : 'Rename'}
        </Button>
      }
    >
      <div className={styles.fields}>
        <div className={styles.names}>
          <TextInput
            label="New name"
            autoFocus
            value={typed.name}
            onChange={(name) => setTyped({ ...typed, name })}
          />
          {nicknames.map((nickname) => (
            <TextInput
              key={nickname}
              label={`“${nickname}” becomes`}
              placeholder="Unchanged"
              value={typed.nicknames[nickname] ?? ''}
              onChange={(to) =>
                setTyped({ ...typed, nicknames: { ...typed.nicknames, [nickname]: to } })
              }
            />
          ))}
        </div>
        <p className={styles.note} role={error ? 'alert' : 'status'}>
          {error ??
            (places.length === 0
              ? 'Type the new name to see every place that it would change.'
              : `${counted(chosen.length, 'place')} in ${counted(files, 'file')} will change. One Undo puts them all back.`)}
        </p>
        <Places
          places={places}
          isChosen={isChosen}
          onChoose={({ id }, value) => setTicks(new Map(ticks).set(id, value))}
        />
      </div>
    </Dialog>
  );
}
