import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

function gzipped(dist: string, listedIn: string, pattern: RegExp) {
  const files = new Set([...readFileSync(join(dist, listedIn), 'utf8').matchAll(pattern)].map(([, file]) => file));
  const sizes = [...files].map((file) => gzipSync(readFileSync(join(dist, file))).length);
  return { files: [...files], kB: sizes.reduce((all, size) => all + size, 0) / 1000 };
}

/** The scripts that the page names, and so loads before it shows anything. */
export const firstScripts = (dist: string) => gzipped(dist, 'index.html', /"\.\/(assets\/[^"]+\.js)"/g);

/** What the service worker keeps for offline, and the worker itself. */
export function cached(dist: string) {
  const { files, kB } = gzipped(dist, 'sw.js', /"url":"([^"]+)"/g);
  return { files, kB: kB + gzipSync(readFileSync(join(dist, 'sw.js'))).length / 1000 };
}
