import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aligned } from '../../../src/model/map/alignment';
import { allHexes, centreOf, hexAt, hexesApart, hexUnder, isOn, plainGrid } from '../../../src/model/map/hex';
import { cellOf, chunkOf, hexOf } from '../../../src/model/map/map';
import { hasLink, INFLOW, OUTFLOW } from '../../../src/model/map/mapData';
import { whereabouts } from '../../../src/model/map/mapLayers';
import { carryOut } from '../../../src/rules/play/decide';
import { copyMaps, editMap, mapDataOf, removeMap } from '../../../src/rules/travel/map/maps';
import { drawLink, eraseLinks, paint, patchAround, setFog } from '../../../src/rules/travel/map/painting';
import { at, drawn, linked, patchwork, place } from '../../support/maps';
import { atDawn } from '../../support/table';

const on = (mapData) => place(atDawn(), mapData, 0, 0);
const change = (table, rule, ...given) => table.rule((draft) => rule(draft, whereabouts(draft.scene), ...given));
const mapData = (table) => mapDataOf(table.campaign, table.campaign.maps.map);

test('every hex has a cell of its own in a chunk', () => {
  for (const hex of allHexes(plainGrid(70, 70))) expect(hexOf(chunkOf(hex), cellOf(hex))).toBe(hex);
});

test('a stroke saves only the hexes that it changed', () => {
  const { campaign } = on(drawn('pfp', 'ppp'));
  const { facts } = carryOut(campaign, null, (draft) =>
    paint(draft, whereabouts(campaign), [at(0, 0), at(1, 0), at(9, 9)], 'forest'),
  );
  expect(facts).toEqual([
    {
      type: 'change',
      in: 'land',
      id: `map/${chunkOf(at(0, 0))}`,
      before: { [cellOf(at(0, 0))]: 'plains' },
      after: { [cellOf(at(0, 0))]: 'forest' },
    },
  ]);
});

test('a fill keeps to its own patch', () => {
  expect(patchAround(whereabouts(on(drawn('pfp', 'pfp')).campaign), at(0, 0)).sort()).toEqual([at(0, 0), at(0, 1)]);
});

test('a river drawn back the other way flows that way, and erasing leaves no stub', () => {
  const table = on(linked(drawn('p', 'p', 'p'), 'river', [0, 0], [0, 1], [0, 2]));
  const links = whereabouts(change(table, drawLink, 'river', [at(0, 1), at(0, 0)]).campaign).links(at(0, 0));
  expect([hasLink(links, OUTFLOW, 5), hasLink(links, INFLOW, 5)]).toEqual([false, true]);
  expect(mapData(change(table, eraseLinks, [at(0, 1)])).links.size).toBe(0);
});

test('the GM reveals and hides by hand', () => {
  const table = change(on(drawn('p', 'p', 'p')), setFog, [at(0, 2)], 'explored');
  const { fog } = whereabouts(change(table, setFog, [at(0, 1)], 'unseen').campaign);
  expect([fog(at(0, 1)), fog(at(0, 2))]).toEqual([undefined, 7]);
});

test('a map is cut down, refused past the limit, and deleted without a trace', () => {
  const table = on(patchwork(1, plainGrid(8, 8), false));
  expect(mapData(table.rule((draft) => editMap(draft, 'map', { grid: plainGrid(2, 3) }))).land.size).toBe(6);
  expect(() => table.rule((draft) => editMap(draft, 'map', { grid: plainGrid(501, 500) }))).toThrow('250,000');
  const { maps, land, links, keys, fog } = table.rule((draft) => removeMap(draft, table.campaign.maps.map)).campaign;
  expect([maps, land, links, keys, fog, table.party.at]).toEqual([{}, {}, {}, {}, {}, null]);
});

test("a removed terrain's hexes become what it travelled as", () => {
  const table = change(on(drawn('pp')), paint, [at(1, 0)], 'jungle').play({
    type: 'remove',
    in: 'terrains',
    id: 'jungle',
  });
  expect(mapData(table).land.get(at(1, 0))).toBe('forest');
});

test("another campaign's maps come in beside those that differ, and only once", () => {
  const [table, { campaign: other }] = [on(patchwork(1)), on(patchwork(2))];
  const bring = () => table.rule((draft) => `${copyMaps(draft, other)}`);
  expect(Object.keys(bring().campaign.maps)).toEqual(['map', 'map-2']);
  expect(Object.keys(bring().campaign.maps)).toHaveLength(2);
  expect(mapDataOf(table.campaign, table.campaign.maps['map-2'])).toEqual(patchwork(2));
});

test('a hex keeps its own encounter table when that comes in under another id', () => {
  const keyed = drawn('p');
  keyed.keys.set(at(0, 0), { table: 'crypt' });
  const table = atDawn().rule((draft) => `${copyMaps(draft, on(keyed).campaign, new Map([['crypt', 'crypt-2']]))}`);
  expect(mapData(table).keys.get(at(0, 0))).toEqual({ table: 'crypt-2' });
});

test('two centres of a picture give its whole grid', () => {
  const offset = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.integer({ min: 12, max: 40 }),
      fc.nat(200),
      fc.nat(200),
      offset,
      offset,
      (pointy, size, x, y, q, r) => {
        const pixel = (hex) => centreOf(pointy, hex).map((unit, axis) => [x, y][axis] + 0.37 + unit * size);
        const span = {
          from: pixel(hexAt(0, 0)),
          to: pixel(hexAt(q, r)),
          apart: hexesApart(hexAt(0, 0), hexAt(q, r)),
          pointy,
        };
        const { grid, box } = aligned(span, 1200, 900);
        for (let across = -30; across < 70; across += 3) {
          for (let down = -40; down < 60; down++) {
            const [px, py] = pixel(hexAt(across, down));
            if (px < 0 || py < 0 || px > 1200 || py > 900) continue;
            const point = [box.x + (px * box.width) / 1200, box.y + (py * box.height) / 900];
            const hex = hexUnder(pointy, point);
            expect([
              isOn(grid, hex),
              Math.hypot(...centreOf(pointy, hex).map((unit, axis) => unit - point[axis])) < 1e-6,
            ]).toEqual([true, true]);
          }
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});
