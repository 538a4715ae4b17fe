import { describe, expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { type Grid, plainGrid } from '../../src/model/map/hex';
import { HEX_KEY } from './files';
import { printed, TERRAINS } from './support';

function read(text: string, onto: Grid | null = null) {
  const { grid, land, keys, unknown, rows, leftOut } = readHexKey(text, onto, TERRAINS);
  return { grid, land: printed(grid, land), keys: printed(grid, keys), unknown: [...unknown.keys()], rows, leftOut };
}

describe('a hex key', () => {
  test('gives terrain, names, notes and hidden locations, on a grid that fits', () => {
    expect(read(HEX_KEY)).toEqual({
      grid: plainGrid(10, 10),
      land: { '0101': 'forest', '0102': 'hills', '0210': 't1' },
      keys: {
        '0101': { name: 'Owlden', notes: 'Shy folk, good cider' },
        '0102': { features: [{ name: 'Old mine', kind: 'cave', sight: 'hidden' }] },
        '0210': { name: 'Crêt du Verre', notes: 'Says "keep out"' },
      },
      rows: 4,
      unknown: ['fungus'],
      leftOut: [],
    });
  });

  const parted = (by: string) => HEX_KEY.replace(/,(?! )/g, by);
  test.each([
    ['with semicolons', `sep=;\n${parted(';')}`],
    ['pasted from cells', parted('\t')],
    ['typed with spaces', parted(', ')],
    ['as a Markdown table', parted(' | ').replace(/^.+$/gm, '| $& |').replace('\n', '\n|---|---|---|---|---|\n')],
    ['in a code fence', `\`\`\`csv\n${HEX_KEY}\`\`\`\n`],
    ['from Windows', `\ufeff${HEX_KEY.replaceAll('\n', '\r\n')}`],
    ['under a title, with blank rows', `Hex key, by Ann\n,,,,\n${HEX_KEY.replaceAll('\n', '\n\n')}`],
    ['with no headings', HEX_KEY.replace(/.*\n/, '')],
    ['with other headings', HEX_KEY.replace(/.*/, 'HEX #,Biome,Location,GM’s notes,Secret')],
    ['with the headings again', HEX_KEY.replace('0210', 'Hex,Terrain,Name,Notes,Hidden location\n0210')],
    ['without leading zeros', HEX_KEY.replace(/^0/gm, '')],
    ['with numbers kept as text', HEX_KEY.replace(/^\d+/gm, "'$&")],
    ['with numbers as decimals', HEX_KEY.replace(/^0?(\d+)/gm, '$1.0')],
    ['with a thousands mark', HEX_KEY.replace('1001', '"1,001"')],
  ])('is the same %s', (_, text) => {
    expect(read(text)).toEqual(read(HEX_KEY));
  });

  test('takes columns in any order, and keeps the ones it does not know as notes', () => {
    const { land, keys } = read('Name,Ruler,Row,Terrain,Col\nOwlden,Ann,2,wooded village,3');
    expect(land).toEqual({ '03.02': 'forest' });
    expect(keys['03.02']).toMatchObject({ name: 'Owlden', notes: 'Ruler: Ann', features: [{ kind: 'village' }] });
  });

  test('joins the rows of one hex', () => {
    const { keys } = read('hex,name,notes,hidden location\n0101,Owlden,One,Crypt\n,,Two,Well\n0101,Mill,,');
    expect(keys['0101']).toMatchObject({ name: 'Owlden', notes: 'One\n\nTwo' });
    expect(keys['0101'].features?.map(({ name, sight }) => `${sight} ${name}`)).toEqual([
      'hidden Crypt',
      'hidden Well',
      'plain Mill',
    ]);
  });

  test('hides a row’s own place when Hidden says yes', () => {
    expect(read('hex,name,hidden\n0101,Lair,TRUE\n0102,Inn,FALSE').keys).toEqual({
      '0101': { features: [{ name: 'Lair', kind: 'cave', sight: 'hidden' }] },
      '0102': { name: 'Inn' },
    });
  });

  test('mends dotted numbers that a spreadsheet took for decimals', () => {
    expect(Object.keys(read('3.04\tsea\n3.1\tsea\n4\tsea').land)).toEqual(['03.04', '03.10', '04.00']);
  });

  test('follows the numbering of the map that it is for, and lists the rows that miss it', () => {
    const grid = { ...plainGrid(2, 10), rowFirst: true };
    const { land, rows, leftOut } = read(`${HEX_KEY}Total,4,,,`, grid);
    expect([land, rows]).toEqual([{ '0101': 'forest', '0102': 'hills' }, 3]);
    expect(leftOut).toEqual(['1 row off the map (0210)', 'Row 6, with no hex number: “Total, 4”']);
  });

  test('refuses with the reason', () => {
    expect(() => read('Hex,Terrain\n')).toThrow('has no hexes');
    expect(() => read('Hex,Notes\n0101,"Cut sho')).toThrow('quotes in row 2');
    expect(() => read(`0101,sea${'\n'.repeat(600_000)}`)).toThrow('500,000 rows');
    expect(() => read('0909,sea', plainGrid(2, 2))).toThrow('None of the hexes');
    expect(() => read('01.01,sea\n900.900,sea')).toThrow('at most 250,000 hexes');
  });
});
