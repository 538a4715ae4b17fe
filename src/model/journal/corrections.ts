import type { Line } from './line';

// The GM's corrections. Each is stored in its line's day, as a line with no text that belongs to no entry. It finds
// its line by the time and the first wording, so it holds again when that line is redone, or played again.

export const isCorrection = ({ corrects, text }: Line): boolean => corrects !== undefined && text === '';

export function correctionOf<L extends Line>(lines: readonly L[], { time, text }: Line): L | undefined {
  return lines.find((one) => isCorrection(one) && one.time === time && one.first === text);
}

/** The line as it was written, whether or not it has been corrected since. */
export function firstWording({ corrects, first, text }: Line): string {
  return corrects ? (first ?? text) : text;
}

function corrected(line: Line, { corrects, shown: words, knownTo, starred }: Line): Line {
  const { shown: _shown, ...reworded } = { ...line, text: words ?? line.text };
  return {
    ...(words === undefined ? line : reworded),
    first: line.text,
    corrects: { times: corrects?.times ?? 0, reworded: words !== undefined, told: knownTo === 'all' },
    ...(knownTo && { knownTo }),
    ...(starred && { starred }),
  };
}

/** Lines with the corrections among `stored` made. A true move that is told takes the place of the made-up one after it. */
export function withCorrections(lines: Line[], stored: readonly Line[]): Line[] {
  const corrections = stored.filter(isCorrection);
  if (corrections.length === 0) return lines;
  const read = lines.map((line) => {
    const correction = line.knownTo !== 'players' && correctionOf(corrections, line);
    return correction ? corrected(line, correction) : line;
  });
  return read.filter(({ knownTo }, at) => knownTo !== 'players' || !read[at - 1]?.corrects?.told);
}

/** How many times the players' account of a day has been corrected. */
export function revisionOf(stored: readonly Line[]): number {
  return stored.reduce((all, line) => all + (isCorrection(line) ? (line.corrects?.times ?? 0) : 0), 0);
}
