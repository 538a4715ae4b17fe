import type { KeyRows, Role } from './keyColumns';
import { severalHexes } from './keyNumbers';
import type { KeyLine, Passage } from './keyPassages';
import {
  isMark,
  isPlainAnswer,
  isSecretKind,
  isSecretWord,
  SECRET_SECTION,
  underVisible,
  untagged,
  withoutAsides,
} from './keySecrets';
import { isOnlyTerrain } from './vocabulary';

// A key that is written as headings or numbered paragraphs, taken apart into rows.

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
const LAYER_LABEL = /^(hidden|secret)$/i;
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

/** Subheadings whose lines are each a place. */
const LAYERS: [RegExp, Role][] = [
  [/^landmarks?:?$/i, 'landmark'],
  [/^features?:?$/i, 'feature'],
  [/^hidden( (location|place|site|feature)s?)?:?$/i, 'hidden'],
  [/^(read[ -]aloud|boxed text):?$/i, 'aloud'],
];
const TITLES = 'Ste?|Mt|Dr|Ft|Pt|Mrs?|Ms|Fr|Capt|Lt|Sgt|Gen|Rev';
/** A stop after one of these, or after an initial, ends no sentence. */
const SHORTENED = String.raw`\b(?:${TITLES}|${TITLES.toUpperCase()}|\p{Lu})`;
const FIRST_SENTENCE = new RegExp(
  String.raw`^(.{1,80}?)(?:(?:(?<!${SHORTENED})(?!(?<=\bN(?:[oO][sS]?|[rR]))\. ?\d)\.|:)(?:\s+|$)|\s[-–—]\s|—)(.*)$`,
  'su',
);

