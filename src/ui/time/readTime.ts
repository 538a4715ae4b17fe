import { HOUR } from '../../model/values';

const TIME = /^(\d\d?)(?:(?:[:., ]|\s?h\s?)?([0-5]\d))?\s?(?:([ap])\.?\s?(?:m\.?)?|h|hrs?|o['’]?clock)?$/;
const NAMED = new Map([
  ['noon', 12],
  ['midday', 12],
  ['midnight', 0],
]);

export const TIME_HINT = 'Enter a time such as 9:30, 21:00 or 9 pm.';

/** Minutes since midnight, or null. */
export function readTime(typed: string): number | null {
  const clean = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  const named = NAMED.get(clean.replace(/^12 ?/, ''));
  if (named !== undefined) return named * HOUR;
  const [, hours, minutes = 0, half] = TIME.exec(clean) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour <= 23)) return null;
  return (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * HOUR + Number(minutes);
}

/** "10:00 18:00", or "9 am, noon and 9 pm" */
export function readTimes(typed: string): (number | null)[] {
  return typed
    .split(/[,;]|\band\b|\s(?=\d|noon|mid)(?<!\b12\s(?=noon|mid))/i)
    .filter((part) => part.trim())
    .map(readTime);
}
