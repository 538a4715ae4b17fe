import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

// Each driver gives { version, go(url), run(fn), click(selector), close() }.

function program(names, debianPackage) {
  for (const name of names) {
    try {
      return execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
    } catch {}
  }
  throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: program(['firefox', 'firefox-esr'], 'firefox-esr'),
    defaultViewport: null,
  });
  try {
    const page = await browser.newPage();
    // Puppeteer's own setViewport also sets the screen's orientation, which Firefox 140 cannot do.
    await page.mainFrame().browsingContext.setViewport({ viewport: { width: 360, height: 740 } });
    return {
      version: await browser.version(),
      go: (url) => page.goto(url),
      run: (fn) => page.evaluate(fn),
      click: (selector) => page.click(selector),
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function webkit() {
  const port = await freePort();
  const [screen, server] = [program(['xvfb-run'], 'xvfb'), program(['WebKitWebDriver'], 'webkit2gtk-driver')];
  const driver = spawn(screen, ['-a', server, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const call = async (path, body = {}, method = 'POST') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  let session;
  for (let tries = 0; !session; tries++) {
    await sleep(500);
    session = await call('/session', { capabilities: {} }).catch((error) => {
      if (tries < 40) return null;
      process.kill(-driver.pid);
      throw error;
    });
  }
  const at = `/session/${session.sessionId}`;
  return {
    version: `WebKitGTK ${session.capabilities.browserVersion}`,
    go: (url) => call(`${at}/url`, { url }),
    run: (fn) => call(`${at}/execute/sync`, { script: `return (${fn})()`, args: [] }),
    async click(value) {
      const [element] = Object.values(await call(`${at}/element`, { using: 'css selector', value }));
      await call(`${at}/element/${element}/click`);
    },
    close: () => call(at, {}, 'DELETE').finally(() => process.kill(-driver.pid)),
  };
}
