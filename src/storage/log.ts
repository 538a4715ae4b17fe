import { apply, applyUndoably } from '../model/apply';
import { blankCampaign, type Campaign, partyOf } from '../model/campaign';
import { faultInEntry } from '../model/entrySchema';
import type { Link } from '../model/exchange';
import { type Fact, FORMAT, isChange, linesOf } from '../model/facts';
import {
  CACHE_VERSION,
  type CampaignRow,
  type Damage,
  db,
  type EntryRow,
  type JournalLine,
  type JournalRow,
} from './database';
import { readDay, readState, writeLines, writePieces } from './state';
import { NewerError, read, write } from './transaction';

/** A campaign as it stands at its live head. */
export interface Opened {
  key: string;
  campaign: Campaign;
  head: number;
  /** What Undo and Redo would act on. */
  undo: string | null;
  redo: string | null;
  today: JournalLine[];
  backedUpAt?: number;
  damage?: Damage;
}

/** The write was decided on a head that has since moved, in another tab. */
export class StaleError extends Error {}

/** The campaign must be repaired before it can go on. */
export class DamageError extends Error {}

export function summary(
  campaign: Campaign,
): Pick<CampaignRow, 'id' | 'name' | 'ruleset' | 'role' | 'day' | 'playedAt'> {
  const { id, name, ruleset, role } = campaign.about;
  return { id, name, ruleset, role, day: partyOf(campaign).day, playedAt: Date.now() };
}

async function standing(row: CampaignRow, campaign: Campaign): Promise<Opened> {
  const { key, head } = row;
  const [[live, undone], today] = await Promise.all([
    db.entries.bulkGet([
      [key, head],
      [key, row.redo.at(-1) ?? 0],
    ]),
    readDay(key, partyOf(campaign).day),
  ]);
  return {
    key,
    campaign,
    head,
    undo: live?.parent && !live.final ? live.label : null,
    redo: undone?.label ?? null,
    today,
    backedUpAt: row.backedUpAt,
    damage: row.damage,
  };
}

async function moveHead(row: CampaignRow, campaign: Campaign, moved: Partial<CampaignRow>): Promise<Opened> {
  const next = { ...row, ...summary(campaign), ...moved };
  return (await Promise.all([standing(next, campaign), db.campaigns.put(next)]))[0];
}

export function refuseNewer(row: CampaignRow): void {
  if (row.format > FORMAT || row.cache > CACHE_VERSION) throw new NewerError();
}

/** Writes on top of the head that was opened, and at most once, even if a dropped connection hid that it had. */
function change({ key, head }: Opened, work: (row: CampaignRow) => Promise<Opened>): Promise<Opened> {
  const stamp = Math.random();
  return write(async () => {
    const row = await db.campaigns.get(key);
    if (!row || row.deletedAt) throw new StaleError();
    if (row.stamp === stamp) return standing(row, await readState(key));
    refuseNewer(row);
    if (row.head !== head || row.cache !== CACHE_VERSION) throw new StaleError();
    return work({ ...row, stamp });
  });
}

async function soundEntry(key: string, n: number): Promise<EntryRow> {
  const entry = await db.entries.get([key, n]);
  if (!entry || faultInEntry(entry)) throw new DamageError();
  return entry;
}

async function forward(key: string, after: Campaign, { n, facts }: EntryRow): Promise<JournalRow[]> {
  const lines = linesOf(facts);
  return (await Promise.all([writeLines(key, n, lines, lines), writePieces(key, after, facts.filter(isChange))]))[0];
}

export function found(key: string, facts: Fact[], link?: Link): Promise<Opened> {
  const campaign = apply(blankCampaign(), facts);
  const entry = { campaign: key, n: 1, parent: 0, format: FORMAT, label: 'starting the campaign', facts, undo: [] };
  const row = { key, ...summary(campaign), format: FORMAT, cache: CACHE_VERSION, head: 1, last: 1, redo: [] };
  return write(async () => {
    await Promise.all([
      db.campaigns.put(row),
      link && db.links.put({ campaign: key, link }),
      db.entries.put(entry),
      forward(key, campaign, entry),
    ]);
    return standing(row, campaign);
  });
}

/**
 * A scan is `final`, and stores what it told the phone in the same transaction. Undone entries can no longer be reached
 * and are deleted, so the log is always one chain in the order of its numbers.
 */
export function append(
  opened: Opened,
  label: string,
  facts: Fact[],
  scan?: { final: true; link: Link },
): Promise<Opened> {
  const { key, head } = opened;
  const { after, undo } = applyUndoably(opened.campaign, facts);
  return change(opened, async (row) => {
    const entry = {
      campaign: key,
      n: row.last + 1,
      parent: head,
      format: FORMAT,
      label,
      facts,
      undo,
      ...(scan && { final: true }),
    };
    const [days] = await Promise.all([
      forward(key, after, entry),
      db.entries.add(entry),
      db.entries.bulkDelete(row.redo.map((n) => [key, n])),
      db.campaigns.put({ ...row, ...summary(after), head: entry.n, last: entry.n, redo: [], format: FORMAT }),
      scan && db.links.put({ campaign: key, link: scan.link }),
    ]);
    // Every tap comes this way, so what has just been written is not read back.
    const { day } = partyOf(after);
    const written = days.find((one) => one.day === day)?.lines;
    const today = written ?? (day === partyOf(opened.campaign).day ? opened.today : await readDay(key, day));
    const { backedUpAt, damage } = row;
    return { key, campaign: after, head: entry.n, undo: scan ? null : label, redo: null, today, backedUpAt, damage };
  });
}

export function undo(opened: Opened): Promise<Opened> {
  const { key, head } = opened;
  return change(opened, async (row) => {
    const entry = await soundEntry(key, head);
    if (!entry.parent || entry.final) return opened;
    const changes = entry.facts.filter(isChange).reverse();
    if (changes.some((made, index) => entry.undo?.[index]?.in !== made.in)) throw new DamageError();
    const before = apply(opened.campaign, entry.undo);
    await Promise.all([writePieces(key, before, entry.undo), writeLines(key, head, linesOf(entry.facts), [])]);
    return moveHead(row, before, { head: entry.parent, redo: [...row.redo, head] });
  });
}

export function redo(opened: Opened): Promise<Opened> {
  const { key } = opened;
  return change(opened, async (row) => {
    const next = row.redo.at(-1);
    if (!next) return opened;
    const entry = await soundEntry(key, next);
    const after = apply(opened.campaign, entry.facts);
    await forward(key, after, entry);
    return moveHead(row, after, { head: entry.n, redo: row.redo.slice(0, -1) });
  });
}

function openCached(key: string): Promise<Opened | null> {
  return read(async () => {
    const row = await db.campaigns.get(key);
    if (!row || row.deletedAt || row.stagedAt) return null;
    refuseNewer(row);
    if (row.cache !== CACHE_VERSION) throw new DamageError();
    const [campaign] = await Promise.all([readState(key), soundEntry(key, row.head)]);
    if (!campaign.about?.id || !partyOf(campaign)) throw new DamageError();
    return standing(row, campaign);
  });
}

/** Null when this phone has no such campaign. */
export async function open(key: string, damaged = false): Promise<Opened | null> {
  if (damaged) await (await import('./repair')).repair(key);
  try {
    return await openCached(key);
  } catch (error) {
    if (damaged || !(error instanceof DamageError)) throw error;
    return open(key, true);
  }
}
