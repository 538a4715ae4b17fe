// Logic reads a line's topic and meaning, never its words.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const SRC = new URL('../../src/', import.meta.url);

const WORDS = String.raw`\b(?:text|shown|why)\b`;
const SEARCHES = 'includes|startsWith|endsWith|indexOf|lastIndexOf|match|matchAll|search|replace|replaceAll|split';
const READS_WORDS = new RegExp(
  [
    String.raw`${WORDS}\)?(?:\??\.\w+\(\))*\s*\??\.(?:${SEARCHES})\(`,
    String.raw`\.(?:test|exec)\([^()]*${WORDS}`,
    String.raw`\b(?:text|why) [!=]== ['"\x60][A-Z]`,
  ].join('|'),
  'g',
);

/** Each use that is allowed: a search for what the user wrote, or of text that is no journal line. */
const ALLOWED = [
  // Words that the GM took back.
  'model/journal/reading.ts: text.includes(',
  // Punctuation, in any text.
  'model/words.ts: text.replace(',
  // Dice in a table's row.
  'model/world/notation.ts: text.replace(',
  // A table's row that ends in a colon.
  'rules/world/encounterTables.ts: .test(text',
  // A place's old name, in what the GM wrote of it.
  'rules/world/rewritten.ts: text.replace(',
  // A file that is being imported.
  'ui/import/sheetReading.ts: text.includes(',
  // The search of the journal and the places.
  'ui/journal/Finds.tsx: text).indexOf(',
  // Hex numbers in what the GM wrote, which become links.
  'ui/place/KeyText.tsx: shown.split(',
  'ui/place/KeyText.tsx: text.split(',
  // The search of the rules.
  'ui/rules/RulesScreen.tsx: text.includes(',
];

const uses = (source: string): string[] => source.match(READS_WORDS) ?? [];

test('no rule or screen searches or cuts the words of a line', () => {
  const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /^(rules|ui|app|model)\/.*\.tsx?$/.test(path) && !path.startsWith('model/upgrades/'));
  const found = files.flatMap((path) => uses(readFileSync(new URL(path, SRC), 'utf8')).map((use) => `${path}: ${use}`));
  expect(found.filter((use) => !ALLOWED.includes(use))).toEqual([]);
});

test.each([
  "why.endsWith('your rule')",
  '/^Towards/.test(line.text)',
  "line?.text.replace(/^Found: /, '')",
  "(shown ?? text).toLowerCase().includes('road')",
  "text === 'A day without travel.'",
])('%s would be caught', (source) => {
  expect(uses(source)).toHaveLength(1);
});
