import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOST_LINE_LENGTH, packLines, unpackLines } from '../../src/formats/backup/gzipLines';
import { inspectBackup, isBackup } from '../../src/formats/backup/read';
import { writeBackup } from '../../src/formats/backup/write';
import { MB, ReadError } from '../../src/formats/reading';
import { FORMAT } from '../../src/model/log/facts';
import { isSound } from '../../src/model/log/soundness';
import { frozenFile } from '../fixtures/frozen';
import { playOut, randomPlay } from '../properties/randomPlay';
import { campaignOf } from '../support/table';

const [play] = fc.sample(
  randomPlay('strain').filter(({ taps }) => taps.length > 30),
  { seed: 3, numRuns: 1 },
);
const { turns, table } = playOut({ ...play, taps: play.taps.slice(0, 30) });
const entries = turns.map(({ label, facts }, at) => ({
  n: at + 2,
  parent: at + 1,
  format: FORMAT,
  label: `${label} 小龙 🐉\n`,
  facts,
}));
const days = [...new Set(table.lines.map(({ day }) => day))]
  .sort((a, b) => a - b)
  .map((day) => ({
    day,
    lines: table.lines.filter((line) => line.day === day).map((line) => ({ ...line, n: 2 })),
  }));
const pictures = [{ id: 'p', type: 'image/png', bytes: new Uint8Array([1, 2, 3]).buffer }];
const { campaign } = table;
const file = await writeBackup(
  [{ name: 'Test', day: 1, campaign, head: entries.length + 1, playedAt: 5, days, entries, pictures }],
  7,
);
const bytes = Buffer.from(await file.arrayBuffer());
const text = gunzipSync(bytes).toString();
const lines = text.trimEnd().split('\n');
const contents = await inspectBackup(file);

const packed = (plain: string | Uint8Array) => new Blob([gzipSync(plain, { level: 1 })]);
const withLine = (at: number, ...instead: string[]) => packed(lines.toSpliced(at, 1, ...instead).join('\n'));
const firstOf = (kind: string) => lines.findIndex((line) => line.startsWith(`{"${kind}"`));
const old = gunzipSync(frozenFile(1, 'backup.wayworn')).toString().trimEnd().split('\n');
const oldWithLine = (at: number, ...instead: string[]) => packed(old.toSpliced(at, 1, ...instead).join('\n'));
const refusal = async (blob: Blob) => {
  const error = await inspectBackup(blob).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ReadError);
  return error.message;
};

test('a backup tells what it holds', () => {
  const held = { campaign: campaignOf(table.campaign), playedAt: 5, days: days.length, pictures: 1 };
  expect(contents).toMatchObject({ madeAt: 7, campaigns: [held] });
});

test('an unpacked backup, as an editor saves it, reads the same', async () => {
  expect(await inspectBackup(new Blob([`\ufeff\r\n${lines.join('  \r\n\r\n')}`]))).toEqual(contents);
});

test('so does one whose header has its fields sorted', async () => {
  const sorted = Object.fromEntries(Object.entries(JSON.parse(lines[0])).sort());
  expect(await inspectBackup(withLine(0, JSON.stringify(sorted)))).toEqual(contents);
});

test('a backup is known by its start', async () => {
  const newer = packed(text.replace(`"format":${FORMAT}`, '"format":99'));
  for (const blob of [file, file.slice(0, 600), newer]) expect(await isBackup(blob)).toBe(true);
  for (const blob of [new Blob([]), packed('<map/>'), new Blob(['{"wayworn":1}']), file.slice(0, 5), file.slice(1)])
    expect(await isBackup(blob)).toBe(false);
});

