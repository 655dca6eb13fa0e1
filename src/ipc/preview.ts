import type { Proof } from '../core/edits/proofs';

export interface FilePreview {
  file: string;
  kind: 'edited' | 'created' | 'removed';
  proofs: readonly Proof[];
}

/** A change that is ready but not made. */
export interface Preview {
  /** Committing the ticket makes exactly this change, or is refused. */
  ticket: string;
  label: string;
  files: readonly FilePreview[];
}
