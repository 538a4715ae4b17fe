import { newId } from '../device/ids';
import { readBackup } from '../formats/backup';
import type { Progress } from '../formats/backupLines';
import { type BackedUp, LongEntryError, writeBackup } from '../formats/backupWriter';
import { ReadError } from '../formats/reading';
import { partyOf } from '../model/campaign';
import type { Entry } from '../model/facts';
import { snapshot } from '../model/snapshot';
import { sum } from '../model/values';
import { listCampaigns, mark } from '../storage/campaigns';
import { snapshotOfCache, wholeJournal } from '../storage/chain';
import type { CampaignRow } from '../storage/database';
import { chainOf, picturesOf, setAsideOf } from '../storage/export';
import { readLink } from '../storage/links';
import { DamageError, type Opened, refuseNewer, StaleError } from '../storage/log';
import { repair } from '../storage/repair';
import { publish, Restore } from '../storage/restore';
import { causeOf, read } from '../storage/transaction';
import { refreshCampaigns } from './campaigns';
import { opened, reopen } from './session';

export { type Contents, inspectBackup } from '../formats/backup';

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

/** Each time that a log proves damaged the backup starts again, treating that campaign in the next of these ways. */
type Way = 'log' | 'repaired' | 'snapshot';

async function fromStorage(rows: CampaignRow[], ways: Map<string, Way>, progress?: Progress): Promise<Backup | string> {
  const madeAt = Date.now();
  const total = sum(rows.map(({ last }) => last));
  const [campaigns, keys, gaps]: [BackedUp[], string[], string[]] = [[], [], []];
  let reading = '';
  for (const [index, row] of rows.entries()) {
    refuseNewer(row);
    const { key, name, day, head, playedAt } = row;
    const before = sum(rows.slice(0, index).map(({ last }) => last));
    const common = { name, day, playedAt, link: await read(() => readLink(key)), pictures: picturesOf(key) };
    async function* entries(): AsyncGenerator<Entry> {
      reading = key;
      yield* chainOf(row, (n) => progress?.((before + n) / total));
    }
    if (ways.get(key) !== 'snapshot') {
      campaigns.push({ ...common, head, entries: entries(), aside: setAsideOf(row) });
      keys.push(key);
      continue;
    }
    const fresh = (await read(() => snapshotOfCache(row))) ?? [];
    const aside = setAsideOf({ ...row, aside: [[1, row.last]] });
    campaigns.push({ ...common, head: fresh.at(-1)?.n ?? 0, entries: fresh, aside });
    if (fresh.length > 0) keys.push(key);
    gaps.push(
      fresh.length > 0
        ? `${name} is saved as it stands, with its journal but nothing to undo.`
        : `${name} is too damaged to restore. What is left of it is in the file, to be repaired by hand.`,
    );
  }
  try {
    return { file: await writeBackup(campaigns, madeAt), madeAt, names: rows.map(({ name }) => name), keys, gaps };
  } catch (error) {
    if (error instanceof DamageError || error instanceof LongEntryError) return reading;
    throw error;
  }
}

/** The open campaign as the screen shows it, with as much of its journal as can still be read. */
async function fromMemory({ key, campaign, today }: Opened): Promise<Backup> {
  const madeAt = Date.now();
  const { name } = campaign.about;
  const journal = await read(() => wholeJournal(key)).catch(() => []);
  const entries = snapshot(campaign, journal.length > 0 ? journal : today);
  const saved = { name, day: partyOf(campaign).day, head: entries.length, playedAt: madeAt, entries };
  const lacking = journal.length > 0 ? 'anything to undo' : 'the journal before today';
  const gaps = [`Storage cannot be read, so this holds only ${name} as it stands, without pictures or ${lacking}.`];
  return { file: await writeBackup([saved], madeAt), madeAt, names: [name], keys: [], gaps };
}

/** Backs up one campaign, or with null all that are not deleted. Its errors are worded for the user. */
export async function makeBackup(key: string | null, progress?: Progress): Promise<Backup> {
  const ways = new Map<string, Way>();
  try {
    for (;;) {
      const rows = (await listCampaigns()).filter((row) => (key ? row.key === key : !row.deletedAt));
      if (rows.length === 0) throw new Error('There is no campaign to back up.');
      const made = await fromStorage(rows, ways, progress);
      if (typeof made !== 'string') return made;
      const repaired =
        !ways.has(made) &&
        (await repair(made).then(
          () => true,
          () => false,
        ));
      ways.set(made, repaired ? 'repaired' : 'snapshot');
      if (repaired) await reopen(made);
    }
  } catch (error) {
    if (error instanceof Cancelled || error instanceof ReadError) throw error;
    if (error instanceof StaleError) throw new Error('The campaign changed in another tab meanwhile. Try again.');
    if (key && opened.value?.key === key) return fromMemory(opened.value);
    throw new Error(causeOf(error), { cause: error });
  }
}

/** Call it once the file has left the app. A full disk loses only the date. */
export async function noteBackup({ keys, madeAt }: Backup): Promise<void> {
  try {
    for (const key of keys) {
      await mark(key, { backedUpAt: madeAt });
      await reopen(key);
    }
    await refreshCampaigns();
  } catch {}
}

/**
 * Adds a backup's campaigns, or those at the chosen places in it, beside any that are here. All of them appear at once
 * or none does. Returns their keys.
 */
export async function restoreBackup(file: Blob, progress?: Progress, chosen?: readonly number[]): Promise<string[]> {
  const staged: Restore[] = [];
  let staging: Restore | null = null;
  let place = 0;
  try {
    for await (const part of readBackup(file, progress)) {
      if (part.is === 'start') {
        staging = !chosen || chosen.includes(place) ? new Restore(newId(6), part.head) : null;
        if (staging) staged.push(staging);
        place++;
      } else if (part.is === 'entry') await staging?.addEntry(part.entry, part.undo);
      else if (part.is === 'picture') await staging?.addPicture(part.picture);
      // The phone that made the backup may have numbered more codes since, so this copy must not speak as it.
      else if (part.is === 'finish')
        await staging?.finish(part.campaign, part.playedAt, part.link && { ...part.link, device: newId() });
      else
        await publish(
          staged.map(({ key }) => key),
          part.madeAt,
        );
    }
  } catch (error) {
    // Whatever cannot be discarded now is swept later.
    await Promise.allSettled(staged.map((each) => each.discard()));
    throw error instanceof Cancelled || error instanceof ReadError
      ? error
      : new Error(causeOf(error), { cause: error });
  }
  await refreshCampaigns();
  return staged.map(({ key }) => key);
}
