const SCENE_ID = /(?<![\w-])(?:ch\d+[_-]?sc?\d+[a-z]?|(?:entry|scene|episode|ep)_\d+)(?![\w])/gi;

/** The scene ids in a text, in the order written. */
export function sceneIdsIn(text: string): string[] {
  return text.match(SCENE_ID) ?? [];
}

/** "The mill burns (ch12_s07)" without its id. */
export function withoutSceneIds(text: string): string {
  const rest = text.replace(SCENE_ID, '').replace(/\s*\(\s*(?:in|see)?[\s,]*\)/g, '');
  return rest.replace(/\s+/g, ' ').trim() || text;
}

export function placeInId(id: string): { chapter: number; number: number } | undefined {
  const [, chapter, number] = /^ch(?:apter)?[_-]?(\d+)[_-]?s(?:c|cene)?[_-]?(\d+)/i.exec(id) ?? [];
  return chapter ? { chapter: Number(chapter), number: Number(number) } : undefined;
}
