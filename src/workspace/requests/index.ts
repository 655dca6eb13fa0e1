import { charactersCommands, charactersQueries } from './characters';
import { coverageQueries } from './coverage';
import { editorQueries } from './editor';
import { problemsCommands, problemsQueries } from './problems';
import { searchQueries } from './search';

/** Everything that the window can ask. */
export const QUERIES = {
  ...charactersQueries,
  ...coverageQueries,
  ...editorQueries,
  ...problemsQueries,
  ...searchQueries,
};

/** Everything that the window can have written. */
export const COMMANDS = {
  ...charactersCommands,
  ...problemsCommands,
};
