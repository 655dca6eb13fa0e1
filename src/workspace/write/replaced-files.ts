import fs from 'node:fs';

/**
 * An editor that opened a file just before we replaced it goes on to save into the old one, which
 * no longer has a name. So each old file is held open for a while, and looked at again.
 */
const LOOK_EVERY_MS = 50;
const LOOKS = 40;
/** A change over a whole book must not use up the process's file handles. */
const MOST_HELD = 128;

interface Held {
  handle: number;
  seen: Buffer;
  looksLeft: number;
  rescue: (saved: Buffer) => void;
}

const held = new Set<Held>();
let timer: NodeJS.Timeout | undefined;

/** The whole of an open file, however much of it has been read before. */
export function bytesOfHandle(handle: number): Buffer {
  const bytes = Buffer.alloc(fs.fstatSync(handle).size);
  return bytes.subarray(0, fs.readSync(handle, bytes, 0, bytes.length, 0));
}

function look(file: Held): void {
  try {
    const now = bytesOfHandle(file.handle);
    if (!now.equals(file.seen)) file.rescue(now);
    file.seen = now;
  } catch {
    // There is no caller to refuse. The save is still unseen, so the next look tries again.
  }
}

function release(file: Held): void {
  held.delete(file);
  look(file);
  fs.closeSync(file.handle);
}

function lookAtAll(): void {
  for (const file of [...held]) {
    if (held.has(file)) (--file.looksLeft > 0 ? look : release)(file);
  }
  if (held.size > 0) return;
  clearInterval(timer);
  timer = undefined;
  process.off('exit', lookAtAll);
}

/** Takes over `handle`, and calls `rescue` with whatever is saved through it after `seen`. */
export function holdReplaced(handle: number, seen: Buffer, rescue: Held['rescue']): void {
  held.add({ handle, seen, rescue, looksLeft: LOOKS });
  const [oldest] = held;
  if (oldest && held.size > MOST_HELD) release(oldest);
  if (timer) return;
  timer = setInterval(lookAtAll, LOOK_EVERY_MS).unref();
  process.on('exit', lookAtAll);
}
