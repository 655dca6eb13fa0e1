import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { belongsToTool } from '../../core/formats/file-kinds';
import { textOfDocx } from '../../core/formats/tools/docx';
import { textOfNovelWriter } from '../../core/formats/tools/novel-writer';
import { extensionOf } from '../../core/text/paths';
import type { Notice, SourceFile } from '../../core/text/source';
import { messageOf } from '../../core/text/wording';
import { textOfRtf } from './rtf';

/** What reading one file gave: its text, a notice, or both. */
export interface FileReading {
  file?: SourceFile;
  notice?: Notice;
}

export function unread(file: string, cause: string): FileReading {
  return { notice: { level: 'ERROR', file, message: `${file} was not read: ${cause}.` } };
}

/** One text for every way of saving it. Writes are mapped back onto the bytes as they were. */
export function normalised(text: string): string {
  return text.replace(/\r\n?/g, '\n').normalize('NFC');
}

/** Prose has a stray control character at most; in pictures and archives they are common. */
function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  const controls = sample.match(/[^\P{Cc}\t\n\f]/gu)?.length ?? 0;
  return controls > 1 && controls > sample.length / 50;
}

const CONVERTERS: Record<string, { tool: string; convert: (bytes: Uint8Array) => string }> = {
  docx: { tool: 'Word', convert: textOfDocx },
  rtf: { tool: 'Scrivener or a word processor', convert: textOfRtf },
  nwd: { tool: 'novelWriter', convert: (bytes) => textOfNovelWriter(legacyHookDecode(bytes)) },
};

export function decode(path: string, bytes: Uint8Array): FileReading {
  const converter = CONVERTERS[extensionOf(path)];
  if (converter) {
    const readOnly = `it belongs to ${converter.tool}, and Throughline never writes there. Make the change in that program.`;
    try {
      return { file: { path, text: normalised(converter.convert(bytes)), readOnly } };
    } catch (error) {
      return unread(
        path,
        `it is damaged or cannot be opened (${messageOf(error)}). Open it in ${converter.tool} and save it again`,
      );
    }
  }
  const text = normalised(legacyHookDecode(bytes));
  if (isBinary(text)) return unread(path, 'it holds binary data, not text. Save it as UTF-8 text');
  if (belongsToTool(path)) {
    return {
      file: {
        path,
        text,
        readOnly: 'it belongs to another program, and Throughline never writes there.',
      },
    };
  }
  if (isUtf8(bytes)) return { file: { path, text } };
  const file = {
    path,
    text,
    readOnly: 'it is not saved as UTF-8. Save it as UTF-8 in your editor, then try again.',
  };
  if (!text.includes('\uFFFD')) return { file };
  const message = `${path} has bytes that are not UTF-8, so some of its letters could not be read. Save it as UTF-8 in your editor.`;
  return { file, notice: { level: 'WARNING', file: path, message } };
}
