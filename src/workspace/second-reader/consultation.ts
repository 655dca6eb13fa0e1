import type { Question } from '../../core/second-reader/question';
import { loopbackOrigin } from '../../model/address';
import type { ModelServer } from '../../model/server';
import { AnswerStore } from './answer-store';

export interface ModelChoice {
  address: string;
  model: string;
  /** How long to wait for one answer, in milliseconds. */
  patience?: number;
}

/** The client is large, and most writers never switch the model on. */
export async function serverAt(address: string, patience?: number): Promise<ModelServer> {
  const { ModelServer } = await import('../../model/server');
  return new ModelServer(address, patience);
}

/** A model that is asked nothing twice, and nothing at all until it is known to be local. */
export class Consultation {
  readonly store: AnswerStore;
  private readonly server: Promise<ModelServer>;
  private readonly underWay = new Map<string, Promise<unknown>>();
  private requests = new AbortController();
  private isVetted = false;

  /** Throws a `ModelFault` for an address that is not this computer's. */
  constructor(
    private readonly choice: ModelChoice,
    dataDir: string,
  ) {
    loopbackOrigin(choice.address);
    this.server = serverAt(choice.address, choice.patience);
    this.store = new AnswerStore(dataDir, choice.model);
  }

  /** A name may have been given to another model since it was last vetted. */
  distrust(): void {
    this.isVetted = false;
  }

  /** Gives up every request that is under way. */
  abort(): void {
    this.requests.abort();
    this.requests = new AbortController();
    this.underWay.clear();
  }

  /** A question that is already under way is waited for, since it may be minutes in. */
  async ask<Answer>(question: Question<Answer>): Promise<Answer> {
    const known = this.store.answerTo(question);
    if (known !== undefined) return known;
    const asked = this.underWay.get(question.text) ?? this.send(question, this.requests.signal);
    this.underWay.set(question.text, asked);
    try {
      return (await asked) as Answer;
    } finally {
      if (this.underWay.get(question.text) === asked) this.underWay.delete(question.text);
    }
  }

  private async send(question: Question, signal: AbortSignal): Promise<unknown> {
    const server = await this.server;
    if (!this.isVetted) await server.requireLocal(this.choice.model, signal);
    this.isVetted = true;
    const answer = await server.ask(this.choice.model, question, signal);
    this.store.keep(question, answer);
    return answer;
  }
}
