import * as v from 'valibot';
import { applyChange, applyUndoably } from '../../model/apply';
import { blankCampaign, type Campaign, partyOf } from '../../model/campaign';
import { faultInEntry, faultInFacts } from '../../model/entrySchema';
import { type Change, type Entry, FORMAT, linesOf, type UndoableEntry } from '../../model/facts';
import { faultInDay, isOwnNote, type JournalDay, type JournalLine } from '../../model/journal';
import { faultInState, faultInUndoable } from '../../model/soundness';
import { undoneNotes, upgradeDay, upgradeEntry, upgradeState } from '../../model/upgrades';
import { DaySchema } from '../../model/values';
import { type LineReader, refuseNewerPart } from './lineReader';

// The body of one campaign in a backup. Each reader yields its journal and its entries, and returns its state.

export type Body = AsyncGenerator<{ is: 'day'; day: JournalDay } | { is: 'entry'; entry: UndoableEntry }, Campaign>;

const GAP = 'An entry before it is missing.';
const NO_HEAD = "A campaign's latest entry is missing.";

const DayShape = v.object({ day: DaySchema, lines: v.array(v.looseObject({})) });

function entryOn(lines: LineReader): UndoableEntry {
  const entry = lines.line.entry;
  refuseNewerPart(entry);
  lines.refuse((typeof entry !== 'object' || entry === null) && 'An entry is malformed.');
  return entry as UndoableEntry;
}

/** The state, the journal and the last entries, as they were stored. Nothing is replayed. */
export async function* storedBody(lines: LineReader, head: number, format: number): Body {
  const old = blankCampaign();
  for (; 'piece' in lines.line; await lines.next()) {
    const piece = Object(lines.line.piece) as Change;
    const founding = upgradeEntry({ n: 1, parent: 0, format, label: '', facts: [piece] });
    lines.refuse(faultInEntry(founding) ?? (!['set', 'put', 'mark'].includes(piece.type) && 'A piece is malformed.'));
    Object.assign(old, applyChange(old, piece));
  }
  const campaign = upgradeState(old, format);
  lines.refuse(faultInState(campaign));

  for (let last = 0; 'journal' in lines.line; await lines.next()) {
    if (format < FORMAT) lines.parse(DayShape, lines.line.journal);
    const stored = Object(lines.line.journal) as JournalDay;
    const day = { day: stored.day, lines: upgradeDay(stored.lines, format) };
    lines.refuse(faultInDay(day) ?? (day.day <= last && 'The days are out of order.'));
    last = day.day;
    yield { is: 'day', day };
  }

  let [n, reachesHead]: [number | null, boolean] = [null, false];
  for (; 'entry' in lines.line; await lines.next()) {
    const { n: own, parent, format: written, label, facts, undo } = entryOn(lines);
    const entry = { n: own, parent, format: written, label, facts, undo };
    lines.refuse(
      faultInUndoable(upgradeEntry(entry)) ?? ((parent !== (n ?? parent) || own <= parent || !parent) && GAP),
    );
    n = own;
    reachesHead ||= own === head || parent === head;
    yield { is: 'entry', entry };
  }
  lines.refuse(n !== null && !reachesHead && NO_HEAD);
  return campaign;
}

/** Format 1 has only the log. It is replayed as it was written, and what comes of it is upgraded. */
export async function* replayedBody(lines: LineReader, head: number): Body {
  let [state, n] = [blankCampaign(), 0];
  let atHead: Campaign | undefined;
  const days = new Map<number, JournalLine[]>();
  const undone: Entry[] = [];
  const addLine = (line: JournalLine): unknown => days.get(line.day)?.push(line) ?? days.set(line.day, [line]);
  for (; 'entry' in lines.line; await lines.next()) {
    const { n: own, parent, format, label, facts, final } = entryOn(lines);
    const entry = { n: own, parent, format, label, facts, ...(final && { final: true }) };
    lines.refuse(faultInEntry(upgradeEntry(entry)) ?? ((parent !== n || own <= n) && GAP));
    // The upgrade takes notes out of an entry, so they are checked here.
    lines.refuse(faultInFacts(facts.filter((fact) => fact.type === 'line' && isOwnNote(fact.line))));
    const { after, undo } = applyUndoably(state, facts);
    if (n === 0 || !partyOf(after)) lines.refuse(faultInState(upgradeState(after, 1)));
    [state, n] = [after, own];
    if (own === head) atHead = after;
    if (own > head) undone.push(entry);
    else for (const line of linesOf(facts)) addLine({ ...line, n: own });
    yield { is: 'entry', entry: { ...entry, undo: parent === 0 ? [] : undo } };
  }
  if (!atHead) throw lines.damage(NO_HEAD);
  for (const [day, written] of days) days.set(day, upgradeDay(written, 1));
  undoneNotes(undone).forEach(addLine);
  for (const [day, written] of [...days].sort(([a], [b]) => a - b)) yield { is: 'day', day: { day, lines: written } };
  return upgradeState(atHead, 1);
}
