import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { ReadError } from '../reading';
import { isMapping, type Properties, readYaml } from './properties';

// A Markdown note as its properties and its blocks. What they mean is for the readers of tables and keys to say.

export interface Line {
  /** Counted from 1. */
  line: number;
  /** As written, with its links and emphasis. */
  text: string;
}

export interface Block {
  kind: 'heading' | 'table' | 'list' | 'prose' | 'code';
  /** A heading has one, without its marks. A table's leave out the rule under its header. */
  lines: Line[];
  /** A heading's level, or 0. */
  level: number;
  /** Obsidian's `^id`, by which other rows call it. */
  id?: string;
  /** The type and title of the Obsidian callout that it is in. */
  callout?: string;
}

export interface Note {
  /** The lines of its front matter. */
  matter: string[];
  /** Null if the front matter is not sound YAML. */
  properties: Properties | null;
  blocks: Block[];
}

const FRONT_MATTER = /^\s*---[ \t]*\n(?=(?:#.*\n|\n){0,20}[^\n:|]{1,60}:)([\s\S]*?)\n(?:---|\.\.\.)[ \t]*(?=\n|$)/;
/** Obsidian's or HTML's. */
export const COMMENT = /%%[^%]{0,5000}%%|<!--[^>]{0,5000}-->/g;
const REFERENCE = /(?:\[([^[\]]{1,200})\]|(?<=[^\s[])(?=\[\^))\[([^[\]]{0,80})\]/g;
const RULE = /^[ |:+=–—-]*$/;
const BLOCK_ID = /(?:^|\s)\^([a-z\d-]{1,40})$/i;
const TOO_DEEP = /^(?: {0,3}(?:>|[-+*] |\d{1,9}[.)] )){33}|^ {200,400}[-+*\d]/m;

function breaksIn(text: string): number {
  return text.split('\n').length - 1;
}

function linesFrom(line: number, text: string): Line[] {
  return text
    .trimEnd()
    .split('\n')
    .map((words, at) => ({ line: line + at, text: words.trim() }));
}

/** Markdown counts for a writer who numbers every item 1. An item's own list stays part of it. */
function listLines({ items, ordered }: Tokens.List, from: number, raw: string): Line[] {
  const lines = linesFrom(from, raw);
  const counts = ordered && items.length > 1 && items.every((item) => /^\s*1[.)]/.test(item.raw));
  let next = 0;
  for (const [at, item] of items.entries()) {
    while (lines[next]?.text === '') next++;
    const [first, ...rest] = lines.slice(next, next + breaksIn(item.raw.trimEnd()) + 1);
    next += rest.length + 1;
    if (!first) break;
    if (counts) first.text = first.text.replace('1', String(at + 1));
    if (ordered && item.tokens.some((token) => token.type === 'list' && token.ordered))
      for (const inner of rest) inner.text = inner.text.replace(/^(\d+)[.)] /, 'or ');
  }
  return lines;
}

/** People also part their paragraphs with a rule, which Markdown takes for the underline of a heading. */
function isHeading({ raw, text }: Tokens.Heading): boolean {
  return /^ *#/.test(raw) || (text.length <= 60 && !/[\n|]|: |[.!?]$/.test(text));
}

function isBarred({ text }: Line): boolean {
  return /^\|[^|].*\|/.test(text);
}

function blocksOf(tokens: readonly Token[], from: number, callout?: string): Block[] {
  const blocks: Block[] = [];
  const add = (kind: Block['kind'], written: Line[], level = 0): void => {
    const last = written.at(-1);
    const id = kind === 'code' ? undefined : BLOCK_ID.exec(last?.text ?? '')?.[1];
    const isId = last && id && (id.length > 2 || last.text.startsWith('^'));
    const lines = isId ? [...written.slice(0, -1), { ...last, text: last.text.replace(BLOCK_ID, '') }] : written;
    if (lines.at(-1)?.text === '') lines.pop();
    if (lines.length > 0) blocks.push({ kind, lines, level, callout });
    const above = blocks.at(-1);
    if (isId && above) above.id = id;
  };
  let line = from;
  for (const token of tokens as MarkedToken[]) {
    const lines = linesFrom(line, token.raw);
    if (token.type === 'heading' && isHeading(token)) add('heading', [{ line, text: token.text }], token.depth);
    else if (token.type === 'list') add('list', listLines(token, line, token.raw));
    else if (token.type === 'table') {
      // Markdown runs a table on to the next blank line, whatever is written there.
      const end = lines.findLastIndex(({ text }) => text.includes('|')) + 1;
      add('table', [...lines.slice(0, 1), ...lines.slice(2, end)]);
      add('prose', lines.slice(end));
    } else if (token.type === 'paragraph' && lines.filter(isBarred).length > 1) {
      // A table whose rule is missing, or has a cell too few, is still meant as one.
      const [start, end] = [lines.findIndex(isBarred), lines.findLastIndex(isBarred) + 1];
      add('prose', lines.slice(0, start));
      add(
        'table',
        lines.slice(start, end).filter(({ text }) => !RULE.test(text)),
      );
      add('prose', lines.slice(end));
    } else if (token.type === 'code' && token.codeBlockStyle !== 'indented')
      add('code', linesFrom(line + 1, token.text));
    // ">18" is a die result.
    else if (token.type === 'blockquote' && !/^ *>[=\d]/.test(token.raw)) {
      const [, type, title] = /^\[!([\w-]+)\][+-]?(.*)/.exec(token.text) ?? [];
      const inner = blocksOf(token.tokens, line, type ? `${callout ?? ''} ${type}${title}`.trim() : callout);
      const first = inner[0]?.lines[0];
      if (type && first) first.text = title?.trim() ?? '';
      for (const block of inner) blocks.push(block);
    } else if (token.type !== 'space' && token.type !== 'hr') add('prose', lines);
    line += breaksIn(token.raw);
  }
  return blocks;
}

/** `text` has been `tidied`. */
export function readNote(text: string): Note {
  if (TOO_DEEP.test(text)) throw new ReadError('That has lists or quotations nested more than 32 levels deep.');
  const [top = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  const [properties = null] = top ? (readYaml(yaml) ?? []) : [{}];
  const body = text
    .slice(top.length)
    .replaceAll('\u00a0', ' ')
    // A chat puts a code fence round what is copied from it.
    .replace(/^(\s*)```(?:md|markdown)\n([\s\S]*)```\s*$/, '$1\n$2')
    // The bar in a link's label does not part a table's cells.
    .replace(/^.*\|.*$/gm, (line) =>
      line.replace(/\[\[[^\]]{1,400}\]\]|`dice[^`]{1,400}`/g, (link) => link.replace(/\\?\|/g, '\\|')),
    );
  const blocks = blocksOf(new Lexer().blockTokens(body), breaksIn(top) + 1);
  // A link by reference, or a footnote's mark, is known only by its definition elsewhere in the note.
  const defined = new Set(body.toLowerCase().match(/(?<=^\[)[^\]\n]{1,200}(?=\]: )/gm));
  const isDefined = (name: string): boolean => name.startsWith('^') || defined.has(name.toLowerCase());
  for (const line of blocks.flatMap(({ lines }) => lines))
    line.text = line.text.replace(REFERENCE, (all, label = '', name: string) =>
      isDefined(name || label) ? label : all,
    );
  return {
    matter: top ? yaml.split('\n') : [],
    properties: isMapping(properties) ? properties : null,
    blocks,
  };
}

/** A table's line as its cells. The lexer's own drop what overflows the header, which has to be reported. */
export function cellsIn(line: string): string[] {
  return line
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
}
