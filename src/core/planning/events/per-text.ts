import type { Project } from '../../project/project';
import { memoised } from '../../text/memo';

/** Works something out once for each text of a project: sheets ask about the same lines many times. */
export function perText<Value>(derive: (project: Project, text: string) => Value) {
  const cacheOf = memoised<Project, Map<string, { value: Value }>>(() => new Map());
  return (project: Project, text: string): Value => {
    const cache = cacheOf(project);
    const entry = cache.get(text) ?? { value: derive(project, text) };
    cache.set(text, entry);
    return entry.value;
  };
}
