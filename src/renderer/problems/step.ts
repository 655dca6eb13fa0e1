import { go, select } from '../app';
import { useApp } from '../app/store';

/** Moves through the open problems in reading order: in the editor if that is open. */
export function stepToProblem(step: 1 | -1): void {
  const { book, place } = useApp.getState();
  const findings = book?.findings ?? [];
  const index = findings.findIndex(({ id }) => id === place.selection.finding);
  const next = findings.at(index < 0 && step < 0 ? -1 : (index + step) % findings.length);
  if (!next) return;
  if (['editor', 'problems'].includes(place.view)) select({ finding: next.id });
  else go('problems', { finding: next.id });
}
