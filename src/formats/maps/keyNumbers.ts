// A cell or a heading that names several hexes: 0101-0103, or 0101, 0102.

/** Whole numbers only, since 01-03 and 101-103 are each one hex. */
const ONE = String.raw`(?:\d{6}|\d{4}|\d{2,3}\.\d{2,3}|[A-Z]{1,2}\d{1,2})`;
const THROUGH = '(?:[-–—]| [-–] (?=0)| to )';
const AND = '(?: ?[,;/&+] ?|,? and )';
export const SEVERAL = `${ONE}(?:(?:${THROUGH}|${AND})${ONE}){1,50}`;
const WHOLE = new RegExp(`^(?:[Hh]ex(?:es)? )?(${SEVERAL})$`);
const MOST_SPANNED = 400;

/** Every hex of the rectangle that has these two corners, or none if they are not written alike or are far apart. */
function spanned(from: string, to: string): string[] {
  const [a, b] = [from, to].map((number) => /^(\d\d|\d{3}|[A-Z])(\.?)(\d\d|\d{3}|(?<=[A-Z])\d)$/.exec(number));
  const halves = (number: string, found?: RegExpExecArray | null): string[] =>
    /^\d{6}$/.test(number) ? [number.slice(0, 3), '', number.slice(3)] : (found?.slice(1) ?? []);
  const [[left, sign, top], [right, otherSign, bottom]] = [halves(from, a), halves(to, b)];
  if (!left || !top || !right || !bottom || sign !== otherSign || left.length !== right.length) return [];
  const run = (first: string, last: string): string[] => {
    const isLetter = /\D/.test(first);
    const ends = [first, last].map((end) => (isLetter ? end.charCodeAt(0) : Number(end)));
    const [low, width] = [Math.min(...ends), Math.min(first.length, last.length)];
    return Array.from({ length: Math.max(...ends) - low + 1 }, (_, n) =>
      isLetter ? String.fromCharCode(low + n) : String(low + n).padStart(width, '0'),
    );
  };
  const [cols, rows] = [run(left, right), run(top, bottom)];
  return cols.length * rows.length > MOST_SPANNED ? [] : cols.flatMap((col) => rows.map((row) => col + sign + row));
}

/** Null if it does not name several, and none if one of its ranges makes no sense. */
export function severalHexes(cell: string): string[] | null {
  const list = WHOLE.exec(cell)?.[1];
  if (!list) return null;
  const parts = list.split(new RegExp(AND)).map((part) => {
    const ends = part.split(new RegExp(THROUGH));
    return ends.length === 2 ? spanned(ends[0] as string, ends[1] as string) : ends;
  });
  return parts.some((part) => part.length === 0) ? [] : [...new Set(parts.flat())];
}
