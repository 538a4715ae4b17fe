import { expect, test } from 'vitest';
import { onPicture, reframed } from '../../src/model/map/alignment';
import { allHexes, centreOf, hexIn, plainGrid } from '../../src/model/map/hex';
import { groupsAsText } from '../../src/model/map/hexGroups';
import { blankMapData } from '../../src/model/map/mapData';
import { editMap, mapDataOf } from '../../src/rules/travel/map/maps';
import { writeMapData } from '../../src/rules/travel/map/painting';
import { layPicture, likelyShift, underGrid } from '../../src/rules/travel/map/realign';
import { at, patchwork, place } from '../support/maps';
import { atDawn } from '../support/table';

const grid = plainGrid(6, 6);
const box = { x: -2, y: -2, width: 12, height: 14, lean: [0.3, -0.2] as [number, number] };
const pixels = (fit, hexes) =>
  hexes.map((hex) =>
    onPicture(fit.box, { width: 600, height: 700 }, centreOf(fit.grid.pointy, hex))
      .map((n) => n.toFixed(3))
      .join(),
  );

test.each([false, true])(
  'a column and a row added at the top left leave each hex on its pixel (pointy: %s)',
  (pointy) => {
    const fit = { grid: { ...grid, pointy }, box };
    const wider = reframed(fit, -1, -1, 7, 7);
    expect(pixels(wider, allHexes(wider.grid))).toEqual(expect.arrayContaining(pixels(fit, allHexes(fit.grid))));
  },
);

test('realigning keeps each hex where it was, though the grid is found with another corner', () => {
  const fresh = reframed({ grid, box: { ...box, x: box.x + 0.3 } }, 1, 1, 4, 4);
  const laid = underGrid(grid, fresh, likelyShift(fresh, box));
  expect(laid.grid).toEqual(grid);
  expect([laid.box.x, laid.box.y]).toEqual([expect.closeTo(box.x + 0.3), expect.closeTo(box.y)]);
});

test('a new and larger picture keeps keys, terrain, fog and party, and paints only new ground', () => {
  const mapData = { ...patchwork(1, grid, false), keys: new Map([[at(2, 2), { name: 'Mere' }]]) };
  const table = place(atDawn(), mapData, 2, 2);
  const before = table.campaign;
  const larger = underGrid(grid, { grid: plainGrid(7, 6), box }, 0);
  const land = new Map(allHexes(larger.grid).map((hex) => [hex, 'tundra']));
  const after = table.rule((draft) =>
    layPicture(draft, 'map', larger.grid, { id: 'new', ...larger.box }, land),
  ).campaign;
  for (const book of ['keys', 'fog', 'visits', 'links', 'groups'])
    expect(after[book]).toEqual(before[book] ?? 'a book');
  expect(mapDataOf(after, after.maps.map).land).toEqual(new Map([...land, ...mapData.land]));
  expect(after.maps.map.picture.id).toBe('new');
});

test("a key's terrain wins, and names the groups in which most of its hexes agree", () => {
  const column = (col: number) => [0, 1, 2, 3, 4, 5].map((row) => hexIn(grid, col, row));
  const picture = { id: 'p', ...box, groups: groupsAsText(grid, [column(0), column(1), column(2)]) };
  const land = new Map([
    [at(0, 0), 'forest'],
    [at(0, 1), 'forest'],
    [at(0, 2), 'swamp'],
    [at(1, 0), 'hills'],
    [at(1, 1), 'desert'],
  ]);
  const { campaign } = place(atDawn(), blankMapData('Scan', grid), 5, 5)
    .rule((draft) => editMap(draft, 'map', { picture }))
    .rule((draft) => writeMapData(draft, 'map', { ...blankMapData('', grid), land }));
  expect(mapDataOf(campaign, campaign.maps.map).land).toEqual(
    new Map([...column(0).map((hex) => [hex, 'forest'] as const), ...land]),
  );
});
