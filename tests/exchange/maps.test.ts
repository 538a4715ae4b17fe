import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode } from '../../src/formats/codes';
import { packCode, unpackCode } from '../../src/formats/envelope';
import { MAP_CODE_BYTES, shrinkTableCode } from '../../src/formats/shrinkTableCode';
import { allHexes, hexesApart, plainGrid } from '../../src/model/map/hex';
import { filledIn, hexesOf, UNTOLD } from '../../src/model/map/knownMap';
import { whereabouts } from '../../src/model/map/mapLayers';
import { generateRegion } from '../../src/rules/setup/generate';
import { provisions } from '../../src/rules/sheets/presets';
import { setFog } from '../../src/rules/travel/map/painting';
import { at, patchwork, place, stepTo } from '../support/maps';
import { character, horse } from '../support/table';
import { Gm, viewOf } from './phones';

test("maps that differ only in unrevealed hexes, hidden locations and notes give the same players' view", () => {
  const walked = (seed: number, secret: number) => {
    const [mapData, other] = [patchwork(seed, plainGrid(9, 9), false), patchwork(secret, plainGrid(9, 9), false)];
    const path = [2, 3, 4].map((row) => at(4, row));
    for (const hex of allHexes(mapData.grid)) {
      const away = Math.min(...path.map((entered) => hexesApart(hex, entered)));
      const key = (away > 1 ? other : mapData).keys.get(hex) ?? {};
      if (away > 1)
        [mapData.land, mapData.links].forEach(
          (cells, n) => void cells.set(hex, [other.land, other.links][n].get(hex) ?? 0),
        );
      const unseen = [
        { name: `Vault ${secret}`, kind: 'cave', sight: away > 0 ? 'plain' : 'hidden', knownTo: 'onSight' },
      ];
      mapData.keys.set(hex, {
        ...key,
        features: [...(key.features ?? []), ...unseen],
        notes: `${secret}`,
        danger: secret % 2 ? 'safe' : 'deadly',
        table: `t${secret}`,
      });
    }
    const gm = place(new Gm().set({ encounters: 'off', playerDice: 'app' }).setOut(), mapData, 4, 2);
    return [3, 4].map((row) => viewOf(gm.play({ ...stepTo(gm, 4, row), force: 'rule' })));
  };
  fc.assert(
    fc.property(fc.nat(999), fc.nat(999), fc.nat(999), (seed, one, other) => {
      expect(walked(seed, one)).toEqual(walked(seed, other));
      expect(walked(seed, one)[1].table.maps[0].steps).toHaveLength(13);
    }),
    { seed: 4, numRuns: 15 },
  );
});

function knowing(cols: number, rows: number) {
  const { mapData } = generateRegion('wide', plainGrid(cols, rows));
  const names = fc.sample(fc.lorem({ maxCount: 1 }), { seed: 1, numRuns: 2 * cols * rows });
  for (const hex of allHexes(mapData.grid))
    mapData.keys.set(hex, {
      name: `${names.pop()}${names.pop()}`.slice(0, 12),
      knownTo: 'onSight',
      ...mapData.keys.get(hex),
    });
  const gm = place(new Gm(), mapData, cols >> 1, rows >> 1);
  for (const creature of [character('k3j9x2'), character('p0d7qm'), horse('v81hsa'), horse('b5n4rt')])
    gm.play({ type: 'join', creature, items: provisions(gm.rules, creature, 7) });
  const whole = gm.rule((draft) => setFog(draft, whereabouts(draft.scene), allHexes(mapData.grid), 'entered')).show();
  const packed = packCode(shrinkTableCode(whole));
  expect(packed.length).toBeLessThanOrEqual(MAP_CODE_BYTES);
  return [whole, readCode(unpackCode(packed), 'table')].map(({ view }) => view.table.maps[0]);
}

test('500 known hexes, each with a name, fit in 6 kB beside six riders', () => {
  const [whole, sent] = knowing(25, 20);
  const told = (map) => hexesOf(map).map(({ hex, terrain, links, key }) => [hex, terrain, links, key.name]);
  expect(told(sent)).toEqual(told(whole));
  expect(told(sent)).toHaveLength(500);
});

test('a larger map is cut to the nearest hexes, and a phone keeps what it knew of the rest', () => {
  const [whole, sent] = knowing(60, 60);
  expect(sent.steps.length).toBeLessThan(3600);
  expect(JSON.stringify(sent)).toContain(UNTOLD);
  expect(filledIn(sent, whole)).toEqual(whole);
});
