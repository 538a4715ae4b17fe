import type { Link } from '../model/exchange';
import { type Entry, FORMAT } from '../model/facts';
import type { PictureFile } from '../model/pictureFile';
import { bareEntry } from '../model/replay';
import { MOST_LINE_LENGTH, packLines } from './backupLines';
import { toBase64 } from './reading';

const PICTURE_PART = 192 * 1024;

type Many<T> = Iterable<T> | AsyncIterable<T>;

export interface BackedUp {
  name: string;
  day: number;
  /** The live entry. Those after it are undone. Zero when nothing sound is left. */
  head: number;
  playedAt: number;
  link?: Link | null;
  /** One chain, from the entry that starts the campaign. */
  entries: Many<Entry>;
  pictures?: Many<PictureFile>;
  /** What damage took out of the chain, kept for someone to repair by hand. */
  aside?: Many<unknown>;
}

/** One entry is longer than a line may be. A snapshot of the same campaign is in smaller pieces. */
export class LongEntryError extends Error {}

/** As a string, so that nothing in a damaged entry can stop the rest from being read. */
function asideLine(entry: unknown): string {
  try {
    return JSON.stringify({ aside: JSON.stringify(entry).slice(0, MOST_LINE_LENGTH / 4) });
  } catch {
    return JSON.stringify({ aside: '' });
  }
}

async function* lines(campaigns: readonly BackedUp[], madeAt: number): AsyncGenerator<string> {
  const summaries = campaigns.map(({ name, day }) => ({ name, day }));
  yield JSON.stringify({ wayworn: 'backup', format: FORMAT, madeAt, campaigns: summaries });
  for (const { head, playedAt, link = null, entries, pictures = [], aside = [] } of campaigns) {
    yield JSON.stringify({ campaign: { head, playedAt, link } });
    for await (const entry of entries) {
      const line = JSON.stringify({ entry: bareEntry(entry) });
      if (line.length > MOST_LINE_LENGTH) throw new LongEntryError();
      yield line;
    }
    for await (const entry of aside) yield asideLine(entry);
    for await (const { id, type, bytes } of pictures) {
      yield JSON.stringify({ picture: { id, type, size: bytes.byteLength } });
      for (let at = 0; at < bytes.byteLength; at += PICTURE_PART)
        yield JSON.stringify({ bytes: toBase64(new Uint8Array(bytes).subarray(at, at + PICTURE_PART)) });
    }
  }
  yield JSON.stringify({ end: true });
}

/** Needs no DOM, and so also runs in Node. */
export function writeBackup(campaigns: readonly BackedUp[], madeAt: number): Promise<Blob> {
  return packLines(lines(campaigns, madeAt));
}
