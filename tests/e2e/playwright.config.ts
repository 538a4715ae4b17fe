import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { DIST } from '../../bin/site.js';

// Playwright wipes its output folder, so runs against different builds each need their own.
const build = createHash('sha256').update(DIST).digest('hex').slice(0, 8);

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './support/chromium.ts',
  outputDir: join(tmpdir(), `wayworn-e2e-${build}`),
  fullyParallel: true,
  workers: 2,
  retries: 0,
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-US',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // Workers read this file again after the global set-up has named the browser.
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
