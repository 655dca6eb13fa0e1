import envPaths from 'env-paths';

/** Where journals and caches are kept: the user's own data, never the novel's folder. */
export function defaultDataDir(): string {
  return process.env.THROUGHLINE_DATA_DIR ?? envPaths('throughline', { suffix: '' }).data;
}
