import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../../core/edits/change-set';
import type { Handlers, NovelCall } from '../../ipc/contract';
import type { Novel } from '../../workspace/novel';
import { COMMANDS, QUERIES } from '../../workspace/requests';
import type { Command, Query } from '../../workspace/requests/define';
import type { PreparedChange } from '../../workspace/write/prepare';
import { requestNamed, validated } from '../outcome';
import type { Publisher } from './publisher';

export function novelHandlers(novel: Novel, publisher: Publisher): Handlers<NovelCall> {
  const tickets = new LRUCache<string, PreparedChange>({ max: 16 });
  const reverse = (direction: 'undo' | 'redo') => () => {
    const label = novel[`${direction}Label`];
    if (label) novel[direction]();
    return label;
  };
  return {
    query({ name, args }) {
      const query = requestNamed<Query<unknown, unknown>>(QUERIES, name);
      return query.answer(novel, validated(query.args, args));
    },
    prepare({ name, args }) {
      const command = requestNamed<Command<unknown>>(COMMANDS, name);
      const prepared = novel.prepare(command.change(novel.analysis, validated(command.args, args)));
      const ticket = randomUUID();
      tickets.set(ticket, prepared);
      return { ticket, label: prepared.label, files: prepared.preview };
    },
    commit(ticket) {
      const prepared = tickets.get(ticket);
      if (!prepared) throw new Refusal('That preview is out of date. Look again, then try again.');
      novel.commit(prepared);
      tickets.delete(ticket);
    },
    undo: reverse('undo'),
    redo: reverse('redo'),
    save: ({ file, text, base }) => novel.save(file, text, base),
    saveReport() {
      publisher.complete();
      return novel.saveReport();
    },
    checkAgain() {
      novel.refresh();
      publisher.fallBehind();
    },
  };
}
