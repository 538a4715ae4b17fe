import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { vaultKey } from '../../src/formats/maps/vaultKey';
import { baseName, checkVault, type Pace, unpackVault, VAULT, vaultListing } from '../../src/formats/vault';
import { sortRest } from '../../src/formats/vaultRest';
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

test('a hex’s own table stays in its notes', async () => {
  const { keys } = await read(zipOf({ '0405 Owlden.md': '| d4 | Who |\n|-|-|\n| 1-2 | Crows |\n| 3-4 | Hag |' }));
  expect(keys).toEqual({ '0405': { name: 'Owlden', notes: '| d4 | Who |\n| 1-2 | Crows |\n| 3-4 | Hag |' } });
});

test('a zip’s tables, sheets and map are told from its other notes', async () => {
  const zip = zipOf({
    'Vale/0101 Owlden.md': 'Shy folk.',
    'Vale/East.md': '| Hex | Name |\n|-|-|\n| 0301 | Mill |',
    'Vale/Map.md': '```text-mapper\n0101 forest\n```',
    'Vale/Moor.md': '| d2 | Encounter |\n|-|-|\n| 1 | Elk |\n| 2 | Owl |',
    'Vale/Session 1.md': '1. We met.\n2. We ate.',
    'Vale/weather.csv': 'Weight,Weather\n1,Fog',
    'Vale/west.csv': 'Hex,Name\n0102,Inn',
  });
  const { files } = await unpackVault(zip, vaultListing(zip), () => undefined);
  const { others } = await vaultKey(files, () => undefined);
  const sorted = async (room: number) => {
    const { apart, tables, unread } = await sortRest(others, room, () => undefined);
    return [
      apart.map(({ path }) => baseName(path)),
      tables.map(({ name }) => name),
      unread.map(({ path }) => baseName(path)),
    ];
  };
  expect(await sorted(30)).toEqual([['East.md', 'Map.md', 'west.csv'], ['Moor.md', 'weather.csv'], ['Session 1.md']]);
  expect((await sorted(2))[2]).toEqual(['Session 1.md', 'west.csv']);
});

test('a note on a year, or on someone who lives in a hex, is no hex', async () => {
  const zip = zipOf({
    'Hexes/Owlden (0101).md': 'Shy folk.',
    'Hexes/2024 Far Tower.md': 'Tall.',
    'Cast/Reeve.md': '---\ntype: npc\nhex: 0101\n---\nA werewolf.',
    'Cast/Hag.md': '---\ntags: [npc]\nhex: 0101\n---\nOld.',
    'Log/2023 recap.md': 'A good year.',
  });
  const { files } = await unpackVault(zip, vaultListing(zip), () => undefined);
  const { others } = await vaultKey(files, () => undefined);
  expect((await read(zip)).keys).toEqual({
    '0101': { name: 'Owlden', notes: 'Shy folk.' },
    '2024': { name: 'Far Tower', notes: 'Tall.' },
  });
  expect((await sortRest(others, 30, () => undefined)).unread).toHaveLength(3);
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
