import { listed, plural } from '../../model/words';
import { cellText, type GridRow, rejoined } from '../grid';
import type { ChosenRoles, Entry, Layout, Role } from './layout';
import { occasionOf, placeIn } from './occasions';
import { diceIn, isDate, quoted, refuseDate } from './results';
import { guessRoles, holdsChances, NOT_HERE, TICK } from './roles';

// The rows under a header, read by what each column holds.

function entryOf(line: number, cells: readonly string[], roles: readonly Role[]): Entry {
  const byRole: Entry['byRole'] = {};
  for (const [column, role] of roles.entries()) byRole[role] ??= cells[column] ?? '';
  // These sort the rows into tables, so "Forest." must not make one of its own.
  for (const role of ['terrain', 'season', 'time'] as const)
    byRole[role] &&= byRole[role].normalize('NFKC').replace(/(?<=\p{L}{4})\.$/u, '');
  const under = (role: Role): string[] => cells.filter((cell, column) => cell && roles[column] === role);
  for (const number of under('amount')) if (isDate(number) && !/^\d+\/\d+$/.test(number)) refuseDate({ line, number });
  const ends = [...under('fewest'), ...under('most')].map((end) => end.replace(/\.0+$/, ''));
  const amounts = [...under('amount'), [...new Set(ends)].join('–')];
  const [main, notes] = [[...under('weather'), ...under('text')].join(', '), under('notes').join('; ')];
  const text = [...amounts.filter((amount) => !NOT_HERE.test(amount)), main, main && notes ? `(${notes})` : notes]
    .filter(Boolean)
    .join(' ');
  const from = byRole.from ?? byRole.result ?? byRole.weight ?? byRole.index ?? '';
  const number = byRole.from && byRole.to && byRole.to !== from ? `${from} to ${byRole.to}` : from;
  return { line, number, text, whole: `${number} ${text}`.trim(), byRole, others: under('skip') };
}

/** One column of a matrix as a table. Its cells are either the rows' chances or their text. */
function ownTable(all: Layout, rows: readonly GridRow[], column: number, shared: readonly Role[]): Layout {
  const heading = all.columns[column]?.name ?? '';
  const chances = holdsChances(rows.map(({ cells }) => cells[column] ?? ''));
  const roles = shared.map((role, at): Role => {
    if (at === column) return chances ? 'index' : 'text';
    const replaced = chances ? ['from', 'result', 'weight', 'index'] : ['text', 'weather'];
    return replaced.includes(role) ? 'skip' : role;
  });
  const terrain = ['time', 'season'].includes(occasionOf(heading) ?? '') ? '' : placeIn(heading);
  const entries = rows
    .filter(({ cells }) => !NOT_HERE.test(cells[column] ?? ''))
    .map(({ line, cells }) => entryOf(line, cells, roles))
    .map((entry) => ({
      ...entry,
      // The cells beside it are other tables' rows.
      others: [],
      number: chances && TICK.test(entry.number) ? '1' : entry.number,
      byRole: { ...(terrain && { terrain }), ...entry.byRole },
    }));
  return { ...all, entries, part: heading, ...(chances && { heading, numbers: diceIn(heading) ? 'results' : null }) };
}

/** One layout, or one for each column of a matrix. */
export function readHeaded(
  headings: readonly string[],
  written: readonly GridRow[],
  delimiter: string,
  chosen: ChosenRoles = {},
): Layout[] {
  const roles = guessRoles(headings, written).map((role, column) => chosen[column] ?? role);
  const main = roles.findIndex((role) => role === 'text' || role === 'weather');
  const overflowing: number[] = [];
  const rows = written.map(({ line, cells: [...raw] }) => {
    // Cells past the header's end come from delimiters in the text that nobody quoted.
    const over = raw.findLastIndex((cell) => cell.trim()) + 1 - headings.length;
    if (over > 0 && main < 0) overflowing.push(line);
    else if (over > 0) raw.splice(main, over + 1, rejoined(raw.slice(main, main + over + 1), delimiter));
    return { line, cells: raw.map((cell, column) => (over > 0 && column === main ? cell : cellText(cell))) };
  });
  const columns = roles.map((role, at) => ({
    name: headings[at] || `Column ${at + 1}`,
    role,
    sample: rows.find(({ cells }) => cells[at])?.cells[at] ?? '',
  }));
  const counted = (['from', 'result', 'weight', 'index'] as const).find((role) => roles.includes(role));
  const entries = rows.map(({ line, cells }) => entryOf(line, cells, roles));
  const left = columns.filter(({ role, sample }) => role === 'skip' && sample).map(({ name }) => quoted(name));
  const notes = [
    left.length > 0 && `Left out: the ${plural(left.length, 'column')} ${listed(left)}.`,
    overflowing.length > 0 &&
      `Line ${overflowing[0]} has more cells than the header, and the last are left out. Put quotes round a cell with a comma in it.`,
    counted !== 'weight' &&
      entries.some(({ number, byRole }) => number && byRole.weight) &&
      'The die results are used, and not the weights.',
  ].filter((note) => note !== false);
  const all: Layout = {
    titles: [],
    heading: counted ? (headings[roles.indexOf(counted)] ?? '') : '',
    entries,
    numbers: !counted || counted === 'index' ? null : counted === 'weight' ? 'weights' : 'results',
    columns,
    notes,
  };
  const own = [...roles.keys()].filter((column) => roles[column] === 'own');
  return own.length > 0 ? own.map((column) => ownTable(all, rows, column, roles)) : [all];
}
