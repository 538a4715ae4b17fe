import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, resolve } from 'node:path';
import { chromium } from '@playwright/test';

/** Takes a program's name or its path. */
function locate(program: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = program.includes('/') ? [resolve(program)] : folders.map((folder) => resolve(folder, program));
  return places.find((place) => existsSync(place));
}

function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

function installFromDebian(): string {
  console.log("No Chromium found: installing Debian's chromium package.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const task of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium']]) {
    execFileSync('apt-get', ['-qq', ...task], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return '/usr/bin/chromium';
}

function installFromPlaywright(): string {
  console.log("No Chromium found: installing Playwright's.");
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], { stdio: 'inherit' });
  return chromium.executablePath();
}

function findOrInstall(): string {
  const named = process.env.CHROMIUM;
  if (named) {
    const found = locate(named);
    if (!found) throw new Error(`CHROMIUM names "${named}", but there is no such program.`);
    return found;
  }
  const found = locate('chromium') ?? locate('chromium-browser');
  if (found) return found;
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  return isRootOnDebian() ? installFromDebian() : installFromPlaywright();
}

/** Playwright's global set-up: names the browser for the workers. */
export default function chooseChromium(): void {
  process.env.CHROMIUM = findOrInstall();
}
