import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCode } from '../../src/formats/codes';
import { codeFromText, codeToText, MOST_UNPACKED, packCode, unpackCode } from '../../src/formats/envelope';
import { blocksIn, Collector, frameText } from '../../src/formats/frames';
import { ReadError } from '../../src/formats/reading';

const seeded = { seed: 4, numRuns: 60 };
const bytes = (most: number) => fc.uint8Array({ minLength: 1, maxLength: most, size: 'max' });

describe('packed codes', () => {
  test('as text say what they are, and are a link that sends the server nothing', () => {
    const text = codeToText(
      packCode({ a: '???>>>' }),
      'WAYWORN(Road) #/code/, table code',
      'https://wayworn.example/app/',
    );
    expect(text).toMatch(/^Wayworn: .*table code.*paste it in Wayworn/s);
    const link = new URL(text.split('\n').at(-1));
    expect([link.pathname, link.search]).toEqual(['/app/', '']);
    for (const sent of [text, link.hash]) expect(unpackCode(codeFromText(sent))).toEqual({ a: '???>>>' });
    expect(() => codeFromText(text.slice(0, -6))).toThrow(/cut short/);
  });

  test('come back from text, also wrapped, quoted and with words around', () => {
    fc.assert(
      fc.property(fc.dictionary(fc.constantFrom('a', 'b'), fc.string({ unit: 'grapheme' })), (payload) => {
        const mailed = `\ufeffHere (at last): "${codeToText(packCode(payload), 'a code', 'https://wayworn.example/').replace(/(.{12})/g, '$1\r\n> ')}" (see you)`;
        expect(unpackCode(codeFromText(mailed))).toEqual(payload);
      }),
      seeded,
    );
  });

  test('never pass with a bit flipped or a byte missing', () => {
    const code = packCode({ words: 'the quick brown fox'.repeat(3) });
    for (let at = 1; at < code.length; at++) {
      expect(() => unpackCode(code.with(at, code[at] ^ 4))).toThrow(/damaged/);
      expect(() => unpackCode(code.subarray(0, at))).toThrow(/damaged or cut short/);
    }
  });

  test('name the cause when they are newer, too large, nested, or of the wrong kind', () => {
    expect(() => unpackCode(packCode({}).with(0, 2))).toThrow(/newer Wayworn/);
    expect(() => unpackCode(packCode('0'.repeat(MOST_UNPACKED)))).toThrow(/limit is 32 MB/);
    expect(() => unpackCode(packCode(JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`)))).toThrow(/nested/);
    expect(readCode({ kind: 'table', format: 3 }, 'table')).toMatch(/newer Wayworn/);
    expect(readCode({ kind: 'sheet', format: 2 }, 'table')).toMatch(/player's sheet code/);
    expect(readCode({ kind: 'table', format: 2 }, 'table')).toMatch(/damaged/);
  }, 30_000);

  test('garbage is refused with a reason', () => {
    fc.assert(
      fc.property(fc.string(), fc.constantFrom('', 'WAYWORN(', '#/code/', 'WW1:'), (text, start) => {
        expect(() => unpackCode(codeFromText(`${start}${text})`))).toThrow(ReadError);
        expect(() => new Collector().take(start + text)).toThrow(ReadError);
      }),
      seeded,
    );
  });
});

describe('frames', () => {
  test('any will do: joining late and missing a fifth costs few extra', () => {
    fc.assert(
      fc.property(bytes(3000), fc.nat(500), (payload, from) => {
        const collector = new Collector();
        let [got, taken] = [undefined, 0];
        for (let n = from; !got && taken < blocksIn(payload.length) + 14; n++) {
          if (n % 5 === 0) continue;
          got = collector.take(frameText(payload, n)).bytes;
          taken++;
        }
        expect(got).toEqual(payload);
      }),
      seeded,
    );
  });

  test('two transfers are told apart, and the one that completes is whole', () => {
    const [one, other] = [1, 2].map((fill) => new Uint8Array(600).fill(fill));
    const collector = new Collector();
    collector.take(frameText(one, 0));
    expect(collector.take(frameText(other, 1)).mixed).toBe(true);
    collector.take(frameText(one, 1));
    expect(collector.take(frameText(one, 2)).bytes).toEqual(one);
  });

  test('a foreign, newer or oversized code is named', () => {
    expect(() => new Collector().take('https://example.org')).toThrow(/not from Wayworn/);
    expect(() => new Collector().take('WW2:0000')).toThrow(/newer/);
    expect(() => new Collector().take(frameText(new Uint8Array(70_000), 0))).toThrow(/64 kB/);
  });
});
