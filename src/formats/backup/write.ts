import type { Campaign } from '../../model/campaign';
import type { Link } from '../../model/exchange/codes';
import type { JournalDay } from '../../model/journal/line';
import { type Entry, FORMAT } from '../../model/log/facts';
import { piecesOf } from '../../model/log/soundness';
import type { PictureFile } from '../../model/map/pictureFile';
import { toBase64 } from '../reading';
import { MOST_LINE_LENGTH, packLines } from './gzipLines';

const PICTURE_PART = 192 * 1024;

type Many<T> = Iterable<T> | AsyncIterable<T>;

export interface BackedUp {
  name: string;
  day: number;
  /** Null when nothing sound is left. */
  campaign: Campaign | null;
  /** The number of the entry that the state stands at. */
  head: number;
  playedAt: number;
  link?: Link | null;
  days: Many<JournalDay>;
  /** One unbroken run of entries, for Undo and Redo. Those after the head are undone. */
  entries?: readonly Entry[];
  pictures?: Many<PictureFile>;
  /** What damage took out of the campaign, kept for someone to repair by hand. */
  aside?: Many<unknown>;
}

/** As a string, so that nothing in damaged data can stop the rest from being read. */
function asideLine(damaged: unknown): string {
  try {
    return JSON.stringify({ aside: JSON.stringify(damaged).slice(0, MOST_LINE_LENGTH / 4) });
  } catch {
    return JSON.stringify({ aside: '' });
  }
}

async function* lines(campaigns: readonly BackedUp[], madeAt: number): AsyncGenerator<string> {
  const summaries = campaigns.map(({ name, day }) => ({ name, day }));
  yield JSON.stringify({ wayworn: 'backup', format: FORMAT, madeAt, campaigns: summaries });
  for (const { campaign, head, playedAt, link = null, days, entries = [], pictures = [], aside = [] } of campaigns) {
    yield JSON.stringify({ campaign: { head: campaign ? head : 0, playedAt, link } });
    for (const piece of campaign ? piecesOf(campaign) : []) yield JSON.stringify({ piece });
    for await (const journal of days) yield campaign ? JSON.stringify({ journal }) : asideLine(journal);
    for (const { n, parent, format, label, facts } of entries)
      yield JSON.stringify({ entry: { n, parent, format, label, facts } });
    for await (const damaged of aside) yield asideLine(damaged);
    for await (const { id, type, bytes } of pictures) {
      yield JSON.stringify({ picture: { id, type, size: bytes.byteLength } });
      for (let at = 0; at < bytes.byteLength; at += PICTURE_PART)
        yield JSON.stringify({ bytes: toBase64(new Uint8Array(bytes).subarray(at, at + PICTURE_PART)) });
    }
  }
}

/** The last line counts them all, so that a missing one is noticed even in an unpacked file. */
async function* ended(all: AsyncIterable<string>): AsyncGenerator<string> {
  let lines = 1;
  for await (const line of all) {
    lines++;
    yield line;
  }
  yield JSON.stringify({ end: true, lines });
}

/** Needs no DOM, and so also runs in Node. */
export function writeBackup(campaigns: readonly BackedUp[], madeAt: number): Promise<Blob> {
  return packLines(ended(lines(campaigns, madeAt)));
}