function firstSentence(text: string): [first: string, rest: string] {
  const [, first = text, rest = ''] = FIRST_SENTENCE.exec(text) ?? [];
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
function opensSecrets({ text, level }: KeyLine): boolean {
  return SECRET_SECTION.test(text) && (level > 0 || /^#*[\p{L} -]{1,24}(?:s:?|:)$/iu.test(text));
}

function layerOf({ text, level }: KeyLine): Role | undefined {
  return level > 0 ? LAYERS.find(([pattern]) => pattern.test(text))?.[1] : undefined;
}

/** Under a heading that is only a number, the name can have a line to itself. */
function titled(passage: Passage): Passage {
  const at = passage.body.findIndex(({ text }) => text);
  const line = passage.body[at];
  if (!line || passage.title || passage.said.some(([role]) => role === 'name')) return passage;
  const { text } = line;
  const isTitle =
    isName(text) &&
    firstSentence(text)[0] === text &&
    !/[:!?]/.test(text) &&
    !isSecretWord(text) &&
    !opensSecrets(line) &&
    !layerOf(line);
  return isTitle ? { ...passage, title: text, body: passage.body.slice(at + 1) } : passage;
}

/** "Dense forest" is terrain, where "Lake Town" and "Dark Wood" are names. */
function isGround(words: string): boolean {
  return isOnlyTerrain(words) && !/^(?!(?:Dense|Light|Heavy|Open|Rolling) )\S+ \p{Lu}\p{Ll}/u.test(words);
}

function cellsOf({ number, level, title: written, body, said: properties, secret }: Passage): string[] {
  if (!number) {
    const words = [written, ...properties.map(([, text]) => text), ...body.map(({ text }) => text)];
    return ['?', '', '', words.filter(Boolean).join(' ')];
  }
  // Padded, so that 1.1 is not taken for a spreadsheet's 1.10.
  const hex = number.replace(/^(\d{1,3})(?:[._]|, ?)(\d{1,3})$/, (_, col: string, row: string) =>
    [col, row].map((part) => part.padStart(2, '0')).join('.'),
  );
  const cells: Partial<Record<Role, string[]>> = { hex: [hex], secret: secret ? ['yes'] : [] };
  const add = (role: Role, text: string): void => {
    cells[role] ??= [];
    if (text) cells[role].push(text);
  };
  // Most passages say nothing of being visible, which in a column would hide them.
  const say = (role: Role, text: string): void =>
    role === 'visible' ? add('secret', underVisible(text) === 'public' ? 'no' : 'yes') : add(role, text);
  for (const [role, text] of properties) {
    const [, label = '', value = ''] = (role === 'other' && LABEL.exec(text)) || [];
    if (isSecretKind(value, label, false)) add('secret', 'yes');
    say(role === 'other' ? 'notes' : role, text);
  }
  const [hasName, hasTerrain] = [Boolean(cells.name), Boolean(cells.terrain)];
  const takeTerrain = (text: string): string => {
    const [first, rest] = firstSentence(text);
    if (cells.terrain || !isGround(first)) return text;
    add('terrain', first);
    return rest;
  };
  const [open, asides] = withoutAsides(written);
  const [mark, unmarkedTitle] = firstSentence(open);
  const title = isSecretWord(mark) && unmarkedTitle ? unmarkedTitle : open;
  if (title !== open) add('secret', 'yes');
  const [, before = title, inBrackets = '', after = ''] =
    /^((?:[^.]|(?<=\b\p{Lu}\p{Ll}{0,2})\.){0,80}?) ?[([]([^)\]]{1,40})[)\]](.*)$/u.exec(title) ?? [];
  const tags = inBrackets.split(/ ?[,;] ?/);
  const ground = tags.filter((tag) => !isSecretWord(tag)).join(', ');
  const isGiven = isOnlyTerrain(ground);
  if (isGiven && !hasTerrain) add('terrain', ground);
  if (tags.some(isSecretWord)) add('secret', 'yes');
  const whole = isGiven ? (before + after).replace(/^[\s.:–—-]+/, '') : title;
  const opening = /^\S+ \p{Lu}/u.test(firstSentence(whole)[0]) ? whole : takeTerrain(whole);
  const [first, rest] = firstSentence(opening);
  const named = level > 0 || isName(first);
  if (named && !hasName) add('name', first);
  else if (hasName && untagged(first) !== first) add('secret', 'yes');
  const labels = body.map(({ text }) => LABEL.exec(text)?.[1]?.toLowerCase());
  const areLayers = ['landmark', 'hidden', 'secret'].every((one) => labels.includes(one));
  let layer: Role | undefined;
  let secretsFrom = Infinity;
  const above = [named ? rest : opening, ...asides].map((text) => ({ text, level: 0 }));
  for (const one of [...above, ...body]) {
    const line = one.text;
    if (one.level > 0 && one.level <= secretsFrom) secretsFrom = Infinity;
    const opens = opensSecrets(one);
    if (opens) secretsFrom = Math.min(secretsFrom, one.level || DEEPEST);
    if (one.level > 0 || opens) layer = layerOf(one);
    if (layerOf(one)) continue;
    const [, label = '', said = ''] = (asides.includes(line) ? null : LABEL.exec(line)) ?? [];
    // Landmark, Hidden and Secret are a hex's three layers, of which only a mark hides the rest.
    const isLayer = areLayers && LAYER_LABEL.test(label) && !isMark(said) && !isPlainAnswer(said);
    const labelled = isLayer
      ? /^h/i.test(label)
        ? 'hidden'
        : undefined
      : LABELS.find(([pattern]) => pattern.test(label))?.[1];
    const given = labelled ?? (line.startsWith('%%') ? undefined : layer);
    const role = secretsFrom < Infinity && given ? (AMONG_SECRETS[given] ?? given) : given;
    if (!opens && line.split(/(?<=[.!]) /).some(isSecretWord)) add('secret', 'yes');
    if (isSecretKind(said, label, false)) add('secret', 'yes');
    if (role) say(role, labelled ? said : line.replace(/^(?:[-*•+]|\d+\.) +/, ''));
    else if (opens) add('notes', line.replace(/:?$/, ':'));
    else add('notes', (cells.notes?.length ? line : takeTerrain(line)).replace(/^[-=_*]{3,}$/, ''));
  }
  // One mark that hides outweighs any that do not.
  if (cells.secret?.includes('yes')) cells.secret = [...new Set(cells.secret)].filter((mark) => mark !== 'no');
  if (!cells.terrain && named && isGround(first)) add('terrain', first);
  return ROLES.map((role) =>
    (cells[role] ?? [])
      .join('\n')
      .replace(
        /(?<=[\p{L},])\n(?=\p{Ll}|\d+ \p{Ll})/gu,
        role === 'notes' || body.some((line) => layerOf(line) === role) ? ' ' : '\n',
      ),
  );
}

/** Whether it is plainly a key. A d1000 table has such numbers too, and a page of rules has sections such as 1.1. */
export function isProseKey(passages: readonly Passage[]): boolean {
  const hexes = passages.filter(({ number }) => number);
  const hasTerrain = hexes.some((hex) => hex.level > 0 && cellsOf(hex)[ROLES.indexOf('terrain')]);
  const sure = hexes.filter(({ number, called, level, title, body }) => {
    if (called || (level > 0 && severalHexes(number) && /^0[1-9]/.test(number))) return true;
    if (/^\d[.,-]|[.,-] ?\d$/.test(number) && !/^[A-Z]/.test(number)) return hasTerrain;
    if (/[,-]|^(00\d\d|\d{3})$|^D\d/.test(number) || hexes.length < (level > 0 ? 1 : 2)) return false;
    return level > 0 || body.some(({ text }) => text) || /[.:]/.test(title) || isOnlyTerrain(title);
  });
  return sure.length > 0 && sure.length * 2 >= hexes.length;
}

export function proseRows(passages: readonly Passage[]): KeyRows {
  return {
    rows: [HEADINGS, ...passages.map(titled).map(cellsOf)],
    lines: [0, ...passages.map(({ line }) => line)],
    header: 0,
    roles: ROLES,
    broken: null,
  };
}
