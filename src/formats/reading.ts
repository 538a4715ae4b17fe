import { Gunzip, Inflate } from 'fflate';

/** Bad input. Its message names the cause, for the user. */
export class ReadError extends Error {}

export const MB = 1024 * 1024;
const MAX_DEPTH = 64;
/** Input is inflated in small chunks so the size limit is checked often: one chunk expands to about 4 MB at most. */
const CHUNK_BYTES = 4096;

export function megabytes(bytes: number): string {
  return bytes >= 1024 * MB ? `${bytes / (1024 * MB)} GB` : `${bytes / MB} MB`;
}

export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Inflates a little at a time, and stops as soon as the result passes the limit. `what` starts each message. */
export function inflate(bytes: Uint8Array, wrapping: 'raw' | 'gzip', limit: number, what: string): Uint8Array {
  const parts: Uint8Array[] = [];
  let length = 0;
  const stream = new (wrapping === 'gzip' ? Gunzip : Inflate)((part: Uint8Array) => {
    parts.push(part);
    length += part.length;
  });
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    try {
      stream.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    } catch {
      throw new ReadError(`${what} is damaged or cut short.`);
    }
    if (length > limit) throw new ReadError(`${what} is too large: the limit is ${megabytes(limit)} once unpacked.`);
  }
  return joined(parts);
}

function nestsTooDeep(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') for (at++; at < text.length && text[at] !== '"'; at++) at += Number(text[at] === '\\');
    else if (letter === ']' || letter === '}') depth--;
    else if ((letter === '[' || letter === '{') && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

/** JSON without the code fence that a chat puts round it, or a comment above it. Other text stays as it is. */
export function bareJson(text: string): string {
  const [start] = /^\s*(?:```\w*\s*)?(?:\/\/.*\s+){0,5}(?=(?:\[\s*)?\{\s*")/.exec(text.slice(0, 2000)) ?? [];
  return start?.trim() ? text.slice(start.length).trimEnd().replace(/```$/, '') : text;
}

export function readJson(text: string, what: string): unknown {
  if (nestsTooDeep(text)) throw new ReadError(`${what} is nested more than ${MAX_DEPTH} levels deep.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new ReadError(`${what} is damaged or cut short.`);
  }
}

/** FNV-1a: detects accidental damage, but is not a secure hash. */
export function checksum(bytes: Uint8Array, from = 0x811c9dc5): number {
  let hash = from;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return hash >>> 0;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string, what: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  } catch {
    throw new ReadError(`${what} is damaged or cut short.`);
  }
}
