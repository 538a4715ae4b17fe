import { inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { LineReader } from '../../src/formats/backup/lineReader';
import { lineOfSlip } from '../../src/formats/jsonSlip';
import { ReadError } from '../../src/formats/reading';
import { whyFailed } from '../../src/model/faults';
import { RouteSchema } from '../../src/model/party/party';
import { faultIn } from '../../src/model/values';

const ROUTE = { stops: [], path: [], unpainted: 'plains', legs: [], hours: 8 };

test.each([
  [{ stops: [] }, '“path” is missing or wrong.'],
  [{ ...ROUTE, legs: [{ move: { terrain: 'plains', way: 'wings' } }] }, '“legs.0.move.way” is missing or wrong.'],
  [{ ...ROUTE, unpainted: '!' }, '“unpainted” is missing or wrong.'],
  [{ ...ROUTE, hours: 2 }, 'The hours must be a whole number from 8 to 16.'],
  [null, 'A value is missing or wrong.'],
])('damage is told in our own words: %j', (record, words) => {
  expect(faultIn(RouteSchema, record)).toBe(words);
  expect(() => new LineReader(null).parse(RouteSchema, record)).toThrow(`That backup is damaged at line 0. ${words}`);
});

test("a browser's or a library's error is not quoted, and ours is", async () => {
  for (const fail of [() => JSON.parse('{'), () => atob('*'), () => inflateSync(Uint8Array.of(7, 7))])
    expect(await Promise.resolve().then(fail).catch(whyFailed)).toBe('Wayworn met something that it did not expect.');
  expect(whyFailed(new ReadError('That file is empty.'))).toBe('That file is empty.');
});

test.each([
  ['{\n"a": 1\n"b": 2\n}', 3],
  ['{\n"a": [1,\n2,\n],\n"b": 2}', 4],
  ['{\n"a": {},\n"b": [],\nc: 1}', 4],
  ['{\n"a": "x,\n"b": 2}', 2],
  ['{"a": ["]", ":"],\n"b": [1}\n}', 2],
  ['{\n"a": [1,\n2', 3],
])('the slip in %j is at line %i', (text, line) => expect(lineOfSlip(text)).toBe(line));
