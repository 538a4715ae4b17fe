import { checksum, joined, ReadError } from './reading';

// A fountain code. The first frames are the blocks themselves, and each later one is the XOR of about half of them,
// so a camera needs only as many frames as there are blocks, and a few more, whichever ones it catches.

const BLOCK_BYTES = 200;
/** The transfer's id (4 bytes), its length (3) and the frame's number (2). */
const HEADER_BYTES = 9;
const PREFIX = 'WW1:';
const BASE45 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:';
export const MOST_BY_CAMERA = 64_000;
export const FRAME_NUMBERS = 0x10000;

export function blocksIn(length: number): number {
  return Math.ceil(length / BLOCK_BYTES);
}

/** A bit mask of the blocks that are XORed into frame `n`. */
function blockMask(n: number, blocks: number): bigint {
  if (n < blocks) return 1n << BigInt(n);
  let mask = 0n;
  for (let block = 0; block < blocks; block++) {
    const hash = checksum(Uint8Array.of(block, block >> 8, n, n >> 8, 0, 0));
    mask = (mask << 1n) | BigInt(Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 31);
  }
  return mask || 1n;
}

function xor(into: Uint8Array, other: Uint8Array): void {
  for (let at = 0; at < other.length; at++) into[at] = (into[at] as number) ^ (other[at] as number);
}

function toBase45(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 2) {
    const pair = (bytes[at] as number) * 256 + (bytes[at + 1] ?? 0);
    text += [1, 45, 2025].map((place) => BASE45[Math.floor(pair / place) % 45]).join('');
  }
  return text;
}

function fromBase45(text: string): Uint8Array {
  const pairs = (text.match(/.../g) ?? []).map((three) =>
    [...three].reduceRight((pair, digit) => pair * 45 + BASE45.indexOf(digit), 0),
  );
  return Uint8Array.from(pairs.flatMap((pair) => [pair >> 8, pair]));
}

export function frameText(bytes: Uint8Array, n: number): string {
  const frame = new Uint8Array(HEADER_BYTES + BLOCK_BYTES);
  const head = new DataView(frame.buffer);
  head.setUint32(3, bytes.length);
  head.setUint32(0, checksum(bytes));
  head.setUint16(7, n);
  const mask = blockMask(n, blocksIn(bytes.length));
  for (let block = 0; block < blocksIn(bytes.length); block++) {
    if ((mask >> BigInt(block)) & 1n)
      xor(frame.subarray(HEADER_BYTES), bytes.subarray(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES));
  }
  return PREFIX + toBase45(frame);
}

interface Row {
  mask: bigint;
  data: Uint8Array;
}

export interface Progress {
  /** From 0 to 1. */
  share: number;
  /** Frames of more than one transfer have been seen. */
  mixed: boolean;
  bytes?: Uint8Array;
}

/** Back substitution. Rows are keyed by their lowest block, so the last block is solved first. */
function solveBlocks(rows: Map<number, Row>, length: number): Uint8Array {
  const blocks: Uint8Array[] = [];
  for (let block = rows.size - 1; block >= 0; block--) {
    const { mask, data } = rows.get(block) as Row;
    for (let later = block + 1; later < rows.size; later++)
      if ((mask >> BigInt(later)) & 1n) xor(data, blocks[later] as Uint8Array);
    blocks[block] = data;
  }
  return joined(blocks).subarray(0, length);
}

/** Gathers frames in any order. Those of different transfers are kept apart. */
export class Collector {
  private readonly transfers = new Map<string, Map<number, Row>>();

  take(text: string): Progress {
    if (/^WW[2-9]:/.test(text)) throw new ReadError('That code was made by a newer Wayworn. Update this phone first.');
    if (!text.startsWith(PREFIX)) throw new ReadError('That QR code is not from Wayworn.');
    const frame = fromBase45(text.slice(PREFIX.length));
    if (frame.length < HEADER_BYTES + BLOCK_BYTES) throw new ReadError('That code is damaged.');
    const head = new DataView(frame.buffer);
    const [id, length] = [head.getUint32(0), head.getUint32(3) & 0xffffff];
    if (length === 0) throw new ReadError('That code is damaged.');
    if (length > MOST_BY_CAMERA)
      throw new ReadError(
        `That code is too large for the camera: the limit is ${MOST_BY_CAMERA / 1000} kB. Use a file.`,
      );
    const name = `${id} ${length}`;
    const rows = this.transfers.get(name) ?? new Map<number, Row>();
    this.transfers.set(name, rows);
    const blocks = blocksIn(length);
    const row = {
      mask: blockMask(head.getUint16(7), blocks),
      data: frame.slice(HEADER_BYTES, HEADER_BYTES + BLOCK_BYTES),
    };
    for (let block = 0; block < blocks && row.mask; block++) {
      if (!((row.mask >> BigInt(block)) & 1n)) continue;
      const known = rows.get(block);
      if (!known) {
        rows.set(block, row);
        break;
      }
      row.mask ^= known.mask;
      xor(row.data, known.data);
    }
    if (rows.size < blocks) return { share: rows.size / blocks, mixed: this.transfers.size > 1 };
    this.transfers.clear();
    const bytes = solveBlocks(rows, length);
    if (checksum(bytes) !== id)
      throw new ReadError('That code came through damaged. Hold the phone steady and try again.');
    return { share: 1, mixed: false, bytes };
  }
}
