export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The file's name without its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/\.[a-z]\w*$/i, '');
}

/** In lower case, without the dot; empty if there is none. */
export function extensionOf(path: string): string {
  return /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

/** Empty for a file at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function joinPath(...parts: string[]): string {
  return parts
    .flatMap((part) => part.split('/'))
    .reduce<string[]>((kept, part) => {
      if (part === '..') return kept.slice(0, -1);
      return part === '' || part === '.' ? kept : [...kept, part];
    }, [])
    .join('/');
}

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Orders "ch2" before "ch10", in the same way on every machine. */
export function compareNaturally(a: string, b: string): number {
  return collator.compare(a, b) || (a < b ? -1 : Number(a > b));
}

export function foldersIn(path: string): string[] {
  return path.split('/').slice(0, -1);
}
