import { baseName, extensionOf } from '../text/paths';

const WRITING = new Set(['md', 'markdown', 'mdown', 'txt', 'docx', 'rtf', 'nwd']);
const INDEX =
  /\.(nwx|scrivx)$|^(state\/[^/]+|throughline)\.json$|(^|\/)(manifest|book|chapters|order|toc|_quarto)\.(json|ya?ml)$/i;

/** Whether a file could hold prose or notes. */
export function isWriting(path: string): boolean {
  return WRITING.has(extensionOf(path));
}

/** Whether a file could be part of a novel, and so is worth opening. */
export function isReadable(path: string): boolean {
  return (
    (isWriting(path) || INDEX.test(path)) &&
    !/\.scriv\/(Snapshots|Settings|QuickLook)\/|\.snapshots\//i.test(path)
  );
}

/** Whether a file is inside a novelWriter or Scrivener project, which only its index makes sense of. */
export function belongsToTool(path: string): boolean {
  return /\.(nwd|nwx|scrivx)$|\.scriv\/|(^|\/)Files\/(Data|Docs)\/|^(Settings\/recents|Files\/version)\.txt$/i.test(
    path,
  );
}

/** As Dropbox, Syncthing, Nextcloud, Google Drive and Obsidian name them. */
export function isConflictCopy(path: string): boolean {
  return /\bconflicted copy\b|\.sync-conflict-\d|[ _-][([]?conflict(?:ed)?[)\]]?[ _-]\d{4}|[([](?:case )?conflict(?: \d+)?[)\]]/i.test(
    baseName(path),
  );
}

/** The file that an iCloud or Google Docs placeholder stands for. */
export function placeholderFor(path: string): string | undefined {
  if (extensionOf(path) === 'gdoc') return path;
  const real = path.replace(/(^|\/)\.([^/]+)\.icloud$/, '$1$2');
  return real !== path && isReadable(real) ? real : undefined;
}
