import type { Link } from '../model/exchange/codes';
import { upgradeLink } from '../model/upgrades';
import { db } from './database';
import { write } from './transaction';

export async function readLink(key: string): Promise<Link | undefined> {
  const stored = await db.links.get(key);
  return stored && upgradeLink(stored.link);
}

/** Call this before showing a code, so that the phone never forgets what it has sent. */
export function changeLink(key: string, change: (link: Link | undefined) => Link): Promise<Link> {
  return write(async () => {
    const link = change(await readLink(key));
    await db.links.put({ campaign: key, link });
    return link;
  });
}
