import { sum } from '../../model/values';
import { capital, listed, readNumber } from '../../model/words';
import { readNotation, span } from '../../model/world/notation';
import type { Range } from '../../model/world/ranges';
import { ReadError } from '../reading';

// What a table's numbers say: die results, weights, and the dice that they are for.

export interface Numbered {
  line: number;
  number: string;
}

const MOST_WEIGHT = 1000;
const MOST_SIDES = 1000;
const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000];
const N = String.raw`(-?\d{1,6})`;
const BETWEEN = new RegExp(String.raw`^${N} ?(?:-{1,2}|to|\.{2,3}|~) ?${N}$`);
const UPWARD = new RegExp(String.raw`^(?:${N} ?(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:≥|>=) ?${N})$`);
const DOWNWARD = new RegExp(`^(?:${N} ?(?:-|(?:or|and) (?:less|lower|below|under))|(?:≤|<=) ?${N})$`);
const MONTH = String.raw`(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|ene|f[eé]v|avr|abr|jui|ao[uû]|ago|d[ié]c)\p{L}{0,6}\.?`;
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-/. ]{1,2}${MONTH}(?:[-/ ]\d{2,4})?|${MONTH}[-/ ]\d{1,4}(?:,? \d{4})?|\d{1,4}([-/.])\d{1,2}\1\d{2,4}(?:[ t][\d:]+)?|\d\d?/\d\d?|4\d{4})$`,
  'u',
);
const WEIGHT = /^[x×]? ?([+-]?[\d.,]*\d) ?[%x×]?$/;
const FRACTION = /^(\d{1,4}) ?(?:[/⁄]|in|-in-) ?([1-9]\d{0,3})$/;
/** Each step is half as likely as the one before. */
const RARITIES = new Map([
  ['very common', 16],
  ['common', 8],
  ['uncommon', 4],
  ['rare', 2],
  ['very rare', 1],
  ['legendary', 0.5],
  ['unique', 0.5],
]);
export const RARITY = [...RARITIES.keys()].join('|');
/** As old monster books shorten them. */
const INITIALS = new Map([
  ['vc', 'very common'],
  ['c', 'common'],
  ['u', 'uncommon'],
  ['uc', 'uncommon'],
  ['r', 'rare'],
  ['vr', 'very rare'],
]);

function normalised(cell: string): string {
  return cell
    .slice(0, 60)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015−]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^\d(\.\d+)?e[+-]\d\d?$/, (scientific) => String(Number(scientific)))
    .replace(/^['([]|(?:\.0+|[.):\]])$/g, '')
    .trim();
}

/** An open end, as in `12+`, is infinite. */
export function readResult(cell: string): Range | null {
  const text = normalised(cell);
  if (/^-?\d{1,6}$/.test(text)) return [Number(text), Number(text)];
  const between = BETWEEN.exec(text);
  if (between) return [Number(between[1]), Number(between[2])];
  const [up, down] = [UPWARD.exec(text), DOWNWARD.exec(text)];
  if (up) return [Number(up[1] ?? up[2]), Infinity];
  if (down) return [-Infinity, Number(down[1] ?? down[2])];
  const [, than, edge] = /^([<>]) ?(\d{1,6})$/.exec(text) ?? [];
  if (than) return than === '>' ? [Number(edge) + 1, Infinity] : [-Infinity, Number(edge) - 1];
  const run = text.split(/, ?| or /).map((part) => (/^\d+$/.test(part) ? Number(part) : NaN));
  const [first = NaN] = run;
  return run.every((number, at) => number === first + at) ? [first, first + run.length - 1] : null;
}

export function isDate(cell: string): boolean {
  return DATE.test(normalised(cell));
}

function rarityIn(cell: string): string {
  return INITIALS.get(normalised(cell)) ?? normalised(cell).replace('-', ' ');
}

/** The weights that rarity words among these were given, for the user. */
export function rarityNote(rows: readonly Numbered[]): string | null {
  const used = new Set(rows.map(({ number }) => rarityIn(number)));
  const taken = [...RARITIES].filter(([word]) => used.has(word)).map(([word, weight]) => `${capital(word)} ${weight}`);
  return taken.length > 0 ? `The weights are taken as ${listed(taken)}.` : null;
}

function fractionIn(cell: string): number | undefined {
  const [, part, whole] = FRACTION.exec(normalised(cell)) ?? [];
  return whole ? Number(part) / Number(whole) : undefined;
}

/** With no heading, 1/3 may be a range that became a date, unless the column adds up to one. */
export function areFractions(cells: readonly string[]): boolean {
  return Math.abs(sum(cells.map((cell) => fractionIn(cell) ?? NaN)) - 1) < 0.02;
}

export function isWeight(cell: string): boolean {
  return WEIGHT.test(normalised(cell)) || RARITIES.has(normalised(cell)) || fractionIn(cell) !== undefined;
}

/** Whether a cell looks numeric. Dates count, so that ranges turned into dates get their own error later. */
export function isNumber(cell = ''): boolean {
  return readResult(cell) !== null || isWeight(cell) || isDate(cell);
}

export function fault(line: number, message: string): ReadError {
  return new ReadError(`Line ${line}: ${message}`);
}

export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

export function refuseDate({ line, number }: Numbered): void {
  if (!isDate(number)) return;
  const fix = 'Format that column as Text and type the ranges again, or use two columns, From and To.';
  throw fault(line, `${quoted(number)} looks like a range that a spreadsheet turned into a date. ${fix}`);
}

/** A row without a number has no range. */
export function readRanges(rows: readonly Numbered[], dice: string | null): (Range | null)[] {
  const zeroMeansHighest = dice === null || /^d10{1,3}$/.test(dice);
  let highest = 0;
  return rows.map((row) => {
    if (!row.number) return null;
    refuseDate(row);
    const range = readResult(row.number);
    if (!range) throw fault(row.line, `${quoted(row.number)} is not a die result. Write one like 4, 1-3 or 12+.`);
    let [low, high] = range;
    // Dice show 100 as 00 and 10 as 0, and a spreadsheet makes 0 of both.
    if (zeroMeansHighest && high === 0 && (low > 0 || (low === 0 && highest > 0))) {
      high = dice ? Number(dice.slice(1)) : 10 ** String(Math.max(low, highest)).length;
      low ||= high;
    }
    if (low > high) throw fault(row.line, `the range ${quoted(row.number)} runs backwards. Put the low end first.`);
    highest = Math.max(highest, Number.isFinite(high) ? high : low);
    return [low, high];
  });
}

/** Fractions and large weights are scaled to whole numbers up to the limit. A row without a number weighs 1. */
export function readWeights(rows: readonly Numbered[]): number[] {
  // Beside fractions, 25% is a quarter.
  const perCent = rows.some(({ number }) => fractionIn(number) !== undefined || /^0[.,]\d+$/.test(number));
  const hundredths = perCent && rows.every(({ number }) => number.endsWith('%') || !(Number(number) > 1));
  const weights = rows.map(({ line, number }) => {
    if (!number) return 1;
    const known = RARITIES.get(rarityIn(number)) ?? fractionIn(number);
    if (known !== undefined) return known;
    const written = WEIGHT.exec(normalised(number))?.[1];
    if (!written) refuseDate({ line, number });
    const weight = written ? readNumber(written) : `${quoted(number)} is not a weight. Write a number, such as 3.`;
    if (typeof weight === 'string') throw fault(line, weight);
    if (weight < 0) throw fault(line, `a weight cannot be negative, and this one is ${number}.`);
    return hundredths && number.endsWith('%') ? weight / 100 : weight;
  });
  const most = Math.max(...weights);
  const makesWhole = (scale: number): boolean =>
    most * scale <= MOST_WEIGHT &&
    weights.every((weight) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-9);
  const scale = Array.from({ length: MOST_WEIGHT }, (_, at) => at + 1).find(makesWhole) ?? MOST_WEIGHT / most;
  return weights.map((weight) => weight && Math.max(1, Math.round(weight * scale)));
}

/** The dice that a heading or a title names. */
export function diceIn(text: string): string | null {
  const found = /(?<![\p{L}\d])\d{0,3}d(?:\d+|%)(?: ?\+ ?\d{0,3}d\d+)*(?:[+-]\d+)?(?![\p{L}\d])/iu.exec(
    text.replace(/(?<=\d)[\p{Pd}−]/gu, '-'),
  )?.[0];
  const dice = found
    ?.toLowerCase()
    .replace(/ /g, '')
    .replace(/^1d/, 'd')
    .replace(/d(%|00)/, 'd100');
  return dice && readNotation(dice) ? dice : null;
}

/** The dice that a title or a sentence says to roll on its table. "Lose 1d4 hours" and "roll d6 for surprise" name none. */
export function diceToRoll(words: string): string | null {
  const dice = String.raw`\d{0,3}d(?:\d+|%)(?: ?\+ ?\d{0,3}d\d+)*(?:[+-]\d+)?`;
  const told = String.raw`\broll (?:an? |one )?(${dice})(?!\d)(?! for (?!(?:an? |the |each |random )?(?:encounter|weather|event|result|day|night|watch|hex)))`;
  const apart = String.raw`[([](${dice})(?:[)\]:,]|$)|^(?:#+ )?(${dice}) |\b(${dice})(?::?$| (?:random )?(?:table|encounters?|weather)\b)`;
  const isSentence = /\p{L}[.!?]$/u.test(words);
  const found = new RegExp(isSentence ? told : `${told}|${apart}`, 'iu').exec(words.replace(/[\p{Pd}−]/gu, '-'));
  return found && diceIn(words.slice(found.index));
}

