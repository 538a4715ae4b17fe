import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { DIST } from './bin/site.js';
import { compileHints, findNeeds, GROUPS, workerChunks } from './tools/chunks.ts';
import { smallFont } from './tools/font.ts';
import { guides } from './tools/guides.ts';
import { pageHead } from './tools/page.ts';
import { fewRequests } from './tools/requests.ts';
import { withoutUnused } from './tools/unused.ts';

function withIntegrity<T extends { url: string }>(file: T): T & { integrity: string } {
  const hash = createHash('sha256').update(readFileSync(join(DIST, file.url)));
  return { ...file, integrity: `sha256-${hash.digest('base64')}` };
}

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src',
  filename: 'sw.ts',
  injectRegister: false,
  // It is in `public/`, where it is hashed like any other file. The plugin's own would be kept unchecked.
  manifest: false,
  injectManifest: {
    rollupFormat: 'iife',
    manifestTransforms: [(files) => ({ manifest: files.map(withIntegrity) })],
    globPatterns: ['**/*'],
    // The PNG icons and the screenshots are fetched only to install the app, which needs the network anyway.
    globIgnores: ['*.png', 'screenshots/*'],
  },
});

export default defineConfig({
  base: './',
  // Dexie's default build is compiled for browsers far older than ours, and Papa's is too minified to cut.
  resolve: {
    alias: process.env.VITEST ? {} : { dexie: 'dexie/dist/modern/dexie.mjs', papaparse: 'papaparse/papaparse.js' },
  },
  plugins: [workerChunks, findNeeds, fewRequests, compileHints, guides, smallFont, withoutUnused, pageHead, offline],
  build: {
    outDir: DIST,
    // DIST can name any folder, so only an earlier build is ever wiped.
    emptyOutDir: existsSync(join(DIST, 'manifest.webmanifest')),
    target: ['chrome105', 'safari16.4', 'ios16.4'],
    // The policy refuses workers inlined as data: addresses.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } },
  },
  // Property tests are quick, but no test may fail for being on a busy machine.
  test: { include: ['tests/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
});
