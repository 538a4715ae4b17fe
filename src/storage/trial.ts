import { db } from './database';
import { read, write } from './transaction';

/** No campaign can have this key. */
const KEY = ' trial';

/** Writes a row as a step is written, reads it back and takes it out. Throws if any of that fails. */
export async function tryStorage(): Promise<void> {
  const value = String(Math.random()).repeat(200);
  await write(() => db.pieces.put({ campaign: KEY, part: '', id: '', value }));
  const back = await read(() => db.pieces.get([KEY, '', '']));
  await write(() => db.pieces.delete([KEY, '', '']));
  if (back?.value !== value) throw new Error('What was saved did not come back.');
}
