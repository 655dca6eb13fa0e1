import { editorQueries } from './editor';
import { searchQueries } from './search';
import { problemsCommands, problemsQueries } from './problems';

/** Everything that the window can ask. */
export const QUERIES = {
  ...editorQueries,
  ...problemsQueries,
  ...searchQueries,
};

/** Everything that the window can have written. */
export const COMMANDS = {
  ...problemsCommands,
};
