import { once } from 'node:events';
import { type BrowserContext, chromium, type TestInfo } from '@playwright/test';

/** A browser whose profile is on disk, and is the same each time that one test launches it. */
export async function launch(info: TestInfo, watch: (context: BrowserContext) => void) {
  const { launchOptions, viewport } = info.project.use;
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), { ...launchOptions, viewport });
  watch(context);
  return [context, context.pages()[0]] as const;
}

/** As a phone does: with no chance to write anything more. */
export async function kill(context: BrowserContext) {
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const closed = once(context, 'close');
  for (const { id } of processInfo.filter(({ type }) => type === 'browser')) process.kill(id, 'SIGKILL');
  await closed;
}
