import type { Line } from './line';

export type Paragraph = [Line, ...Line[]];

/** "No encounter." reads as the end of the line that it was rolled for. */
export function paragraphs(lines: readonly Line[]): Paragraph[] {
  const all: Paragraph[] = [];
  for (const line of lines) {
    // The GM reads the true line in place of the one made up for the players.
    if (line.knownTo === 'players') continue;
    const cause =
      line.topic === 'quiet' &&
      line.meaning?.kind !== 'quietNight' &&
      !line.starred &&
      all.findLast(
        ([{ topic, group }]) => group === line.group && !['roll', 'harm', 'rest', 'place', 'find'].includes(topic),
      );
    if (cause && cause.length === 1 && ['move', 'activity'].includes(cause[0].topic)) cause.push(line);
    else all.push([line]);
  }
  // A move is told when it ends, and a save may be rolled long after it was called.
  return all.sort(([a], [b]) => a.time - b.time);
}
