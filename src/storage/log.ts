import { blankCampaign, type Campaign, partyOf } from '../model/campaign';
import type { Link } from '../model/exchange/codes';
import type { JournalDay, JournalLine } from '../model/journal/line';
import { withoutOldCopies } from '../model/journal/reading';
import { apply } from '../model/log/apply';
import { type Entry, type Fact, FORMAT, isChange, linesOf } from '../model/log/facts';
import { CHECKPOINT_EVERY, writeCheckpoint } from './checkpoint';
import { type CampaignRow, type Damage, DamageError, db, queue } from './database';
import { nextRedo, nextUndo, type Reach, takeBack, takeForward } from './entries';
import { changeDays, readDay } from './journal';
import { repair } from './repair';
import { readPieces, readState, stateFrom, writePieces } from './state';
import { playedNow, summary } from './summary';
import { read, write } from './transaction';
import { refuseNewer, upgradeStored } from './upgrade';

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

function labelOf(reach: Reach | null): string | null {
  return reach && String(reach.entry?.label ?? 'the last step');
}

async function openedAt(row: CampaignRow, campaign: Campaign): Promise<Opened> {
  const { key, head, backedUpAt, damage } = row;
  const [back, ahead, today] = await Promise.all([nextUndo(row), nextRedo(row), readDay(key, partyOf(campaign).day)]);
  return {
    key,
    campaign,
    head,
    undo: labelOf(back),
    redo: labelOf(ahead),
    today,
    backedUpAt,
    damage,
  };
}

async function moveHead(row: CampaignRow, campaign: Campaign, moved: Partial<CampaignRow>): Promise<Opened> {
  const next = { ...row, ...summary(campaign), ...moved };
  return (await Promise.all([openedAt(next, campaign), db.campaigns.put(next)]))[0];
}

/** Writes on top of the head that was opened, and at most once, even if a dropped connection hid that it had. */
function change({ key, head }: Opened, work: (row: CampaignRow) => Promise<Opened>): Promise<Opened> {
  const stamp = Math.random();
  return write(async () => {
    const row = await db.campaigns.get(key);
    if (!row || row.deletedAt) throw new StaleError();
    if (row.stamp === stamp) return openedAt(row, await readState(row));
    refuseNewer(row);
    if (row.head !== head) throw new StaleError();
    return work({ ...(row.format < FORMAT ? await upgradeStored(row) : row), ...playedNow(row), stamp });
  });
}

/** Writes what an entry does to the state and the journal. Returns the days that it wrote on. */
async function forward(
  key: string,
  after: Campaign,
  { n, facts }: Pick<Entry, 'n' | 'facts'>,
  tidy = (lines: JournalLine[]): JournalLine[] => lines,
): Promise<JournalDay[]> {
  const told = linesOf(facts).map((line) => ({ ...line, n }));
  writePieces(key, after, facts.filter(isChange));
  return changeDays(key, told, (lines, day) => {
    const others = tidy(lines.filter((line) => line.n !== n));
    const later = ({ after = 0 }: JournalLine): boolean => after >= n;
    return [
      ...others.filter((line) => !later(line)),
      ...told.filter((line) => line.day === day),
      ...others.filter(later),
    ];
  });
}

export function found(key: string, facts: Fact[], link?: Link): Promise<Opened> {
  const campaign = apply(blankCampaign(), facts);
  const entry = { campaign: key, n: 1, parent: 0, format: FORMAT, label: 'starting the campaign', facts };
  const row = { key, ...summary(campaign), format: FORMAT, head: 1, last: 1, redo: [], satDownOn: 1 };
  return write(async () => {
    await Promise.all([
      db.campaigns.put(row),
      link && db.links.put({ campaign: key, link }),
      db.entries.put(entry),
      forward(key, campaign, entry),
    ]);
    return openedAt(row, campaign);
  });
}

