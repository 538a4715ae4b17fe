// Plays a day offline in Firefox and in WebKit: node --test tests/engines/day.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serveSite } from '../../bin/site.js';
import * as drivers from './drivers.js';

const PRIMARY = '[data-testid=primary]';

for (const [name, start] of Object.entries(drivers)) {
  test(`an offline day, the map and a forecast in ${name}`, { timeout: 300_000 }, async (t) => {
    const browser = await start();
    t.after(browser.close);
    t.diagnostic(browser.version);
    const server = await serveSite({ host: '127.0.0.1', port: 0 });
    const stop = () => server.close().closeAllConnections();
    t.after(stop);
    const url = `http://127.0.0.1:${server.address().port}/`;
    const until = async (passes) => {
      for (let tries = 0; !(await browser.run(passes)); tries++) {
        if (tries === 200)
          assert.fail(`Never came true: ${passes}\n${await browser.run(() => document.body.textContent)}`);
        await sleep(150);
      }
    };
    const ready = () => until(() => document.querySelector('[data-testid=primary]:not([aria-disabled=true])') !== null);
    const day = () =>
      browser.run(() => document.querySelector('header').textContent + document.querySelector('main').textContent);

    await browser.go(url);
    await until(() => navigator.serviceWorker.controller !== null);
    stop();
    await browser.go(`${url}index.html`);
    await ready();
    await browser.click('.ways-in button');
    await until(() => document.querySelector('.top-line') !== null);
    for (let presses = 0; !(await day()).startsWith('Day 2'); presses++) {
      assert(presses < 40, 'The day does not end.');
      await ready();
      await browser.click(PRIMARY);
      await sleep(400);
    }
    await ready();
    const morning = await day();
    await browser.go(url);
    await ready();
    assert.equal((await day()).slice(0, 200), morning.slice(0, 200));

    await browser.click('nav a[href$=map]');
    await until(
      () => document.querySelector('canvas[width]')?.getContext('2d').getImageData(150, 100, 1, 1).data[3] === 255,
    );
    await browser.run(() => {
      const press = (key) => document.querySelector('canvas').dispatchEvent(new KeyboardEvent('keydown', { key }));
      window.keys = setInterval(
        () =>
          document.querySelector('.route-words')
            ? clearInterval(window.keys)
            : ['ArrowDown', 'ArrowLeft', 'Enter'].forEach(press),
        400,
      );
    });
    await until(() => document.querySelector('[data-testid=primary]').textContent === 'Can we make it?');
    await browser.click(PRIMARY);
    await until(() => /From \d+ simulated runs/.test(document.body.textContent));
  });
}
