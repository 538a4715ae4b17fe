import { expect, test } from 'vitest';
import { outcome, readAmount, withSign } from '../../src/model/amounts';
import { whole } from '../../src/model/values';

const stock = (value) => ({ value, schema: whole('The amount', 0, 1e9), decimal: true });
const level = { value: 3, schema: whole('The level', 1, 20) };
const bonus = { value: 2, schema: whole('The bonus', -10, 20) };

test.each([
  [stock(200_000), '+1370', 1_570_000, '200 + 1370 = 1570'],
  [stock(42_000), '+35', 77_000, '42 + 35 = 77'],
  [stock(42_000), '-12', 30_000, '42 − 12 = 30'],
  [stock(42_000), ' −0.5', 41_500, '42 − 0.5 = 41.5'],
  [stock(42_000), '12', 12_000, null],
  [stock(null), '+12', 12_000, null],
  [level, '+1', 4, '3 + 1 = 4'],
  [bonus, '+3', 3, 'Becomes 3'],
  [bonus, '-1', -1, 'Becomes -1'],
])('amount %#: typing gives what was shown', (quantity, typed, value, shown) => {
  expect([readAmount(quantity, typed), outcome(quantity, typed)]).toEqual([value, shown]);
});

test('taking more than there is names the result', () => {
  expect(readAmount(stock(42_000), '-50')).toMatch(/^That would make -8\./);
  expect(outcome(stock(42_000), '-50')).toBeNull();
});

test('the buttons give a sign to what is being typed', () => {
  expect([withSign('12', 1), withSign('+12', -1), withSign('−12', 1)]).toEqual(['+12', '-12', '+12']);
});
