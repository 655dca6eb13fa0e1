import {
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { locate } from '../text/location';
import { memoised } from '../text/memo';
import type { Notice, SourceFile, Span } from '../text/source';

/** A JSON value with its place in the file. Asking for what is not there gives nothing. */
export class JsonValue {
  constructor(
    private readonly file: string,
    private readonly node: Node,
  ) {}

  /** For a string, the inside of its quotation marks. */
  get span(): Span {
    const { offset, length, type } = this.node;
    const quote = type === 'string' ? 1 : 0;
    return { file: this.file, start: offset + quote, end: offset + length - quote };
  }

  get value(): unknown {
    return getNodeValue(this.node) as unknown;
  }

  /** A string that is not blank, or a number as a string. */
  get text(): string | undefined {
    const { type } = this.node;
    if (type !== 'string' && type !== 'number') return undefined;
    return String(this.node.value).trim() || undefined;
  }

  get items(): JsonValue[] {
    const children = this.node.type === 'array' ? this.node.children : undefined;
    return (children ?? []).map((child) => new JsonValue(this.file, child));
  }

  get entries(): [string, JsonValue][] {
    const properties = this.node.type === 'object' ? this.node.children : undefined;
    return (properties ?? []).flatMap(({ children: [key, value] = [] }): [string, JsonValue][] =>
      key && value ? [[String(key.value), new JsonValue(this.file, value)]] : [],
    );
  }

  /** The value of the first of these keys that it has. */
  at(...keys: string[]): JsonValue | undefined {
    const { entries } = this;
    return keys.map((key) => entries.findLast(([name]) => name === key)?.[1]).find(Boolean);
  }
}

export interface ParsedJson {
  /** Undefined if the file is not a JSON object. */
  root?: JsonValue;
  notice?: Notice;
}

function faultIn(file: SourceFile, { error, offset }: ParseError): string {
  const cause = printParseErrorCode(error).replace(/\B[A-Z]/g, ' $&');
  return `${cause.toLowerCase()} on line ${locate(file, { start: offset, end: offset }).line}`;
}

export const parseJson = memoised((file: SourceFile): ParsedJson => {
  const broken = (cause: string): ParsedJson => ({
    notice: {
      level: 'ERROR',
      file: file.path,
      message: `${file.path} is not valid JSON (${cause}), so it was skipped. Mend it, or restore an earlier copy.`,
    },
  });
  const errors: ParseError[] = [];
  try {
    const node = parseTree(file.text, errors, { allowTrailingComma: true });
    if (errors[0]) return broken(faultIn(file, errors[0]));
    if (node?.type !== 'object') return broken('it should begin with “{”');
    return { root: new JsonValue(file.path, node) };
  } catch {
    // The parser recurses, so only nesting can make it throw.
    return broken('it is nested too deeply');
  }
});
