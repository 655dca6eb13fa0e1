export const REPORTS_FOLDER = 'check_reports';

/** Other hidden folders are read: writers do keep outlines in them. */
const SKIPPED_FOLDERS = new Set([
  REPORTS_FOLDER,
  ...['.git', '.hg', '.svn', '.jj', '.github', '.obsidian', '.vscode', '.idea', '.history'],
  ...['.trash', '.stversions', '.dropbox.cache', '.cache', '.venv', '__macosx', '__pycache__'],
  'node_modules',
]);

/** What Vim, Emacs, Word, LibreOffice, JetBrains, macOS and we ourselves leave while saving. */
const TEMPORARY =
  /~$|^~\$|^\.#|^#.*#$|^\.~lock\.|^\._|^\.ds_store$|^4913$|\.(sw[a-px]|te?mp|bak|orig|part|crswap)$|___jb_(tmp|old)___$|^\.goutputstream-|\.sb-\w+-\w+$/;

/** Whether a path, relative to the folder and with `/`, is neither read nor watched. */
export function isIgnored(path: string): boolean {
  const parts = path.toLowerCase().split('/');
  return parts.some((part) => SKIPPED_FOLDERS.has(part)) || TEMPORARY.test(parts.at(-1) ?? '');
}
