import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { onPicture, reframed, regridded } from '../../src/model/map/alignment';
import { allHexes, centreOf, hexIn, hexNumber, hexNumbered, plainGrid } from '../../src/model/map/hex';
import { groupsAsText, groupsOn, isWellFounded, lookalikes, withLookalikes } from '../../src/model/map/hexGroups';
import { blankMapData } from '../../src/model/map/mapData';
import { editMap, mapDataOf } from '../../src/rules/travel/map/maps';
import { writeMapData } from '../../src/rules/travel/map/painting';
import { layPicture, likelyShift, underGrid } from '../../src/rules/travel/map/realign';
import { resizeMap } from '../../src/rules/travel/map/resize';
import { drawKeys } from '../../src/ui/map/canvas/keys';
import { boundsOf, hexesWithin } from '../../src/ui/map/canvas/scene';
import { grownFor, pictureStarts } from '../../src/ui/map/import/keyGrids';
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
  const found = lookalikes({ grid, picture }, land);
  expect(found).toEqual([{ terrain: 'forest', from: column(0).slice(0, 2), hexes: column(0).slice(3) }]);
  expect(withLookalikes(land, found.filter(isWellFounded))).toEqual(
    new Map([...column(0).map((hex) => [hex, 'forest'] as const), ...land]),
  );
});

/** A campaign with a picture whose hexes all look alike, and no key. */
function pictured() {
  const picture = { id: 'p', ...box, groups: groupsAsText(grid, [allHexes(grid)]) };
  return place(atDawn(), blankMapData('Scan', grid), 5, 5).rule((draft) => editMap(draft, 'map', { picture }));
}

test('one keyed hex paints its look-alikes only if the GM chooses', () => {
  const land = new Map([[at(1, 1), 'swamp']]);
  const { campaign } = pictured().rule((draft) => writeMapData(draft, 'map', { ...blankMapData('', grid), land }));
  expect(mapDataOf(campaign, campaign.maps.map).land).toEqual(land);
  expect(lookalikes(campaign.maps.map, land).map((group) => [group.hexes.length, isWellFounded(group)])).toEqual([
    [35, false],
  ]);
});

test.each([
  [['0000', '0303'], '0000'],
  [['0002', '0303'], '0000'],
  [['0002', '0306'], '0001'],
  [['0202', '0303'], '0101'],
])('a key to %j lines up with a picture that starts at %s, and the other starts are offered', (numbers, first) => {
  const table = pictured();
  const text = `Hex,Name\n${numbers.map((number) => `${number},At ${number}`).join('\n')}`;
  const starts = pictureStarts(table.campaign, table.campaign.maps.map, text, {});
  expect(starts.map((start) => hexNumber(start, at(0, 0))).sort()).toEqual(['0000', '0001', '0100', '0101']);
  const { campaign } = table.rule((draft) =>
    writeMapData(draft, 'map', { ...blankMapData('', starts[0]), keys: readHexKey(text, starts[0]).keys }),
  );
  const after = mapDataOf(campaign, campaign.maps.map);
  expect(hexNumber(after.grid, at(0, 0))).toBe(first);
  expect([...after.keys].map(([hex, { name }]) => [hexNumber(after.grid, hex), name])).toEqual(
    numbers.map((number) => [number, `At ${number}`]),
  );
  expect(pictureStarts(campaign, campaign.maps.map, text, {})).toEqual([]);
});

test('a drawn map can grow to hold a key, and its hexes keep their numbers', () => {
  const map = { ...pictured().campaign.maps.map, grid, picture: null };
  const text = 'Hex,Name\n0003,West\n0909,Far';
  const grown = grownFor(map, text, {});
  expect([grown.cols, grown.rows, readHexKey(text, grown).leftOut]).toEqual([10, 9, []]);
  expect(allHexes(grid).map((hex) => hexNumber(grown, hex))).toEqual(allHexes(grid).map((hex) => hexNumber(grid, hex)));
  expect(grownFor(map, 'Hex,Name\n0303,Inn', {})).toBeNull();
});

test('a map grows on any side, and every hex keeps its id and its number, however it is numbered', () => {
  const flags = fc.record({
    pointy: fc.boolean(),
    rowFirst: fc.boolean(),
    upward: fc.boolean(),
    leftward: fc.boolean(),
    shifted: fc.constantFrom('odd', 'even'),
    numberedAs: fc.constantFrom('odd', 'even', undefined),
  });
  const added = fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(flags, added, (way, steps) => {
      const old = { ...grid, ...way, firstCol: 7, firstRow: 7 };
      const grown = steps.reduce(
        (one, [left, top]) => regridded(one, -left, -top, one.cols + left, one.rows + top),
        old,
      );
      const hexes = allHexes(old);
      expect(hexes.map((hex) => hexNumber(grown, hex))).toEqual(hexes.map((hex) => hexNumber(old, hex)));
      expect(hexes.map((hex) => hexNumbered(grown, hexNumber(old, hex)))).toEqual(hexes);
      expect(
        hexesWithin(grown, boundsOf(grown), 0)
          .map(({ hex }) => hex)
          .sort(),
      ).toEqual(allHexes(grown).sort());
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('growing left and up, by hand or under a picture, changes nothing but the map’s own record', () => {
  const picture = { id: 'p', ...box, groups: groupsAsText(grid, [[at(0, 0), at(3, 4)]]) };
  const table = place(atDawn(), patchwork(1, grid, false), 2, 2).rule((draft) => editMap(draft, 'map', { picture }));
  const before = table.campaign;
  const grown = table.rule((draft) => resizeMap(draft, draft.scene.maps.map, { left: 3, top: 1 })).campaign;
  expect(grown.maps.map.grid).toMatchObject({ cols: 9, rows: 7, firstCol: -2, firstRow: 0 });
  expect(groupsOn(grown.maps.map)).toEqual([[at(0, 0), at(3, 4)]]);
  const laid = underGrid(grown.maps.map.grid, { grid, box }, at(-4, -2) - at(0, 0));
  expect(laid.grid).toMatchObject({ cols: 10, rows: 8, firstCol: -3, firstRow: -1 });
  const after = table.rule((draft) =>
    layPicture(draft, 'map', laid.grid, { id: 'new', ...laid.box }, new Map()),
  ).campaign;
  expect({ ...after, maps: null }).toEqual({ ...before, maps: null });
  expect(hexNumber(after.maps.map.grid, at(2, 2))).toBe('0303');
});

test.each([
  [false, ['0101']],
  [true, []],
])('a picture with its own numbers (%s) has these drawn over it: %j', (numbered, expected) => {
  const written = [];
  const pen = new Proxy({ fillText: (words) => written.push(words) }, { get: (own, name) => own[name] ?? (() => {}) });
  drawKeys(
    pen,
    { palette: {}, key: () => undefined, map: { grid, picture: { numbered } } },
    [{ hex: at(0, 0), x: 0, y: 0 }],
    40,
  );
  expect(written).toEqual(expected);
});
