import type { Campaign } from '../../model/campaign';
import { faultInDay, type JournalLine } from '../../model/journal/line';
import { faultInWrite, firstFault } from '../../model/log/entrySchema';
import { type Entry, linesOf } from '../../model/log/facts';
import { faultInState, piecesOf } from '../../model/log/soundness';
import { undoneNotes, upgradeDay } from '../../model/upgrades';
import { campaignToFormat3 } from '../../model/upgrades/format3';
import type { OldCampaign } from '../../model/upgrades/old';
import { blankOldCampaign, crossOldEntry, patched, type StoredEntry } from '../../model/upgrades/oldEntries';
import { type Body, entryLines, entryOn, GAP, journalLines, NO_HEAD, pieceOn } from './campaignLines';
import type { LineReader } from './lineReader';

// The body of one campaign in a backup of an earlier format.

function upgraded(lines: LineReader, old: OldCampaign): Campaign {
  const campaign = lines.upgrading(() => campaignToFormat3(old));
  lines.refuse(faultInState(campaign) ?? firstFault(piecesOf(campaign), faultInWrite));
  return campaign;
}

/** Its entries are upgraded outwards from the head, which is where its state stands. */
export async function* format2Body(lines: LineReader, head: number): Body {
  let atHead = blankOldCampaign();
  for (; 'piece' in lines.line; await lines.next()) {
    const piece = pieceOn(lines);
    atHead = lines.upgrading(() => patched(atHead, [piece]));
  }
  const campaign = upgraded(lines, atHead);
  yield* journalLines(lines, 2);

  const stored: { entry: StoredEntry; at: number }[] = [];
  for await (const entry of entryLines(lines, head)) stored.push({ entry, at: lines.number });
  const cross = (run: typeof stored, way: 'back' | 'forward'): Entry[] => {
    let old = atHead;
    return run.map(({ entry, at }) => {
      const crossed = lines.upgrading(() => crossOldEntry(old, entry, way), at);
      old = crossed.old;
      return crossed.entry;
    });
  };
  const [done, undone] = [stored.filter(({ entry }) => entry.n <= head), stored.filter(({ entry }) => entry.n > head)];
  for (const entry of [...cross(done.reverse(), 'back').reverse(), ...cross(undone, 'forward')])
    yield { is: 'entry', entry };
  return campaign;
}

/** Format 1 has only the log, so it is replayed. */
export async function* format1Body(lines: LineReader, head: number): Body {
  let [old, n] = [blankOldCampaign(), 0];
  let atHead: OldCampaign | undefined;
  const days = new Map<number, JournalLine[]>();
  const undone: Entry[] = [];
  const addLine = (line: JournalLine): unknown => days.get(line.day)?.push(line) ?? days.set(line.day, [line]);
  for (; 'entry' in lines.line; await lines.next()) {
    const stored = entryOn(lines);
    const crossed = lines.upgrading(() => crossOldEntry(old, stored, 'forward'));
    lines.refuse((stored.parent !== n || stored.n <= n) && GAP);
    old = crossed.old;
    if (n === 0) upgraded(lines, old);
    n = stored.n;
    if (n === head) atHead = old;
    if (n > head) undone.push(stored);
    else for (const line of linesOf(stored.facts)) addLine({ ...line, n });
    yield { is: 'entry', entry: crossed.entry };
  }
  if (!atHead) throw lines.damage(NO_HEAD);
  lines.upgrading(() => {
    for (const [day, written] of days) days.set(day, upgradeDay(written, 1));
    undoneNotes(undone).forEach(addLine);
  });
  for (const [day, written] of [...days].sort(([a], [b]) => a - b)) {
    // Notes are no part of an upgraded entry, so they have not been checked yet.
    lines.refuse(faultInDay({ day, lines: written }));
    yield { is: 'day', day: { day, lines: written } };
  }
  return upgraded(lines, atHead);
}
