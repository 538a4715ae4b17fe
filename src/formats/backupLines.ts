import { Gunzip } from 'fflate';
import { MB, megabytes, ReadError } from './reading';

// The outside of a backup: lines of text in gzip, never all in memory at once.

const MOST_BACKUP_BYTES = 1024 * MB;
export const MOST_LINE_LENGTH = 128 * MB;
/** Deflate grows at most a thousandfold, and the screen can draw between one bite and the next. */
const BITE = 32 * 1024;
const GLANCE = 2048;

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

/** The first text of a file, even one that is cut short, which a DecompressionStream would withhold. */
export async function openingOf(file: Blob): Promise<string> {
  const start = await slice(file, 0, GLANCE);
  if (!isGzip(start)) return new TextDecoder().decode(start);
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

/** The lines that are not blank. A backup that someone has unpacked reads the same. */
export async function* linesOf(file: Blob, progress?: Progress, limit = MOST_BACKUP_BYTES): AsyncGenerator<string> {
  const tooLarge = new ReadError(`That backup is too large: the limit is ${megabytes(limit)} once unpacked.`);
  if (file.size > limit) throw tooLarge;
  const packed = isGzip(await slice(file, 0, 2));
  let at = 0;
  const bytes = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(stream) {
      if (at >= file.size) return stream.close();
      stream.enqueue(await slice(file, at, BITE));
      at += BITE;
    },
  });
  const reader = (packed ? bytes.pipeThrough(new DecompressionStream('gzip')) : bytes).getReader();
  const decoder = new TextDecoder();
  let [size, unfinished] = [0, ''];
  try {
    for (;;) {
      const { value } = await reader.read().catch((error) => {
        throw error instanceof ReadError ? error : new ReadError(DAMAGED);
      });
      size += value?.length ?? 0;
      if (size > limit) throw tooLarge;
      progress?.(Math.min(1, at / file.size));
      const lines = (value ? decoder.decode(value, { stream: true }) : '\n').split(/[\r\n]\s*/);
      lines[0] = unfinished + lines[0];
      if (lines[0].length > MOST_LINE_LENGTH)
        throw new ReadError(`That backup has a line longer than the limit of ${megabytes(MOST_LINE_LENGTH)}.`);
      unfinished = lines.pop() ?? '';
      for (const line of lines) if (/\S/.test(line)) yield line;
      if (!value) return;
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Refuses to make a file that `linesOf` would refuse to read. */
export async function packLines(lines: AsyncIterable<string>, limit = MOST_BACKUP_BYTES): Promise<Blob> {
  const source = lines[Symbol.asyncIterator]();
  let size = 0;
  const bytes = new ReadableStream<Uint8Array<ArrayBuffer>>({
    async pull(stream) {
      let [text, done] = ['', false];
      while (!done && text.length < MB / 4) {
        const next = await source.next();
        done = next.done === true;
        if (!done) text += `${next.value}\n`;
      }
      const encoded = new TextEncoder().encode(text);
      size += encoded.length;
      if (size > limit)
        throw new ReadError(`A backup holds at most ${megabytes(limit)}. Back up one campaign at a time.`);
      if (text) stream.enqueue(encoded);
      if (done) stream.close();
    },
  });
  const gzip = new CompressionStream('gzip');
  const parts: Blob[] = [];
  const gather = new WritableStream<Uint8Array<ArrayBuffer>>({ write: (part) => void parts.push(new Blob([part])) });
  // The source's own error is the one that names the cause.
  const ends = await Promise.allSettled([bytes.pipeTo(gzip.writable), gzip.readable.pipeTo(gather)]);
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return new Blob(parts);
}
