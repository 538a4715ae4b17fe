/** The guide and the heading that explain each screen, by the word in the screen's address. */
export const GM_PARTS: Record<string, string> = {
  day: 'gm/the-day',
  rules: 'gm/the-day',
  party: 'gm/the-party',
  map: 'gm/the-map',
  journey: 'gm/can-we-make-it',
  journal: 'gm/notes-the-recap-and-search',
  recap: 'gm/notes-the-recap-and-search',
  threads: 'gm/threads',
  table: 'gm/players-phones',
  settings: 'gm/your-own-world',
  import: 'gm/getting-one',
  code: 'player/with-a-gm-who-uses-wayworn',
  keeping: 'gm/keeping-it',
  check: 'gm/a-first-evening',
};

const AT_A_TABLE = ['table', 'threads', 'map', 'journey', 'journal', 'recap', 'keeping'];

/** The address of a screen's part, after `guide/`. */
export function guidePart(screen: string, isPlayer: boolean): string {
  if (isPlayer) return AT_A_TABLE.includes(screen) ? 'player/with-a-gm-who-uses-wayworn' : 'player/your-sheet';
  return GM_PARTS[screen || 'day'] ?? 'gm';
}
