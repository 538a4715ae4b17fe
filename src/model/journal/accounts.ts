import type { Id } from '../values';
import { sum } from '../values';
import type { Line } from './line';
import { currentLines, inChapter } from './reading';

/** One change to a purse. */
export interface Entry {
  day: number;
  amount: number;
  reason: string;
  secret: boolean;
  /** What the purse held afterwards. */
  left: number;
}

export interface Accounts {
  /** The latest first. */
  entries: Entry[];
  /** What no entry here explains: money from before entries were kept, or what a player's phone was never told. */
  unlisted: number;
  received: number;
  spent: number;
  /** What was spent, by its reason, the most first. */
  spentOn: [reason: string, amount: number][];
}

export function isEntryOf({ meaning }: Line, owner: Id): boolean {
  return meaning?.kind === 'payment' && meaning.owner === owner && meaning.amount !== 0;
}

/** Where a purse's money came from and went, ending at what it `holds`. */
export function accountsOf(
  days: readonly { day: number; lines: readonly Line[] }[],
  owner: Id,
  holds: number,
  chapter = 0,
): Accounts {
  const lines = [...days].sort((a, b) => a.day - b.day).flatMap((day) => currentLines(inChapter(day.lines, chapter)));
  let left = holds;
  const entries = lines.reverse().flatMap((line): Entry[] => {
    const { day, meaning, knownTo } = line;
    if (meaning?.kind !== 'payment' || !isEntryOf(line, owner)) return [];
    const reason = line.corrects?.reworded ? line.text : meaning.reason;
    const entry = { day, amount: meaning.amount, reason, secret: knownTo === 'gm', left };
    left -= meaning.amount;
    return [entry];
  });
  const spentOn = new Map<string, number>();
  for (const { amount, reason } of entries)
    if (amount < 0) spentOn.set(reason.toLowerCase(), (spentOn.get(reason.toLowerCase()) ?? 0) - amount);
  return {
    entries,
    unlisted: left,
    received: sum(entries.map(({ amount }) => Math.max(0, amount))),
    spent: sum([...spentOn.values()]),
    spentOn: [...spentOn].sort((a, b) => b[1] - a[1]),
  };
}
