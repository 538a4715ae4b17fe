import { Gunzip } from 'fflate';
import { tidied } from '../grid';
import { severalHexes } from './keyNumbers';
import { passagesIn } from './keyPassages';
import { isProseKey } from './keyProse';
import { bareNumber, keyRows, sampleOf } from './keyRows';
import type { MapSource } from './reading';
import { AS_DATE } from './reading';
import { DIRECTIVE, DRAWING, linesOf, readStatement } from './textMapperLines';
import { isOnlyTerrain, placeKind } from './vocabulary';

/** How many characters are sampled from each end of a text. */
const SAMPLE_CHARS = 20_000;
const DICE_WORDS = /\b(\d{0,2}d\d+|dice|die|roll|result|encounters?)\b|d%/i;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Worldographer files are gzipped UTF-16 and backups are gzipped UTF-8, so inflate just the byte order mark. */
function startsAsUtf16(bytes: Uint8Array): boolean {
  const start: number[] = [];
  const stream = new Gunzip((part) => start.push(...part.subarray(0, 2)));
  try {
    for (let at = 0; start.length < 2 && at < Math.min(bytes.length, 70_000); at += 256) {
      stream.push(bytes.subarray(at, at + 256));
    }
  } catch {
    return false;
  }
  return start[0] === 0xfe && start[1] === 0xff;
}

export function isJsonObject(text: string): boolean {
  return /^\s*\{/.test(text);
}

export function isTiled(text: string): boolean {
  if (isJsonObject(text)) return /"orientation"\s*:/.test(text) && /"tilewidth"\s*:/.test(text);
  return /^\s*</.test(text) && /<map\s[^<>]*\btilewidth\s*=/.test(text.slice(0, SAMPLE_CHARS));
}

function isTextMapper(text: string): boolean {
  const lines = linesOf(
    text.length > 2 * SAMPLE_CHARS ? `${text.slice(0, SAMPLE_CHARS)}\n${text.slice(-SAMPLE_CHARS)}` : text,
  );
  const stated = lines.map((line) => ({ line, statement: readStatement(line) }));
  const hexes = stated.filter(({ statement }) => statement?.points.length === 1);
  // "01-05 Wolves" is also a hex in a negative row, and "0101<tab>forest" is also a row of a hex key.
  const unmistakable = hexes.filter(({ line }) => !/^\d\d-\d\d\s/.test(line));
  if (lines.some((line) => DIRECTIVE.test(line))) return unmistakable.length > 0 || /^# Wayworn \{/m.test(text);
  const sure = unmistakable.filter(({ line, statement }) => {
    const words = statement?.words ?? [];
    return !/^\S+\t/.test(line) && words.length > 0 && words.every((word) => isOnlyTerrain(word) || placeKind(word));
  });
  const prose = stated.filter(({ line, statement }) => !statement && /^[^#]/.test(line) && !DRAWING.test(line));
  return sure.length > 0 && sure.length * 2 >= hexes.length + prose.length;
}

/** Whether `readMap` is the reader for this file. It may still find the file damaged. */
export function isMapFile({ bytes, text }: MapSource): boolean {
  if (isGzip(bytes)) return startsAsUtf16(bytes);
  if (text === null) return false;
  if (isTiled(text)) return true;
  return isJsonObject(text) ? /"(TerrainField|saveVersion|hexarray)"\s*:/.test(text) : isTextMapper(text);
}

/** Whether text is rows of hexes: under a heading that says so, or with terrain beside most of the numbers. */
export function isHexKey(text: string): boolean {
  if (isJsonObject(text) || isTextMapper(text)) return false;
  const sample = sampleOf(tidied(text));
  const { rows, lines, header, roles } = keyRows(sample);
  if (lines) return isProseKey(passagesIn(sample));
  if (rows[header]?.some((cell) => /^(weight|chance|weather)$/i.test(cell)) && !roles.includes('hex')) return false;
  const body = rows.slice(header + 1).filter((cells) => cells.filter(Boolean).length > 1);
  const [hex, terrain] = [roles.indexOf('hex'), roles.indexOf('terrain')];
  const headed = hex >= 0 && /hex|coord/i.test(rows[header]?.[hex] ?? '');
  // Without that heading, "01-05" is a range of rolls.
  const number = headed
    ? /^-?(\d{3,6}|\d+\D{1,3}\d+|[a-z]{1,2}[ .-]?\d+)$/i
    : /^-?(\d{3,6}|(?!0\.)\d+\.-?\d+|[A-Z]\d+)$/;
  const numbered = body.filter((cells) =>
    hex < 0
      ? /^(-?\d+|[a-z])$/i.test(cells[roles.indexOf('col')] ?? '')
      : number.test(bareNumber((headed && severalHexes(cells[hex] ?? '')?.[0]) || (cells[hex] ?? ''))),
  );
  if (headed) return numbered.length > 0 || body.some((cells) => AS_DATE.test(cells[hex] ?? ''));
  const [firstRow = []] = numbered;
  // No table of dice starts at 0101.
  if (/^0[1-9]\.?\d\d$/.test(firstRow[hex] ?? '') && numbered.length * 2 >= body.length) return true;
  if (rows.slice(0, rows.indexOf(firstRow)).some((cells) => cells.some((cell) => DICE_WORDS.test(cell)))) return false;
  // "101,Wolves,forest" is a row of an encounter table, although it has a number and a terrain.
  if (header < 0 && terrain !== hex + 1 && (hex === 0 || terrain < 0) && !/^0\d{3}$|\./.test(firstRow[hex] ?? ''))
    return false;
  const hasTerrainHeading = header >= 0 && terrain >= 0 && !/type/i.test(rows[header]?.[terrain] ?? '');
  const sure = numbered.filter((cells) => hasTerrainHeading || isOnlyTerrain(cells[terrain] ?? ''));
  return sure.length > 0 && sure.length * 2 >= body.length;
}
