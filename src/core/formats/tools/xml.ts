import { XMLParser } from 'fast-xml-parser';

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string | undefined>>;
  children: XmlElement[];
  /** Its own text, without its children's. */
  text: string;
}

const parser = new XMLParser({
  preserveOrder: true,
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  ignoreDeclaration: true,
});

type Parsed = Record<string, unknown>;

function elementOf(name: string, nodes: Parsed[], attributes: unknown): XmlElement {
  const element: XmlElement = {
    name,
    attributes: (attributes ?? {}) as XmlElement['attributes'],
    children: [],
    text: '',
  };
  for (const { ':@': own, '#text': text, ...tag } of nodes) {
    if (typeof text === 'string') element.text += text;
    for (const [child, content] of Object.entries(tag))
      element.children.push(elementOf(child, content as Parsed[], own));
  }
  return element;
}

/** Throws if the text is not XML, or declares entities, which can expand without bound. */
export function parseXml(text: string): XmlElement {
  if (/<!ENTITY/i.test(text)) throw new Error('it declares XML entities, which are never expanded');
  return elementOf('', parser.parse(text, true) as Parsed[], undefined);
}

/** The first element down a path of names. */
export function childAt(
  element: XmlElement | undefined,
  ...names: string[]
): XmlElement | undefined {
  return names.reduce(
    (parent, wanted) => parent?.children.find(({ name }) => name === wanted),
    element,
  );
}

export function childrenNamed(element: XmlElement | undefined, wanted: string): XmlElement[] {
  return element?.children.filter(({ name }) => name === wanted) ?? [];
}
