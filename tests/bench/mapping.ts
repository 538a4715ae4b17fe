import { packCode } from '../../src/formats/envelope';
import { shrinkTableCode } from '../../src/formats/shrinkTableCode';
import { newLink } from '../../src/model/exchange/codes';
import { tableCode } from '../../src/rules/exchange/gmSide';
import { playersView } from '../../src/rules/exchange/playersView';
import { film } from '../e2e/support/fakeCamera';
import { button, tap } from '../e2e/support/play';
import { canvas } from '../e2e/support/touch';
import { farFromHome, painted, wellTravelled } from './campaigns';
import { inTime, interleaved, open, phone, quantile, restored, startUp, THROTTLE, timed } from './phone';

const RUNS = 5;
const FRAMES = 60;
/** By then an opened map has done what it does in the background. */
const AT_REST_MS = 1200;
/** Presses of Zoom out: the usual view, names gone, the smallest hexes drawn in full, the overview, the whole map. */
const ZOOMS = [0, 2, 4, 5, 12];

/** Milliseconds of script for each frame of a diagonal drag over ground not yet drawn. */
async function panning(context, url: string, zoom: number) {
  const { page, cdp } = await open(context, `${url}map`, 1);
  await canvas(page).focus();
  for (let n = 0; n < zoom; n++) await page.keyboard.press('-');
  await page.waitForTimeout(AT_REST_MS);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await cdp.send('Performance.enable');
  const frame = () =>
    inTime(
      page,
      'a frame',
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))),
    );
  const script = async () =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration').value;
  const finger = (type, n) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 290 - 4.5 * n, y: 500 - 6 * n }] });
  await frame();
  await finger('touchStart', 0);
  const before = await script();
  for (let n = 1; n <= FRAMES; n++) await finger('touchMove', n).then(frame);
  const spent = (await script()) - before;
  await page.close();
  return (1000 * spent) / FRAMES;
}

export async function maps({ url, folder, report }) {
  const context = await phone(folder('maps'));
  const both = [
    await restored(context, url, (await painted(100)).file),
    await restored(context, url, (await painted(300)).file),
  ];
  const [small, large] = await interleaved(RUNS, ...both.map((map) => () => startUp(context, `${map.url}map`)));
  report(
    'Start to a painted 100×100 map',
    '< 1 s',
    `${Math.round(small)} ms (300×300: ${Math.round(large)} ms)`,
    small < 1000,
  );
  const pans = [];
  for (const zoom of ZOOMS)
    pans.push(await interleaved(3, ...both.map((map) => () => panning(context, map.url, zoom))));
  const [worst, growth] = [
    Math.max(...pans.map(([time]) => time)),
    Math.max(...pans.map(([base, time]) => time / base)),
  ];
  report(
    'Panning it, script a frame, at the worst zoom',
    '< 8 ms',
    `${worst.toFixed(1)} ms (usual zoom: ${pans[0][0].toFixed(1)} ms)`,
    worst < 8,
  );
  console.log(
    ZOOMS.map((zoom, n) => `Zoomed out ${zoom}: ${pans[n].map((time) => time.toFixed(1)).join(' and ')} ms`).join('\n'),
  );
  report('Panning 300×300, at the worst zoom', '≤ 1.5 × 100×100', `${growth.toFixed(2)} ×`, growth <= 1.5);
  await context.close();
}

/** Opens the map and picks the hex so many columns and rows from the party. Gives the time until its route is painted. */
async function towards(context, url: string, [cols, rows]: number[]) {
  const { page, cdp } = await open(context, `${url}map`, 1);
  await canvas(page).focus();
  for (const key of [...Array(cols).fill('ArrowRight'), ...Array(rows).fill('ArrowDown')])
    await page.keyboard.press(key);
  await page.waitForTimeout(AT_REST_MS);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  return { page, time: await timed(page, () => page.keyboard.press('Enter'), /of travel/) };
}

/** Milliseconds from asking about a journey until the odds of 200 runs are painted. */
export async function firstRuns(context, url: string, offset: number[]) {
  const { page } = await towards(context, url, offset);
  // The baseline says "runs", and today's build "simulated runs".
  const time = await timed(
    page,
    () => button(page, 'Can we make it?').tap(),
    /From ([2-9]\d\d|\d{4}) (simulated )?runs/,
  );
  await page.close();
  return time;
}

export async function journeys({ url, folder, report }) {
  const context = await phone(folder('journeys'));
  const { file, across } = await farFromHome();
  const campaign = await restored(context, url, file);
  const paints = [];
  const [route] = await interleaved(RUNS, async () => {
    const { page, time } = await towards(context, campaign.url, across);
    paints.push(time);
    const found = await page.evaluate(() => window.changedAt - window.actedAt);
    await page.close();
    return found;
  });
  report(
    'A route across 100×100',
    '< 100 ms',
    `${Math.round(route)} ms (painted by ${Math.round(quantile(paints, 0.5))} ms)`,
    route < 100,
  );
  await context.close();
}

export async function codes({ url, folder, report }) {
  const { file, campaign } = await wellTravelled();
  const { length } = packCode(shrinkTableCode(tableCode(campaign, newLink('gm'), playersView(campaign, []))));
  report('Table code with 500 known hexes', '≤ 6 kB', `${(length / 1000).toFixed(1)} kB`, length <= 6000);
  const [gm, video] = [await phone(folder('gm')), folder('table.y4m')];
  const { page } = await open(gm, `${(await restored(gm, url, file)).url}table`, 1);
  await tap(page, 'Show the table code');
  await film(page, video, 100);
  await gm.close();
  const player = await phone(folder('player'), [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${video}`,
  ]);
  const [time] = await interleaved(RUNS, async () => {
    const { page: scanner } = await open(player, url);
    await tap(scanner, "I'm a player");
    const scanned = await timed(scanner, () => button(scanner, /^Scan/).tap(), /Isolde/);
    await scanner.close();
    return scanned;
  });
  report('Scanning it through the fake camera', '≤ 5 s', `${(time / 1000).toFixed(1)} s`, time <= 5000);
  await player.close();
}
