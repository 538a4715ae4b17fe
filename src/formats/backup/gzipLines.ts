import CRC32 from 'crc-32';
import { Gunzip, Gzip } from 'fflate';
import { MB, megabytes, ReadError } from '../reading';

// The outside of a backup: lines of text in gzip, never all in memory at once.

const MOST_BACKUP_BYTES = 1024 * MB;
export const MOST_LINE_LENGTH = 128 * MB;
/** How much is read at a time: little enough that the size limit is checked often, and the screen can draw between. */
const BITE = 32 * 1024;
const GLANCE = 2048;
/** Gzip's uncompressed blocks give nothing until they are whole. */
const FIRST_BLOCK = 65536 + GLANCE;

export const DAMAGED = 'That backup is damaged or cut short.';

export type Progress = (share: number) => void;

async function slice(file: Blob, from: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await file.slice(from, from + length).arrayBuffer());
  } catch {
    throw new ReadError('That file can no longer be read. Choose it again.');
  }
}

function isGzip(start: Uint8Array): boolean {
  return start[0] === 0x1f && start[1] === 0x8b;
}

/** The first text of a file, even one that is cut short. */
export async function openingOf(file: Blob): Promise<string> {
  const start = await slice(file, 0, FIRST_BLOCK);
  if (!isGzip(start)) return new TextDecoder().decode(start.subarray(0, GLANCE));
  let text = '';
  const gunzip = new Gunzip((part) => {
    text += new TextDecoder().decode(part);
  });
  try {
    for (let at = 0; at < start.length && text.length < GLANCE; at += 64) gunzip.push(start.subarray(at, at + 64));
  } catch {
    // Whatever came before the damage is enough to tell what the file is.
  }
  return text;
}

/** A gzip file's contents, a part at a time. fflate does not check gzip's closing checksum, so that is done here. */
async function* unpacked(file: Blob, parts: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const out: Uint8Array[] = [];
  let [sum, length, read] = [0, 0, 0];
  const gunzip = new Gunzip((part) => {
    out.push(part);
    sum = CRC32.buf(part, sum);
    length += part.length;
  });
  for await (const part of parts) {
    read += part.length;
    try {
      gunzip.push(part, read >= file.size);
    } catch {
      throw new ReadError(DAMAGED);
    }
    yield* out.splice(0);
  }
  const end = new DataView((await slice(file, Math.max(0, file.size - 8), 8)).buffer);
  if (end.byteLength < 8 || end.getInt32(0, true) !== sum || end.getUint32(4, true) !== length)
    throw new ReadError(DAMAGED);
}

async function* partsOf(file: Blob, progress?: Progress): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += BITE) {
    yield await slice(file, at, BITE);
    progress?.(Math.min(1, (at + BITE) / file.size));
  }
}

/** The lines that are not blank. A backup that someone has unpacked reads the same. */
export async function* unpackLines(file: Blob, progress?: Progress, limit = MOST_BACKUP_BYTES): AsyncGenerator<string> {
  const tooLarge = new ReadError(`That backup is too large: the limit is ${megabytes(limit)} once unpacked.`);
  if (file.size > limit) throw tooLarge;
  const parts = partsOf(file, progress);
  const decoder = new TextDecoder();
  let [size, unfinished] = [0, ''];
  for await (const part of isGzip(await slice(file, 0, 2)) ? unpacked(file, parts) : parts) {
    size += part.length;
    if (size > limit) throw tooLarge;
    const lines = decoder.decode(part, { stream: true }).split(/[\r\n]\s*/);
    lines[0] = unfinished + lines[0];
    if (lines[0].length > MOST_LINE_LENGTH)
      throw new ReadError(`That backup has a line longer than the limit of ${megabytes(MOST_LINE_LENGTH)}.`);
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (/\S/.test(line)) yield line;
  }
  if (/\S/.test(unfinished)) yield unfinished;
}

/** The browser's own CompressionStream is not used: iOS 16.4 and 16.5 cut its last part short. */
export async function packLines(lines: AsyncIterable<string>, limit = MOST_BACKUP_BYTES): Promise<Blob> {
  const parts: Blob[] = [];
  const gzip = new Gzip({ level: 1, mtime: 0 }, (part) => parts.push(new Blob([part as Uint8Array<ArrayBuffer>])));
  let [text, size] = ['', 0];
  const pack = (last: boolean): void => {
    const bytes = new TextEncoder().encode(text);
    size += bytes.length;
    if (size > limit)
      throw new ReadError(`A backup holds at most ${megabytes(limit)}. Back up one campaign at a time.`);
    gzip.push(bytes, last);
    text = '';
  };
  for await (const line of lines) {
    text += `${line}\n`;
    if (text.length >= MB / 4) pack(false);
  }
  pack(true);
  return new Blob(parts);
}
