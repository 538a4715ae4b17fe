import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: 'bench.ts',
  globalSetup: '../e2e/support/chromium.ts',
  outputDir: join(tmpdir(), 'wayworn-bench'),
  reporter: 'line',
  timeout: 0,
  expect: { timeout: 120_000 },
});
