import { useState } from 'react';
import { Answered, Button, ChangePreview, Dialog } from '../ui';
import { commit, type Proposal, useProposal } from './changes';
import { save, useUnsavedCause } from './drafts';
import { usePreview } from './use-query';

function Proposed({ name, args, settle }: Proposal) {
  const [isWriting, setIsWriting] = useState(false);
  const preview = usePreview(name, args);
  const [agreed, setAgreed] = useState(preview);
  // The revision that the change itself brings must not redraw the dialog as it closes.
  const shown = isWriting ? agreed : preview;
  const { data, error } = shown;
  const unsaved = useUnsavedCause(error);
  if (!data && !error) return null;

  const agree = () => {
    if (!data) return;
    setAgreed(preview);
    setIsWriting(true);
    void commit(data).then(settle);
  };
  return (
    <Dialog
      title={data?.label ?? (unsaved ? 'Save your words first' : 'This change cannot be made')}
      onClose={() => settle(false)}
      buttons={
        unsaved ? (
          <Button key="save" look="primary" autoFocus onPress={() => void save(unsaved)}>
            Save, and show the change
          </Button>
        ) : (
          data && (
            <Button look="primary" autoFocus isPending={isWriting} onPress={agree}>
              Make the change
            </Button>
          )
        )
      }
    >
      {error ? (
        <p role="alert">{error}</p>
      ) : (
        <Answered query={shown}>{(change) => <ChangePreview preview={change} />}</Answered>
      )}
    </Dialog>
  );
}

export function ProposalDialog() {
  const { proposal } = useProposal();
  return proposal && <Proposed key={JSON.stringify(proposal)} {...proposal} />;
}
