import { withoutLinks } from '../links';
import { unmarked } from '../notes/inline';
import { type Block, cellsIn } from '../notes/note';
import type { Role } from './keyColumns';
import { isSecretHeading } from './keySecrets';

// A note's Markdown tables as one sheet, with a row for each of its lines.

function wordsOf(text: string): string[] {
  // A table that was made from CSV can keep its quoting.
  const unquoted = (cell: string): string => /^"((?:[^"]|"")*)"$/.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell;
  return cellsIn(text).map((cell) => unmarked(withoutLinks(unquoted(cell)).replace(/ ?<br ?\/?> ?/gi, '\n')));
}

/** Tables may order their columns differently, so each cell goes under its own heading. Null if none is a key's. */
export function sheetOf(blocks: readonly Block[], rolesIn: (cells: string[]) => Role[] | null): string[][] | null {
  const headers = blocks.map(({ kind, lines }) => (kind === 'table' ? wordsOf(lines[0]?.text ?? '') : []));
  const keys = headers.map((header) =>
    rolesIn(header)?.map((role, at) =>
      role === 'hex'
        ? role
        : `${header[at]?.toLowerCase()} ${header.slice(0, at).filter((h) => h === header[at]).length}`,
    ),
  );
  const headings = new Map(keys.flatMap((own = [], n) => own.map((key, at) => [key, headers[n]?.[at] ?? ''] as const)));
  if (headings.size === 0) return null;
  const columns = [...headings.keys()];
  const hex = Math.max(0, columns.indexOf('hex'));
  const rows: string[][] = [];
  let secretFrom = Infinity;
  for (const [n, { lines, level }] of blocks.entries()) {
    const own = keys[n];
    const [{ line = 1, text = '' } = {}] = lines;
    const words = unmarked(withoutLinks(text));
    if (level > 0 && level <= secretFrom) secretFrom = isSecretHeading(words, n === 0) ? level : Infinity;
    if (!own) {
      rows[line - 1] = columns.map((_, at) => (at === hex ? '?' : at === Number(hex === 0) ? words : ''));
      continue;
    }
    rows[line - 1] = [...headings.values()];
    // The rule under the header leaves a row free for the divider that a sheet would have.
    rows[line] = columns.map((_, at) => (at === hex && secretFrom < Infinity ? 'Secrets' : ''));
    for (const row of lines.slice(1)) {
      const cells = wordsOf(row.text);
      rows[row.line - 1] = [...columns.map((key) => cells[own.indexOf(key)] ?? ''), ...cells.slice(own.length)];
    }
  }
  return Array.from(rows, (row) => row ?? []);
}
