import { findRuleset } from '../rules/play/rulesetList';
import { type FirstRows, readFirst } from '../storage/firstRows';
import { campaigns, refreshCampaigns, showCampaigns } from './campaigns';

export interface HeadStart {
  /** Settles once `campaigns` has been read, or could not be. */
  listed: Promise<unknown>;
  first: Promise<FirstRows | null> | null;
}

let begun: (HeadStart & { key: string }) | null = null;

/** Starts on a campaign while its scripts arrive. Whatever fails here fails again when it is opened, which says why. */
export function beginOpening(key: string, showsDay: boolean): void {
  const read = readFirst(showsDay ? key : null);
  const listed = read.then((rows) => showCampaigns(rows.campaigns), refreshCampaigns).catch(() => undefined);
  begun = { key, listed, first: showsDay ? read.then(({ first }) => first).catch(() => null) : null };
  listed
    .then(() => findRuleset(campaigns.peek()?.find((row) => row.key === key)?.ruleset ?? '')?.load())
    .catch(() => undefined);
}

/** It serves one opening only, since what it read grows stale. */
export function takeHeadStart(key: string): HeadStart | null {
  const taken = begun?.key === key ? begun : null;
  begun = null;
  return taken;
}
