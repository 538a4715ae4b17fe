import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

function weighed(dist: string, files: Set<string>) {
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(dist, file))).length);
  return { files: [...files], kB: sizes.reduce((all, size) => all + size, 0) / 1000 };
}

function gzipped(dist: string, listedIn: string, pattern: RegExp) {
  const text = readFileSync(join(dist, listedIn), 'utf8');
  return weighed(dist, new Set([...text.matchAll(pattern)].map(([, file]) => file)));
}

/** The scripts that a first visit's page asks for, up to three seconds after it has loaded. */
export async function fetchedScripts(page, url: string, dist: string) {
  await page.goto(url);
  await page.waitForTimeout(3000);
  const asked = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const files = asked.filter((name) => name.endsWith('.js')).map((name) => name.slice(url.length));
  return weighed(dist, new Set([...files, 'sw.js']));
}

/** The scripts that the page names, and so loads before it shows anything. */
export const firstScripts = (dist: string) => gzipped(dist, 'index.html', /="\.\/(assets\/[^"]+\.js)"/g);

/** What the service worker keeps for offline, and the worker itself. */
export function cached(dist: string) {
  const { files, kB } = gzipped(dist, 'sw.js', /"url":"([^"]+)"/g);
  return { files, kB: kB + gzipSync(readFileSync(join(dist, 'sw.js'))).length / 1000 };
}
