import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { vaultKey } from '../../src/formats/maps/vaultKey';
import { checkVault, type Pace, unpackVault, VAULT, vaultListing } from '../../src/formats/vault';
import { printed } from './support';

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

async function read(zip: Uint8Array, pace: Pace = () => undefined) {
  const { files, leftOut } = await unpackVault(zip, vaultListing(zip), () => undefined);
  const { text, others } = await vaultKey(files, pace);
  const { grid, keys, land } = readHexKey(text, null);
  return { keys: printed(grid, keys), land: printed(grid, land), leftOut, others: others.map(({ path }) => path) };
}

test('a zip of notes is one key, and what is left out is named', async () => {
  const { keys, land, leftOut, others } = await read(
    zipOf({
      'Vale/': '',
      'Vale/Owlden.md': '---\r\nhex: "0101"\r\nterrain: forest\r\n---\r\nShy folk, "good" cider.',
      'Vale/Hexes/0102 Ælf Mill.md': 'Terrain: hills\n\nFlour.',
      'Vale/Hexes/0103.md': '---\nname: Lair\nhidden: true\n---\nBones.',
      'Vale/Eels.md': '## 0201 Eelwick (swamp)\n- Eels.',
      'Vale/2026-01-05.md': 'We played.',
      'Vale/map.png': 'x',
      'Vale/.obsidian/app.json': '{}',
      'Vale/.trash/0202.md': 'Deleted.',
      '__MACOSX/Vale/._Owlden.md': 'x',
    }),
  );
  expect(keys).toEqual({
    '0101': { name: 'Owlden', notes: 'Shy folk, "good" cider.' },
    '0102': { name: 'Ælf Mill', notes: 'Flour.' },
    '0103': { features: [expect.objectContaining({ name: 'Lair', sight: 'hidden' })], notes: 'Bones.' },
    '0201': { name: 'Eelwick', notes: '- Eels.' },
  });
  expect(land).toEqual({ '0101': 'forest', '0102': 'hills', '0201': 'swamp' });
  expect(others).toEqual(['Vale/2026-01-05.md']);
  expect(leftOut).toEqual([expect.stringContaining('.obsidian, .trash and __MACOSX'), '1 attachment (map.png)']);
});

test('2,000 notes all come in, with progress on the way', async () => {
  const two = (n: number) => String(n + 1).padStart(2, '0');
  const notes = Array.from({ length: 2000 }, (_, n) => [`${two(n % 50)}${two(Math.floor(n / 50))}.md`, `Tale ${n}.`]);
  const shares: number[] = [];
  const { keys } = await read(zipOf(Object.fromEntries(notes)), (share) => shares.push(share));
  expect(Object.keys(keys)).toHaveLength(2000);
  expect(keys['5040']).toEqual({ notes: 'Tale 1999.' });
  expect(shares).toEqual(notes.map((_, n) => n / 2000));
});

test('a zip that unpacks to too much is refused before it is unpacked, or as soon as its sizes prove false', async () => {
  const zip = zipSync({ '0101.md': new Uint8Array(VAULT.size + 1) }, { level: 1 });
  const never = () => expect.unreachable();
  await expect(unpackVault(zip, vaultListing(zip), never)).rejects.toThrow('the limit is 20 MB');
  await expect(unpackVault(zip, new Map([['0101.md', 100]]), never)).rejects.toThrow('damaged');
  expect(() => checkVault(Array(VAULT.notes + 1).fill(1))).toThrow('too many notes');
});

test('a workbook is no vault', () => {
  expect(vaultListing(zipOf({ 'xl/workbook.xml': '<workbook/>' }))).toBeNull();
});
