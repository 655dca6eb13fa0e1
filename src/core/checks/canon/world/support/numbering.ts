import type { Project } from '../../../../project/project';

const NUMBERED_FILE = /ch(?:apter)?[ _-]?(\d+)[^/]*$/i;

/**
 * Whether our chapter numbers are the writer's. They are not in a folder of several books, whose
 * chapters are counted straight through, so its notes cannot be held to them.
 */
export function hasOwnNumbering({ scenes }: Project): boolean {
  const strays = scenes.filter(({ span, chapter }) => {
    const typed = NUMBERED_FILE.exec(span.file)?.[1];
    return typed !== undefined && Number(typed) !== chapter;
  });
  return strays.length * 4 <= scenes.length;
}
