import { sum } from '../values';

/** Dice as written: `2d6+1` is two sixes and a bonus of 1. */
export interface Notation {
  dice: number[];
  bonus: number;
}

const MAX_DICE = 100;
const MAX_SIDES = 1000;
const DIE = String.raw`\d*d(?:\d+|%)`;
const WHOLE = new RegExp(String.raw`^${DIE}(?:\+${DIE}|[+-]\d{1,6})*$`);
const IN_TEXT = new RegExp(
  String.raw`(?<![\p{L}\d])(${DIE}(?: ?\+ ?${DIE})*(?: ?[+−\p{Pd}] ?\d+(?![\dd]))?)(?: ?[x×*] ?(\d{1,6}))?(?![\p{L}\d])`,
  'giu',
);

export function readNotation(written: string): Notation | null {
  const clean = written
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[−\p{Pd}]/gu, '-');
  if (!WHOLE.test(clean)) return null;
  const notation: Notation = { dice: [], bonus: 0 };
  for (const term of clean.split(/(?=[+-])/)) {
    const [many, faces] = term.replace('+', '').split('d');
    if (faces === undefined) {
      notation.bonus += Number(many);
      continue;
    }
    const sides = faces === '%' ? 100 : Number(faces);
    const number = many ? Number(many) : 1;
    if (number < 1 || sides < 2 || sides > MAX_SIDES || notation.dice.length + number > MAX_DICE) return null;
    notation.dice.push(...Array<number>(number).fill(sides));
  }
  return notation;
}

export function span({ dice, bonus }: Notation): [number, number] {
  return [dice.length + bonus, sum(dice) + bonus];
}

export function total({ dice, bonus }: Notation, roll: (sides: number) => number): number {
  return sum(dice.map((sides) => roll(sides))) + bonus;
}

/** Turns "2d4 wolves" into "5 wolves". */
export function rollInText(text: string, roll: (sides: number) => number): string {
  return text.replace(IN_TEXT, (found: string, written: string, times: string | undefined) => {
    const notation = readNotation(written);
    return notation ? String(Math.max(0, total(notation, roll)) * Number(times ?? 1)) : found;
  });
}
