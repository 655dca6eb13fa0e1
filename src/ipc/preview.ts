export interface ProofPiece {
  kind: 'kept' | 'removed' | 'added';
  text: string;
}

/** One changed place in a file, marked as a proofreader would mark it. */
export interface Proof {
  line: number;
  /** The offset of the first change. */
  start: number;
  pieces: readonly ProofPiece[];
}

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
