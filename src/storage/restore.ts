import type { Campaign } from '../model/campaign';
import type { Link } from '../model/exchange';
import { type Change, type Entry, FORMAT } from '../model/facts';
import type { PictureFile } from '../model/pictureFile';
import { addLines, ENTRIES_AT_ONCE } from './chain';
import { CACHE_VERSION, type CampaignRow, db, type EntryRow } from './database';
import { eraseCampaign } from './erase';
import { summary } from './log';
import { allPieces } from './state';
import { write } from './transaction';

const INTERRUPTED = 'The restore was interrupted for too long. Start it again.';

/** A campaign being restored. It is written in many transactions, and stays hidden until `publish`. */
export class Restore {
  private waiting: EntryRow[] = [];
  private writing: Promise<unknown> = Promise.resolve();
  private readonly undone: number[] = [];
  private begun = false;

  constructor(
    readonly key: string,
    private readonly head: number,
  ) {}

  /** One write runs while the next batch is read. Its failure is met at the next step. */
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
    const entries = this.waiting;
    const live = entries.filter(({ n }) => n <= this.head);
    this.waiting = [];
    return this.step(() => Promise.all([db.entries.bulkPut(entries), addLines(this.key, live)]));
  }

  async addEntry(entry: Entry, undo: Change[]): Promise<void> {
    if (entry.n > this.head) this.undone.push(entry.n);
    if (this.waiting.push({ ...entry, campaign: this.key, undo }) >= ENTRIES_AT_ONCE) await this.flush();
  }

  addPicture(picture: PictureFile): Promise<void> {
    return this.step(() => db.pictures.put({ ...picture, campaign: this.key }));
  }

  async finish(campaign: Campaign, playedAt: number, link: Link | null): Promise<void> {
    const { key, head, undone } = this;
    const log = { head, last: undone.at(-1) ?? head, redo: [...undone].reverse(), format: FORMAT };
    await this.flush();
    await this.step(() =>
      Promise.all([
        db.pieces.bulkPut(allPieces(key, campaign)),
        link && db.links.put({ campaign: key, link }),
        db.campaigns.put({ key, ...summary(campaign), ...log, playedAt, cache: CACHE_VERSION, stagedAt: Date.now() }),
      ]),
    );
    await this.writing;
  }

  async discard(): Promise<void> {
    await this.writing.catch(() => undefined);
    await eraseCampaign(this.key, ({ stagedAt }) => stagedAt !== undefined);
  }
}

/** Shows every campaign of a restore at once. */
export function publish(keys: readonly string[], backedUpAt: number): Promise<void> {
  return write(async () => {
    for (const row of await db.campaigns.bulkGet([...keys])) {
      if (!row) throw new Error(INTERRUPTED);
      await db.campaigns.put({ ...row, stagedAt: undefined, restoredAt: Date.now(), backedUpAt });
    }
  });
}
