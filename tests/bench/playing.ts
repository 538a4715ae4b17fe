import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { DIST } from '../../bin/site.js';
import { cached, fetchedScripts, firstScripts } from '../e2e/support/bytes';
import { button, leaveRecap, primary, undo } from '../e2e/support/play';
import { kept } from './cache';
import { inGroups, played, withNotebook } from './campaigns';
import {
  interleaved,
  ms,
  nextTap,
  open,
  phone,
  quantile,
  ratio,
  restored,
  serve,
  startUp,
  THROTTLE,
  throttled,
  timed,
} from './phone';

const STARTS = 11;
const TAPS = 50;
const UNDOS = 21;

const PLAYED_BY = ['src/model', 'src/rules', 'src/formats/backup', 'tests/support', 'tests/bench/campaigns.ts'];

/** Ten years take minutes to play, so the backup is kept until the code that made it changes. */
async function playedOnce(days: number, name = `${days}-days`, play = played) {
  const folder = await kept(name, PLAYED_BY, async (into) => {
    const { file, lines } = await play(days);
    writeFileSync(join(into, 'bench.wayworn'), file.buffer);
    writeFileSync(join(into, 'lines'), `${lines}`);
  });
  return { file: join(folder, 'bench.wayworn'), lines: Number(readFileSync(join(folder, 'lines'), 'utf8')) };
}

async function buildShell(outDir: string) {
  const root = fileURLToPath(new URL('shell', import.meta.url));
  const offline = VitePWA({
    injectRegister: false,
    manifest: false,
    workbox: { clientsClaim: true, inlineWorkboxRuntime: true },
  });
  await build({
    root,
    configFile: false,
    base: './',
    logLevel: 'warn',
    plugins: [offline],
    build: { outDir, emptyOutDir: true },
  });
}

/** Serves the empty shell, and has the browser keep it for offline. */
export async function emptyShell(context, outDir: string) {
  await buildShell(outDir);
  const shell = await serve(outDir);
  const { page } = await open(context, shell.url, 1);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await page.close();
  return shell;
}

export async function starting({ url, folder, report }) {
  await buildShell(folder('shell'));
  const visitor = await phone(folder('visitor'));
  const [first, all] = [(await fetchedScripts(await visitor.newPage(), url, DIST)).kB, cached(DIST).kB];
  await visitor.close();
  report(
    'Script that the first screen fetches in 3 s, gzipped',
    '≤ 100 kB',
    `${first.toFixed(1)} kB (the empty shell: ${firstScripts(folder('shell')).kB.toFixed(1)} kB)`,
    first <= 100,
  );
  report('Everything cached for offline, gzipped', '≤ 600 kB', `${all.toFixed(1)} kB`, all <= 600);
}

async function backingUp(context, url: string) {
  const { page } = await open(context, `${url}keeping`);
  await primary(page).waitFor();
  const start = performance.now();
  await primary(page).tap();
  await button(page, 'Save the file').waitFor();
  const time = performance.now() - start;
  await page.close();
  return time;
}

/** Restores two campaigns, and compares the second's start, tap and undo with the first's. They are left open. */
async function compared(
  { url, folder, report },
  files: Record<string, string>,
  when: string,
  than: string,
  tapLimit = 1.3,
) {
  const both = [];
  for (const [name, file] of Object.entries(files)) {
    const context = await phone(folder(name));
    const campaign = await restored(context, url, file);
    // A backup that was kept from another day opens on its recap.
    const { page } = await open(context, campaign.url, 1);
    await leaveRecap(page);
    await page.close();
    both.push({ context, ...campaign });
  }
  const opens = await interleaved(
    STARTS,
    ...both.map(
      ({ context, url: address }) =>
        () =>
          startUp(context, address),
    ),
  );
  const tabs = [await open(both[0].context, both[0].url, 1), await open(both[1].context, both[1].url, 1)];
  const taps = await interleaved(TAPS, ...tabs.map((tab) => () => throttled(tab, nextTap)));
  const undos = await interleaved(
    UNDOS,
    ...tabs.map((tab) => () => throttled(tab, (page) => timed(page, () => undo(page).tap()))),
  );
  for (const [what, [base, time]] of Object.entries({ Opening: opens, Tapping: taps, Undoing: undos })) {
    const limit = what === 'Tapping' ? tapLimit : 1.3;
    report(`${what} ${when}`, `≤ ${limit} × ${than}`, ratio(time, base), time <= limit * base);
  }
  return { both, tabs };
}

