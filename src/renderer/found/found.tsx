import { FolderSearch } from 'lucide-react';
import { useMemo, useState } from 'react';
import { groupedBy, sumOf } from '../../core/text/grouping';
import { counted, folded } from '../../core/text/wording';
import { type Answer, useQuery, useViewState } from '../app';
import { Answered, Empty, type Row, SearchInput, ViewLayout, VirtualList } from '../ui';
import { Choices } from './choices';
import { FileDetail } from './file-detail';
import styles from './found.module.css';
import { type FoundFile, ROLE_NAMES, ROLES_IN_ORDER } from './roles';

interface FileRow extends Row {
  name: string;
  reason?: string;
  size?: string;
}

function sizeOf({ scenes, words }: FoundFile): string {
  return [...(scenes > 1 ? [counted(scenes, 'scene')] : []), counted(words, 'word')].join(' · ');
}

function rowsOf({ files, unread }: Answer<'found'>, filter: string): FileRow[] {
  const matches = (name: string) => folded(name).includes(folded(filter));
  const byRole = groupedBy(
    files.filter(({ path, title = '' }) => matches(`${path} ${title}`)),
    ({ role }) => role,
  );
  const group = (name: string, rows: FileRow[], size = counted(rows.length, 'file')) =>
    rows.length ? [{ key: `\0${name}`, isHeading: true, name, size }, ...rows] : [];
  const unreadRows = unread
    .filter(({ path }) => matches(path))
    .map(({ path, message }) => ({ key: path, name: path, reason: message }));
  return [
    ...group('Could not be read', unreadRows),
    ...ROLES_IN_ORDER.flatMap((role) => {
      const members = byRole.get(role) ?? [];
      const rows = members.map((file) => ({
        key: file.path,
        name: file.title ?? file.path,
        reason: file.reason,
        size: sizeOf(file),
      }));
      const total = `${counted(rows.length, 'file')} · ${counted(
        sumOf(members, ({ words }) => words),
        'word',
      )}`;
      return group(ROLE_NAMES[role], rows, role === 'manuscript' ? total : undefined);
    }),
  ];
}

function Files({ found }: { found: Answer<'found'> }) {
  const [filter, setFilter] = useState('');
  const [chosenPath, setChosenPath] = useViewState('found.file', '');
  const rows = useMemo(() => rowsOf(found, filter), [found, filter]);
  const selectedKey = (
    rows.find(({ key }) => key === chosenPath) ?? rows.find((row) => !row.isHeading)
  )?.key;
  const file = found.files.find(({ path }) => path === selectedKey);
  return (
    <ViewLayout
      title="What I found"
      beside={<span className={styles.quiet}>Layout: {found.layout}</span>}
      controls={<SearchInput label="Filter files" value={filter} onChange={setFilter} />}
      foot="No file is moved or changed. Your choices are kept in throughline.json."
      detail={
        file && (
          <FileDetail
            file={file}
            manuscript={found.files.filter(({ role }) => role === 'manuscript')}
          />
        )
      }
      bleed
    >
      <div className={styles.page}>
        <Choices alternatives={found.alternatives} />
        {rows.length === 0 ? (
          <Empty
            icon={FolderSearch}
            title={filter ? 'No file has that name' : 'There is nothing to read here'}
          >
            Throughline reads Markdown, plain text, Word and RTF files, and novelWriter, Scrivener
            and Longform projects.
          </Empty>
        ) : (
          <VirtualList
            label="Files"
            rows={rows}
            rowHeight={52}
            selectedKey={selectedKey}
            onSelect={({ key }) => setChosenPath(key)}
          >
            {({ isHeading, name, reason, size }, isSelected) => (
              <div
                className={isHeading ? styles.heading : styles.row}
                data-selected={isSelected || undefined}
              >
                <span className={styles.path}>{name}</span>
                <span className={styles.quiet}>{size}</span>
                {reason && <span className={styles.reason}>{reason}</span>}
              </div>
            )}
          </VirtualList>
        )}
      </div>
    </ViewLayout>
  );
}

export function Found() {
  return <Answered query={useQuery('found', {})}>{(found) => <Files found={found} />}</Answered>;
}
