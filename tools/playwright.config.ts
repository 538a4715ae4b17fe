import { defineConfig } from '@playwright/test';
import tests from '../tests/e2e/playwright.config';

export default defineConfig({
  ...tests,
  globalSetup: '../tests/e2e/support/chromium.ts',
  use: { ...tests.use, viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 },
});
