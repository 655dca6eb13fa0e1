import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Answers, Question } from '../../core/second-reader/question';

const MOST_IN_MEMORY = 20_000;

const folderIn = (dataDir: string) => join(dataDir, 'model-answers');

/** One model's answers, in the user's data, each under a digest of what was asked. */
export class AnswerStore {
  private readonly known = new LRUCache<string, { answer: unknown }>({ max: MOST_IN_MEMORY });

  constructor(
    private readonly dataDir: string,
    private readonly model: string,
  ) {}

  static forgetAll(dataDir: string): void {
    rmSync(folderIn(dataDir), { recursive: true, force: true });
  }

  readonly answerTo: Answers = (question) => {
    const file = this.fileOf(question);
    const entry = this.known.get(file) ?? { answer: read(file) };
    this.known.set(file, entry);
    return question.answer.safeParse(entry.answer).data;
  };

  keep(question: Question, answer: unknown): void {
    const file = this.fileOf(question);
    this.known.set(file, { answer });
    try {
      mkdirSync(folderIn(this.dataDir), { recursive: true, mode: 0o700 });
      writeFileSync(file, JSON.stringify(answer));
    } catch {
      // An answer that cannot be saved costs only asking again another day.
    }
  }

  private fileOf({ instructions, text }: Question): string {
    const digest = createHash('sha256').update([this.model, instructions, text].join('\0'));
    return join(folderIn(this.dataDir), `${digest.digest('hex')}.json`);
  }
}

function read(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}
