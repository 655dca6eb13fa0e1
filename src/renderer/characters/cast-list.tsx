import { clsx } from 'clsx';
import { Waypoints } from 'lucide-react';
import { useMemo } from 'react';
import type { CastEntry } from '../../core/cast/dossier/dossier';
import { worstOf } from '../../core/checks/finding';
import { groupedBy } from '../../core/text/grouping';
import { folded } from '../../core/text/wording';
import { type Answer, useBook } from '../app';
import { SeverityMark, viewpointColour, VirtualList } from '../ui';
import styles from './characters.module.css';

export interface CastRow {
  key: string;
  kind: 'heading' | 'everyone' | 'person' | 'thing';
  name: string;
  isHeading?: boolean;
  caption?: string;
  strip?: CastEntry['strip'];
}

const GROUPS = {
  viewpoint: 'Point of view',
  supporting: 'Supporting',
  gone: 'Before the story',
  place: 'Places',
  object: 'Objects',
  stranger: 'Not in canon',
};

export function rowsOf({ people, things, bonds }: Answer<'castList'>, typed: string): CastRow[] {
  const entries = [
    ...people.map((entry) => ({ ...entry, kind: 'person' as const })),
    ...things.map((entry) => ({ ...entry, kind: 'thing' as const })),
  ].filter(({ name }) => folded(name).includes(folded(typed)));
  const groups = groupedBy(entries, ({ group }): string => group);
  const hasViewpoints = people.some(({ group }) => group === 'viewpoint');
  const everyone: CastRow = { key: 'everyone', kind: 'everyone', name: 'All relationships' };
  return [
    ...(bonds.length > 0 && !typed ? [everyone] : []),
    ...Object.entries(GROUPS).flatMap(([group, title]): CastRow[] => {
      const rows = (groups.get(group) ?? []).map((entry) => ({
        ...entry,
        key: `${entry.kind} ${entry.name}`,
      }));
      const name = group === 'supporting' && !hasViewpoints ? 'People' : title;
      return rows.length > 0
        ? [{ key: group, kind: 'heading', name, isHeading: true }, ...rows]
        : [];
    }),
  ];
}

function Strip({ strip, colour }: { strip: CastEntry['strip']; colour: string }) {
  return (
    <span className={styles.strip} style={{ color: colour }} aria-hidden>
      {strip.map((presence, index) => (
        <span key={index} data-presence={presence} />
      ))}
    </span>
  );
}

interface CastListProps {
  rows: readonly CastRow[];
  selectedKey: string;
  onSelect: (row: CastRow) => void;
}

export function CastList(props: CastListProps) {
  const book = useBook();
  const findingsOf = useMemo(
    () =>
      groupedBy(
        book.findings.flatMap(({ characters, severity }) =>
          characters.map((name) => ({ name, severity })),
        ),
        ({ name }) => name,
      ),
    [book],
  );
  return (
    <VirtualList label="Cast" rowHeight={64} {...props}>
      {({ kind, name, caption, strip }, isSelected) =>
        kind === 'heading' ? (
          <div className={styles.group}>{name}</div>
        ) : (
          <div className={clsx(styles.entry, isSelected && styles.chosen)}>
            <span className={kind === 'everyone' ? styles.everyone : styles.entryName}>
              {kind === 'everyone' && <Waypoints />}
              <span>{name}</span>
              {kind === 'person' && <SeverityMark severity={worstOf(findingsOf.get(name) ?? [])} />}
            </span>
            {caption && <span className={styles.caption}>{caption}</span>}
            {strip && strip.length > 1 && (
              <Strip strip={strip} colour={viewpointColour(book.viewpoint(name)?.hue)} />
            )}
          </div>
        )
      }
    </VirtualList>
  );
}
