import { strFromU8, unzipSync } from 'fflate';
import { childAt, childrenNamed, parseXml, type XmlElement } from './xml';

const BODY = 'word/document.xml';
const STYLES = 'word/styles.xml';
const LARGEST_PART = 80 * 1024 * 1024;

/** Tracked deletions, field codes, properties and the second copy of a text box. */
const NOT_TEXT = new Set([
  'del',
  'moveFrom',
  'instrText',
  'pPr',
  'rPr',
  'Fallback',
  'drawing',
  'pict',
]);
const CHARACTERS: Record<string, string> = { tab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' };

function textOf(element: XmlElement): string {
  if (element.name === 't') return element.text;
  if (NOT_TEXT.has(element.name)) return '';
  return CHARACTERS[element.name] ?? element.children.map(textOf).join('');
}

/** Style ids follow Word's language, but the built-in styles' names are always English. */
function headingLevels(styles: XmlElement | undefined): Map<string | undefined, number> {
  return new Map(
    childrenNamed(childAt(styles, 'styles'), 'style').flatMap((style) => {
      const name = childAt(style, 'name')?.attributes.val ?? '';
      const level = /^title$/i.test(name) ? 1 : Number(/^heading ([1-6])$/i.exec(name)?.[1]);
      return level ? [[style.attributes.styleId, level]] : [];
    }),
  );
}

function blocksOf(element: XmlElement, levels: ReadonlyMap<string | undefined, number>): string {
  if (NOT_TEXT.has(element.name)) return '';
  if (element.name === 'tbl') {
    const cellsOf = (row: XmlElement) =>
      childrenNamed(row, 'tc').map((cell) => textOf(cell).replace(/[\s|]+/g, ' '));
    return `${childrenNamed(element, 'tr')
      .map((row) => `| ${cellsOf(row).join(' | ')} |\n`)
      .join('')}\n`;
  }
  if (element.name !== 'p')
    return element.children.map((child) => blocksOf(child, levels)).join('');
  const text = textOf(element);
  // A paragraph whose end is struck out runs on into the next.
  if (childAt(element, 'pPr', 'rPr', 'del')) return text;
  if (!text.trim()) return '';
  const style = childAt(element, 'pPr', 'pStyle')?.attributes.val;
  const level = levels.get(style) ?? Number(/^heading([1-6])$/i.exec(style ?? '')?.[1]);
  if (level) return `${'#'.repeat(level)} ${text.replace(/\s+/g, ' ').trim()}\n\n`;
  return `${childAt(element, 'pPr', 'numPr') ? '- ' : ''}${text.trimEnd()}\n\n`;
}

/** Fonts and sizes are most of a Word file's XML, and most of the time that parsing it takes. */
function withoutRunStyles(xml: string): string {
  return xml.replace(
    /<w:(?:rFonts|sz|szCs|lang|color|b|bCs|i|iCs|spacing|ind|jc|proofErr|rtl|shd|kern)\b[^<>]*\/>| w(?:14)?:(?:rsid\w*|paraId|textId)="\w*"/g,
    '',
  );
}

/** A Word file as Markdown, with its tracked changes accepted. Throws if it is damaged. */
export function textOfDocx(bytes: Uint8Array): string {
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isWanted = name === BODY || name === STYLES;
      if (isWanted && originalSize > LARGEST_PART) throw new Error('it unpacks to more than 80 MB');
      return isWanted;
    },
  });
  const [body, styles] = [parts[BODY], parts[STYLES]].map(
    (part) => part && parseXml(withoutRunStyles(strFromU8(part))),
  );
  if (!body) throw new Error('it holds no Word document');
  return blocksOf(body, headingLevels(styles)).replace(/^ +/gm, '');
}
