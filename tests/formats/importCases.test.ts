import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { isHexKey, isMapFile } from '../../src/formats/maps/recognise';
import { readTables } from '../../src/formats/tables/read';
import { tableText } from '../../src/formats/unsupportedFiles';
import { hexNumber } from '../../src/model/map/hex';
import { rollInText } from '../../src/model/world/notation';
import { rangeWords } from '../../src/model/world/ranges';
import { sourceOf, TERRAINS } from '../maps/support';

const FOLDER = new URL('../cases/imports/', import.meta.url);
const file = (name: string) => readFileSync(new URL(name, FOLDER), 'utf8');

/** Each table as "Name [kind dice terrain time]: 1–3 Wolves | 4 ↳Beasts", and weights as "×3". */
function tablesIn(text: string) {
  const source = sourceOf(text);
  expect([isMapFile(source), isHexKey(text)]).toEqual([false, false]);
  return readTables(tableText(source.bytes, text), 'Mine.txt').tables.map(
    ({ name, kind, dice, terrain, time, rows }) => {
      const about = kind === 'weather' ? [kind] : [dice, terrain, time !== 'any' && time];
      const said = rows.map(
        (row) =>
          `${row.range ? rangeWords(row.range) : `×${row.weight}`} ${row.text ?? row.name}${row.calls ? `↳${row.calls}` : ''}`,
      );
      return `${name} [${about.filter(Boolean).join(' ')}]: ${said.join(' | ')}`;
    },
  );
}

function keyIn(text: string) {
  expect([isMapFile(sourceOf(text)), isHexKey(text)]).toEqual([false, true]);
  const { grid, hexes, land, keys } = readHexKey(text, null, TERRAINS);
  return Object.fromEntries([...hexes].map((hex) => [hexNumber(grid, hex), { land: land.get(hex), ...keys.get(hex) }]));
}

const TABLES = {
  'matrix-columns.csv': [
    'Forest [d4 Forest]: 1 Wolves | 2 Elves | 3 Boar | 4 Dryad',
    'Hills [d4 Hills]: 1 Goats | 2 Ogre | 3 Miners | 4 Eagle',
    'Swamp [d4 Swamp]: 1 Leeches | 2 Hag | 3 Frogs | 4 Wisp',
  ],
  'matrix-ranges.csv': [
    'Coast [d100 Coast]: 1–50 2d4 crabs | 51–60 1d6 wolves | 61–100 Pilgrims',
    'Forest [d100 Forest]: 1–70 1d6 wolves | 71–80 A hag | 81–100 Pilgrims',
    'Swamp [d100 Swamp]: 1–10 2d4 crabs | 11–90 A hag | 91–100 Pilgrims',
  ],
  'day-night.csv': [
    'Day [d4 day]: 1 Pedlar | 2 Drover | 3 Patrol | 4 Pilgrim',
    'Night [d4 night]: 1 Owl | 2 Ghoul | 3 Thief | 4 Wolves',
  ],
  'by-terrain.csv': ['Forest [Forest]: ×3 2d6 Wolves | ×1 1d4 Bandits', 'Swamp [Swamp]: ×2 3d6 Leeches | ×1 Hag'],
  'weather-seasons.csv': [
    'Spring [weather]: ×6 Sleet | ×24 Showers | ×6 Fair',
    'Summer [weather]: ×6 Thunder | ×24 Warm | ×6 Heat wave',
    'Autumn [weather]: ×6 Gale | ×24 Fog | ×6 Clear',
    'Winter [weather]: ×6 Blizzard | ×24 Frost | ×6 Thaw',
  ],
  'weather-fractions.csv': ['Mine [weather]: ×5 Clear | ×3 Rain | ×2 Snow'],
  'min-max.csv': ['Mine [d4]: 1 2–8 Wolves | 2 3–12 Bandits | 3 1–4 Boars | 4 1 Ogre'],
  'conditions.csv': ['Mine [d4]: 1 Wolves (only if hungry) | 2 Bandits | 3 Ghost | 4 Ogre (asleep by day)'],
  'rarity.csv': ['Mine []: ×8 Wolves | ×4 Bears | ×2 Dragon'],
  'd1000.csv': ['Mine [d1000]: 1–500 Wolves | 501–900 1d6 – 1 bears | 901–1000 Dragon'],
  'pdf-wrapped.txt': [
    'Fen Meetings [d4]: 1 A punt drifts past with nobody in it, and under its thwart are 2d6 silver coins wrapped in eelskin. | ' +
      '2 Reed cutters, who will guide the party for 3 days if they are fed. | 3 A heron that speaks. | 4 Lights, a long way off.',
  ],
  'obsidian-dice.md': ['Moor [d6 Moor]: 1 3d6 crows | 2–5 d4 bandits and a Mastiff | 6 A barrow'],
  'foundry.json': ['Marsh [d6 Marsh]: 1–3 2d4 leeches | 4–6 A hag'],
  'nested.txt': ['Road [d4 Road]: 1–2 Pedlar | 3 Patrol | 4 ↳Beasts', 'Beasts [d2]: 1 Wolf | 2 Bear'],
};

