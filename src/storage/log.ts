import { blankCampaign, type Campaign, groupInView } from '../model/campaign';
import type { Link } from '../model/exchange/codes';
import type { JournalLine } from '../model/journal/line';
import { withoutOldCopies } from '../model/journal/reading';
import { apply } from '../model/log/apply';
import { type Entry, type Fact, FORMAT, isChange, linesOf } from '../model/log/facts';
import { same } from '../model/values';
import { type Batch, writeAtOnce } from './atOnce';
import { CHECKPOINT_EVERY, writeCheckpoint } from './checkpoint';
import { db, queue } from './database';
import { nextRedo, nextUndo, readLabels, takeBack, takeForward } from './entries';
import { DamageError, StaleError } from './failures';
import { changeDays, dayRow, readDay } from './journal';
import { repair } from './repair';
import type { CampaignRow, Damage, EntryRow, Labels } from './rows';
import { readPieces, readState, stateFrom, touchedPieces, writePieces } from './state';
import { playedNow, summary } from './summary';
import { read, write } from './transaction';
import { refuseNewer, upgradeStored } from './upgrade';

// Day's own scripts have only a copy of `failures.ts`, whose classes would match nothing: see `tools/requests.ts`.
export { DamageError, NewerError, StaleError } from './failures';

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

/** The row that was stored with each state. While it is unchanged, nothing else of the campaign has changed either. */
const rows = new WeakMap<Opened, CampaignRow>();

function openedWith(row: CampaignRow, campaign: Campaign, labels: Labels, today: JournalLine[]): Opened {
  const { key, head, backedUpAt, damage } = row;
  const opened = { key, campaign, head, ...labels, today, backedUpAt, damage };
  rows.set(opened, row);
  return opened;
}

async function openedAt(row: CampaignRow, campaign: Campaign): Promise<Opened> {
  const [labels, today] = await Promise.all([
    row.labels ?? readLabels(row),
    readDay(row.key, groupInView(campaign).day),
  ]);
  return openedWith(row, campaign, labels, today);
}

async function moveHead(row: CampaignRow, campaign: Campaign, moved: Partial<CampaignRow>): Promise<Opened> {
  const next = { ...row, ...summary(campaign), ...moved };
  next.labels = await readLabels(next);
  return (await Promise.all([openedAt(next, campaign), db.campaigns.put(next)]))[0];
}

/** Writes on top of the head that was opened, and at most once, even if a dropped connection hid that it had. */
function change(
  { key, head }: Opened,
  work: (row: CampaignRow) => Promise<Opened>,
  stamp = Math.random(),
): Promise<Opened> {
  return write(async () => {
    const row = await db.campaigns.get(key);
    if (!row || row.deletedAt) throw new StaleError();
    if (row.stamp === stamp) return openedAt(row, await readState(row));
    refuseNewer(row);
    if (row.head !== head) throw new StaleError();
    return work({ ...(row.format < FORMAT ? await upgradeStored(row) : row), ...playedNow(row), stamp });
  });
}

type Step = Pick<Entry, 'n' | 'facts'>;

/** A day's lines with those that an entry tells on it, which go before any note that was written after the entry. */
function withTold(
  lines: JournalLine[],
  day: number,
  { n, facts }: Step,
  tidy = (all: JournalLine[]): JournalLine[] => all,
): JournalLine[] {
  const others = tidy(lines.filter((line) => line.n !== n));
  const later = ({ after = 0 }: JournalLine): boolean => after >= n;
  return [
    ...others.filter((line) => !later(line)),
    ...linesOf(facts).flatMap((line) => (line.day === day ? { ...line, n } : [])),
    ...others.filter(later),
  ];
}

/** Writes what an entry does to the state and the journal. */
async function forward(
  key: string,
  after: Campaign,
  step: Step,
  tidy?: (lines: JournalLine[]) => JournalLine[],
): Promise<void> {
  writePieces(key, after, step.facts.filter(isChange));
  await changeDays(key, linesOf(step.facts), (lines, day) => withTold(lines, day, step, tidy));
}

