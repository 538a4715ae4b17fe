import type { FirstRows } from '../storage/firstRows';
import { refreshCampaigns, showCampaigns } from './campaigns';

export interface HeadStart {
  /** Settles once `campaigns` has been read, or could not be. */
  listed: Promise<unknown>;
  first: Promise<FirstRows | null>;
}

/** What `head.ts` has begun to read. It serves one opening only, since it grows stale. */
export function takeHeadStart(key: string): HeadStart | null {
  const begun = globalThis.headStart;
  globalThis.headStart = undefined;
  if (begun?.key !== key) return null;
  return {
    listed: begun.read
      .then((rows) => (rows ? showCampaigns(rows.campaigns) : refreshCampaigns()))
      .catch(() => undefined),
    first: begun.read.then((rows) => rows?.first ?? null),
  };
}