const [OWLDEN, MINE] = [
  { name: 'Owlden', notes: 'Shy folk, good cider.' },
  { name: 'Old Mine', notes: '2d6 kobolds hold the first gallery.' },
];
const KEYS = {
  'key-headings.md': {
    '0101': { land: 'forest', ...OWLDEN },
    '0102': { land: 'hills', ...MINE },
    '0201': { land: 'swamp', notes: 'Nothing but flies.' },
  },
  'key-paragraphs.txt': { '0101': OWLDEN, '0102': MINE, '0201': { notes: 'Nothing but flies.' } },
  'key-letters.csv': {
    A1: { land: 'forest', name: 'Owlden' },
    A2: { land: 'hills' },
    B1: { land: 'swamp', name: 'Mire' },
  },
  'key-no-header.csv': {
    '0101': { notes: 'A trading post, shut for the winter.\n\nA. Writer' },
    '0102': { land: 'forest', name: 'OWLDEN', notes: 'Shy folk. The road goes on to 0201.\n\nA. Writer' },
    '0201': { land: 'hills', notes: 'A cairn.\n\nB. Writer' },
  },
  'key-stray-row.csv': {
    '0101': { land: 'forest', notes: 'A dry well.' },
    '0102': { notes: '"Big" Tom lives here.' },
    '0201': { land: 'water', notes: '"Old" wrecks lie here.' },
  },
  'key-secret.csv': {
    '0101': { land: 'forest', features: [{ name: 'Lich lair', kind: 'cave', sight: 'hidden' }] },
    '0102': {
      land: 'hills',
      features: [{ name: 'Barrow', kind: 'other', sight: 'hidden' }],
      notes: 'GM only: Yes (DC 15)',
    },
    '0103': { land: 'hills', name: 'Mill' },
  },
};

describe('files as GMs keep them', () => {
  test('each has its values here', () => {
    // The files of other programs have their values beside their readers' other tests.
    expect(
      readdirSync(FOLDER)
        .filter((name) => !/^[dikl]-/.test(name))
        .sort(),
    ).toEqual(['README.md', ...Object.keys({ ...TABLES, ...KEYS })].sort());
  });

  test.each(Object.entries(TABLES))('%s', (name, tables) => {
    expect(tablesIn(file(name))).toEqual(tables);
  });

  test.each(Object.entries(KEYS))('%s', (name, hexes) => {
    expect(keyIn(file(name))).toEqual(hexes);
  });

  test('what was assumed or left out is said', () => {
    expect(readTables(file('rarity.csv')).notes).toEqual(['The weights are taken as Common 8, Uncommon 4 and Rare 2.']);
    expect(readHexKey(file('key-stray-row.csv'), null).leftOut).toEqual([
      'Row 5, with no hex number: “XX, XX, A note about the whole map.”',
    ]);
    expect(readTables('d4 Encounter\n1-2 Elk\n47\n3-4 Boar').notes).toEqual([
      'Left out: line 3, “47”, as a page number.',
    ]);
  });

  test.each([...'-‐‒–—−'])('the dash %s subtracts', (dash) => {
    expect(rollInText(`1d6 ${dash} 1 bears`, () => 4)).toBe('3 bears');
    expect(readTables(`Weight,Weather,Modifier\n1,Fog,${dash}2\n1,Clear,0`).tables[0].rows[0].modifier).toBe(-2);
  });
});

