import { problemsCommands, problemsQueries } from './problems';

/** Everything that the window can ask. */
export const QUERIES = {
  ...problemsQueries,
};

/** Everything that the window can have written. */
export const COMMANDS = {
  ...problemsCommands,
};
