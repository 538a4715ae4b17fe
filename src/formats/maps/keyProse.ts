import { unmarked } from '../grid';
import type { KeyRows, Role } from './keyColumns';
import { isSecretKind, isSecretWord, SECRET_SECTION, underVisible, withoutAsides } from './keySecrets';
import { isOnlyTerrain } from './vocabulary';

// A key that is written as headings or numbered paragraphs, taken apart into rows.

const NUMBER = String.raw`\d{4}|\d{2,3}[.,-]\d{2,3}|[A-Z]{1,2}-?\d{1,2}`;
/** Three digits are more often a die's result, so they count only in a text that has no other numbers. */
const [START, SHORT_START] = [NUMBER, String.raw`\d{3}`].map(
  (number) =>
    new RegExp(
      String.raw`^(#{1,6} *|[-*•] +)?((?:[Hh]ex|HEX) *#?)?[[(]?(${number})[\])]?(?:[.:)]?(?:\s+|$)|[:–—])(?:[-–—:|]\s*)?(.*)$`,
    ),
) as [RegExp, RegExp];
const COMMENT = /%%[^%]{0,5000}%%|<!--[^>]{0,5000}-->/g;
const LABEL = /^(?:[-*•] +)?[*_]?([\p{L} ]{3,20})[*_]?::?[*_]? *(.+)$/u;
const LABELS: [RegExp, Role][] = [
  [/^(terrain|biome)$/i, 'terrain'],
  [/^name$/i, 'name'],
  [/^(hidden|secrets?|private|[gd]m only)$/i, 'secret'],
  [/^hidden (location|place|site|feature)s?$/i, 'hidden'],
  [/^(visible|visibility|known|public|revealed|discovered)$/i, 'visible'],
  [/^landmarks?$/i, 'landmark'],
  [/^features?$/i, 'feature'],
  [/^(read aloud|boxed text)$/i, 'aloud'],
];
const ROLES: Role[] = ['hex', 'terrain', 'name', 'notes', 'aloud', 'landmark', 'feature', 'hidden', 'secret'];
const HEADINGS = ['Hex', 'Terrain', 'Name', 'Text', 'Read aloud', 'Landmark', 'Feature', 'Hidden location', 'Secret'];
const AMONG_SECRETS: Partial<Record<Role, Role>> = {
  name: 'hidden',
  landmark: 'hidden',
  feature: 'hidden',
  aloud: 'notes',
};
const MOST_NAME_WORDS = 6;
const DEEPEST = 6;

interface Passage {
  line: number;
  /** Empty for text that belongs to no hex. */
  number: string;
  /** Of its heading, or 0. */
  level: number;
  title: string;
  body: string[];
  secret: boolean;
}

function levelOf(line: string): number {
  return /^#+(?= )/.exec(line)?.[0].length ?? 0;
}

