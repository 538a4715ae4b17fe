import * as v from 'valibot';
import { GROUNDS } from '../../model/world/tables';
import { unescaped } from './markup';

/** Data that Text Mapper's format cannot hold. Wayworn's export puts it in a comment, as JSON. */
export const ExtrasSchema = v.object({
  name: v.string(),
  rowFirst: v.boolean(),
  separator: v.string(),
  terrains: v.array(v.object({ word: v.string(), id: v.string(), name: v.string(), travelsAs: v.picklist(GROUNDS) })),
});
export type Extras = v.InferOutput<typeof ExtrasSchema>;
export const EXTRAS = '# Wayworn ';

export interface Point {
  col: number;
  row: number;
  level: number;
  dotted: boolean;
}

/** A hex, which has one point, or a path, which has more. */
export interface Statement {
  points: Point[];
  words: string[];
  /** Quoted texts. `tag` is what came before an equals sign, if anything did. */
  texts: { tag: string; text: string }[];
}

const POINT = /(-?\d{2,9})\.(-?\d{2,9})(?:\.(\d{2,9}))?|(-?\d\d)(-?\d\d)(\d\d)?/y;
// Written to avoid backtracking, so that matching takes time in proportion to the length of the line.
const TOKEN = /(?:([a-z]{1,20})=)?["“„]([^"“”]*)["“”]?|#.*|[a-z]{1,20}\([^()"]{0,80}\)|([^\s"“”„,]+)/g;

/** Lines of SVG and of settings, by which a file is surely Text Mapper's. */
export const DIRECTIVE =
  /^(?:include\s+\S+\.txt$|include\s+https?:|option\s+(?:horizontal|swap-even-odd)$|(?:```|~~~)\s*text-mapper|\S+\s+(?:path\s+)?attributes\s+[\w-]+=)/;
export const DRAWING = /^(?:<|\S+\s+(?:attributes|path|lib|xml)\s|(?:text|glow|label|license|other|url)\s)/;

export function linesOf(text: string): string[] {
  return text.split(/[\r\n]+/).map((line) => line.trim());
}

export function readStatement(line: string): Statement | null {
  const points: Point[] = [];
  let at = -1;
  do {
    POINT.lastIndex = at + 1;
    const found = POINT.exec(line);
    if (!found) return null;
    const [col, row, level = 0] = found.slice(found[1] ? 1 : 4);
    points.push({ col: Number(col), row: Number(row), level: Number(level), dotted: Boolean(found[1]) });
    at = POINT.lastIndex;
  } while (line[at] === '-');
  if (/\S/.test(line[at] ?? '')) return null;

  const statement: Statement = { points, words: [], texts: [] };
  for (const [, tag = '', quoted, word] of line.slice(at).matchAll(TOKEN)) {
    if (quoted !== undefined) {
      statement.texts.push({ tag, text: unescaped(quoted.replace(/<\/?tspan\b[^<>]*>/g, ' ').trim()) });
    } else if (word && !/^\d+%?$/.test(word)) statement.words.push(word.toLowerCase());
  }
  return statement;
}
