import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, overlap } from '../../src/ui/map/canvas/pins';
import { at } from '../support/maps';

const view = { pointy: false, scale: 45, isInView: () => true, isNamed: () => false };

test('no two marks on the map overlap, at any zoom', () => {
  const hex = fc.tuple(fc.nat(2), fc.nat(2)).map(([col, row]) => at(col, row));
  const [hexes, named] = [fc.array(hex), fc.array(fc.record({ hex, name: fc.string({ maxLength: 30 }) }))];
  const pins = fc.record({
    ...{ party: hex, believed: hexes, stops: hexes, left: hexes, notes: hexes, threads: hexes },
    ...{ markers: named, groups: named, camps: fc.array(fc.record({ hex, day: fc.nat(99) })) },
    prices: fc.array(fc.record({ hex, time: fc.constant('4 h'), risk: fc.constantFrom('', 'DC 10–12') })),
  });
  fc.assert(
    fc.property(pins, fc.integer({ min: 2, max: 90 }), fc.boolean(), (some, scale, pointy) => {
      const { discs, labels } = layOut(some, { ...view, scale, pointy });
      const all = [...discs, ...labels];
      expect(discs[0].kind).toBe('party');
      expect(all.filter((one, n) => all.slice(0, n).some((other) => overlap(one, other)))).toEqual([]);
    }),
  );
});

test('a crowded hex shows what matters most, and counts the rest', () => {
  const hex = at(1, 1);
  const pins = {
    party: hex,
    groups: [{ hex, name: 'Tam' }],
    markers: [{ hex, name: 'Elk' }],
    threads: [hex],
    left: [hex],
  };
  const { discs, labels } = layOut(pins, view);
  expect(discs.map(({ kind, text }) => text ?? kind)).toEqual(['party', 'group', '+3']);
  expect(labels.map(({ lines }) => lines)).toEqual([['Tam +1']]);
});
