import { blankCampaign, type Campaign, CELL_SCHEMAS, SINGLE_SCHEMAS } from '../model/campaign';
import { type Change, FORMAT } from '../model/log/facts';
import { campaignToFormat3 } from '../model/upgrades/format3';
import type { OldCampaign } from '../model/upgrades/old';
import { BOOKS, blankOldCampaign, campaignToFormat2, SINGLES } from '../model/upgrades/oldEntries';
import { same } from '../model/values';
import { db, queue, rowsOf } from './database';
import { DamageError } from './failures';
import { addPage, type PieceRow } from './rows';

type Parts = Record<string, Record<string, unknown>>;

/** Up to so many pages are parsed ahead of need, one at a time, once the first screen has had its turn. */
const MOST_AHEAD = 150;
const FIRST_SCREEN_MS = 700;

// The copy that is kept in format 2 has parts of other names.
const isSingle = (part: string): boolean => part in SINGLE_SCHEMAS || SINGLES.includes(part);
const isBook = (part: string): boolean => part in CELL_SCHEMAS || BOOKS.includes(part);

/** A book's pages are stored as JSON, which costs almost nothing to read until it is parsed. */
function piece(key: string, campaign: Campaign | OldCampaign, part: string, id: string): PieceRow {
  const whole = (campaign as unknown as Parts)[part];
  const value = isSingle(part) ? whole : whole?.[id];
  return { campaign: key, part, id, value: isBook(part) ? JSON.stringify(value) : value };
}

function parseAhead([page, ...rest]: (() => unknown)[]): void {
  if (!page) return;
  // A damaged page is reported by whatever first needs it.
  try {
    page();
  } catch {}
  setTimeout(parseAhead, 0, rest);
}

function stateFromPieces<State extends Campaign | OldCampaign>(blank: State, pieces: readonly PieceRow[]): State {
  const parts = blank as unknown as Parts;
  const pages: (() => unknown)[] = [];
  for (const { part, id, value } of pieces) {
    const records = parts[part];
    if (isSingle(part)) parts[part] = value as Parts[string];
    else if (records && isBook(part)) pages.push(addPage(records, id, value));
    else if (records) records[id] = value;
  }
  if (pages.length <= MOST_AHEAD) setTimeout(parseAhead, FIRST_SCREEN_MS, pages);
  return blank;
}

export function upgraded(old: OldCampaign): Campaign {
  try {
    return campaignToFormat3(old);
  } catch (cause) {
    throw new DamageError('The stored campaign cannot be upgraded.', { cause });
  }
}

function oldStateFrom(pieces: readonly PieceRow[], format: number): OldCampaign {
  return campaignToFormat2(stateFromPieces(blankOldCampaign(), pieces), format);
}

/** The state that these pieces hold, in today's format. */
export function stateFrom(pieces: readonly PieceRow[], format: number): Campaign {
  return format < FORMAT ? upgraded(oldStateFrom(pieces, format)) : stateFromPieces(blankCampaign(), pieces);
}

export function readPieces(key: string): Promise<PieceRow[]> {
  return rowsOf(db.pieces, key).toArray();
}

export async function readState({ key, format }: { key: string; format: number }): Promise<Campaign> {
  return stateFrom(await readPieces(key), format);
}

/** A state of format 1 or 2, in format 2. */
export async function readOldState({ key, format }: { key: string; format: number }): Promise<OldCampaign> {
  return oldStateFrom(await readPieces(key), format);
}

/** Makes the key hold exactly this state, writing only the pieces that differ. */
export async function writeState(key: string, campaign: Campaign | OldCampaign): Promise<void> {
  const stored = new Map((await readPieces(key)).map((row) => [`${row.part} ${row.id}`, row]));
  const pieces = Object.entries(campaign).flatMap(([part, records]) =>
    (isSingle(part) ? [''] : Object.keys(records)).map((id) => piece(key, campaign, part, id)),
  );
  const differing = pieces.filter(({ part, id, value }) => !same(stored.get(`${part} ${id}`)?.value, value));
  for (const { part, id } of pieces) stored.delete(`${part} ${id}`);
  await Promise.all([
    db.pieces.bulkPut(differing),
    db.pieces.bulkDelete([...stored.values()].map(({ part, id }) => [key, part, id])),
  ]);
}

/** The pieces that these changes touched: those to store, and the keys of those that are gone. */
export function touchedPieces(
  key: string,
  after: Campaign,
  changes: readonly Change[],
): [puts: PieceRow[], deletes: [string, string, string][]] {
  const touched = new Map(changes.map(({ in: part, id }) => [`${part} ${id}`, piece(key, after, part, id)]));
  const pieces = [...touched.values()];
  return [
    pieces.filter(({ value }) => value !== undefined),
    pieces.filter(({ value }) => value === undefined).map(({ part, id }) => [key, part, id]),
  ];
}

export function writePieces(key: string, after: Campaign, changes: readonly Change[]): void {
  queue(db.pieces, ...touchedPieces(key, after, changes));
}
