import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { withoutUnused } from '../../tools/unused';

test('what the build keeps of Papa Parse reads and writes as the whole does', () => {
  const path = createRequire(import.meta.url).resolve('papaparse/papaparse.js');
  const { code } = withoutUnused.transform.call(
    { error: expect.fail },
    readFileSync(path, 'utf8'),
    path.replaceAll('\\', '/'),
  );
  const built = { exports: Papa };
  new Function('module', 'exports', code)(built, {});
  expect(built.exports).not.toBe(Papa);
  const texts = fc.string({ unit: fc.constantFrom(...'a1 ",;\t|=\n\r\ufeff'), size: 'medium' });
  const options = fc.record(
    { delimiter: fc.constantFrom(...',;\t|'), fastMode: fc.constant(true), preview: fc.integer({ min: 1, max: 9 }) },
    { requiredKeys: ['delimiter'] },
  );
  fc.assert(
    fc.property(texts, options, (text, given) => {
      const [cut, whole] = [built.exports, Papa].map((papa) => {
        const { data, errors } = papa.parse(text, { ...given, newline: '\n' });
        return { data, errors, written: papa.unparse(data, { escapeFormulae: /^=/ }) };
      });
      expect(cut).toEqual(whole);
    }),
    { numRuns: 2000 },
  );
});
