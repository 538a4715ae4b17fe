import { withoutLinks } from '../links';
import { unmarked } from '../notes/inline';
import { type Block, COMMENT, readNote } from '../notes/note';
import { yamlFile } from '../notes/properties';
import { SEVERAL } from './keyNumbers';
import { type HexProperties, hexProperties, yamlHexes } from './keyProperties';
import { isSecretHeading, SECRET_SECTION } from './keySecrets';
import { isOnlyTerrain } from './vocabulary';

// A key that is written as a note or as YAML, parted into what it says of each hex.

export interface KeyLine {
  text: string;
  /** Of a heading, or 0. */
  level: number;
}

export interface Passage {
  line: number;
  /** Empty for text that belongs to no hex. */
  number: string;
  /** Its number is called a hex's, so it can be nothing else. */
  called: boolean;
  /** Of its heading, or 0. */
  level: number;
  title: string;
  body: KeyLine[];
  said: HexProperties['said'];
  secret: boolean;
}

const NUMBER = String.raw`${SEVERAL}|\d{4}|\d{2,3}[.,-]\d{2,3}|[A-Z]{1,2}-?\d{1,2}`;
const PAIR = String.raw`\d{1,3}(?:[.-]|, ?)\d{1,3}`;

function startOf(number: string): RegExp {
  return new RegExp(
    String.raw`^([-*•] +)?((?:[Hh]ex(?:es)?|HEX):{0,2} *#?)?[[(]?(${number})[\])]?(?:[.:)]?(?:\s+|$)|[:–—])(?:[-–—:|]\s*)?(.*)$`,
  );
}

const [START, PAIR_START, SHORT_START, LONE_START] = [NUMBER, PAIR, String.raw`\d{3}`, String.raw`\d{1,2}`].map(
  startOf,
) as [RegExp, RegExp, RegExp, RegExp];
/** A daily note's date is no hex, nor is a die. */
const NUMBERED_NAME =
  /^(?:[Hh]ex[ _-]*)?(\d{4}|\d{2,3}[.,-]\d{2,3}|(?<=[Hh]ex.?)\d{1,3}(?:[._-]|, ?)\d{1,3}|(?!D(?:4|6|8|10|12|20|66)\b)[A-Z]\d{1,2})(?![-.]?\d|\p{L})[\s_.–—-]*(.*)$/u;
const HEX_FIELD = new RegExp(`^(?:[-*•] +)?(?:hex(?: number| id)?|coord(?:inate)?s)::? *(${NUMBER}|${PAIR})$`, 'i');

const ALOUD = /(?<=^|^\S+ )(?:read.?aloud|boxed text)\b:?/i;
/** As in "2024 recap". */
const ABOUT_A_YEAR =
  /^[12]\d{3}\b.*\b(recap|review|sessions?|notes|timeline|calendar|plans?|schedule|tables?|campaign)\b/i;

type Numbered = KeyLine & { line: number };

/** "Owlden (0101)" as "0101 Owlden". A year in brackets stays where it is. */
function numberFirst(title: string): string {
  return title.replace(/^(\D.*) [([]((?:hex )?(?!19|20)\d{4}|hex \d[\d.]+)[)\]]$/i, '$2 $1');
}

function linesOf(blocks: readonly Block[]): Numbered[] {
  return blocks.flatMap(({ lines, level, callout = '' }, at) => {
    const own = lines.map(({ line, text }) => ({ line, level, text: unmarked(withoutLinks(text)) }));
    const [first, above] = [own[0] as Numbered, blocks[at - 1]?.lines.at(-1)?.line ?? Infinity];
    const gap = first.line > above + 1 ? [{ line: above + 1, level: 0, text: '' }] : [];
    const isSecret = SECRET_SECTION.test(callout) || /\b[gd]m\b/i.test(callout);
    if (!isSecret && !ALOUD.test(callout)) return [...gap, ...own];
    const words = own
      .map(({ text }) => text)
      .join(' ')
      .trim();
    const aloud = words.replace(ALOUD, '').trim();
    return [...gap, { line: first.line, level: 0, text: isSecret ? `%%${words}%%` : aloud && `Read aloud: ${aloud}` }];
  });
}

/** How each line opens a hex, if it does. Shorter numbers are more often something else, so they count last. */
function startsIn(lines: readonly KeyLine[]): (RegExpExecArray | null)[] {
  const tried = (start: RegExp, counts: (line: KeyLine, word?: string) => unknown): (RegExpExecArray | null)[] =>
    lines.map((line) => {
      const found = start.exec(line.text);
      return found && counts(line, found[2]) ? found : null;
    });
  const pairs = tried(PAIR_START, ({ level }, word) => level > 0 || word);
  const usual = tried(START, () => true).map((found, at) => found ?? (pairs[at]?.[2] ? (pairs[at] ?? null) : null));
  if (usual.some((found, at) => found && (lines[at]?.level || !pairs.some(Boolean)))) return usual;
  if (pairs.some(Boolean)) return pairs;
  const short = tried(SHORT_START, () => true);
  return short.some(Boolean) ? short : tried(LONE_START, (_, word) => word);
}

function passageOf(line: number, more: Partial<Passage>): Passage {
  return { line, number: '', called: false, level: 0, title: '', body: [], said: [], secret: false, ...more };
}