/** Undone entries can no longer be reached and are deleted, so the log is always one chain in the order of its numbers. */
export async function append(opened: Opened, label: string, facts: Fact[]): Promise<Opened> {
  if (facts.length === 0) return opened;
  const { key, head } = opened;
  const after = apply(opened.campaign, facts);
  return change(opened, async (row) => {
    const n = row.last + 1;
    const entry = { campaign: key, n, parent: head, format: FORMAT, label, facts };
    // A checkpoint at an undone entry is about to lose its way to the head.
    const held = (row.checkpoint?.n ?? 0) > head ? undefined : row.checkpoint;
    const due = held !== row.checkpoint || n % CHECKPOINT_EVERY === 0;
    const checkpoint = (due && (await writeCheckpoint(key, after, n))) || held;
    const [days] = await Promise.all([forward(key, after, entry), db.entries.add(entry)]);
    queue(
      db.entries,
      [],
      row.redo.map((undone) => [key, undone]),
    );
    queue(db.campaigns, [{ ...row, ...summary(after), head: n, last: n, redo: [], checkpoint }]);
    // Every tap comes this way, so what has just been written is not read back.
    const { day } = partyOf(after);
    const written = days.find((one) => one.day === day)?.lines;
    const today = written ?? (day === partyOf(opened.campaign).day ? opened.today : await readDay(key, day));
    const { backedUpAt, damage } = row;
    return { key, campaign: after, head: n, undo: label, redo: null, today, backedUpAt, damage };
  });
}

/**
 * A player's scan of a table code, with what it told the phone. Undo can take it back but not pass it, so it takes
 * the place of the log. Copies of the GM's account that earlier scans have replaced go too.
 */
export function replaceWithScan(opened: Opened, label: string, facts: Fact[], link: Link): Promise<Opened> {
  const { key, head } = opened;
  const after = apply(opened.campaign, facts);
  return change(opened, async (row) => {
    const n = row.last + 1;
    const lastAside = Math.max(0, ...(row.aside ?? []).map(([, to]) => to));
    const [checkpoint] = await Promise.all([
      writeCheckpoint(key, after, n),
      forward(key, after, { n, facts }, withoutOldCopies),
      db.entries.where(':id').between([key, lastAside], [key, n], false).delete(),
      db.entries.add({ campaign: key, n, parent: head, format: FORMAT, label, facts }),
      db.links.put({ campaign: key, link }),
    ]);
    return moveHead(row, after, { head: n, last: n, floor: head, redo: [], checkpoint });
  });
}

export function undo(opened: Opened): Promise<Opened> {
  const { key } = opened;
  return change(opened, async (row) => {
    const reach = await nextUndo(row);
    if (!reach) return opened;
    const step = await takeBack(row, opened.campaign, reach);
    if (!step) throw new DamageError();
    const { entry, changes, campaign } = step;
    writePieces(key, campaign, changes);
    await step.store?.();
    await changeDays(key, linesOf(entry.facts), (lines) => lines.filter(({ n }) => n !== entry.n));
    return moveHead(row, campaign, { head: entry.parent, redo: [...row.redo, ...reach.passed] });
  });
}

export function redo(opened: Opened): Promise<Opened> {
  return change(opened, async (row) => {
    const reach = await nextRedo(row);
    if (!reach) return opened;
    const step = takeForward(opened.campaign, reach);
    if (!step) throw new DamageError();
    await forward(opened.key, step.campaign, step.entry);
    return moveHead(row, step.campaign, { head: step.entry.n, redo: row.redo.slice(0, -reach.passed.length) });
  });
}

function openStored(key: string): Promise<{ opened: Opened; old: boolean } | null> {
  return read(async () => {
    const [row, pieces] = await Promise.all([db.campaigns.get(key), readPieces(key)]);
    if (!row || row.deletedAt || row.stagedAt) return null;
    refuseNewer(row);
    const campaign = stateFrom(pieces, row.format);
    if (!campaign.about?.id || !partyOf(campaign)) throw new DamageError();
    return { opened: await openedAt(row, campaign), old: row.format < FORMAT };
  });
}

/** An upgrade that cannot be stored now, as on a full disk, has been made in memory. The next write tries again. */
async function tryUpgrade(key: string): Promise<void> {
  await write(async () => {
    const row = await db.campaigns.get(key);
    if (row) await upgradeStored(row);
  }).catch(() => undefined);
}

/** Null when this phone has no such campaign. `beforeRepair` loads what a repair needs to check every record. */
export async function open(key: string, damaged = false, beforeRepair?: () => Promise<void>): Promise<Opened | null> {
  if (damaged) {
    await beforeRepair?.();
    await repair(key);
  }
  try {
    const stored = await openStored(key);
    if (!stored?.old) return stored?.opened ?? null;
    await tryUpgrade(key);
    return (await openStored(key))?.opened ?? null;
  } catch (error) {
    if (damaged || !(error instanceof DamageError)) throw error;
    return open(key, true, beforeRepair);
  }
}
