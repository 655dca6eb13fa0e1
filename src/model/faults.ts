import { APIConnectionError, APIConnectionTimeoutError, APIError } from 'openai';
import { messageOf } from '../core/text/wording';
import { ModelFault } from './address';

const LONGEST_QUOTE = 160;

export const tooLittleContext = () =>
  new ModelFault(
    'The model’s context is too small for a passage and its notes. Load it with a context of at least 4,096 tokens.',
  );

export const nonsense = () =>
  new ModelFault(
    'The model did not answer in the form that was asked for. Try a larger model, or one that does not think aloud.',
    'answer',
  );

/** What went wrong with a request, in a writer's words. */
export function faultOf(error: unknown, origin: string): ModelFault {
  const cause = error instanceof Error ? error.cause : undefined;
  if (error instanceof ModelFault) return error;
  if (cause instanceof ModelFault) return cause;
  if (error instanceof APIConnectionTimeoutError) {
    return new ModelFault(
      `The server at ${origin} took too long to answer. Try a smaller model, or close other programs.`,
    );
  }
  if (error instanceof APIConnectionError) {
    return new ModelFault(
      `Nothing answers at ${origin}. Start the model’s server, or check its port.`,
    );
  }
  if (!(error instanceof APIError)) return nonsense();
  const said = messageOf(error).replace(/[\s\p{C}]+/gu, ' ');
  if (error.status === 503)
    return new ModelFault(
      'The server is still loading its model, or is busy. Try again in a moment.',
    );
  if (/context|too (long|many tokens)|n_ctx/i.test(said)) return tooLittleContext();
  if (error.status === 404)
    return new ModelFault(
      `The server at ${origin} has no such model, or is not a model server. Choose from its list.`,
    );
  if (error.status === 500 && /failed to parse/i.test(said)) return nonsense();
  return new ModelFault(
    `The server at ${origin} refused the request (${said.slice(0, LONGEST_QUOTE)}). Its own log may say why.`,
  );
}
