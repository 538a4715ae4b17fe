import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { isHexKey, isMapFile } from '../../src/formats/maps/recognise';
import { isNamedForHex, vaultKey } from '../../src/formats/maps/vaultKey';
import { bareJson } from '../../src/formats/reading';
import { seasonIn } from '../../src/formats/tables/occasions';
import { linked, readTables } from '../../src/formats/tables/read';
import { tableText } from '../../src/formats/unsupportedFiles';
import { tablesBesideKey } from '../../src/formats/vaultRest';
import { hexNumber } from '../../src/model/map/hex';
import { rollInText } from '../../src/model/world/notation';
import { rangeWords } from '../../src/model/world/ranges';
import { readSheets } from '../../src/ui/import/sheetReading';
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
  'a-second-table-own-heading.md': [
    'Forest [d4 Forest]: 1–3 Roe deer | 4 A charcoal burner',
    'Temper [2d6]: 2–6 Surly | 7–12 Glad of company',
  ],
  'a-reference-table-after.md': ['Hills [d4 Hills]: 1–3 Wild goats | 4 A lead miner'],
  'a-obsidian-dice-headers.md': ['Fen [d4 Fen]: 1–3 Eel cutters | 4 ↳Birds', 'Birds [d2]: 1 A bittern | 2 Coots'],
  'b-rules-page-with-table.md': ['Weather [weather]: ×3 Drizzle | ×1 Hail'],
  'b-long-rules-page.md': ['Weather [weather]: ×3 Drizzle | ×1 Hail'],
  'b-one-column-tables.md': [
    'Wildlife [d10]: 1–7 ↳On the ground | 8–10 ↳In the air',
    'On the ground []: ×1 Stoat | ×1 Newt | ×1 Hare | ×1 Vole',
    'In the air []: ×1 Rook | ×1 Moth | ×1 Bat | ×1 Swift',
  ],
  'e-season-above-heading.md': [
    'Spring, Weather [weather]: ×3 Showers | ×1 Sun',
    'Winter, Weather [weather]: ×3 Snow | ×1 Hard frost',
  ],
  'f-links-and-tags.md': ['Moor [d4 Moor]: 1 Adder on a warm stone | 2 A marsh light | 3 Turf cutter | 4 Crows'],
  'f-dice-link-with-label.md': ['Marsh [d4 Marsh]: 1–3 Reed cutters | 4 ↳Wings', 'Wings [d2]: 1 A heron | 2 Midges'],
  'g-dice-in-a-sentence.md': ['Mine [d4]: 1 Adders | 2 A turf cutter | 3 Moor ponies | 4 Crows'],
  'h-name-and-text.csv': [
    'Mine []: ×1 The Leaning Stone (Grey, cracked and warm to the touch.) | ×1 The Dry Well (A new rope hangs in it.) | ×1 Old Gallows (Crows, always three.)',
  ],
  'j-weather-named-extreme.md': ['Weather [weather]: ×2 Mild | ×1 Raw | ×1 Extreme'],
};

