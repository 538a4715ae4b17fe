import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { forPlayers } from '../../src/model/map/hexKey';
import { ENTERED, SEEN } from '../../src/model/map/map';
import { knownKey } from '../../src/model/map/mapLayers';

/** Whether the Lair is among the words that the GM is offered to tell on arrival. */
function isPublic(text: string, roles = {}) {
  const keys = [...forPlayers(readHexKey(text, null, undefined, roles).keys).values()];
  expect(JSON.stringify(keys)).toContain('Lair');
  return JSON.stringify(keys.map((key) => knownKey(key, SEEN | ENTERED))).includes('Lair');
}

const under = (heading: string, mark: string) => isPublic(`Hex,Name,${heading}\n0101,Lair,"${mark}"\n0102,Inn,no`);
const MARKS = ['', 'no', 'FALSE', 'yes', 'Y', '✔', 'x', '?', 'Yes (DC 15)', 'no, until day 5', 'ja', 'maybe'];

test.each(['Hidden', 'Secret?', 'GM only', 'DM Only', 'Hidden from players', 'Not known'])(
  'under %s, only a blank or a plain no is public',
  (heading) => {
    expect(MARKS.filter((mark) => under(heading, mark))).toEqual(['', 'no', 'FALSE']);
  },
);

test.each(['Visible', 'Known', 'Known to players?', 'Players', 'Player facing'])(
  'under %s, only a plain yes is public',
  (heading) => {
    expect(MARKS.filter((mark) => under(heading, mark))).toEqual(['yes', 'Y', '✔']);
  },
);

test('a mark that nobody foresaw hides', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z0-9?!*(), ]{0,12}[#@§]$/), (mark) => {
      expect([under('Secret', mark), under('Visible', mark)]).toEqual([false, false]);
    }),
    { seed: 1 },
  );
});

test.each([
  'Hex,Name,Status\n0101,Lair,Undiscovered',
  'Hex,Name\n0101,Lair (hidden)',
  'Hex,Name,Notes,Secret\n0101,Lair,Dark, damp,yes',
  'Hex,Name,Secret\n0101,Crypt,yes\n,Lair,',
  'Hex,Read aloud,Secret\n0101,You see the Lair,yes',
  '## 0101 Lair [GM]',
  '## 0101 Lair 🔒',
  '## 0101 Lair #secret',
  '## 0101 Lair - SECRET',
  '## 0101 Lair\nHidden. Bones lie here.',
  '## 0101 Lair\n**Secret:** DC 15',
  '## 0101 Lair\nKnown: by rumour',
  '## GM only\n### 0101 Lair',
  'Hex,Name,Status\n0101,Lair,Hidden (DC 15)',
  'Hex,Name,Status\n0101,Lair,not found yet',
  'Hex,Name,Type\n0101,Lair,Secret cave',
  'Hex,Name,Notes\n0102,Inn,\nSECRET LOCATIONS,,\n0101,Lair,',
  'Hex,Name\n0101,Inn %%Lair below%%',
  '## 0101 Mill\n### Secrets\nLandmark: Lair',
  '## 0101 Mill\n**Secrets**\nLandmark: Lair',
  '## 0101 Wood\nTrees.\n\n### GM only\n#### Below\nFeature: Lair',
  '## 0101 Wood\n%%\nFeature: Lair\n%%',
  '## 0101 Inn %%a Lair%%',
  '## 0101 Inn <!-- Lair -->',
  '## 0101 Inn ||Lair||',
  '## 0101 Ford (secret: Lair)',
  '0101. HIDDEN: Lair.\n0102. Inn.',
  '## 0101 Lair (hills, hidden)',
  '## 0101 Lair\nStatus: secret',
  '## 0101 Lair\nPrivate',
  '## 0101 Lair\nPublic: no',
  '## 0101 Lair\nRevealed: false',
  '## 0101 Lair\nVisibility: GM',
  '## 0101 Lair\n#hidden',
  '## 0101 Mill\nFeature: A wheel. GM only: a Lair below.',
])('%j is hidden', (text) => {
  expect(isPublic(text)).toBe(false);
});

test.each([
  '## 0101 Lair\nA hidden path leads north.',
  '## 0101 Lair\nVisible: yes',
  '## 0101 Lair %%a mimic%%',
  '## 0101 Lair\n### GM only\nFeature: Pit',
  '## 0101 Wood\n### GM only\nFeature: Pit\n### In sight\nLandmark: Lair',
  'Hex,Name,Notes\n0102,Inn,\nSecrets,,\n0103,Pit,\nThe east,,\n0101,Lair,',
  '## Secrets\n### 0102 Pit\n## East\n### 0101 Lair',
])('%j is public', (text) => {
  expect(isPublic(text)).toBe(true);
});

test('the GM can say that a column marks the secrets', () => {
  const text = 'Hex,Name,Geheim\n0101,Lair,ja';
  expect([isPublic(text), isPublic(text, { 2: 'secret' })]).toEqual([true, false]);
});

test.each([
  ['0101. HIDDEN: Dragon Lair.\n0102. Inn.', 'Dragon Lair'],
  ['0101. Hidden - Tomb.\n0102. Inn.', 'Tomb'],
  ['## 0101 Grotto (hills, hidden)', 'Grotto'],
  ['## 0101 Ford (secret: troll lair)', 'Ford'],
  ['101 Owlden - village\n102 Old mine - kobolds', 'Owlden'],
])('the first place in %j is %s', (text, name) => {
  const [key] = readHexKey(text, null).keys.values();
  expect(key.name ?? key.features[0].name).toBe(name);
});
