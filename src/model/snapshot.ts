import { type Campaign, CELL_SCHEMAS, SINGLE_SCHEMAS } from './campaign';
import { type Entry, type Fact, FORMAT } from './facts';
import type { Line } from './journal';

const PAGES_AN_ENTRY = 8;
const LINES_AN_ENTRY = 500;

function inGroups<T>(list: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(list.length / size) }, (_, at) => list.slice(at * size, (at + 1) * size));
}

/** A new log that gives this state and journal, numbered on from `last`. None of it can be undone. */
export function snapshot(campaign: Campaign, journal: readonly (Line & { n?: number })[], last = 0): Entry[] {
  const records: object[] = [];
  const pages: object[] = [];
  for (const [part, whole] of Object.entries(campaign)) {
    if (part in SINGLE_SCHEMAS) records.push({ type: 'set', in: part, set: whole });
    else
      for (const [id, value] of Object.entries(whole)) {
        if (part in CELL_SCHEMAS) pages.push({ type: 'mark', in: part, id, set: value });
        else records.push({ type: 'put', in: part, id, value });
      }
  }
  const lines = journal.map(({ n: _n, ...line }) => ({ type: 'line', line }));
  return [records, ...inGroups(pages, PAGES_AN_ENTRY), ...inGroups(lines, LINES_AN_ENTRY)].map((facts, index) => ({
    n: last + index + 1,
    parent: index === 0 ? 0 : last + index,
    format: FORMAT,
    label: 'rescuing the campaign',
    facts: facts as Fact[],
    final: true,
  }));
}
