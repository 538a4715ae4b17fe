import { DAY, HOUR, ONE } from './values';

export function duration(minutes: number): string {
  const hours = Math.floor(minutes / HOUR);
  const rest = minutes % HOUR;
  if (hours === 0 && rest > 0) return `${rest} min`;
  return rest === 0 ? `${hours} h` : `${hours} h ${rest} min`;
}

/** "1:20 h" */
export function shortDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / HOUR), minutes % HOUR];
  return hours > 0 && rest > 0 ? `${hours}:${String(rest).padStart(2, '0')} h` : duration(minutes);
}

export function timeOfDay(minutes: number): string {
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${two(Math.floor((minutes % DAY) / HOUR))}:${two(minutes % HOUR)}`;
}

export function amount(thousandths: number): string {
  return String(thousandths / ONE);
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** The form of a word that goes with a number. */
export function plural(number: number, one: string, many = `${one}s`): string {
  return Math.abs(number) === 1 ? one : many;
}

export function count(number: number, one: string, many?: string): string {
  return `${number} ${plural(number, one, many)}`;
}

/** Not by `Intl`, whose tables take a slow phone longer to load than all the rules. */
export function listed(words: readonly string[], last = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

export function names(named: readonly { name: string }[]): string {
  return listed(named.map(({ name }) => name));
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Reads a number as people type it, with a point or a comma. Gives the reason when it cannot. */
export function readNumber(typed: string): number | string {
  const clean = typed.normalize('NFKC').trim().replace(/^[−–]/, '-');
  if (clean === '') return 'Enter a number.';
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(clean)) {
    return `${clean} could mean two things. Write ${clean.replace(',', '')} or ${clean.replace(',', '.')}.`;
  }
  if (!/^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(clean)) return 'Enter a number, such as 2 or 1.5.';
  // Adding zero turns a typed "-0" into 0.
  return Number(clean.replace(',', '.')) + 0;
}

export function daysOff(days: number, unit = 'days'): string {
  return days === 0 ? 'today' : days === 1 ? 'tomorrow' : `in ${days} ${unit}`;
}

export function withoutFullStop(text: string): string {
  return text.replace(/\.$/, '');
}

/** At most so many letters, ending in an ellipsis if there were more. */
export function shortened(words: string, most: number): string {
  const letters = [...words];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : words;
}
