import { readFileSync, rmSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Shown } from '../ipc/shown';
import { nameFor } from './drafts';

/** The folder may change while the novel is closed, so nothing is kept that accuses it. */
function withoutVerdicts({ summary, story }: Required<Shown>): Shown {
  return {
    summary: {
      ...summary,
      isLastSeen: true,
      isPartial: true,
      findings: [],
      dismissed: [],
      notices: [],
      undoLabel: undefined,
      redoLabel: undefined,
    },
    story: {
      ...story,
      scenes: story.scenes.map((scene) => ({ ...scene, problems: [], outOfOrder: false })),
      events: story.events.map((event) => ({ ...event, missed: false })),
      constraints: story.constraints.filter(({ broken }) => !broken),
      processes: story.processes.filter(({ severity }) => !severity),
    },
  };
}

/** Each recent novel's scenes and dates, for its window to show while the folder is being read. */
export class LastSeen {
  private readonly folder: string;

  /** What another `build` of the app kept may have another shape, and is passed over. */
  constructor(
    dataDir: string,
    private readonly build: string,
  ) {
    this.folder = join(dataDir, 'last-seen');
  }

  recall(root: string): Shown {
    try {
      const text = readFileSync(join(this.folder, nameFor(root)), 'utf8');
      const { build, shown } = JSON.parse(text) as { build: string; shown: Shown };
      return build === this.build ? shown : {};
    } catch {
      // It only saves time: without it, the window waits for the folder.
      return {};
    }
  }

  async keep(root: string, { summary, story }: Shown): Promise<void> {
    if (!summary || !story || story.fault) return;
    const text = JSON.stringify({ build: this.build, shown: withoutVerdicts({ summary, story }) });
    try {
      await mkdir(this.folder, { recursive: true });
      await writeFileAtomic(join(this.folder, nameFor(root)), text, { fsync: false });
    } catch (error) {
      console.error(`What was last seen of ${root} could not be kept.`, error);
    }
  }

  /** It holds the first words of each scene, which must not outstay a novel's place on the list. */
  forget(root: string): void {
    rmSync(join(this.folder, nameFor(root)), { force: true });
  }
}
