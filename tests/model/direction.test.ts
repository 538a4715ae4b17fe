import fc from 'fast-check';
import { expect, test } from 'vitest';
import { byDirection, isolated } from '../../src/model/direction';

const [OMAR, NOA] = ['عمر بن خالد', 'נועה'];
const SENTENCE = 'ראינו עקבות של זאבים ליד הנהר, 3 או 4 מהם';

test.each([
  [`${OMAR} eats 2 lb.`, [OMAR]],
  [`${OMAR}, ${NOA} and Ada`, [OMAR, NOA]],
  [`${NOA} 3, ${OMAR} 5`, [NOA, OMAR]],
  [`${NOA}: 12 · ${OMAR}: 7`, [NOA, OMAR]],
  ['مُحَمَّد’s mule', ['مُحَمَّد']],
  [`Encounter: ${SENTENCE}.`, [SENTENCE]],
  ['Ada, Zoë and 李', []],
])('in %j these are set apart: %j', (line, apart) => {
  expect(byDirection(line).filter((_, at) => at % 2)).toEqual(apart);
});

test('no letter is lost or moved', () => {
  const lines = fc
    .array(fc.constantFrom(OMAR, NOA, SENTENCE, ' ', ', ', '12', 'and', '\n', '🐴'))
    .map((all) => all.join(''));
  fc.assert(
    fc.property(lines, (line) => {
      expect(byDirection(line).join('')).toBe(line);
      expect(isolated(line).replace(/[\u200e\u2067\u2069]/g, '')).toBe(line);
    }),
  );
});
