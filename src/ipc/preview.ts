import type { FilePreview } from '../core/edits/proof';

/** A change that is ready but not made. */
export interface Preview {
  /** Committing the ticket makes exactly this change, or is refused. */
  ticket: string;
  label: string;
  files: readonly FilePreview[];
}