test.each([
  [
    'rarities by terrain',
    'Monster,Forest,Hills\nElk,Common,-\nOgre,Rare,Common',
    ['Forest [Forest]: ×8 Elk | ×2 Ogre', 'Hills [Hills]: ×8 Ogre'],
  ],
  ['rarities by their initials', 'Monster,Rarity\nElk,C\nOgre,VR', ['Mine []: ×8 Elk | ×1 Ogre']],
  ['a list that starts with rarities', 'Common: Elk\nRare: Ogre', ['Mine []: ×8 Elk | ×2 Ogre']],
  ['a list that ends with rarities', 'Elk (common)\nOgre (very rare)', ['Mine []: ×8 Elk | ×1 Ogre']],
  ['fractions', 'Chance,Weather\n1/2,Clear\n1/3,Rain\n1/6,Snow', ['Mine [weather]: ×3 Clear | ×2 Rain | ×1 Snow']],
  ['scientific notation', 'Weight,Weather\n7.5E-01,Clear\n2.5E-01,Rain', ['Mine [weather]: ×3 Clear | ×1 Rain']],
  [
    'results along the top',
    'Terrain,1,2,3\nForest,Elk,Boar,Owl\nHills,Goat,Ogre,Orc',
    ['Forest [d3 Forest]: 1 Elk | 2 Boar | 3 Owl', 'Hills [d3 Hills]: 1 Goat | 2 Ogre | 3 Orc'],
  ],
  [
    'one column of a matrix, and a source',
    'd2,Night,Source\n1,Owl,Book\n2,Bat,Zine',
    ['Night [d2 night]: 1 Owl | 2 Bat'],
  ],
  [
    'a terrain with a full stop',
    'Terrain,Weight,Encounter\nForest.,3,Elk\nForest,1,Boar',
    ['Forest [Forest]: ×3 Elk | ×1 Boar'],
  ],
  ['a code fence', '```csv\nWeight,Encounter\n3,Elk\n1,Boar\n```', ['Mine []: ×3 Elk | ×1 Boar']],
  ['no-break spaces', file('nested.txt').replace('Roll on ', 'Roll\u00a0on\u00a0'), TABLES['nested.txt']],
  [
    'an Obsidian roll on a block',
    '## Trail\n| d2 | Result |\n|-|-|\n| 1 | Elk |\n| 2 | `dice: [[Tables#^x1y2]]` |\n\n## Beasts\n| d2 | Result |\n|-|-|\n| 1 | Bear |\n| 2 | Owl |\n^x1y2',
    ['Trail [d2]: 1 Elk | 2 ↳Beasts', 'Beasts [d2]: 1 Bear | 2 Owl'],
  ],
  [
    'a newer Foundry table',
    JSON.stringify({
      name: 'Pass',
      formula: '1d2',
      results: [
        { name: 'Ogre', description: '<p>With [[/r 1d4]] goats</p>', range: [1, 1] },
        { name: '', description: '@UUID[Actor.x]{Eagle}', range: [2, 2] },
      ],
    }),
    ['Pass [d2]: 1 Ogre (With 1d4 goats) | 2 Eagle'],
  ],
])('a table with %s', (_, text, tables) => {
  expect(tablesIn(text)).toEqual(tables);
});

test.each([
  [
    'bold numbers and wrapped lines',
    '**0101** – Owlden. Shy folk, good\ncider.\n\n**0102** – Old Mine: 2d6 kobolds hold the first gallery.',
  ],
  [
    'names under the headings',
    '## Hex 0101\n**Owlden**\nShy folk, good cider.\n## Hex 0102\n**Old Mine**\n2d6 kobolds hold the first gallery.',
  ],
  ['the number last', 'Owlden,"Shy folk, good cider.",0101\nOld Mine,2d6 kobolds hold the first gallery.,0102'],
])('a key with %s', (_, text) => {
  expect(keyIn(text)).toEqual({ '0101': OWLDEN, '0102': MINE });
});
