import { cellText, type GridRow } from '../grid';
import { type Role, roleOf } from './layout';
import { occasionOf } from './occasions';
import { isNumber, readResult } from './results';

// A guess at what each column under a header holds.

type Guess = (Role | null)[];

const NUMBER_ROLES: Guess = ['from', 'to', 'result', 'weight'];
const MAIN_ROLES: Guess = ['weather', 'text', null, 'notes', 'amount', 'terrain', 'season', 'time', 'skip'];
/** In a matrix: this is not met here. */
export const NOT_HERE = /^([\p{Pd}−.]*|n\/a)$/iu;
export const TICK = /^[x✓✔•]$/i;

export function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  const given = cells.filter((cell) => !NOT_HERE.test(cell));
  return given.length > 0 && given.filter((cell) => test(cell)).length >= given.length / 2;
}

/** Whether a matrix's column says how likely each row is, and not what is met. */
export function holdsChances(cells: readonly string[]): boolean {
  return mostly(cells, (cell) => isNumber(cell) || TICK.test(cell));
}

/** Min and Max are how many are met, unless they are all that there is to roll on, and follow one another. */
function areCounts(roles: Guess, headings: readonly string[], columns: readonly string[][]): boolean {
  const [from, to] = [roles.indexOf('from'), roles.indexOf('to')];
  if (from < 0 || to < 0 || !/^min\w*\.?$/i.test(headings[from] ?? '')) return false;
  const [lows = [], highs = []] = [columns[from], columns[to]];
  const following = lows.slice(1).filter((low, at) => Number(low) > Number(highs[at] || lows[at]));
  return roles.includes('result') || following.length < (lows.length - 1) / 2;
}

/** A Dice column is how many are met if the table has weights, or the dice change within one table. */
function diceAreCounts(roles: Guess, columns: readonly string[][]): boolean {
  if (roles.includes('weight') && !roles.includes('from') && !roles.includes('result')) return true;
  const dice = columns[roles.indexOf('dice')] ?? [];
  const parting = columns.filter((_, at) => ['table', 'terrain', 'time', 'season'].includes(roles[at] ?? ''));
  const sameTable = (row: number): boolean => parting.every((cells) => !cells[row] || cells[row] === cells[row - 1]);
  return dice.some((cell, row) => cell && dice[row - 1] && cell !== dice[row - 1] && sameTable(row));
}

/** The columns that are each a table: of chances beside one column of text, or of text beside one of numbers. */
function matrixColumns(roles: Guess, headings: readonly string[], columns: readonly string[][]): number[] {
  const unknown = [...roles.keys()].filter((at) => !roles[at] && headings[at] && columns[at]?.some(Boolean));
  const named = (all: number[]): boolean => all.some((at) => occasionOf(headings[at] ?? ''));
  const isRange = (cell: string): boolean => new Set(readResult(cell)).size > 1;
  const chances = unknown.filter((at) => holdsChances(columns[at] ?? []));
  const texts = unknown.filter((at) => !chances.includes(at));
  const ranged = chances.every((at) => columns[at]?.some(isRange));
  if (!roles.some((role) => NUMBER_ROLES.includes(role)) && chances.length > 1 && (named(chances) || ranged))
    return chances;
  if (roles.includes('text') || roles.includes('weather')) return [];
  return texts.length > 2 || named(texts) ? texts : [];
}

/** Headings are checked against what is under them: "Result" can be a die's result or what is met. */
export function guessRoles(headings: readonly string[], rows: readonly GridRow[]): Role[] {
  const columns = headings.map((_, at) => rows.map(({ cells }) => cellText(cells[at])));
  const roles = headings.map(roleOf);
  const recast = (from: Role, to: Role): void => {
    if (roles.includes(from)) roles[roles.indexOf(from)] = to;
  };
  for (const at of matrixColumns(roles, headings, columns)) roles[at] = 'own';
  if (areCounts(roles, headings, columns)) {
    recast('from', 'fewest');
    recast('to', 'most');
  }
  if (!roles.some((role) => NUMBER_ROLES.includes(role))) {
    const at = roles.findIndex(
      (role, at) =>
        mostly(columns[at] ?? [], isNumber) &&
        (role === null || ['dice', 'text', 'index'].includes(role) || (role === 'amount' && at === 0)),
    );
    if (at >= 0) roles[at] = roles[at] === 'dice' || roles[at] === 'text' ? 'result' : 'index';
  }
  if (diceAreCounts(roles, columns)) recast('dice', 'amount');
  // Beside what is met, Conditions says when it is met.
  if (roles.some((role, at) => role === 'text' && /encounter|creature|monster|event/i.test(headings[at] ?? '')))
    recast('weather', 'notes');

  const first = (role: Role | null): number | undefined =>
    [...roles.keys()].find((at) => roles[at] === role && columns[at]?.some(Boolean));
  const ownTexts = roles.some((role, at) => role === 'own' && !holdsChances(columns[at] ?? []));
  // With nothing else to be met, a Terrain or a Season column is what is rolled for.
  const main = ownTexts ? -1 : MAIN_ROLES.map(first).find((at) => at !== undefined);
  const isWeather = roles.includes('weather');
  return roles.map((role, at): Role => {
    if (at === main) return role === 'weather' ? role : 'text';
    // A weather's name is too short to hold notes.
    if (role === 'text' || role === 'notes') return isWeather ? 'skip' : 'notes';
    return role ?? 'skip';
  });
}
