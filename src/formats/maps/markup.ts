import { ReadError } from '../reading';

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
  }),
);

export function unescaped(text: string): string {
  return text.replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});/gi, (whole, name: string) => {
    if (name[0] !== '#') return ENTITIES.get(name) ?? whole;
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** HTML as plain text, with one line for each paragraph. */
export function plainText(html: string): string {
  const bare = html
    .replace(/<(head|script|style)\b[\s\S]*?(<\/\1>|$)|<!--[\s\S]*?(-->|$)/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/<li\b[^<>]*>/gi, '\n• ')
    .replace(/<\/?(br|p|div|h\d|tr|ul|ol|hr|blockquote)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<[a-z/!][^<>]*>/gi, '');
  const lines = unescaped(bare).split('\n');
  return lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

export interface XmlElement {
  name: string;
  attributes: string;
  children: XmlElement[];
  text: string;
}

const MAX_DEPTH = 64;
const MOST_ELEMENTS = 1_000_000;
const XML_TOKEN =
  /([^<]+)|<!\[CDATA\[([\s\S]*?)\]\]>|<\?[\s\S]*?\?>|<!--[\s\S]*?-->|<(\/?)([\w:.-]+)((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*')){0,200})\s*(\/?)>/y;

/** A minimal XML parser. DOMParser is missing from workers, and browsers differ over XML 1.1. */
export function readXml(xml: string, what: string): XmlElement {
  const damaged = new ReadError(`${what} is damaged or cut short.`);
  const open: XmlElement[] = [{ name: '', attributes: '', children: [], text: '' }];
  let elements = 0;
  for (XML_TOKEN.lastIndex = 0; XML_TOKEN.lastIndex < xml.length; ) {
    const token = XML_TOKEN.exec(xml);
    if (!token) throw damaged;
    const [, text, cdata, closing, name, attributes = '', empty] = token;
    const parent = open.at(-1) as XmlElement;
    if (name === undefined) parent.text += cdata ?? unescaped(text ?? '');
    else if (closing) {
      if (open.pop()?.name !== name) throw damaged;
    } else {
      const element = { name, attributes, children: [], text: '' };
      parent.children.push(element);
      if (!empty) open.push(element);
      if (open.length > MAX_DEPTH) throw new ReadError(`${what} is nested more than ${MAX_DEPTH} levels deep.`);
      if (++elements > MOST_ELEMENTS) throw new ReadError(`${what} has more than a million parts.`);
    }
  }
  const root = open[0]?.children[0];
  if (open.length !== 1 || !root) throw damaged;
  return root;
}

/** An attribute's value, or the empty string. */
export function attribute(element: XmlElement | undefined, name: string): string {
  for (const [, key, value = ''] of element?.attributes.matchAll(/([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g) ?? []) {
    if (key === name) return unescaped(value.slice(1, -1));
  }
  return '';
}

/** The descendants at a path of tag names. */
export function childrenAt(element: XmlElement, ...names: string[]): XmlElement[] {
  return names.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [element],
  );
}
