import { NotebookPen } from 'lucide-react';
import { propose, useBook } from '../app';
import { Button, Empty } from '../ui';

export function StartOutline({ reason }: { reason: string | undefined }) {
  const { scenes, notes } = useBook();
  const hasDrafts = scenes.some(({ planned }) => !planned);
  const hasFile = notes.some(({ role }) => role === 'outline');
  const start = (from: 'drafts' | 'acts') => () => void propose('startOutline', { from });
  return (
    <Empty
      icon={NotebookPen}
      title="Start an outline"
      actions={
        <>
          {hasDrafts && (
            <Button look="primary" onPress={start('drafts')}>
              From the drafted chapters
            </Button>
          )}
          <Button look={hasDrafts ? 'plain' : 'primary'} onPress={start('acts')}>
            From three acts
          </Button>
        </>
      }
    >
      {hasFile ? reason : 'Beat sheets are made from an outline, and this book has none yet.'} Three
      acts come filled in with your premise and cast, for you to rewrite. You will see the outline
      before it is saved.
    </Empty>
  );
}
