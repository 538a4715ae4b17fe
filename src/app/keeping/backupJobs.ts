// The long parts of backing up and restoring. They touch no screen, so they run in a page or in a worker.
import { newId } from '../../device/ids';
import type { Progress } from '../../formats/backup/gzipLines';
import { type Contents, inspectBackup, readBackup } from '../../formats/backup/read';
import { type BackedUp, writeBackup } from '../../formats/backup/write';
import { ReadError } from '../../formats/reading';
import { groupInView } from '../../model/campaign';
import { faultInDay, type JournalDay } from '../../model/journal/line';
import { loadEveryRuleset } from '../../rules/play/rulesets';
import { listCampaigns } from '../../storage/campaigns';
import { daysOf, historyOf, picturesOf, storedEntries } from '../../storage/export';
import { readLink } from '../../storage/links';
import { soundState } from '../../storage/repair';
import { finishRestore, Restore } from '../../storage/restore';
import type { CampaignRow } from '../../storage/rows';
import { read } from '../../storage/transaction';
import { refuseNewer } from '../../storage/upgrade';

export interface Backup {
  file: Blob;
  madeAt: number;
  names: string[];
  /** The campaigns that are in it in full. */
  keys: string[];
  /** What it lacks, in words for the user. */
  gaps: string[];
}

/** Thrown by a progress callback to call the work off. */
export class Cancelled extends Error {}

class UnreadableError extends ReadError {}

const UNDO_STEPS = 1000;
/** The share of the work that is writing. The rest is reading back. */
const WRITING = 0.6;

/** With `careful`, each line of the journal is checked on its way out, and no entries go with the campaign. */
async function fromStorage(row: CampaignRow, careful: boolean, gaps: string[], reached: Progress): Promise<BackedUp> {
  refuseNewer(row);
  const { key, name, day, playedAt } = row;
  const sound = await read(() => soundState(row));
  const head = sound?.n ?? 0;
  const history = sound && !careful ? await historyOf(row, sound, UNDO_STEPS) : { entries: [], cut: true };
  const damagedLines: unknown[] = [];
  async function* days(): AsyncGenerator<JournalDay> {
    for await (const stored of daysOf(key)) {
      reached(Math.min(1, stored.day / day));
      const lines = stored.lines.filter((line) => {
        const kept = !sound || ((!careful || !faultInDay({ day: stored.day, lines: [line] })) && line.n <= head);
        if (!kept) damagedLines.push(line);
        return kept;
      });
      yield { day: stored.day, lines };
    }
  }
  async function* aside(): AsyncGenerator<unknown> {
    yield* damagedLines;
    yield* storedEntries(key, head < row.head ? [...(row.aside ?? []), [head + 1, row.last]] : (row.aside ?? []));
  }
  if (!sound)
    gaps.push(`${name} is too damaged to restore. What is left of it is in the file, to be repaired by hand.`);
  else if (head < row.head)
    gaps.push(`${name} is damaged, and is saved as it stood on day ${groupInView(sound.campaign).day}.`);
  else if (history.cut) gaps.push(`${name} is saved as it stands, but damage has cut its Undo short.`);
  return {
    name,
    day,
    campaign: sound?.campaign ?? null,
    head,
    playedAt,
    link: await read(() => readLink(key)),
    days: days(),
    entries: history.entries,
    aside: aside(),
    pictures: picturesOf(key),
  };
}

/** A file counts as a backup only once it has been read as a restore would read it. */
export async function writeAndReadBack(
  campaigns: BackedUp[],
  gaps: string[],
  progress?: Progress,
): Promise<Omit<Backup, 'keys'>> {
  const madeAt = Date.now();
  const file = await writeBackup(campaigns, madeAt);
  await inspectBackup(file, (share) => progress?.(WRITING + (1 - WRITING) * share)).catch((error) => {
    throw error instanceof ReadError
      ? new UnreadableError(`The backup could not be read back. ${error.message}`)
      : error;
  });
  return { file, madeAt, names: campaigns.map(({ name }) => name), gaps };
}

async function backUpRows(rows: CampaignRow[], careful: boolean, progress?: Progress): Promise<Backup> {
  const [campaigns, gaps]: [BackedUp[], string[]] = [[], []];
  for (const [index, row] of rows.entries())
    campaigns.push(
      await fromStorage(row, careful, gaps, (share) => progress?.((WRITING * (index + share)) / rows.length)),
    );
  const made = await writeAndReadBack(campaigns, gaps, progress);
  // The parts were read in many transactions, and belong together only if no step came between.
  const now = await listCampaigns();
  if (rows.some(({ key, stamp }) => now.find((row) => row.key === key)?.stamp !== stamp))
    throw new ReadError('The campaign changed in another tab meanwhile. Try again.');
  return { ...made, keys: rows.filter((_, index) => campaigns[index]?.campaign).map(({ key }) => key) };
}

/** If the file cannot be read back, it is made again without whatever is damaged. */
async function backUp(rows: CampaignRow[], progress?: Progress): Promise<Backup> {
  await loadEveryRuleset();
  return backUpRows(rows, false, progress).catch((error) => {
    if (error instanceof UnreadableError) return backUpRows(rows, true, progress);
    throw error;
  });
}

/**
 * Adds a backup's campaigns, or those at the chosen places in it, beside any that are here. All of them appear at once
 * or none does. Returns their keys.
 */
async function restoreFile(
  { file, chosen }: { file: Blob; chosen?: readonly number[] },
  progress?: Progress,
): Promise<string[]> {
  await loadEveryRuleset();
  const staged: Restore[] = [];
  let restore: Restore | null = null;
  let place = 0;
  try {
    for await (const part of readBackup(file, progress)) {
      if (part.is === 'start') {
        restore = !chosen || chosen.includes(place) ? new Restore(newId(6), part.head) : null;
        if (restore) staged.push(restore);
        place++;
      } else if (part.is === 'entry') await restore?.addEntry(part.entry);
      else if (part.is === 'day') await restore?.addDay(part.day);
      else if (part.is === 'picture') await restore?.addPicture(part.picture);
      // The phone that made the backup may have numbered more codes since, so this copy must not speak as it.
      else if (part.is === 'finish')
        await restore?.finish(part.campaign, part.playedAt, part.link && { ...part.link, device: newId() });
      else
        await finishRestore(
          staged.map(({ key }) => key),
          part.madeAt,
        );
    }
  } catch (error) {
    // Whatever cannot be discarded now is erased at a later start.
    await Promise.allSettled(staged.map((each) => each.discard()));
    throw error;
  }
  return staged.map(({ key }) => key);
}

async function inspect(file: Blob, progress?: Progress): Promise<Contents> {
  await loadEveryRuleset();
  return inspectBackup(file, progress);
}

export const JOBS = { backUp, inspect, restore: restoreFile };
export type Job = keyof typeof JOBS;

/** What the worker reports. An error loses its class on the way, so `worded` says that it was a ReadError. */
export type News = { share: number } | { result: unknown } | { fault: string; worded: boolean };
