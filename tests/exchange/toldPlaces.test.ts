import { describe, expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { readWorkbook } from '../../src/formats/workbook';
import { forPlayers, wordsOf } from '../../src/model/map/hexKey';
import { hexesOf } from '../../src/model/map/knownMap';
import { playersPicture } from '../../src/model/map/map';
import { whereabouts } from '../../src/model/map/mapLayers';
import { publicLines, publicTable } from '../../src/rules/exchange/playersView';
import { recap, recapText } from '../../src/rules/exchange/recap';
import { uncover } from '../../src/rules/travel/map/finds';
import { addMap } from '../../src/rules/travel/map/maps';
import { writeKeys } from '../../src/rules/travel/map/painting';
import { comeClean } from '../../src/rules/travel/map/position';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { keyedOver } from '../../src/rules/world/keyedOver';
import { keyAt, plainParts, reword, takeBack, tellParts } from '../../src/rules/world/telling';
import { workbook } from '../formats/workbooks';
import { HEX_KEY, TEXT_MAPPER, WORLD, wxx } from '../maps/files';
import { read } from '../maps/support';
import { at, drawn, place, stepTo } from '../support/maps';
import { onTheRoad, type Table } from '../support/table';

const SEARCH = { type: 'activity', activity: 'search', who: ['ada'] } as const;
const hidden = (name: string) => ({ name, kind: 'cave', sight: 'hidden' }) as const;
const recapOf = ({ campaign, lines }: Table) => recapText('Test', recap(campaign, 1, 1, [{ day: 1, lines }], []));
const theirs = (table: Table) =>
  JSON.stringify([publicTable(table.campaign), publicLines(table.lines), recapOf(table)]);
const tell = (table: Table, parts = plainParts(keyAt(table.campaign, table.party.at), false)) =>
  table.rule((draft) => tellParts(draft, draft.group.at, parts));

/** The party has just walked into 0101, which this key describes. */
function entered(text: string, mark = (keys) => keys) {
  const under = drawn('pp', 'pp');
  const reading = readHexKey(text, under.grid);
  const table = place(onTheRoad(), keyedOver(under, { ...reading, keys: mark(reading.keys) }).mapData, 0, 1);
  return table.play(stepTo(table, 0, 0)).roll(20);
}

describe('words from a file', () => {
  test.each([
    ...['Status: secret', 'Private', 'Public: no', 'Revealed: false', 'Visibility: GM', '#hidden', 'Geheim', ''].map(
      (mark) => `## 0101 Ambush\n${mark}`,
    ),
    '## 0101 Mill\nFeature: A wheel. GM only: Ambush below.',
    '0101 Forest. Ambush.\n0102 Plains.',
    'Hex,Landmark,Visible\n0101,Ambush,yes',
  ])('%j tells nothing on arrival', (text) => {
    const table = entered(text);
    expect(JSON.stringify(keyAt(table.campaign, table.party.at))).toContain('Ambush');
    expect(theirs(table)).not.toMatch(/Ambush|Mill|wheel/);
  });

  // A merged cell holds its value in its first row only.
  test.each([null, '#REF!'])('a workbook whose Hidden cell is %s tells nothing', async (cell) => {
    const rows = [
      ['Hex', 'Name', 'Hidden'],
      ['0102', 'Crypt', 'yes'],
      ['0101', 'Ambush', cell],
    ];
    const [{ text }] = await readWorkbook(workbook({ Key: rows }));
    const table = entered(text);
    expect(JSON.stringify(table.campaign.keys)).toContain('Ambush');
    expect(theirs(table)).not.toMatch(/Ambush|Crypt/);
  });

  test.each([
    ['Text Mapper', () => read(TEXT_MAPPER).mapData.keys],
    ['Worldographer', () => read(wxx(WORLD)).mapData.keys],
    ['a key', () => readHexKey(HEX_KEY, null).keys],
  ])('%s marks nothing as the players’', (_, keys) => {
    const all = [...keys().values()];
    expect(all.flatMap(wordsOf)).not.toEqual([]);
    expect(JSON.stringify(all)).not.toContain('knownTo');
  });

  const MILL = 'Hex,Name,Feature,Notes,Hidden location\n0101,Mill,A wheel,A spy,A cellar';

  test('one press tells what is in plain sight, and it can be taken back', () => {
    const table = tell(entered(MILL));
    expect(publicLines(table.lines).at(-1).text).toBe('Mill: A wheel.');
    expect(JSON.stringify(publicTable(table.campaign))).toMatch(/Mill.*A wheel/);
    expect(theirs(table)).not.toMatch(/spy|cellar/);
    const parts = plainParts(keyAt(table.campaign, table.party.at), true);
    expect(theirs(table.rule((draft) => takeBack(draft, draft.group.at, parts)))).not.toMatch(/Mill|wheel/);
  });

  test('changed words go, and the old ones stay in the notes', () => {
    const table = entered('0101 Forest. Ambush.\n0102 Plains.');
    tell(table.rule((draft) => reword(draft, draft.group.at, 'Ambush', 'A quiet glade')));
    expect(theirs(table)).toContain('A quiet glade');
    expect(theirs(table)).not.toContain('Ambush');
    expect(keyAt(table.campaign, table.party.at).notes).toContain('Ambush');
  });

  test('a file that was written for the players needs no press, but for its secrets', () => {
    const known = theirs(entered(MILL, forPlayers));
    expect(known).toContain('Mill: A wheel.');
    expect(known).not.toMatch(/spy|cellar/);
  });

  test('Keep going stops where there is something to tell', () => {
    const mapData = drawn('p', 'p', 'p', 'p', 'p');
    mapData.keys.set(at(0, 2), { name: 'Mill' });
    const table = place(onTheRoad(), mapData, 0, 0);
    expect(table.play(stepTo(table, 0, 1)).press().party.at.hex).toBe(at(0, 2));
  });
});

describe('hidden locations', () => {
  const hide = (table: Table, ...names: string[]) =>
    table.rule((draft) => writeKeys(draft, whereabouts(draft.scene), [[at(0, 0), { features: names.map(hidden) }]]));
  const start = () => place(onTheRoad(), drawn('pp'), 0, 0);

  test('one that is added to an explored hex waits for a later search', () => {
    const table = hide(start().play(SEARCH), 'A crypt');
    expect(theirs(table)).not.toContain('crypt');
    expect(theirs(table.play(SEARCH))).not.toContain('crypt');
    expect(theirs(table.press())).toContain('Found: A crypt.');
  });

  test('of two that a search finds, one is told and the other kept back', () => {
    const table = tell(hide(start(), 'A crypt', 'A cave').play(SEARCH), [1]).play({ type: 'report', tell: false });
    expect(theirs(table)).toContain('A cave');
    expect(theirs(table)).not.toContain('crypt');
  });
});

test("a map's picture is the GM's until they say otherwise", () => {
  const picture = { id: 'scan', x: 0, y: 0, width: 1, height: 1 };
  const { campaign } = onTheRoad().rule((draft) => addMap(draft, 'map', drawn('p'), { picture }));
  expect(campaign.maps.map.picture).toEqual(picture);
  expect(playersPicture(campaign.maps.map.picture)).toBeNull();
  expect(playersPicture({ ...picture, knownTo: 'onSight' })).toMatchObject(picture);
});

describe('while the party is secretly lost', () => {
  function strayed(key) {
    const mapData = drawn('fff', 'fff', 'fff');
    mapData.keys.set(at(0, 1), key);
    const table = place(onTheRoad(undefined, { ruleset: '5e', settings: { navigation: true } }), mapData, 1, 0);
    const wrong = stepTo(table, 0, 1).move;
    table.play({ ...stepTo(table, 1, 1), force: 'rule' }).answer({ by: 'outcome', outcome: 'failure' });
    table.play({ type: 'editDay', set: { secretly: true } }, { type: 'strayInto', move: wrong });
    return table.play({ type: 'stray', force: 'rule' }).roll(20);
  }
  const cleared = (table: Table) =>
    table.rule((draft) => {
      comeClean(draft);
      return 'telling them';
    });

  test('the Nothing Gained Inn is told like any other', () => {
    const table = strayed({ name: 'Nothing Gained Inn', knownTo: 'onSight' });
    expect(theirs(table)).not.toContain('Nothing Gained');
    expect(publicLines(cleared(table).lines).map(({ text }) => text)).toContain('Nothing Gained Inn.');
  });

  const wordsOnMap = ({ campaign }: Table) =>
    hexesOf(publicTable(campaign).maps[0]).flatMap(({ hex, key }) => wordsOf(key).map((words) => [hex, words]));

  test('what the GM tells is told at once, and mapped where they think they are until they know better', () => {
    const table = tell(strayed({ name: 'Mill' }));
    expect(publicLines(table.lines).at(-1).text).toBe('Mill.');
    expect(wordsOnMap(table)).toEqual([[at(1, 1), 'Mill']]);
    expect(wordsOnMap(cleared(table))).toEqual([[at(0, 1), 'Mill']]);
    expect(publicLines(table.lines).filter(({ text }) => text === 'Mill.')).toHaveLength(1);
  });

  test('a find is told, without the rest of the hex, and can be taken back', () => {
    const table = strayed({ name: 'Mill', knownTo: 'onSight', features: [hidden('A crypt')] });
    table.rule((draft) => {
      uncover(draft, 0);
      return 'searching';
    });
    expect(recapOf(table.press())).toContain('A crypt');
    expect(wordsOnMap(table)).toEqual([[at(1, 1), 'A crypt']]);
    expect(theirs(table.rule((draft) => takeBack(draft, draft.group.at, [0])))).not.toMatch(/crypt|Mill/);
  });
});

test('a name that the GM types is told at once, with a map or without', () => {
  for (const table of [onTheRoad(), place(onTheRoad(), drawn('p'), 0, 0)]) {
    const known = theirs(table.rule((draft) => writePlace(draft, { name: 'Nothing Gained Inn', notes: 'A spy' })));
    expect(known).toContain('Nothing Gained Inn.');
    expect(known).not.toContain('spy');
  }
});