const [OWLDEN, MINE] = [
  { name: 'Owlden', notes: 'Shy folk, good cider.' },
  { name: 'Old Mine', notes: '2d6 kobolds hold the first gallery.' },
];
const place = (name: string, sight: string) => ({ name, kind: expect.any(String), sight });
const KEYS = {
  'c-front-matter-hidden.md': {
    '0304': { land: 'swamp', features: [place('Lantern Hole', 'hidden')], notes: 'Smugglers keep brandy here.' },
  },
  'c-yaml-hex.yml': {
    '0203': { land: 'hills', name: 'Gorse Beacon', features: [place('An iron fire basket on a pole.', 'landmark')] },
  },
  'c-column-comma-row.md': {
    '03.04': {
      land: 'forest',
      features: [place('A leaning signal mast', 'landmark'), place('A poachers’ cellar', 'hidden')],
      notes: 'secret:\nThe mast keeper died last winter.',
    },
  },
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
    ).toEqual(
      ['README.md', 'c-short-hex-numbers.md', 'c-vault-front-matter', ...Object.keys({ ...TABLES, ...KEYS })].sort(),
    );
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
  [
    'another under it, with a word of its own',
    'Forest\nd2,Encounter\n1,Elk\n2,Owl\n,\n2d6,Temper\n2-6,Surly\n7-12,Glad',
    ['Forest [d2 Forest]: 1 Elk | 2 Owl', 'Temper [2d6]: 2–6 Surly | 7–12 Glad'],
  ],
  ['dice in its title’s sentence', 'Lose 1d4 hours\n1. Elk\n2. Owl', ['Lose 1d4 hours [d2]: 1 Elk | 2 Owl']],
  [
    'names, and descriptions of some',
    'Wolves,"Hungry, and bold"\nBandits,Six of them\nTinker,',
    ['Mine []: ×1 Wolves (Hungry, and bold) | ×1 Bandits (Six of them) | ×1 Tinker'],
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

const D2 = '| d2 | Encounter |\n|-|-|\n| 1 | Elk |\n| 2 | Owl |\n';
const ELK = '1 Elk | 2 Owl';

describe('a note', () => {
  test.each([
    ['an underlined heading', `Moor\n====\n\n${D2}`, [`Moor [d2 Moor]: ${ELK}`]],
    ['a bold caption', `# Book\n\n**Moor**\n\n${D2}`, [`Moor [d2 Moor]: ${ELK}`]],
    ['a table in a callout', `## Moor\n> [!note]\n${D2.replace(/^\|/gm, '> |')}`, [`Moor [d2 Moor]: ${ELK}`]],
    ['prose straight under it', `## Moor\n${D2}Roll twice at night.`, [`Moor [d2 Moor]: ${ELK}`]],
    [
      'steps and prices',
      `## Steps\n1. Walk.\n2. Camp.\n\n## Gear\n| Item | Weight |\n|-|-|\n| Rope | 5 |\n\n## Moor\n${D2}`,
      [`Moor [d2 Moor]: ${ELK}`],
    ],
    [
      'day and night under a terrain',
      `## Forest\n### Day\n${D2}\n### Night\n${D2}`,
      [`Forest, Day [d2 Forest day]: ${ELK}`, `Forest, Night [d2 Forest night]: ${ELK}`],
    ],
    ['two tables under one heading', `## Omens\n${D2}\n${D2}`, [`Omens 1 [d2]: ${ELK}`, `Omens 2 [d2]: ${ELK}`]],
    [
      'lists under headings',
      '## Omens\n- Elk\n- Owl\n\n## Signs\n- Ash\n- Mud',
      ['Omens []: ×1 Elk | ×1 Owl', 'Signs []: ×1 Ash | ×1 Mud'],
    ],
    ['dice that it says to roll', '## Omens\nRoll d4 each watch.\n\n1. Elk\n2. Owl', [`Omens [d4]: ${ELK}`]],
    [
      'arithmetic',
      '1. 1d6*10 gp and 1d4*5 sp\n2. Ale &amp; <name>',
      ['Mine [d2]: 1 1d6*10 gp and 1d4*5 sp | 2 Ale & <name>'],
    ],
    [
      'a bare roll on a block',
      `## Omens\n| dice: d2 | Result |\n|-|-|\n| 1 | Ash |\n| 2 | dice: [[Note^b1]] |\n\n## 2.1 Birds\n${D2}\n^b1`,
      ['Omens [d2]: 1 Ash | 2 ↳2.1 Birds', `2.1 Birds [d2]: ${ELK}`],
    ],
    [
      'a blank header over a bold one',
      `## Omens\n| | |\n|-|-|\n| **d2** | **Sign** |\n| **1** | Elk |\n| **2** | Owl |\n\n## Moor\n${D2}`,
      [`Omens [d2]: ${ELK}`, `Moor [d2 Moor]: ${ELK}`],
    ],
    ['a rule that is a cell short', `Moor\n${D2.replace('|-|-|', '|---|')}`, [`Moor [d2 Moor]: ${ELK}`]],
    ['no rule and no header', '| **1** | Elk |\n| **2** | Owl |', [`Mine [d2]: ${ELK}`]],
    [
      'a table in HTML',
      '# Moor\n<table>\n<tr><th>d2</th><th>Sign</th></tr>\n<tr><td>1</td><td><b>Elk</b></td></tr><tr><td>2</td><td>Owl</td></tr>\n</table>',
      [`Moor [d2 Moor]: ${ELK}`],
    ],
    ['a place with a name', `## The Black Forest\n### Night\n${D2}`, [`The Black Forest, Night [d2 night]: ${ELK}`]],
    ['wandering monsters', `## Hills\n### Wandering monsters\n${D2}`, [`Hills, Wandering monsters [d2 Hills]: ${ELK}`]],
    ['a table that is commented out', `## Moor\n${D2}\n%%\n## Old\n${D2}%%`, [`Moor [d2 Moor]: ${ELK}`]],
    [
      'marks of other kinds',
      '## Omens\n1. ~~Ghost~~ [Elk][e][^1]\n2. [==Owl==]({{ site.url }}/owl) <!-- CR 1 -->\n3. `encounter: 3: Rat`\n4. {@creature wolf|mm|Wolves} [a][b]\n\n[e]: /elk',
      [`Omens [d4]: ${ELK} | 3 3 Rat | 4 Wolves [a][b]`],
    ],
    ['a list in a row', '## Omens\n1. Elk\n   - lame\n2. Owl', ['Omens [d2]: 1 Elk; lame | 2 Owl']],
    ['dice for something else', '## Omens\nRoll 1d6 for surprise.\n\n1. Elk\n2. Owl', [`Omens [d2]: ${ELK}`]],
    ['dice that count', '## Omens (2d6 of them)\n1. Elk\n2. Owl', [`Omens (2d6 of them) [d2]: ${ELK}`]],
    [
      'tables that are looked up',
      `## Foraging\n| Roll | Result |\n|-|-|\n| Failure | Nothing |\n| Success | Food |\n\n## Odds\n| Terrain | Encounter | Lost |\n|-|-|-|\n| Plains | 1-in-6 | 1-in-6 |\n| Forest | 2-in-6 | 3-in-6 |\n\n## Distance\n| Terrain | Roll |\n|-|-|\n| Plains | 4d6 × 10 |\n| Forest | 2d6 × 10 |\n\n## Moor\n${D2}`,
      [`Moor [d2 Moor]: ${ELK}`],
    ],
    [
      'a roll for the terrain',
      '## Next hex\n| `dice:d2` | Terrain |\n|-|-|\n| 1 | Fen |\n| 2 | Hills |',
      ['Next hex [d2]: 1 Fen | 2 Hills'],
    ],
    [
      'bullets beside a table',
      `## Good encounters\n- Elk\n- Owl\n\n## Moor\n${D2}`,
      ['Good encounters []: ×1 Elk | ×1 Owl', `Moor [d2 Moor]: ${ELK}`],
    ],
    [
      'a picture, and a link under a footnote',
      '## Omens\n1. Elk ![[elk.png|100]]\n2. [Owl][o]\n\n[^1]: See p. 4\n[o]: /owl',
      [`Omens [d2]: ${ELK}`],
    ],
    ['no-break spaces', `##\u00a0Moor\n${D2}`, [`Moor [d2 Moor]: ${ELK}`]],
    ['numbered sections', `## 1.1 Travel\nWalk all day.\n\n## 1.2 Omens\n${D2}`, [`1.2 Omens [d2]: ${ELK}`]],
  ])('with %s', (_, text, tables) => {
    expect(tablesIn(text)).toEqual(tables);
  });

  test('says what it leaves out', () => {
    expect(readTables(file('a-reference-table-after.md')).notes).toEqual([
      'Left out, as not rolled on: the table under “Going” on line 10.',
    ]);
    expect(readTables(file('b-rules-page-with-table.md')).notes).toEqual([
      'Left out: 10 paragraphs of prose, from line 5.',
    ]);
  });

  test('keeps its other tables when one is unfinished, and names that one', () => {
    const unfinished = '## Hills\n| d2 | Encounter |\n|-|-|\n| 1 | Goat |\n| 2 | |\n\n';
    expect(readTables(`${unfinished}## Moor\n${D2}`)).toMatchObject({
      tables: [{ name: 'Moor' }],
      unread: [expect.stringMatching(/^The table “Hills” is left out. Line 5: the row has no text/)],
    });
    expect(() => readTables(unfinished)).toThrow('Line 5');
  });

  test('takes from its file’s name the place or the season that its headings lack', () => {
    expect(readTables(`## Encounters\n${D2}\n## Night\n${D2}\n## Hills\n${D2}`, 'Forest.md').tables).toMatchObject([
      { name: 'Forest, Encounters', terrain: 'Forest', time: 'any' },
      { name: 'Forest, Night', terrain: 'Forest', time: 'night' },
      { name: 'Hills', terrain: 'Hills' },
    ]);
    expect(readTables('## Weather\n1. Snow\n2. Ice', 'Winter.md').tables[0].name).toBe('Winter, Weather');
  });

  test('calls a table in another note, though both have the same id and neither has its note’s name', () => {
    const sheets = [
      {
        name: 'Fen.md',
        text: '## Wet\n| d2 | Result |\n|-|-|\n| 1 | Eel |\n| 2 | `dice: [[Tables/Birds#^table]]` |\n^table',
      },
      { name: 'Birds.md', text: `## Wings\n${D2}^table` },
    ];
    const secondRow = (some: typeof sheets) =>
      linked(readSheets(some, () => ({})).flatMap(({ tables }) => tables))[0].rows[1];
    expect(secondRow(sheets)).toMatchObject({ text: '', calls: 'Wings' });
    expect(secondRow(sheets.slice(0, 1))).toMatchObject({ text: 'roll on Birds', calls: null });
  });

  test.each([
    `# Vale\n### 0101 Inn\n| d2 | Guest |\n|-|-|\n| 1 | Ada |\n| 2 | Bo |\n\n### 0102 Mill\n## Moor\n${D2}`,
    `| Hex | Encounter |\n|-|-|\n| 0101 | Rats |\n| 0102 | Ghost |\n\n## Moor\n${D2}`,
  ])('that is a key gives the tables that are no hex’s too (%#)', (text) => {
    expect(Object.keys(keyIn(text))).toEqual(['0101', '0102']);
    expect(readTables(tablesBesideKey(text)).tables).toMatchObject([
      { name: 'Moor', rows: [{ text: 'Elk' }, { text: 'Owl' }] },
    ]);
    expect(tablesBesideKey(text.replace(D2, ''))).toBeNull();
  });

  test('has extreme weather by that name, and seasons by its headings', () => {
    expect(readTables(file('j-weather-named-extreme.md')).tables[0].rows.map((row) => row.extreme)).toEqual([
      false,
      false,
      true,
    ]);
    expect(readTables(file('e-season-above-heading.md')).tables.map(({ name }) => seasonIn(name))).toEqual([
      'spring',
      'winter',
    ]);
  });
});

test.each([
  '# Travel\n\nThe carts stay behind.\n\n## Camp\n\nNobody lights a fire.',
  '# Travel\n\nWalk.\n\nRest.\n\nEat.\n\n- Rope\n- Lamp',
  '## Going\n| Ground | Miles a day |\n|-|-|\n| Road | 20 |\n| Scree | 8 |',
  'The carts stay behind.\n\nNobody lights a fire.\n\nPonies need a rest.',
  'title: My site\ntheme: dark\nlang: en',
  '---\nterrain: forest\n---\n- An oak\n- A well',
  'Item,Price\nRope,5\nLamp,2',
  'Item,Cost,Weight\nRope,1 gp,10\nLamp,5 sp,2',
  '# Session 12\n## Loot\n- A comb\n- Two potions',
  '## Next week\n- [ ] Stat the hag\n- [x] Draw the mill',
  'who,where\nAda,York\nBo,Hull',
])('%j is a table only if the GM says so', (text) => {
  expect(isHexKey(text)).toBe(false);
  expect(() => readTables(text)).toThrow('does not recognise');
  expect(readTables(text, '', { kind: 'encounters' }).tables[0].rows.length).toBeGreaterThan(0);
});

test.each([
  'd6\tEncounter\n1-3\tElk\n4-6\tOwl\n47',
  '1-3 Elk\n4-6 Owl\n\n112\n',
  'd6 Encounter\n1-3 Elk\n4-6 Owl\n7',
  '1-3,Elk\n4-6,Owl\nPage 7',
  '1-3 Elk\n4-6 Owl\nChapter 3 | Wilderness 47',
  '1-3 Elk\n4-6 Owl\nThe Grey Moor • 47',
])('%j ends in a page number', (text) => {
  expect(tablesIn(text)).toEqual(['Mine [d6]: 1–3 Elk | 4–6 Owl']);
  expect(readTables(text).notes.join()).toContain('as a page number');
});

test('a workbook’s Read me is no table', () => {
  expect(() => readTables('My campaign\nDo not show the players', 'Read me')).toThrow('does not recognise');
});

test('a row that is too long is cut, and named', () => {
  const { tables, notes } = readTables(`d2,Encounter\n1,Elk\n2,${'x'.repeat(1001)}`);
  expect(tables[0].rows.map(({ text }) => text.length)).toEqual([3, 1000]);
  expect(notes).toEqual([expect.stringMatching(/^Line 3, .* is cut to 1000 characters/)]);
  const weather = readTables(`d2,Weather\n1,Fog\n2,"${'x'.repeat(81)}, extreme"`);
  expect(weather.tables[0].rows[1]).toMatchObject({ name: `${'x'.repeat(79)}…`, extreme: true });
  expect(weather.notes).toEqual([expect.stringMatching(/^Line 3, .* is cut to 80 characters/)]);
});

test.each([
  'Weather\n1 Extremely mild\n2 Frost [extreme]',
  'Weather\n1 Mild - dry\n2 Frost - extreme',
  'd2,Weather,Severity\n1,Mild,normal\n2,Frost,Extreme',
  'd2,Weather,Effect\n1,Mild,Extreme views\n2,Frost,Extreme cold: no travel',
])('only the frost of %j is extreme', (text) => {
  expect(readTables(text).tables[0].rows).toMatchObject([{ extreme: false }, { name: 'Frost', extreme: true }]);
});

test('JSON is known inside a code fence or under a comment', () => {
  const json = file('k-calendarium.json').trim();
  for (const text of [`\`\`\`json\n${json}\n\`\`\`\n`, `// exported\n${json}`])
    expect(bareJson(text).trim()).toBe(json);
  expect(bareJson('```\n1 Elk\n```')).toBe('```\n1 Elk\n```');
});

test('a name of 81 characters is cut, and the preview says so', () => {
  const read = (length: number) => readTables(`## ${'n'.repeat(length)}\n${D2}`);
  expect([read(81).tables[0].name.length, read(81).notes, read(80).notes]).toEqual([
    80,
    [expect.stringContaining('is cut to 80 characters')],
    [],
  ]);
});

describe('a key', () => {
  const owlden = { land: 'forest', name: 'Owlden' };
  test.each([
    ['## 0101 Lake Town\n## 0102 Hill Fort', { '0101': { name: 'Lake Town' }, '0102': { name: 'Hill Fort' } }],
    ['0101,Lake Town\n0102,Hill Fort', { '0101': { name: 'Lake Town' }, '0102': { name: 'Hill Fort' } }],
    ['# The Hidden Vale\n## 0101 Owlden (forest)', { '0101': owlden }],
    ['# Secrets of the Vale\n## 0101 Owlden (forest)', { '0101': owlden }],
    ['Hex,Terrain,Name\nThe Hidden Vale,,\n0101,forest,Owlden', { '0101': owlden }],
    ['Feld,Encounter\n0101,Owlden\n0102,Mill', { '0101': { name: 'Owlden' }, '0102': { name: 'Mill' } }],
    [
      'Feld,Name,Visible\n0101,Inn,yes\n0102,Lair,no',
      { '0101': { name: 'Inn' }, '0102': { features: [place('Lair', 'hidden')] } },
    ],
    ['## 0101 The No. 5 Mine (hills)', { '0101': { land: 'hills', name: 'The No. 5 Mine' } }],
    [
      '0101. The No. 5 Mine. Damp.\n0102. Capt. Orr’s Rest. Dry.',
      { '0101': { name: 'The No. 5 Mine', notes: 'Damp.' }, '0102': { name: 'Capt. Orr’s Rest', notes: 'Dry.' } },
    ],
    [
      '[0101] THE NO. 5 MINE: Damp.\n[0102] ST. ORM: Dry.\n1200 people in all.',
      {
        '0101': { name: 'THE NO. 5 MINE', notes: 'Damp.' },
        '0102': { name: 'ST. ORM', notes: 'Dry.\n1200 people in all.' },
      },
    ],
    ['## Inn (0101)\n## Mill [Hex 1204]', { '0101': { name: 'Inn' }, '1204': { name: 'Mill' } }],
    [
      '01.01\tInn\tWarm.\n02.10\tMill\tFlour.',
      { '01.01': { name: 'Inn', notes: 'Warm.' }, '02.10': { name: 'Mill', notes: 'Flour.' } },
    ],
    ['0101:\n\tname: Owlden\n\tterrain: forest', { '0101': owlden }],
    [
      '## 0101 Inn\n> [!quote] Read aloud\n> A low door.\n\n![[inn.png]]',
      { '0101': { name: 'Inn', text: 'A low door.' } },
    ],
    [
      '| Hex | Feature |\n|-|-|\n| 0101 | Press<br>Pond |',
      { '0101': { features: [place('Press', 'plain'), place('Pond', 'plain')] } },
    ],
    ['## 1.1 Owlden (forest)\n## 1.10 Mill', { '01.01': owlden, '01.10': { name: 'Mill' } }],
    ['```yaml\nhex:\u00a00101\nname: Owlden\nterrain: forest\n```', { '0101': owlden }],
    ['hexes:\n  0101:\n    name: Owlden\n    terrain: forest', { '0101': owlden }],
    [
      '- hex: 0101\n  name: Lair\n  gm_only: true\n- hex: 0102\n  name: Inn',
      { '0101': { features: [place('Lair', 'hidden')] }, '0102': { name: 'Inn' } },
    ],
    [
      '---\ntags:\n  - secret\n---\n# 0101 Lair',
      { '0101': { features: [place('Lair', 'hidden')], notes: 'Tags: secret' } },
    ],
    ['---\nhidden: [\n---\n# 0101 Lair', { '0101': { features: [place('Lair', 'hidden')], notes: 'hidden: [' } }],
    [
      'Hex,Name\n0101,Inn\n01.02,Mill\n0103,Ford',
      { '0101': { name: 'Inn' }, '0102': { name: 'Mill' }, '0103': { name: 'Ford' } },
    ],
    ['# Owlden\nHex:: 0101\nTerrain:: Forest', { '0101': owlden }],
    ['# Owlden\n\n**Hex:** 0101\n**Terrain:** Forest', { '0101': owlden }],
    ['Hex: 0101\nName: Inn\n\nHex: 0102\nName: Mill', { '0101': { name: 'Inn' }, '0102': { name: 'Mill' } }],
    ['---\nlocation: "0101"\nterrain: forest\n---\n# Owlden', { '0101': owlden }],
    ['0101: {name: Inn}\n0102: Only flies.', { '0101': { name: 'Inn' }, '0102': { notes: 'Only flies.' } }],
    [
      'Hex,Notes\n0101,"Met:\n\n| d4 | Who |\n|-|-|\n| 1-2 | Elk |\n| 3-4 | Owl |\n\n## 0505 Way"',
      { '0101': { notes: expect.stringContaining('| 3-4 | Owl |') } },
    ],
    ['## 0101 Inn\n> [!secret]\n> Landmark: Lair', { '0101': { name: 'Inn', notes: '%%Landmark: Lair%%' } }],
    [`## 0101 Inn\n${D2}`, { '0101': { name: 'Inn', notes: expect.stringContaining('Owl') } }],
    [
      '| Hex | Name |\n|-|-|\n| 0101 | Inn |\n\n## Secret places\nFound by search\n\n| Name | Hex |\n|-|-|\n| Lair | 0102 |\n\n## East\n| Hex | Name |\n|-|-|\n| 0103 | Mill |',
      { '0101': { name: 'Inn' }, '0102': { features: [place('Lair', 'hidden')] }, '0103': { name: 'Mill' } },
    ],
  ])('%j', (text, hexes) => {
    expect(keyIn(text)).toEqual(hexes);
  });

  test.each([
    ['0101-0103', ['0101', '0102', '0103']],
    ['0101, 0102', ['0101', '0102']],
    ['0101/0102', ['0101', '0102']],
    ['0101–0202, 0404', ['0101', '0102', '0201', '0202', '0404']],
  ])('for %s is for those hexes', (numbers, hexes) => {
    const each = Object.fromEntries(hexes.map((hex) => [hex, owlden]));
    expect(keyIn(`Hex,Terrain,Name\n"${numbers}",forest,Owlden`)).toEqual(each);
    expect(keyIn(`## ${numbers} Owlden (forest)`)).toEqual(each);
  });

  test.each([
    (secret: string) => `Hex,Landmark,Hidden,Secret\n0101,Oak,Cellar,${secret}`,
    (secret: string) => `## 0101\nLandmark: Oak\nHidden: Cellar\nSecret: ${secret}`,
  ])('in three layers has its landmark in sight, unless Secret is a mark (%#)', (written) => {
    expect(keyIn(written('It walks'))).toEqual({
      '0101': { features: [place('Oak', 'landmark'), place('Cellar', 'hidden')], notes: 'Secret: It walks' },
    });
    expect(keyIn(written('yes'))['0101'].features[0]).toEqual(place('Oak', 'hidden'));
  });

  test('guesses no cell of a row that has more cells than headings', () => {
    const text = 'Hex,Name,Terrain,Notes\n0101,Owlden, the Old,forest,Shy folk\n0102,Mill,hills,';
    expect(keyIn(text)).toEqual({
      '0101': { notes: 'Owlden, the Old, forest, Shy folk' },
      '0102': { land: 'hills', name: 'Mill' },
    });
    expect(readHexKey(text, null).leftOut).toEqual([expect.stringContaining('row 2 (0101), with more cells')]);
  });

  test('whose numbers give no column and row is known, and refused', () => {
    expect(() => keyIn(file('c-short-hex-numbers.md'))).toThrow('give no column and row');
  });

  test('can be one note that only its name numbers', () => {
    const named = (path: string) => isNamedForHex({ path, bytes: Buffer.from('- An oak\n- A well') });
    expect(['0101 Owlden.md', 'Hex 3, 4.md', '2024 tables.md', 'Moor.md'].map(named)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('can be a note for each hex', async () => {
    const notes = ['0101', '0102'].map((hex) => `c-vault-front-matter/${hex}.md`);
    const { text } = await vaultKey(
      notes.map((path) => ({ path, bytes: Buffer.from(file(path)) })),
      () => undefined,
    );
    expect(keyIn(text)).toEqual({
      '0101': { land: 'plains', name: 'Tallow Cross', notes: 'A market on two days in seven.\nThe reeve is in debt.' },
      '0102': { land: 'forest', name: 'Crowmantle', notes: 'A rookery in dead elms.' },
    });
  });
});
