import { go, setViewState } from '../app/store';

export type Tab = 'open' | 'dismissed' | 'unchecked';

export const TAB_KEY = 'problems.tab';

export function showTab(tab: Tab): void {
  go('problems', { finding: undefined });
  setViewState(TAB_KEY, tab);
}