export function found(key: string, facts: Fact[], link?: Link): Promise<Opened> {
  const campaign = apply(blankCampaign(), facts);
  const entry = { campaign: key, n: 1, parent: 0, format: FORMAT, label: 'starting the campaign', facts };
  const labels = { undo: null, redo: null };
  const row = { key, ...summary(campaign), format: FORMAT, head: 1, last: 1, redo: [], satDownOn: 1, labels };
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

/** A step's entry, and the campaign's row with it as the head. */
function onTop(
  row: CampaignRow,
  after: Campaign,
  label: string,
  facts: Fact[],
): [EntryRow, CampaignRow & { labels: Labels }] {
  const n = row.last + 1;
  return [
    { campaign: row.key, n, parent: row.head, format: FORMAT, label, facts },
    { ...row, ...summary(after), head: n, last: n, redo: [], labels: { undo: label, redo: null } },
  ];
}

const undoneKeys = ({ key, redo }: CampaignRow): [string, number][] => redo.map((n) => [key, n]);

/** A checkpoint at an undone entry loses its way to the head with the next step. */
const isAhead = ({ checkpoint, head }: CampaignRow): boolean => (checkpoint?.n ?? 0) > head;

/** All that a step writes, worked out from what this tab holds. Null if that takes something which it has not read. */
function planStep(
  opened: Opened,
  after: Campaign,
  label: string,
  facts: Fact[],
  stamp: number,
): [Batch, Opened] | null {
  const held = rows.get(opened);
  if (!held || held.format !== FORMAT || isAhead(held)) return null;
  const { key } = held;
  const [was, now] = [groupInView(opened.campaign).day, groupInView(after).day];
  const told = new Set(linesOf(facts).map(({ day }) => day));
  const others = [...new Set([...told, now])].filter((day) => day !== was);
  if (others.some((day) => day < was)) return null;
  const [entry, row] = onTop({ ...held, ...playedNow(held), stamp }, after, label, facts);
  // Days to come are taken to be blank, and checked with the row.
  const before = (day: number): JournalLine[] => (day === was ? opened.today : []);
  const days = [...told].map((day) => dayRow(key, { day, lines: withTold(before(day), day, entry) }));
  const [pieces, gone] = touchedPieces(key, after, facts.filter(isChange));
  const batch: Batch = {
    expects: [
      ['campaigns', key, held],
      ...others.map((day): Batch['expects'][0] => ['journal', [key, day], undefined]),
    ],
    puts: { entries: [entry], pieces, journal: days, campaigns: [row] },
    deletes: { entries: undoneKeys(held), pieces: gone },
  };
  return [batch, openedWith(row, after, row.labels, days.find(({ day }) => day === now)?.lines ?? before(now))];
}

/**
 * Undone entries can no longer be reached and are deleted, so the log is always one chain in the order of its numbers.
 * `prepare` may be given the likely result while the disk works. It must show nothing, since the write can still fail.
 */
export async function append(
  opened: Opened,
  label: string,
  facts: Fact[],
  prepare?: (next: Opened) => void,
  after = apply(opened.campaign, facts),
): Promise<Opened> {
  if (facts.length === 0) return opened;
  const stamp = Math.random();
  const plan = planStep(opened, after, label, facts, stamp);
  if (plan && (await writeAtOnce(plan[0], () => prepare?.(plan[1])))) return plan[1];
  const readingFirst = async (stored: CampaignRow): Promise<Opened> => {
    const [entry, row] = onTop(stored, after, label, facts);
    if (isAhead(stored)) row.checkpoint = await writeCheckpoint(row.key, after, entry.n);
    await Promise.all([forward(row.key, after, entry), db.entries.add(entry)]);
    queue(db.entries, [], undoneKeys(stored));
    queue(db.campaigns, [row]);
    return openedAt(row, after);
  };
  return change(opened, readingFirst, stamp);
}

/** Adds to the step at the head, so that one Undo takes back both. It gets a new number, which is how other tabs can tell. */
export async function extend(opened: Opened, label: string, facts: Fact[]): Promise<Opened> {
  if (facts.length === 0) return opened;
  const after = apply(opened.campaign, facts);
  return change(opened, async (stored) => {
    const last = await db.entries.get([stored.key, stored.head]);
    if (!last) throw new DamageError();
    const [entry, row] = onTop({ ...stored, head: last.parent }, after, label, [...last.facts, ...facts]);
    if ((stored.checkpoint?.n ?? 0) > last.parent) row.checkpoint = await writeCheckpoint(row.key, after, entry.n);
    await forward(row.key, after, entry, (lines) => lines.filter(({ n }) => n !== last.n));
    queue(db.entries, [entry], undoneKeys({ ...stored, redo: [...stored.redo, last.n] }));
    queue(db.campaigns, [row]);
    return openedAt(row, after);
  });
}

export function isCheckpointDue(opened: Opened): boolean {
  const row = rows.get(opened);
  return row?.format === FORMAT && row.head - (row.checkpoint?.n ?? 0) >= CHECKPOINT_EVERY;
}

/** Checks the whole state and copies it, if that is due. It is slow, so it is for idle time. */
export async function keepCheckpoint(opened: Opened): Promise<void> {
  if (!isCheckpointDue(opened)) return;
  const { key, campaign, head } = opened;
  const held = rows.get(opened);
  const kept = await write(async () => {
    if (!same(await db.campaigns.get(key), held)) return null;
    const checkpoint = await writeCheckpoint(key, campaign, head);
    const row = held && checkpoint && { ...held, checkpoint };
    if (row) await db.campaigns.put(row);
    return row;
  });
  if (kept) rows.set(opened, kept);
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
    if (!campaign.about?.id || !groupInView(campaign)) throw new DamageError();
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
