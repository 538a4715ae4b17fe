import { groupInView, placeTag, sceneInView } from '../model/campaign';
import { isOwnNote, type JournalLine, NO_ENTRY } from '../model/journal/line';
import { clock } from '../model/party/party';
import type { Id } from '../model/values';
import { db } from './database';
import { StaleError } from './failures';
import { changeDays, readDay } from './journal';
import type { Opened } from './log';
import { playedNow, withCorrected } from './summary';
import { write } from './transaction';
import { upgradeStored } from './upgrade';

/** What a person wrote. It is no step of play: Undo neither takes it away nor brings it back. */
export interface Note {
  id: Id;
  day: number;
  text: string;
  /** The text that the writer saw, if this one replaces it. */
  was?: string;
  secret: boolean;
  open?: boolean;
  starred?: boolean;
  /** The hex that it is pinned on, as `placeTag` writes it. */
  pin?: Id;
  /** A deleted note stays stored, to be restored. */
  deleted?: boolean;
}

function unusedKey(lines: readonly JournalLine[], id: Id): Id {
  let copy = 2;
  while (lines.some(({ key }) => key === `${id}.${copy}`)) copy++;
  return `${id}.${copy}`;
}

/**
 * Adds a note to its day, or rewrites it in its place. Text that the writer has not seen, from another tab, is never
 * written over: it stays beside it as a note of its own.
 */
export function writeNote(
  opened: Opened,
  { id, day, text, was, secret, open, starred, pin, deleted }: Note,
): Promise<Opened> {
  const { key, campaign } = opened;
  const group = groupInView(campaign);
  return write(async () => {
    const stored = await db.campaigns.get(key);
    if (!stored || stored.deletedAt) throw new StaleError();
    const row = await upgradeStored(stored);
    let isHeard = !secret;
    await changeDays(key, [{ day }], (lines) => {
      const old = lines.find((line) => isOwnNote(line) && line.key === id);
      if (old && old.knownTo !== 'gm') isHeard = true;
      const time = old?.time ?? (day === group.day ? clock(group) : Math.max(0, ...lines.map((line) => line.time)));
      const chapter = old ? old.chapter : campaign.player.chapter;
      const note: JournalLine = {
        day,
        time,
        topic: 'note',
        key: id,
        text,
        n: NO_ENTRY,
        after: old ? (old.after ?? 0) : row.head,
        ...(secret && { knownTo: 'gm' }),
        ...(open && { open }),
        ...(starred && { starred }),
        ...(deleted && { deleted }),
        ...(old ? old.at && { at: old.at } : day === group.day && placeTag(sceneInView(campaign))),
        ...(pin && { at: pin, pinned: true }),
        ...(chapter && { chapter }),
      };
      if (!old) return [...lines, note];
      const unseen = old.text === was || old.text === text ? [] : [{ ...old, key: unusedKey(lines, id) }];
      return lines.flatMap((line) => (line === old ? [...unseen, note] : line));
    });
    const corrected = isHeard && day < group.day && { corrected: withCorrected(row.corrected, day) };
    await db.campaigns.put({ ...row, ...playedNow(row), ...corrected, stamp: Math.random() });
    return { ...opened, today: await readDay(key, group.day) };
  });
}
