import { sum } from '../values';
import { listed } from '../words';
import { type Notation, readNotation, span } from './notation';
import type { EncounterRow, EncounterTable } from './tables';

export type Range = [low: number, high: number];
type Drawn = Pick<EncounterTable, 'dice' | 'rows'>;

/** The most that a weight, or the sides of a die, can be. */
const MAX_WEIGHT = 1000;
const MAX_LISTED = 6;

export interface RangeFaults {
  /** Results that no row has. */
  gaps: Range[];
  /** Results that several rows have. */
  overlaps: Range[];
  /** Results that a row has and the dice cannot give. */
  beyond: Range[];
}

export function rangeFaults(dice: Notation, ranges: readonly (Range | null)[]): RangeFaults {
  const [least, most] = span(dice);
  const given = ranges.filter((range) => range !== null);
  // All results between two adjacent edges match the same rows, so one check covers them.
  const edges = [...new Set([least, most + 1, ...given.flatMap(([low, high]) => [low, high + 1])])];
  edges.sort((a, b) => a - b);
  const faults: RangeFaults = { gaps: [], overlaps: [], beyond: [] };
  edges.slice(1).forEach((next, index) => {
    const from = edges[index] as number;
    const rows = given.filter(([low, high]) => low <= from && from <= high).length;
    const possible = least <= from && from <= most;
    if (rows === (possible ? 1 : 0)) return;
    const found = possible ? (rows === 0 ? faults.gaps : faults.overlaps) : faults.beyond;
    const last = found.at(-1);
    if (last?.[1] === from - 1) last[1] = next - 1;
    else found.push([from, next - 1]);
  });
  return faults;
}

export function rangeWords([low, high]: Range): string {
  return low === high ? String(low) : `${low}${low < 0 ? ' to ' : '–'}${high}`;
}

/** What is wrong with a table's ranges, a sentence for each kind of fault. */
export function rangeWarnings({ dice, rows }: Drawn): string[] {
  const notation = readNotation(dice ?? '');
  if (!notation) return [];
  const { gaps, overlaps, beyond } = rangeFaults(
    notation,
    rows.map(({ range }) => range),
  );
  const named = (ranges: Range[]): string =>
    listed([...ranges.slice(0, MAX_LISTED).map(rangeWords), ...(ranges.length > MAX_LISTED ? ['others'] : [])]);
  return [
    gaps.length > 0 && `No row has ${named(gaps)}: such a result is rolled again.`,
    overlaps.length > 0 && `More than one row has ${named(overlaps)}: the first is used.`,
    beyond.length > 0 && `${dice} cannot give ${named(beyond)}.`,
  ].filter((warning) => warning !== false);
}

/** In how many ways the dice give each result, from the lowest up. */
function outcomeCounts({ dice }: Notation): number[] {
  return dice.reduce(
    (before, sides) => {
      let window = 0;
      return Array.from({ length: before.length + sides - 1 }, (_, at) => {
        window += (before[at] ?? 0) - (before[at - sides] ?? 0);
        return Math.max(0, window);
      });
    },
    [1],
  );
}

/** How likely each row is, in proportion to the others. A result that rows share counts for the first. */
export function shares({ dice, rows }: Drawn): number[] {
  const notation = readNotation(dice ?? '');
  if (!notation) return rows.map(({ weight }) => weight);
  const [least] = span(notation);
  const unclaimed = outcomeCounts(notation);
  return rows.map(({ range }) => {
    if (!range) return 0;
    const [from, to] = [Math.max(0, range[0] - least), Math.max(0, range[1] - least + 1)];
    const share = sum(unclaimed.slice(from, to));
    unclaimed.fill(0, from, to);
    return share;
  });
}

/** Assigns consecutive ranges in proportion to weight. Each weighted row gets a result, if there are enough. */
export function spread(rows: readonly EncounterRow[], dice: Notation): EncounterRow[] {
  const [least, most] = span(dice);
  const all = sum(rows.map(({ weight }) => weight));
  let waiting = rows.filter(({ weight }) => weight > 0).length;
  let dealt = 0;
  let low = least;
  return rows.map((row) => {
    if (row.weight === 0 || low > most) return { ...row, range: null };
    dealt += row.weight;
    waiting--;
    const fair = least - 1 + Math.round((dealt * (most - least + 1)) / all);
    const range: Range = [low, Math.max(low, Math.min(fair, most - waiting))];
    low = range[1] + 1;
    return { ...row, range };
  });
}

/** The same chances as weights, to the nearest thousandth. */
export function asWeights(table: Drawn): Drawn {
  const parts = shares(table);
  const scale = Math.min(1, MAX_WEIGHT / Math.max(1, ...parts));
  const rows = table.rows.map((row, index) => {
    const part = parts[index] ?? 0;
    return { ...row, weight: part && Math.max(1, Math.round(part * scale)), range: null };
  });
  return { dice: null, rows };
}

/** The same chances on one die, to the nearest thousandth. */
export function asDice({ rows }: Drawn): Drawn {
  const all = sum(rows.map(({ weight }) => weight));
  const sides = all < 2 ? 6 : Math.min(MAX_WEIGHT, all);
  return { dice: `d${sides}`, rows: spread(rows, { dice: [sides], bonus: 0 }) };
}
