// A name in Arabic or Hebrew draws the numbers and marks beside it into its own direction, and so reverses the line
// around it. Text is stored as it was typed, and its right-to-left stretches are set apart only as it is shown.

const LETTER = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc';
export const RIGHT_TO_LEFT = new RegExp(`[${LETTER}]`);

/** From one such letter to the last before a letter of another script, a new line or one of our separators. */
const STRETCH = new RegExp(`[${LETTER}](?:[^\\p{L}\\n·›→]*[${LETTER}])*`, 'gu');
const PHRASE = new RegExp(`[${LETTER}](?:[ '’"\\u200c\\u200d-]*[${LETTER}])*`, 'gu');
const MOST_WORDS_IN_NAME = 5;

/**
 * Cuts one of our lines into parts, of which every second one runs right to left. Short phrases are names in a list of
 * ours, and each stands alone. A longer one is someone's sentence, and keeps its commas and numbers.
 */
export function byDirection(line: string): string[] {
  const cuts = [0];
  for (const { 0: stretch, index } of line.matchAll(STRETCH)) {
    const phrases = [...stretch.matchAll(PHRASE)];
    if (phrases.some(([phrase]) => phrase.split(' ').length > MOST_WORDS_IN_NAME))
      cuts.push(index, index + stretch.length);
    else for (const { 0: phrase, index: at } of phrases) cuts.push(index + at, index + at + phrase.length);
  }
  return cuts.map((cut, at) => line.slice(cut, cuts[at + 1]));
}

/** The same by invisible marks, for where there is no markup. Some readers take the direction from the first letter. */
export function isolated(line: string): string {
  if (!RIGHT_TO_LEFT.test(line)) return line;
  return byDirection(line)
    .map((part, at) => (at % 2 ? `\u200e\u2067${part}\u2069` : part))
    .join('');
}