describe('the cause is named', () => {
  test.each([
    ['another file', packed('a,b'), /not a Wayworn backup/],
    ['a newer backup', withLine(0, '{"wayworn":"backup","format":99}'), /newer Wayworn/],
    ['a newer entry', withLine(firstOf('entry'), '{"entry":{"format":99}}'), /newer Wayworn/],
    ['no checksum', file.slice(0, -4), /cut short/],
    ['no last line', withLine(lines.length - 1), /cut short/],
    ['two backups in one', packed(text + text), /should end here/],
    ['a missing entry', withLine(firstOf('entry') + 1), /A step before it is missing/],
    ['a missing entry in format 1', oldWithLine(3), /line 4\. A step before it is missing/],
    ['a day twice', withLine(firstOf('journal'), lines[firstOf('journal')], lines[firstOf('journal')]), /out of order/],
    ['a missing party', withLine(lines.findIndex((line) => line.includes('"in":"groups"'))), /incomplete/],
    ['a missing head', withLine(firstOf('picture') - 1), /last step is missing/],
    [
      'an empty start in format 1',
      oldWithLine(2, JSON.stringify({ entry: { ...JSON.parse(old[2]).entry, facts: [] } })),
      /incomplete/,
    ],
    ['a short picture', withLine(lines.length - 2, '{"bytes":"AQ=="}'), /picture is not of the size/],
    ['a huge picture', packed(text.replace('"size":3', '"size":9e9')), /picture's size/],
    ['a slip in editing', withLine(3, '{"entry":{},}'), /Line 4 of that backup is damaged/],
    ['absurd nesting', withLine(3, '['.repeat(100_000)), /nested more than 64/],
  ])('%s', async (_name, blob, cause) => expect(await refusal(blob)).toMatch(cause));

  test('an endless line', async () => {
    const endless = Buffer.concat([Buffer.from(`${lines[0]}\n`), Buffer.alloc(MOST_LINE_LENGTH + MB, 'x')]);
    expect(await refusal(packed(endless))).toMatch(/longer than the limit of 128 MB/);
  }, 60_000);

  test('too much, in reading or in writing', async () => {
    await expect(unpackLines(packed('\n'.repeat(2 * MB)), undefined, MB).next()).rejects.toThrow(/limit is 1 MB/);
    async function* endless() {
      for (;;) yield text;
    }
    await expect(packLines(endless(), MB)).rejects.toThrow(/at most 1 MB/);
  });
});

describe('fuzzing', { timeout: 60_000 }, () => {
  const always = <T>(seed: number, input: fc.Arbitrary<T>, check: (value: T) => Promise<unknown>) =>
    fc.assert(
      fc.asyncProperty(input, async (value) => void (await check(value))),
      { seed, numRuns: 120 },
    );
  const place = (length: number) => fc.noBias(fc.nat(length - 1));

  test('a file cut anywhere is refused', () => always(1, place(bytes.length), (at) => refusal(file.slice(0, at))));

  test('a flipped bit is refused or changes nothing', () =>
    always(2, fc.tuple(place(bytes.length), fc.nat(7)), async ([at, bit]) => {
      const result = await inspectBackup(new Blob([bytes.with(at, bytes[at] ^ (1 << bit))])).catch((error) => error);
      if (!(result instanceof ReadError)) expect(result).toEqual(contents);
    }));

  test.each([
    [FORMAT, lines, withLine],
    [1, old, oldWithLine],
  ])('in format %i, any value in any place is refused or leaves whole campaigns', (_format, lines, withLine) => {
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, '__proto__', 'drop', 'groups'));
    const path = fc.array(fc.noBias(fc.nat(999)), { minLength: 1, maxLength: 6 });
    return always(3, fc.tuple(place(lines.length), path, odd), async ([at, steps, value]) => {
      const root = { line: JSON.parse(lines[at]) };
      let [holder, field] = [root, 'line'];
      for (const step of steps) {
        const fields = typeof holder[field] === 'object' ? Object.keys(holder[field] ?? {}) : [];
        if (fields.length > 0) [holder, field] = [holder[field], fields[step % fields.length]];
      }
      holder[field] = value;
      const result = await inspectBackup(withLine(at, JSON.stringify(root.line))).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(ReadError);
      else expect(result.campaigns.map(({ campaign }) => isSound(campaign))).not.toContain(false);
    });
  });
});

test('a missing day or creature is noticed, and gzip with no compression is read', async () => {
  for (const at of [firstOf('journal'), lines.findIndex((line) => line.includes('"in":"creatures"'))])
    await expect(inspectBackup(withLine(at))).rejects.toThrow('Some of its lines are missing');
  expect(await inspectBackup(new Blob([gzipSync(text, { level: 0 })]))).toEqual(contents);
});
