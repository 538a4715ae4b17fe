import { apply, applyUndoably } from '../model/apply';
import { blankCampaign, type Campaign, partyOf } from '../model/campaign';
import type { Link } from '../model/exchange';
import { type Fact, FORMAT, isChange, linesOf } from '../model/facts';
import { allPieces, readDay, readState, writeLines, writePieces } from './cache';
import { CACHE_VERSION, type CampaignRow, db, type EntryRow, type JournalLine, rowsOf } from './database';

/** A campaign as it stands at its live head. */
export interface Opened {
  key: string;
  campaign: Campaign;
  head: number;
  /** What Undo and Redo would act on. */
  undo: string | null;
  redo: string | null;
  today: JournalLine[];
}

/** The write was decided on a head that has since moved, in another tab. */
export class StaleError extends Error {}

const NEWER = 'This campaign was saved by a newer Wayworn. Update the app to open it.';

function write<T>(work: () => Promise<T>): Promise<T> {
  return db.transaction('rw', db.tables, work);
}

function summary(campaign: Campaign): Pick<CampaignRow, 'id' | 'name' | 'ruleset' | 'role' | 'day' | 'playedAt'> {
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
  };
}

async function moveHead(row: CampaignRow, campaign: Campaign, moved: Partial<CampaignRow>): Promise<Opened> {
  const next = { ...row, ...summary(campaign), ...moved };
  return (await Promise.all([standing(next, campaign), db.campaigns.put(next)]))[0];
}

async function rowAt({ key, head }: Opened): Promise<CampaignRow> {
  const row = await db.campaigns.get(key);
  if (row && row.format > FORMAT) throw new Error(NEWER);
  if (!row || row.deletedAt || row.head !== head) throw new StaleError();
  return row;
}

function forward(key: string, after: Campaign, { n, facts }: EntryRow): Promise<unknown> {
  const lines = linesOf(facts);
  return Promise.all([writePieces(key, after, facts.filter(isChange)), writeLines(key, n, lines, lines)]);
}

export function found(key: string, facts: Fact[], link?: Link): Promise<Opened> {
  const campaign = apply(blankCampaign(), facts);
  const entry = { campaign: key, n: 1, parent: 0, format: FORMAT, label: 'starting the campaign', facts, undo: [] };
  const row = { key, ...summary(campaign), format: FORMAT, cache: CACHE_VERSION, head: 1, last: 1, redo: [] };
  return write(async () => {
    await Promise.all([
      db.campaigns.add(row),
      link && db.links.put({ campaign: key, link }),
      db.entries.add(entry),
      forward(key, campaign, entry),
    ]);
    return standing(row, campaign);
  });
}

/** A scan is `final`, and stores what it told the phone in the same transaction. */
export function append(
  opened: Opened,
  label: string,
  facts: Fact[],
  scan?: { final: true; link: Link },
): Promise<Opened> {
  const { key, head } = opened;
  const { after, undo } = applyUndoably(opened.campaign, facts);
  return write(async () => {
    const row = await rowAt(opened);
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
    await Promise.all([
      db.entries.add(entry),
      forward(key, after, entry),
      scan && db.links.put({ campaign: key, link: scan.link }),
    ]);
    return moveHead(row, after, { head: entry.n, last: entry.n, redo: [], format: FORMAT });
  });
}

export function undo(opened: Opened): Promise<Opened> {
  const { key, head } = opened;
  return write(async () => {
    const row = await rowAt(opened);
    const entry = await db.entries.get([key, head]);
    if (!entry?.parent || entry.final) return opened;
    const before = apply(opened.campaign, entry.undo);
    await Promise.all([writePieces(key, before, entry.undo), writeLines(key, head, linesOf(entry.facts), [])]);
    return moveHead(row, before, { head: entry.parent, redo: [...row.redo, head] });
  });
}

export function redo(opened: Opened): Promise<Opened> {
  const { key } = opened;
  return write(async () => {
    const row = await rowAt(opened);
    const entry = await db.entries.get([key, row.redo.at(-1) ?? 0]);
    if (!entry) return opened;
    const after = apply(opened.campaign, entry.facts);
    await forward(key, after, entry);
    return moveHead(row, after, { head: entry.n, redo: row.redo.slice(0, -1) });
  });
}

/** Throws the cache away and replays the live entries. */
async function rebuild(row: CampaignRow): Promise<void> {
  const { key } = row;
  const entries = new Map((await rowsOf(db.entries, key).toArray()).map((entry) => [entry.n, entry]));
  const live: EntryRow[] = [];
  for (let entry = entries.get(row.head); entry; entry = entries.get(entry.parent)) live.push(entry);
  live.reverse();
  const campaign = live.reduce((state, entry) => apply(state, entry.facts), blankCampaign());
  const days = new Map<number, JournalLine[]>();
  for (const { n, facts } of live) {
    for (const line of linesOf(facts)) days.set(line.day, [...(days.get(line.day) ?? []), { ...line, n }]);
  }
  await Promise.all([rowsOf(db.pieces, key).delete(), rowsOf(db.journal, key).delete()]);
  await Promise.all([
    db.pieces.bulkPut(allPieces(key, campaign)),
    db.journal.bulkPut([...days].map(([day, lines]) => ({ campaign: key, day, lines }))),
    db.campaigns.put({ ...row, cache: CACHE_VERSION }),
  ]);
}

/** Null when this phone has no such campaign. */
export function open(key: string): Promise<Opened | null> {
  return write(async () => {
    const row = await db.campaigns.get(key);
    if (!row || row.deletedAt) return null;
    if (row.format > FORMAT) throw new Error(NEWER);
    if (row.cache !== CACHE_VERSION) await rebuild(row);
    return standing(row, await readState(key));
  });
}
