import { BookOpenText } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Choices, LineEdit } from '../../core/planning/choices';
import { counted } from '../../core/text/wording';
import { ask, attempt, say } from '../app';
import { Button } from '../ui';

interface SuggestProps {
  choices: Choices;
  /** The scenes to ask about, by key. */
  scenes: readonly string[];
  /** One question of theirs; otherwise all. */
  field?: string;
  onSuggested: (edits: Record<string, LineEdit[]>) => void;
  children: string;
}

/** Asks the local model to answer open questions, sheet by sheet, until it is done or stopped. */
export function Suggest({ choices, scenes, field, onSuggested, children }: SuggestProps) {
  const [done, setDone] = useState<number>();
  const stop = useRef<() => void>(undefined);
  // The writer goes on working meanwhile, and the suggestions must join that work.
  const deliver = useRef(onSuggested);
  useEffect(() => void (deliver.current = onSuggested));
  useEffect(() => () => stop.current?.(), []);

  async function suggest() {
    const edits: Record<string, LineEdit[]> = {};
    const stopped = new Promise<undefined>((resolve) => (stop.current = () => resolve(undefined)));
    const askAll = async () => {
      for (const [index, key] of scenes.entries()) {
        setDone(index);
        const answers = await Promise.race([
          ask('suggestAnswers', { choices, key, field }),
          stopped,
        ]);
        if (!answers) return;
        edits[key] = answers;
      }
      const count = Object.values(edits).flat().length;
      say({
        message: count
          ? `The local model made ${counted(count, 'suggestion')}.`
          : 'The local model had nothing usable to suggest.',
      });
    };
    await attempt(askAll());
    setDone(undefined);
    if (Object.values(edits).flat().length > 0) deliver.current(edits);
  }

  return (
    <Button look="quiet" onPress={() => (done === undefined ? void suggest() : stop.current?.())}>
      <BookOpenText />
      {done === undefined
        ? children
        : `Asking${scenes.length > 1 ? ` (${done + 1} of ${scenes.length})` : ''}… Stop`}
    </Button>
  );
}
