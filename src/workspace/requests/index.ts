import { calendarCommands, calendarQueries } from './calendar';
import { charactersCommands, charactersQueries } from './characters';
import { coverageQueries } from './coverage';
import { editorCommands, editorQueries } from './editor';
import { exportQueries } from './export';
import { foundCommands, foundQueries } from './found';
import { modelQueries } from './model';
import { plannerCommands, plannerQueries } from './planner';
import { problemsCommands, problemsQueries } from './problems';
import { searchQueries } from './search';
import { styleCommands, styleQueries } from './style';
import { timeCommands, timeQueries } from './time';

/** Everything that the window can ask. */
export const QUERIES = {
  ...calendarQueries,
  ...charactersQueries,
  ...coverageQueries,
  ...editorQueries,
  ...exportQueries,
  ...foundQueries,
  ...modelQueries,
  ...plannerQueries,
  ...problemsQueries,
  ...searchQueries,
  ...styleQueries,
  ...timeQueries,
};

/** Everything that the window can have written. */
export const COMMANDS = {
  ...calendarCommands,
  ...charactersCommands,
  ...editorCommands,
  ...foundCommands,
  ...plannerCommands,
  ...problemsCommands,
  ...styleCommands,
  ...timeCommands,
};
