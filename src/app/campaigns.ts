import { signal } from '@preact/signals';
import { listCampaigns, mark } from '../storage/campaigns';
import type { CampaignRow } from '../storage/database';
import { lastOpened, turnedToTable } from './opened';

export { causeOf, connect } from '../storage/transaction';
export type { CampaignRow };

/** Null until first read. */
export const campaigns = signal<CampaignRow[] | null>(null);

export async function refreshCampaigns(): Promise<void> {
  const rows = await listCampaigns();
  const turned = rows.find((row) => row.turned && !row.deletedAt);
  if (turned) turnedToTable.value = turned.key;
  campaigns.value = rows;
}

/**
 * Turns Player view on or off. Browsers save a preference seconds late, so it is stored in the campaign's row too.
 * On a full disk only the preference is saved.
 */
export async function turnToTable(key: string, turned: boolean): Promise<void> {
  await mark(key, { turned: turned || undefined }).catch(() => undefined);
  turnedToTable.value = turned ? key : '';
}

export async function setDeleted(key: string, deleted: boolean): Promise<void> {
  await mark(key, { deletedAt: deleted ? Date.now() : undefined });
  if (deleted && lastOpened.value === key) lastOpened.value = '';
  await refreshCampaigns();
}
