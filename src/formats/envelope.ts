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

// As text a code is a link, with the code after the # so that no server sees it.
const [OPENING, ENDING] = ['#/code/', '/end'];
/** Earlier releases wrote this form. It is read so that the message can say which phone to update. */
const [OLD_OPENING, OLD_ENDING] = ['WAYWORN(', ')'];

/** A message that says `what` the code is and what to do with it. `address` is the app's. */
export function codeToText(bytes: Uint8Array, what: string, address: string): string {
  const code = toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [
    `Wayworn: ${what}.`,
    'Open the link, or copy this whole message and paste it in Wayworn, under “Import or restore”.',
    `${address}${OPENING}${code}${ENDING}`,
  ].join('\n\n');
}

export function isCodeText(text: string): boolean {
  return text.includes(OPENING) || text.includes(OLD_OPENING);
}

/** Chat and mail put words around a code, wrap its lines and quote them. None of that matters. */
export function codeFromText(message: string): Uint8Array {
  const text = message.replace(/[\s>\u200b\u00ad]/g, '');
  const [opening, ending] = text.includes(OPENING) ? [OPENING, ENDING] : [OLD_OPENING, OLD_ENDING];
  const start = text.lastIndexOf(opening) + opening.length;
  if (start < opening.length)
    throw new ReadError('That is not a Wayworn code. Paste the whole message, with its link.');
  const end = text.indexOf(ending, start);
  if (end < 0) throw new ReadError(`${WHAT} is cut short. Copy all of it, or ask for it as a file.`);
  return fromBase64(text.slice(start, end).replaceAll('-', '+').replaceAll('_', '/'), WHAT);
}
