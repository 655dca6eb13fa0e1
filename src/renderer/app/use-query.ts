import { LRUCache } from 'lru-cache';
import { useEffect, useState } from 'react';
import { messageOf } from '../../core/text/wording';
import type { Answer, CommandArgs, CommandName, QueryArgs, QueryName } from '../../ipc/contract';
import type { Preview } from '../../ipc/preview';
import type { Book } from './book';
import { call } from './bridge';
import { useApp } from './store';

export interface Asked<Data> {
  /** The latest answer. It stays in place while a newer one is on its way, so nothing flickers. */
  data: Data | undefined;
  error: string | undefined;
  /** False while `data` is missing, or is for other arguments or an earlier revision. */
  isCurrent: boolean;
}

interface Received {
  key: string;
  /** Stands for the revision without keeping the whole of an old book alive. */
  book: WeakRef<Book>;
  data?: unknown;
  error?: string;
}

/** Lets a view that is returned to draw at once. */
const answers = new LRUCache<string, Received>({ max: 60 });

export const forgetAnswers = (): void => answers.clear();

function useRequest<Data>(kind: 'query' | 'prepare', name: string, args: unknown): Asked<Data> {
  const book = useApp((state) => state.book);
  const key = args === null ? undefined : JSON.stringify({ name, args });
  const [received, setReceived] = useState<Received>();

  useEffect(() => {
    if (!key || !book) return;
    let isWanted = true;
    const known = answers.get(key);
    const origin = { key, book: new WeakRef(book) };
    const pending: Promise<Received> =
      known?.book.deref() === book
        ? Promise.resolve(known)
        : call(kind, JSON.parse(key) as { name: string; args: unknown }).then(
            (data) => ({ ...origin, data }),
            (error) => ({ ...origin, error: messageOf(error) }),
          );
    void pending.then((result) => {
      if (!isWanted) return;
      if (kind === 'query' && !result.error) answers.set(key, result);
      setReceived(result);
    });
    return () => {
      isWanted = false;
    };
  }, [kind, key, book]);

  const shown = key && (received?.key === key ? received : (answers.peek(key) ?? received));
  if (!shown) return { data: undefined, error: undefined, isCurrent: false };
  return {
    data: shown.data as Data | undefined,
    error: shown.key === key ? shown.error : undefined,
    isCurrent: shown.key === key && shown.book.deref() === book,
  };
}

/** Asks the worker, and again at each revision. Arguments are JSON; `null` asks nothing. */
export function useQuery<Name extends QueryName>(
  name: Name,
  args: QueryArgs<Name> | null,
): Asked<Answer<Name>> {
  return useRequest('query', name, args);
}

/** What a command would change, kept current. `commit` makes the change. */
export function usePreview<Name extends CommandName>(
  name: Name,
  args: CommandArgs<Name> | null,
): Asked<Preview> {
  return useRequest('prepare', name, args);
}
