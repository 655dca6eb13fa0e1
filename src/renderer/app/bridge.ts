import type {
  Answer,
  Bridge,
  CallArgs,
  CallName,
  Outcome,
  QueryArgs,
  QueryName,
  Reply,
} from '../../ipc/contract';

declare global {
  interface Window {
    throughline: Bridge;
  }
}

export const bridge = window.throughline;
export const IS_MAC = bridge.platform === 'darwin';

export async function valueOrThrow(pending: Promise<Outcome>): Promise<unknown> {
  const outcome = await pending;
  if ('error' in outcome) throw new Error(outcome.error);
  return outcome.value;
}

/** Rejects with a message that is meant for the writer. */
export function call<Name extends CallName>(
  name: Name,
  ...[args]: CallArgs<Name> extends undefined ? [] : [CallArgs<Name>]
): Promise<Reply<Name>> {
  return valueOrThrow(bridge.call(name, args)) as Promise<Reply<Name>>;
}

/** Asks once. To draw an answer, `useQuery` keeps it current. */
export function ask<Name extends QueryName>(
  name: Name,
  args: QueryArgs<Name>,
): Promise<Answer<Name>> {
  return call('query', { name, args }) as Promise<Answer<Name>>;
}
