import { z } from 'zod';
import { sceneAt } from '../../core/project/lookup';
import type { Project } from '../../core/project/project';
import { excerptOf } from '../../core/text/excerpt';
import { escapedForPattern } from '../../core/text/wording';
import { query } from './define';

const SHORTEST_PHRASE = 3;
const MOST_PASSAGES = 30;

/** Finds a phrase however its quotation marks are curled, its lines wrapped or its words stressed. */
function patternFor(phrase: string): RegExp {
  const source = escapedForPattern(phrase.normalize())
    .replace(/['‘’]/g, "['‘’]")
    .replace(/["“”]/g, '["“”]')
    .replace(/\s+/g, '[\\s*_]+');
  return new RegExp(source, 'giu');
}

function passagesWith(project: Project, phrase: string) {
  const pattern = patternFor(phrase);
  const passages = [];
  const documents = project.documents
    .filter(({ role }) => role !== 'ignored' && role !== 'state')
    .toSorted((a, b) => Number(b.role === 'manuscript') - Number(a.role === 'manuscript'));
  for (const { file } of documents) {
    for (const { index, 0: found } of file.text.matchAll(pattern)) {
      const span = { file: file.path, start: index, end: index + found.length };
      const scene = sceneAt(project, span);
      if (scene && !scene.planned && index < scene.body.start) continue;
      if (passages.length === MOST_PASSAGES) return { passages, hasMore: true };
      passages.push({ span, sceneId: scene?.id, excerpt: excerptOf(file.text, span, 30) });
    }
  }
  return { passages, hasMore: false };
}

export const searchQueries = {
  /** The passages that hold some words, and the day that they name, if they name one. */
  search: query(
    z.object({ text: z.string().trim().max(200) }),
    ({ analysis: { project } }, { text }) => {
      const firstDay = project.storyScenes.find((scene) => scene.date && !scene.flashback)?.date
        ?.first;
      const year = firstDay === undefined ? undefined : project.calendar.partsOf(firstDay).year;
      return {
        day: project.dates.read(text, year).date?.first,
        ...(text.length < SHORTEST_PHRASE
          ? { passages: [], hasMore: false }
          : passagesWith(project, text)),
      };
    },
  ),
};
