import { deflateSync } from 'fflate';
import { checksum, fromBase64, inflate, joined, MB, ReadError, readJson, toBase64 } from './reading';

// A packed code is one version byte, a four-byte checksum, and deflated JSON.

const VERSION = 1;
const HEAD = 5;
export const MOST_UNPACKED = 32 * MB;
const WHAT = 'That code';

export function packCode(payload: unknown): Uint8Array {
  const body = deflateSync(new TextEncoder().encode(JSON.stringify(payload)), { level: 9 });
  const head = new DataView(new ArrayBuffer(HEAD));
  head.setUint8(0, VERSION);
  head.setUint32(1, checksum(body));
  return joined([new Uint8Array(head.buffer), body]);
}

export function unpackCode(bytes: Uint8Array): unknown {
  if ((bytes[0] ?? 0) > VERSION) throw new ReadError('That code was made by a newer Wayworn. Update this phone first.');
  const body = bytes.subarray(HEAD);
  if (body.length === 0 || new DataView(bytes.buffer, bytes.byteOffset).getUint32(1) !== checksum(body)) {
    throw new ReadError(`${WHAT} is damaged or cut short.`);
  }
  return readJson(new TextDecoder().decode(inflate(body, 'raw', MOST_UNPACKED, WHAT)), WHAT);
}

const OPENING = 'WAYWORN(';

export function codeToText(bytes: Uint8Array): string {
  return `${OPENING}${toBase64(bytes)})`;
}

export function isCodeText(text: string): boolean {
  return text.includes(OPENING);
}

/** Chat and mail put words around a code, wrap its lines and quote them. None of that matters. */
export function codeFromText(text: string): Uint8Array {
  const start = text.indexOf(OPENING);
  if (start < 0) throw new ReadError(`That is not a Wayworn code. A code starts with ${OPENING}`);
  const end = text.indexOf(')', start);
  if (end < 0) throw new ReadError(`${WHAT} is cut short. Copy all of it, up to the closing bracket.`);
  return fromBase64(text.slice(start + OPENING.length, end).replace(/[\s>\u200b\u00ad]/g, ''), WHAT);
}
