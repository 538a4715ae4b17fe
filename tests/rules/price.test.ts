import { expect, test } from 'vitest';
import { priceOf } from '../../src/ui/day/travel/price';
import { onTheRoad } from '../support/table';

const priceOfMove = (minutes: number) =>
  priceOf(onTheRoad().campaign, { type: 'move', move: { terrain: 'plains', way: 'road', minutes } });

test.each([
  [40, '40 min'],
  [120, '2 h'],
  [80, '1:20 h'],
  [65, '1:05 h'],
])('a move of %i minutes reads %s on its hex', (minutes, time) => {
  expect(priceOfMove(minutes).onHex).toEqual({ time, risk: '' });
});

test('a hex gives the first and the last DC of the saves that its button lists', () => {
  const { risks, onHex } = priceOfMove(12 * 60);
  const dcs = risks[0].match(/\d+/g);
  expect(dcs.length).toBeGreaterThan(2);
  expect(onHex.risk).toBe(`DC ${dcs[0]}–${dcs.at(-1)}`);
});