function parted(lines: readonly Numbered[]): Passage[] {
  const starts = startsIn(lines);
  const headed = starts.some((start, at) => start && lines[at]?.level);
  const titles = starts.flatMap((start) => start?.[4] ?? []);
  const areNamed = titles.filter((title) => /^\p{Lu}/u.test(title)).length * 2 > titles.length;
  const passages: Passage[] = [];
  let secretFrom = Infinity;
  for (const [at, { line, text, level }] of lines.entries()) {
    const [, bullet, word, number = '', title = ''] = starts[at] ?? [];
    const last = passages.at(-1);
    // A wrapped sentence can go on with a number, as in "worth / 1200 gold".
    // So can a new one start with a number, where the hexes start with their names.
    const runsOn =
      /[\p{L},]$/u.test(lines[at - 1]?.text ?? '') ||
      (areNamed &&
        /^\d{4} \p{Ll}+ \p{Ll}/u.test(text) &&
        lines[at - 1]?.text &&
        !isOnlyTerrain(title.split(' ')[0] ?? ''));
    const wrapped = !bullet && !word && /^\p{Ll}/u.test(title) && runsOn && number[0] !== '0';
    const opens = number !== '' && (headed ? level > 0 : !wrapped);
    if (level > 0 && level <= secretFrom) secretFrom = Infinity;
    if (opens)
      passages.push(passageOf(line, { number, called: Boolean(word), level, title, secret: secretFrom < Infinity }));
    else if (last && (level === 0 || (last.level > 0 && last.number && level > last.level)))
      last.body.push({ text, level });
    else if (text) {
      if (level > 0 && isSecretHeading(text, !last)) secretFrom = Math.min(level, secretFrom);
      passages.push(passageOf(line, { level, title: text }));
    }
  }
  return passages;
}

/** A whole note as one hex. Its first heading is its title, if that is the topmost or has the number. */
function wholeNote(lines: readonly Numbered[], more: Partial<Passage>): Passage {
  const [first] = lines;
  const [, number, rest] = NUMBERED_NAME.exec(first?.text ?? '') ?? [];
  const hasTitle = first && first.level > 0 && (number || first.level === 1);
  const title = (hasTitle && (number ? rest : first.text)) || more.title || '';
  return passageOf(1, { ...more, called: true, level: 1, title, body: lines.slice(hasTitle ? 1 : 0) });
}

/** `name` is the note's own, which may be all that says which hex it is. */
export function passagesIn(text: string, name = ''): Passage[] {
  // A comment becomes one line, so that nothing in it is taken for a hex or a landmark.
  const note = readNote(text.replace(COMMENT, (all) => all.replaceAll('\n', ' ') + all.replace(/[^\n]/g, '')));
  const documents = yamlFile(text);
  const listed = yamlHexes(documents);
  const [, inName = '', named = name] = (ABOUT_A_YEAR.test(name) ? null : NUMBERED_NAME.exec(numberFirst(name))) ?? [];
  if (inName && documents.length === 1 && listed.length === 1 && listed[0]?.said.some(([role]) => role === 'terrain'))
    listed[0].number ||= inName;
  const isYaml = note.matter.length === 0 || listed.filter(({ number }) => number).length > 1;
  if (isYaml && listed.some(({ number }) => number))
    return listed.map((hex) => passageOf(1, { ...hex, called: true, level: 1 }));

  // Properties that cannot be read may be the ones that hide the place.
  const { number, said }: HexProperties = note.properties
    ? hexProperties(note.properties)
    : { number: '', said: [['secret', 'yes'], ...note.matter.map((line): ['notes', string] => ['notes', line])] };
  const written = linesOf(note.blocks);
  // Without a number such as 0101 among them, they may all be years.
  const areLast = written.some(({ text, level }) => level > 0 && /[([](hex |0)\d[\d.]+[)\]]$/i.test(text));
  const lines = areLast
    ? written.map((one) => (one.level > 0 ? { ...one, text: numberFirst(one.text) } : one))
    : written;
  // A note can say which hex it is on a line of its own, as Dataview's fields do.
  const [field, ...more] = number ? [] : lines.filter(({ text }) => HEX_FIELD.test(text));
  const rest = lines.filter((line) => line !== field);
  if (field && more.length === 0 && !parted(rest).some((one) => one.number && one.level > 0))
    return [wholeNote(rest, { number: HEX_FIELD.exec(field.text)?.[1], title: named, said })];
  const passages = parted(lines);
  const hexes = passages.filter((passage) => passage.number);
  if (number || (inName && hexes.filter(({ level }) => level > 0).length < 2))
    return [wholeNote(lines, { number: number || inName, title: named, said })];
  // What is said of a note of many hexes is said of no one of them, unless it hides them all.
  const isShared = ([role, words]: HexProperties['said'][number]): boolean =>
    hexes.length === 1 || role === 'secret' || role === 'visible' || (role === 'other' && SECRET_SECTION.test(words));
  for (const hex of hexes) hex.said = said.filter(isShared);
  const unused = said.filter((one) => !isShared(one));
  return unused.length > 0 ? [passageOf(1, { said: unused }), ...passages] : passages;
}
