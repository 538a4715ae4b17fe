import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = join(tmpdir(), 'wayworn-bench-cache');

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/** A folder that `make` fills, and that is kept between runs until one of the project's `sources` changes. */
export async function kept(name: string, sources: string[], make: (folder: string) => unknown): Promise<string> {
  const hash = createHash('sha256').update(PROJECT);
  for (const file of sources.flatMap((source) => filesIn(join(PROJECT, source)))) hash.update(readFileSync(file));
  const [folder, digest] = [join(CACHE, name), hash.digest('hex')];
  const stamp = join(folder, 'made-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await make(folder);
  writeFileSync(stamp, digest);
  return folder;
}
