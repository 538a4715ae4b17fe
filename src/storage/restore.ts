import type { Campaign } from '../model/campaign';
import type { Link } from '../model/exchange/codes';
import { revisionOf } from '../model/journal/corrections';
import type { JournalDay } from '../model/journal/line';
import { type Entry, FORMAT } from '../model/log/facts';
import type { PictureFile } from '../model/map/pictureFile';
import { writeCheckpoint } from './checkpoint';
import { db, queue } from './database';
import { readLabels } from './entries';
import { eraseCampaign } from './erase';
import { writeDays } from './journal';
import type { CampaignRow, EntryRow } from './rows';
import { writeState } from './state';
import { summary, withCorrected } from './summary';
import { write } from './transaction';

/** Entries and days. */
const ROWS_AT_ONCE = 250;
const INTERRUPTED = 'The restore was interrupted for too long. Start it again.';

/** A campaign being restored. It is written in many transactions, and stays hidden until `finishRestore`. */
export class Restore {
  private readonly entries: EntryRow[] = [];
  private readonly days: JournalDay[] = [];
  private floor: number | undefined;
  private writing: Promise<unknown> = Promise.resolve();
  private readonly undone: number[] = [];
  private corrected: number[] = [];
  private begun = false;

  constructor(
    readonly key: string,
    private readonly head: number,
  ) {}

  /** One write runs while the next batch is read. If it fails, the next step throws. */
  private async step(work: () => Promise<unknown>): Promise<void> {
    await this.writing;
    const { key, begun } = this;
    this.begun = true;
    this.writing = write(async () => {
      const row = await db.campaigns.get(key);
      if (begun && !row) throw new Error(INTERRUPTED);
      await Promise.all([db.campaigns.put({ ...row, key, stagedAt: Date.now() } as CampaignRow), work()]);
    });
    this.writing.catch(() => undefined);
  }

  private flush(): Promise<void> {
    const [entries, days] = [this.entries.splice(0), this.days.splice(0)];
    return this.step(async () => {
      queue(db.entries, entries);
      writeDays(this.key, days);
    });
  }

  async addEntry(entry: Entry): Promise<void> {
    this.floor ??= entry.parent;
    if (entry.n > this.head) this.undone.push(entry.n);
    if (this.entries.push({ ...entry, campaign: this.key }) >= ROWS_AT_ONCE) await this.flush();
  }

  async addDay(day: JournalDay): Promise<void> {
    if (revisionOf(day.lines) > 0) this.corrected = withCorrected(this.corrected, day.day);
    if (this.days.push(day) >= ROWS_AT_ONCE) await this.flush();
  }

  addPicture(picture: PictureFile): Promise<void> {
    return this.step(() => db.pictures.put({ ...picture, campaign: this.key }));
  }

  async finish(campaign: Campaign, playedAt: number, link: Link | null): Promise<void> {
    const { key, head, undone, floor = head } = this;
    const log = { head, floor, last: undone.at(-1) ?? head, redo: [...undone].reverse(), format: FORMAT };
    await this.flush();
    await this.step(async () => {
      const [checkpoint] = await Promise.all([
        writeCheckpoint(key, campaign, head),
        writeState(key, campaign),
        link && db.links.put({ campaign: key, link }),
      ]);
      const row = {
        key,
        ...summary(campaign),
        ...log,
        checkpoint,
        corrected: this.corrected,
        playedAt,
        stagedAt: Date.now(),
      };
      await db.campaigns.put({ ...row, labels: await readLabels(row) });
    });
    await this.writing;
  }

  async discard(): Promise<void> {
    await this.writing.catch(() => undefined);
    await eraseCampaign(this.key, ({ stagedAt }) => stagedAt !== undefined);
  }
}

/** Shows every campaign of a restore at once. */
export function finishRestore(keys: readonly string[], backedUpAt: number): Promise<void> {
  return write(async () => {
    for (const row of await db.campaigns.bulkGet([...keys])) {
      if (!row) throw new Error(INTERRUPTED);
      await db.campaigns.put({ ...row, stagedAt: undefined, restoredAt: Date.now(), backedUpAt });
    }
  });
}
