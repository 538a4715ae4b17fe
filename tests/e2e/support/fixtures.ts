import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type BrowserContext, test as base, expect } from '@playwright/test';
import { serveSite } from '../../../bin/site.js';
import { useTestFont } from './font';

const HOST = '127.0.0.1';
const SUB_PATH = '/games/wayworn/';

/** One test's own server. It keeps its address across a stop and a start. */
class Site {
  #server: Server | undefined;
  #port = 0;

  get url(): string {
    return `http://${HOST}:${this.#port}${SUB_PATH}`;
  }

  async start(): Promise<void> {
    this.#server ??= await serveSite({ host: HOST, port: this.#port, base: SUB_PATH });
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    const server = this.#server;
    if (!server) return;
    this.#server = undefined;
    server.close().closeAllConnections();
    await once(server, 'close');
  }
}

/** A campaign's seed is the only id of this length. With it fixed, every run of a test rolls the same dice. */
function sameDice() {
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 24 ? bytes.fill(7) : random(bytes));
}

/** Fails the test on a page error in this context, or on a request from it to another origin. */
type Watch = (context: BrowserContext) => void;

/** The test's own context is always watched; call `watch` on any other that it opens. */
export const test = base.extend<{ site: Site; watch: Watch }>({
  // Every context of this browser gets the font here. One of another browser gets it from `watch`.
  browser: async ({ browser }, use) => {
    const newContext = browser.newContext.bind(browser);
    browser.newContext = async (options) => {
      const context = await newContext(options);
      await useTestFont(context);
      return context;
    };
    await use(browser);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    await site.stop();
  },

  watch: async ({ site }, use) => {
    const faults: string[] = [];
    const { origin } = new URL(site.url);
    await use((context) => {
      void context.addInitScript(sameDice);
      void useTestFont(context);
      context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack || fault.error().message}`));
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (/^https?:$/.test(url.protocol) && url.origin !== origin) faults.push(`Request to another origin: ${url}`);
      });
      // A request that the page's policy blocks shows only in the console.
      context.on('console', (message) => {
        if (message.type() === 'error' && message.text().includes('Content Security Policy')) {
          faults.push(message.text());
        }
      });
    });
    expect(faults, 'page errors and requests to other origins').toEqual([]);
  },

  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },
});

export { expect, type Site };
