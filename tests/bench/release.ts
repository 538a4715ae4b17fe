import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { leaveRecap } from '../e2e/support/play';
import { interleaved, nextTap, open, phone, ratio, restored, serve, startUp, throttled } from './phone';

const FIRST_RELEASE = '9c58381';
const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const STARTS = 21;
const TAPS = 100;

/** Builds the first release from git's history, with today's libraries. */
function firstRelease(folder: string) {
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', FIRST_RELEASE], { cwd: PROJECT, maxBuffer: 1e9 });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  const env = { ...process.env, DIST: join(folder, 'dist') };
  execFileSync('npx', ['vite', 'build', '--logLevel', 'error'], { cwd: folder, env });
  return env.DIST;
}

/** Both builds are given the same backup, which the first release's rules have played. */
export async function release({ url, folder, report }) {
  const old = await serve(firstRelease(folder('release')));
  const { played } = await import(pathToFileURL(join(folder('release'), 'tests/bench/campaigns.ts')).href);
  const { file } = await played(10);
  const both = [];
  for (const [name, address] of Object.entries({ first: old.url, today: url })) {
    const context = await phone(folder(name));
    const campaign = await restored(context, address, file);
    const { page } = await open(context, campaign.url, 1);
    await leaveRecap(page);
    await page.close();
    both.push({ context, ...campaign });
  }
  const starts = await interleaved(STARTS, ...both.map((one) => () => startUp(one.context, one.url)));
  const tabs = await Promise.all(both.map((one) => open(one.context, one.url, 1)));
  const taps = await interleaved(TAPS, ...tabs.map((tab) => () => throttled(tab, nextTap)));
  for (const [what, [base, time]] of Object.entries({ Starting: starts, Tapping: taps }))
    report(`${what}, median`, '≤ 0.7 × the first release', ratio(time, base), time <= 0.7 * base);
  await Promise.all(both.map(({ context }) => context.close()));
  old.server.close();
}
