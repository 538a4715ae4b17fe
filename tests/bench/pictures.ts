import { plainGrid } from '../../src/model/map/hex';
import { drawn, png } from '../pictures/drawn';
import { open, phone, quantile, scaled, untilPainted } from './phone';

const RUNS = 5;
const TARGET_MS = 3000;

/** From choosing the file of a crooked, noisy scan until its grid and its groups are on the screen. */
export async function pictures({ url, folder, report }) {
  const context = await phone(folder('pictures'));
  for (const [cols, rows, size] of [
    [20, 20, 50],
    [60, 50, 22],
  ]) {
    const { pixels } = drawn({ grid: plainGrid(cols, rows), size, degrees: 2, noise: 10, legend: true });
    const file = { name: 'scan.png', mimeType: 'image/png', buffer: png(pixels) };
    const times = [];
    for (let run = 0; run < scaled(RUNS); run++) {
      const { page } = await open(context, `${url}#/import`);
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      await page.evaluate((wanted) => {
        addEventListener('change', () => Object.assign(window, { actedAt: performance.now() }), true);
        window.result = window.painted(() => document.body.textContent.includes(wanted));
      }, `${cols} by ${rows}`);
      await page.locator('input[type=file]').setInputFiles(file);
      times.push(await untilPainted(page, `a grid of ${cols} by ${rows}`));
      await page.close();
    }
    const time = quantile(times, 0.5);
    report(
      `Grid and groups of a ${cols} × ${rows} picture, ${pixels.width} × ${pixels.height} pixels`,
      '≤ 3 s',
      `${(time / 1000).toFixed(2)} s`,
      time <= TARGET_MS,
    );
  }
  await context.close();
}