/** The likeliest dice for these results. */
export function diceFor(ranges: readonly Range[]): string {
  const ends = ranges.flat().filter(Number.isFinite);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  if (least >= 2 && least <= 4 && USUAL_SIDES.includes(most / least) && most / least >= 4)
    return `${least}d${most / least}`;
  if (least < 1 && most > least && most - least < MOST_SIDES) return `d${most - least + 1}${least - 1}`;
  // Single numbers may be a list of any length, but ranges suggest a real die, so round up to one.
  const listed = ranges.every(([low, high]) => low === high);
  const usual = USUAL_SIDES.find((sides) => sides >= most && sides <= 1.25 * most);
  return `d${Math.max(2, Math.min(MOST_SIDES, (!listed && usual) || most))}`;
}

/** Replaces an open end, as in `12+`, with the dice's lowest or highest result. */
export function closed([low, high]: Range, dice: string): Range {
  const [least, most] = span(readNotation(dice) ?? { dice: [], bonus: 0 });
  return [Number.isFinite(low) ? low : Math.min(least, high), Number.isFinite(high) ? high : Math.max(most, low)];
}

/** A d66 is two six-sided dice read as tens and units: 11 to 66, in 36 equal steps. */
export function isD66(ranges: readonly Range[]): boolean {
  const ends = ranges.flat();
  return ends.includes(11) && ends.includes(66) && ends.every((end) => /^[1-6]{2}$/.test(String(end)));
}

export function stepOfD66(result: number): number {
  return 6 * (Math.floor(result / 10) - 1) + (result % 10);
}
