import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** The folder that the app is built into and served from. */
export const DIST = resolve(process.env.DIST || fileURLToPath(new URL('../dist', import.meta.url)));

/**
 * Serves the built app under `base`, which starts and ends with a slash. Port 0 takes any free port.
 * @param {{ host: string, port: number, base?: string }} options
 * @returns {Promise<import('node:http').Server>} once it is listening
 */
export async function serveSite({ host, port, base = '/' }) {
  if (!existsSync(join(DIST, 'index.html'))) {
    throw new Error(`There is no built app in ${DIST}. Run "npm run build" first.`);
  }
  // These options read the folder afresh and send no-cache, so a new build is seen at once.
  const files = sirv(DIST, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
