import { groupInView } from '../model/campaign';
import { correctionOf, firstWording, isCorrection } from '../model/journal/corrections';
import { type JournalLine, type Line, NO_ENTRY } from '../model/journal/line';
import { currentLines } from '../model/journal/reading';
import { db } from './database';
import { StaleError } from './failures';
import { readDay, writeDays } from './journal';
import type { Opened } from './log';
import { playedNow, withCorrected } from './summary';
import { write } from './transaction';
import { upgradeStored } from './upgrade';

/** What the GM changes about a line. Whatever is left out stays as it is. */
export interface Correction {
  /** Null brings back the first wording. */
  words?: string | null;
  secret?: boolean;
  starred?: boolean;
}

/** The line as it stands now, if it is not as `seen`. Null if it is gone. */
export type Overtaken = { now: Line | null };

/** Corrects a line as the GM has `seen` it. Words that they have not seen are neither written over nor told. */
export function writeCorrection(opened: Opened, seen: Line, change: Correction): Promise<Opened | Overtaken> {
  const [{ key }, { day, time }, first] = [opened, seen, firstWording(seen)];
  const find = (lines: readonly Line[]): Line | undefined =>
    currentLines(lines).find((one) => one.knownTo !== 'players' && one.time === time && firstWording(one) === first);
  return write(async () => {
    const stored = await db.campaigns.get(key);
    if (!stored || stored.deletedAt) throw new StaleError();
    const row = await upgradeStored(stored);
    const lines = await readDay(key, day);
    const [now, written] = [find(lines), find(lines.filter((line) => !isCorrection(line)))];
    if (!now || !written) return { now: null };
    if (now.text !== seen.text && now.text !== change.words) return { now };
    const old = correctionOf(lines, written);
    const { words = old?.shown, secret = now.knownTo === 'gm', starred = old?.starred } = change;
    const isHeard = !secret || now.knownTo !== 'gm';
    const correction: JournalLine = {
      day,
      time,
      topic: 'override',
      text: '',
      first,
      corrects: { times: (old?.corrects?.times ?? 0) + Number(isHeard) },
      n: NO_ENTRY,
      ...(words && words !== (written.shown ?? first) && { shown: words }),
      ...(secret !== (written.knownTo === 'gm') && { knownTo: secret ? 'gm' : 'all' }),
      ...(starred && { starred }),
    };
    writeDays(key, [{ day, lines: [...lines.filter((line) => line !== old), correction] }]);
    const corrected = isHeard && { corrected: withCorrected(row.corrected, day) };
    await db.campaigns.put({ ...row, ...playedNow(row), ...corrected, stamp: Math.random() });
    return { ...opened, today: await readDay(key, groupInView(opened.campaign).day) };
  });
}

/** The days that every table code carries, however old they are. */
export async function correctedDays(key: string): Promise<number[]> {
  return (await db.campaigns.get(key))?.corrected ?? [];
}
