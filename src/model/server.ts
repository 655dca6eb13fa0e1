import OpenAI from 'openai';
import { z } from 'zod';
import { jsonSchemaOf, type Question } from '../core/second-reader/question';
import { loopbackOrigin, ModelFault } from './address';
import { faultOf, nonsense, tooLittleContext } from './faults';
import { loopbackFetch } from './transport';

export interface ListedModel {
  name: string;
  /** The server would pass the manuscript on to a hosted service. */
  isHosted: boolean;
}

/** A processor alone can take many minutes over one passage. */
const PATIENCE = 15 * 60_000;
const QUICK_PATIENCE = 15_000;

/** No tokeniser packs English this tightly, so a lower count means that the prompt was cut. */
const MOST_CHARACTERS_A_TOKEN = 5.5;
const SHORTEST_CUT_PROMPT = 4000;

const HOSTED_NAME = /[:-]cloud$/i;

const modelList = z.object({ data: z.array(z.object({ id: z.string() })) });
const remote = z.object({ remote_host: z.string().min(1) });
const tagList = z.object({ models: z.array(z.looseObject({ name: z.string() })) });
const text = z.string().nullish();
const completion = z.object({
  choices: z.array(
    z.object({ message: z.object({ content: text, reasoning_content: text, reasoning: text }) }),
  ),
  usage: z.object({ prompt_tokens: z.number().optional() }).nullish(),
});

/** The object in a reply, without the thinking or the code fence that some models put round it. */
function jsonIn(reply: string): unknown {
  const answer = reply.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}

/** A model server on this computer that speaks the OpenAI API. Every failure is a `ModelFault`. */
export class ModelServer {
  readonly origin: string;
  private readonly client: OpenAI;

  constructor(address: string, patience = PATIENCE) {
    this.origin = loopbackOrigin(address);
    // The transport sends none of the client's headers, so no key from the environment goes out.
    this.client = new OpenAI({
      baseURL: `${this.origin}/v1`,
      apiKey: 'none',
      fetch: loopbackFetch,
      timeout: patience,
      maxRetries: 0,
      logLevel: 'off',
    });
  }

  async models(signal?: AbortSignal): Promise<ListedModel[]> {
    const reply = await this.attempt(
      this.client.get('/models', { signal, timeout: QUICK_PATIENCE }),
    );
    const listed = modelList.safeParse(reply).data?.data;
    if (!listed)
      throw new ModelFault(
        `${this.origin} does not answer as a model server does. Check its port.`,
      );
    const tags =
      tagList.safeParse(await this.askOllama('tags', undefined, signal)).data?.models ?? [];
    const forwarded = tags.filter((tag) => remote.safeParse(tag).success).map(({ name }) => name);
    return listed.map(({ id }) => ({
      name: id,
      isHosted: HOSTED_NAME.test(id) || forwarded.includes(id),
    }));
  }

  /** Must pass before any of the book is sent. */
  async requireLocal(model: string, signal?: AbortSignal): Promise<void> {
    const isHosted =
      HOSTED_NAME.test(model.trim()) ||
      (await this.models(signal)).some(
        ({ name, isHosted }) => isHosted && [model, `${model}:latest`].includes(name),
      ) ||
      remote.safeParse(await this.askOllama('show', { model }, signal)).success;
    if (isHosted) {
      throw new ModelFault(
        `The server would send “${model}” on to a hosted service, so it was not used. Choose a model that runs on this computer.`,
      );
    }
  }

  async ask<Answer>(
    model: string,
    question: Question<Answer>,
    signal?: AbortSignal,
  ): Promise<Answer> {
    const { name, instructions, text, room } = question;
    const asked = this.client.chat.completions.create(
      {
        model,
        temperature: 0,
        max_tokens: room,
        messages: [
          { role: 'system', content: instructions },
          { role: 'user', content: text },
        ],
        response_format: {
          type: 'json_schema',
          json_schema: { name, strict: true, schema: jsonSchemaOf(question) },
        },
      },
      { signal },
    );
    const { choices = [], usage } = completion.safeParse(await this.attempt(asked)).data ?? {};
    const [length, tokens] = [instructions.length + text.length, usage?.prompt_tokens ?? 0];
    const wasCut =
      length > SHORTEST_CUT_PROMPT && tokens > 0 && tokens < length / MOST_CHARACTERS_A_TOKEN;
    if (wasCut) throw tooLittleContext();
    const { content, reasoning_content, reasoning } = choices[0]?.message ?? {};
    const answer = question.answer.safeParse(
      jsonIn([content, reasoning_content, reasoning].find((part) => part?.trim()) ?? ''),
    );
    if (!answer.success) throw nonsense();
    return answer.data;
  }

  private async attempt(reply: PromiseLike<unknown>): Promise<unknown> {
    try {
      return await reply;
    } catch (error) {
      throw faultOf(error, this.origin);
    }
  }

  /** Other servers lack these paths. But one that has them and fails has not said that a model is local. */
  private async askOllama(
    path: string,
    body: object | undefined,
    signal?: AbortSignal,
  ): Promise<unknown> {
    const method = body ? 'post' : 'get';
    try {
      return await this.client[method](`${this.origin}/api/${path}`, {
        body,
        signal,
        timeout: QUICK_PATIENCE,
      });
    } catch (error) {
      const isAbsent =
        error instanceof OpenAI.APIError && [400, 404, 405, 501].includes(Number(error.status));
      if (isAbsent || error instanceof SyntaxError) return undefined;
      throw faultOf(error, this.origin);
    }
  }
}
