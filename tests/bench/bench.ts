import { cpus } from 'node:os';
import { test } from '@playwright/test';
import { serveSite } from '../../bin/site.js';
import { breakfast } from './breakfast';
import { codes, journeys, maps } from './mapping';
import { THROTTLE } from './phone';
import { pictures } from './pictures';
import { crowded, keeping, notebook, starting, tenYears } from './playing';
import { release } from './release';

const PARTS = { starting, release, tenYears, notebook, crowded, keeping, maps, journeys, codes, breakfast, pictures };

/** `BENCH=maps,codes` runs only those parts. */
test('the benchmark', async ({ browserName }, info) => {
  const server = await serveSite({ host: '127.0.0.1', port: 0 });
  const rows = ['| Measure | Target | Result | |', '|---|---|---|---|'];
  const bench = {
    url: `http://127.0.0.1:${server.address().port}/`,
    folder: (name: string) => info.outputPath(name),
    report: (measure: string, target: string, result: string, met?: boolean) =>
      rows.push(`| ${measure} | ${target} | ${result} | ${met === undefined ? '' : met ? 'met' : '**missed**'} |`),
  };
  for (const name of process.env.BENCH?.split(',') ?? Object.keys(PARTS)) {
    if (!Object.hasOwn(PARTS, name))
      throw new Error(`BENCH names "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
    console.log(`Measuring ${name}…`);
    const from = rows.length;
    await PARTS[name](bench);
    console.log(rows.slice(from).join('\n'));
  }
  server.close();
  console.log(
    `\n${browserName} at 360×740, CPU throttled ${THROTTLE}×, on ${cpus().length} cores of ${cpus()[0].model}\n\n${rows.join('\n')}\n`,
  );
});