export async function notebook(bench) {
  const days = 250;
  const files = {
    bare: (await playedOnce(days)).file,
    full: (await playedOnce(days, 'notebook', () => withNotebook(days, 500, 10_000))).file,
  };
  const { both, tabs } = await compared(bench, files, 'with 500 threads and 10,000 money entries', 'with none');
  const { page, cdp } = tabs[1];
  await page.getByRole('link', { name: 'Party' }).tap();
  await button(page, 'More…').tap();
  await button(page, /^Money/).tap();
  await button(page, /^Where did it go/).waitFor();
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  const listing = await timed(page, () => button(page, /^Where did it go/).tap(), /Earlier payments/);
  bench.report('Adding up those 10,000 entries', 'none', ms(listing));
  await Promise.all(both.map(({ context }) => context.close()));
}

export async function crowded(bench) {
  const files = { alone: (await inGroups(1, 0)).file, crowded: (await inGroups(8, 50)).file };
  const { both } = await compared(bench, files, 'with 8 groups and 50 markers', 'with one group', 1.2);
  await Promise.all(both.map(({ context }) => context.close()));
}

export async function tenYears(bench) {
  const { report } = bench;
  const files = { short: (await playedOnce(10)).file, long: (await playedOnce(3650)).file };
  const { both, tabs } = await compared(bench, files, 'after 3,650 days', 'after 10');

  const { page, cdp } = tabs[1];
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await page.getByRole('link', { name: 'Map' }).tap();
  await page.locator('canvas[width]').waitFor();
  await cdp.send('HeapProfiler.collectGarbage');
  const heap = (await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6;
  report('Heap after 3,650 days, with a 100×100 map open', '≤ 40 MB', `${heap.toFixed(1)} MB`, heap <= 40);
  const journal = await timed(page, () => page.getByRole('link', { name: 'Journal' }).tap(), /Day 3650/);
  await page.getByRole('searchbox').fill('wolve');
  const search = await timed(page, () => page.keyboard.press('s'), /Found on|Nothing mentions “wolves/);
  report('Journal of 3,650 days: opening, searching all', 'none', `${ms(journal)}, ${(search / 1000).toFixed(1)} s`);
  const firsts = [];
  for (const word of ['weather', 'supplies', 'travel', 'quiet', 'rest']) {
    await page.getByRole('searchbox').fill(`${word}#`);
    await page.getByText(/^Nothing mentions/).waitFor({ timeout: 60_000 });
    firsts.push(await timed(page, () => page.keyboard.press('Backspace'), /Day 36\d\d[^·]/));
  }
  const first = quantile(firsts, 0.5);
  report('The first results of a search in it', '≤ 300 ms', ms(first), first <= 300);
  await Promise.all(both.map(({ context }) => context.close()));
}

export async function keeping({ url, folder, report }) {
  const [{ file, lines }, context] = [await playedOnce(3650), await phone(folder('keeping'))];
  const long = { lines, ...(await restored(context, url, file, THROTTLE)) };
  const backup = await backingUp(context, long.url);
  const told = (time: number) => `${(time / 1000).toFixed(1)} s for ${long.lines.toLocaleString('en')} lines`;
  report('Backing up 3,650 days, and reading the file back', '≤ 10 s', told(backup), backup <= 10_000);
  report('Checking and restoring that backup', '≤ 20 s', told(long.time), long.time <= 20_000);
  await context.close();
}
