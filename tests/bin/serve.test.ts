import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const COMMAND = fileURLToPath(new URL('../../bin/serve.js', import.meta.url));
const DIST = mkdtempSync(join(tmpdir(), 'wayworn-serve-'));
writeFileSync(join(DIST, 'index.html'), '<title>Wayworn</title>');
afterAll(() => rmSync(DIST, { recursive: true }));

const options = (env = {}) => ({ cwd: tmpdir(), env: { ...process.env, DIST, PORT: '', ...env } });
const run = (args: string[], env = {}) =>
  spawnSync(process.execPath, [COMMAND, ...args], { ...options(env), encoding: 'utf8', timeout: 20_000 });

test('--help names every option', () => {
  const { status, stdout } = run(['--help']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Usage: wayworn.*--port.*--host.*--help/s);
});

test('it serves the app at the address that it prints, and says when the port is taken', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0', '--host', '127.0.0.1'], options());
  onTestFinished(() => void server.kill());
  const [said] = await once(server.stdout, 'data');
  const url = new URL(/http:\S+/.exec(String(said))[0]);
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toBe('<title>Wayworn</title>');
  expect((await fetch(new URL('package.json', url))).status).toBe(404);
  expect(run(['--port', url.port, '--host', '127.0.0.1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${url.port} is already in use`),
  });
}, 30_000);

test.each([
  [['--port', 'eighty'], {}, /port must be a whole number.*"eighty"/],
  [[], { PORT: '70000' }, /from 0 to 65535/],
  [['--port'], {}, /--port.*--help/s],
  [['--prot', '80'], {}, /--prot.*--help/s],
  [['--host', ''], {}, /host must not be empty/],
  [[], { DIST: join(DIST, 'none') }, /no built app/],
])('%j with %j fails with its cause and no stack', (args, env, message) => {
  const { status, stdout, stderr } = run(args, env);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
