import * as v from 'valibot';
import { blankCampaign, type Campaign } from '../../model/campaign';
import { faultInDay, type JournalDay } from '../../model/journal/line';
import { EntrySchema, faultInEntry, faultInWrite } from '../../model/log/entrySchema';
import { type Entry, FORMAT } from '../../model/log/facts';
import { faultInState } from '../../model/log/soundness';
import { applyWrite, type Write } from '../../model/log/writes';
import { upgradeDay } from '../../model/upgrades';
import type { StoredEntry } from '../../model/upgrades/oldEntries';
import { DaySchema, faultIn } from '../../model/values';
import { type LineReader, refuseNewerPart } from './lineReader';

// The body of one campaign in a backup. Each reader yields its journal and its entries, and returns its state.

export type Body<State = Campaign> = AsyncGenerator<
  { is: 'day'; day: JournalDay } | { is: 'entry'; entry: Entry },
  State
>;

export const GAP = 'A step before it is missing.';
export const NO_HEAD = "A campaign's last step is missing.";

const DayShape = v.object({ day: DaySchema, lines: v.array(v.looseObject({})) });

export function entryOn(lines: LineReader): StoredEntry {
  const entry = lines.line.entry;
  refuseNewerPart(entry);
  lines.refuse((typeof entry !== 'object' || entry === null) && 'A step is garbled.');
  return entry as StoredEntry;
}

export function pieceOn(lines: LineReader): Write {
  const piece = Object(lines.line.piece) as Write;
  lines.refuse(!['set', 'put', 'mark'].includes(piece.type) && 'A piece is garbled.');
  return piece;
}

export async function* journalLines(lines: LineReader, format: number): Body<void> {
  for (let last = 0; 'journal' in lines.line; await lines.next()) {
    if (format < FORMAT) lines.parse(DayShape, lines.line.journal);
    const stored = Object(lines.line.journal) as JournalDay;
    const day = { day: stored.day, lines: lines.upgrading(() => upgradeDay(stored.lines, format)) };
    lines.refuse(faultInDay(day) ?? (day.day <= last && 'The days are out of order.'));
    last = day.day;
    yield { is: 'day', day };
  }
}

/** The entries as they were stored, which must be one unbroken run that reaches the head. */
export async function* entryLines(lines: LineReader, head: number): AsyncGenerator<StoredEntry> {
  let [n, reachesHead]: [number | null, boolean] = [null, false];
  for (; 'entry' in lines.line; await lines.next()) {
    const entry = entryOn(lines);
    const { n: own, parent } = entry;
    lines.refuse(faultIn(EntrySchema, entry) ?? ((parent !== (n ?? parent) || own <= parent || !parent) && GAP));
    n = own;
    reachesHead ||= own === head || parent === head;
    yield entry;
  }
  lines.refuse(n !== null && !reachesHead && NO_HEAD);
}

/** The state, the journal and the last entries. Nothing is replayed. */
export async function* storedBody(lines: LineReader, head: number): Body {
  const campaign = blankCampaign();
  for (; 'piece' in lines.line; await lines.next()) {
    const piece = pieceOn(lines);
    lines.refuse(faultInWrite(piece));
    Object.assign(campaign, applyWrite(campaign, piece));
  }
  lines.refuse(faultInState(campaign));
  yield* journalLines(lines, FORMAT);
  for await (const { n, parent, label, facts } of entryLines(lines, head)) {
    const entry = { n, parent, format: FORMAT, label, facts };
    lines.refuse(faultInEntry(entry));
    yield { is: 'entry', entry };
  }
  return campaign;
}
