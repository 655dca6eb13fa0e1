import type { Understood } from '../coverage/understood';
import type { Project } from '../project/project';
import type { Notify } from '../text/source';
import type { Checker, Problem } from './finding';

export interface Rule {
  /** In kebab case. It names the rule's source file, its test and its section of the docs. */
  id: string;
  checker: Checker;
  /** What it looks for, as the writer sees it beside the rule's switch. */
  description: string;
  /** It reads sentences, so it is skipped for a book that is not in English. */
  readsProse: boolean;
  /** Says through `notify` what it could not check. */
  check(project: Project, notify: Notify): Iterable<Problem>;
  /** What it takes from canon, for the coverage view. */
  understands?(project: Project): Iterable<Understood>;
}