function passagesIn(text: string): Passage[] {
  // A comment becomes one line, so that nothing in it is taken for a hex or a landmark.
  const folded = text.replace(COMMENT, (all) => all.replaceAll('\n', ' ') + all.replace(/[^\n]/g, ''));
  const lines = folded.split('\n').map((line) => unmarked(line.trim()));
  const start = lines.some((line) => START.test(line)) ? START : SHORT_START;
  const starts = lines.map((line) => start.exec(line));
  const headed = starts.some((start) => start?.[1]?.startsWith('#'));
  const passages: Passage[] = [];
  let secretFrom = Infinity;
  for (const [at, line] of lines.entries()) {
    const [, lead = '', word, number = '', title = ''] = starts[at] ?? [];
    const [last, level] = [passages.at(-1), levelOf(line)];
    // A wrapped sentence can go on with a number, as in "worth / 1200 gold".
    const wrapped =
      !lead && !word && /^\p{Ll}/u.test(title) && /[\p{L},]$/u.test(lines[at - 1] ?? '') && number[0] !== '0';
    const opens = number !== '' && (headed ? lead.startsWith('#') : !wrapped);
    if (level > 0 && level <= secretFrom) secretFrom = Infinity;
    if (opens) passages.push({ line: at + 1, number, level, title, body: [], secret: secretFrom < Infinity });
    else if (last && (level === 0 || (last.level > 0 && last.number && level > last.level))) last.body.push(line);
    else if (line) {
      if (level > 0 && SECRET_SECTION.test(line)) secretFrom = Math.min(level, secretFrom);
      passages.push({ line: at + 1, number: '', level, title: line.replace(/^#+ /, ''), body: [], secret: false });
    }
  }
  return passages;
}

function firstSentence(text: string): [first: string, rest: string] {
  const [, first = text, rest = ''] =
    /^(.{1,80}?)(?:(?<!\b(?:St|Mt|Dr|Ft))[.:](?:\s+|$)|\s[-–—]\s|—)(.*)$/s.exec(text) ?? [];
  return [first, rest];
}

/** A name is short, and its longer words have capitals. */
function isName(words: string): boolean {
  const all = words
    .replace(/[([].*/, '')
    .trim()
    .split(' ');
  return all.length <= MOST_NAME_WORDS && /^\p{Lu}/u.test(words) && !all.some((word) => /^\p{Ll}{4}/u.test(word));
}

/** A subheading such as "GM only" or "Secrets". A bare "Secret" or "#hidden" marks the whole hex instead. */
function opensSecrets(line: string): boolean {
  return SECRET_SECTION.test(line) && /^#+ |^#*[\p{L} -]{1,24}(?:s:?|:)$/iu.test(line);
}

/** Under a heading that is only a number, the name can have a line to itself. */
function titled(passage: Passage): Passage {
  const at = passage.body.findIndex(Boolean);
  const line = passage.body[at]?.replace(/^#+ /, '') ?? '';
  const isTitle =
    !passage.title &&
    isName(line) &&
    !/[.:!?]/.test(line) &&
    !isSecretWord(line) &&
    !opensSecrets(passage.body[at] ?? '');
  return isTitle ? { ...passage, title: line, body: passage.body.slice(at + 1) } : passage;
}

function cellsOf({ number, level, title: written, body, secret }: Passage): string[] {
  if (!number) return ['?', '', '', [written, ...body].filter(Boolean).join(' ')];
  const cells: Partial<Record<Role, string[]>> = { hex: [number], secret: secret ? ['yes'] : [] };
  const add = (role: Role, text: string): void => {
    cells[role] ??= [];
    if (text) cells[role].push(text);
  };
  const takeTerrain = (text: string): string => {
    const [first, rest] = firstSentence(text);
    if (cells.terrain || !isOnlyTerrain(first)) return text;
    add('terrain', first);
    return rest;
  };
  const [open, asides] = withoutAsides(written);
  const [mark, unmarkedTitle] = firstSentence(open);
  const title = isSecretWord(mark) && unmarkedTitle ? unmarkedTitle : open;
  if (title !== open) add('secret', 'yes');
  const [, before = title, inBrackets = '', after = ''] =
    /^([^.]{0,80}?) ?[([]([^)\]]{1,40})[)\]](.*)$/.exec(title) ?? [];
  const tags = inBrackets.split(/ ?[,;] ?/);
  const ground = tags.filter((tag) => !isSecretWord(tag)).join(', ');
  if (isOnlyTerrain(ground)) add('terrain', ground);
  if (tags.some(isSecretWord)) add('secret', 'yes');
  const whole = cells.terrain ? (before + after).replace(/^[\s.:–—-]+/, '') : title;
  // "Old Wood" and "Forest Keep" are names, where "Dense forest" is not.
  const opening = /^\S+ \p{Lu}/u.test(firstSentence(whole)[0]) ? whole : takeTerrain(whole);
  const [first, rest] = firstSentence(opening);
  const named = level > 0 || isName(first);
  if (named) add('name', first);
  let secretsFrom = Infinity;
  for (const line of [named ? rest : opening, ...asides, ...body]) {
    if (levelOf(line) > 0 && levelOf(line) <= secretsFrom) secretsFrom = Infinity;
    const opens = opensSecrets(line);
    if (opens) secretsFrom = Math.min(secretsFrom, levelOf(line) || DEEPEST);
    const [, label = '', said = ''] = (asides.includes(line) ? null : LABEL.exec(line)) ?? [];
    const labelled = LABELS.find(([pattern]) => pattern.test(label))?.[1];
    const role = secretsFrom < Infinity && labelled ? (AMONG_SECRETS[labelled] ?? labelled) : labelled;
    if (!opens && line.split(/(?<=[.!]) /).some(isSecretWord)) add('secret', 'yes');
    if (isSecretKind(said, label, false)) add('secret', 'yes');
    // Most passages say nothing of being visible, which in a column would hide them.
    if (role === 'visible') add('secret', underVisible(said) === 'public' ? 'no' : 'yes');
    else if (role) add(role, said);
    else if (opens) add('notes', line.replace(/^#+ /, '').replace(/:?$/, ':'));
    else add('notes', (cells.notes?.length ? line : takeTerrain(line)).replace(/^#+ |^[-=_*]{3,}$/, ''));
  }
  // One mark that hides outweighs any that do not.
  if (cells.secret?.includes('yes')) cells.secret = [...new Set(cells.secret)].filter((mark) => mark !== 'no');
  if (!cells.terrain && named && isOnlyTerrain(first)) add('terrain', first);
  return ROLES.map((role) =>
    (cells[role] ?? []).join('\n').replace(/(?<=[\p{L},])\n(?=\p{Ll}|\d+ \p{Ll})/gu, role === 'notes' ? ' ' : '\n'),
  );
}

/** How many hexes the text has, when read as prose. */
export function proseHexes(text: string): number {
  return passagesIn(text).filter(({ number }) => number).length;
}

/** Whether it is plainly a key. A d1000 table has such numbers too, but neither headings nor sentences. */
export function isProseKey(text: string): boolean {
  const hexes = passagesIn(text).filter(({ number }) => number);
  const lines = text.split('\n');
  const sure = hexes.filter(({ number, level, title, body, line }) => {
    if (/\bhex\W{0,3}$/i.test(lines[line - 1]?.split(number)[0] ?? '')) return true;
    if (/[,-]|^(00\d\d|\d{3})$|^D\d/.test(number) || hexes.length < (level > 0 ? 1 : 2)) return false;
    return level > 0 || body.some(Boolean) || /[.:]/.test(title) || isOnlyTerrain(title);
  });
  return sure.length > 0 && sure.length * 2 >= hexes.length;
}

export function proseRows(text: string): KeyRows {
  const passages = passagesIn(text);
  return {
    rows: [HEADINGS, ...passages.map(titled).map(cellsOf)],
    lines: [0, ...passages.map(({ line }) => line)],
    header: 0,
    roles: ROLES,
    broken: null,
  };
}
