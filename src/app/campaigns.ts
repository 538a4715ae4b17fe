import { signal } from '@preact/signals';
import type { CampaignRow } from '../storage/rows';
import { lastOpened, turnedToTable } from './opened';

export { causeOf } from '../storage/failures';
export type { CampaignRow };

/** Null until first read. */
export const campaigns = signal<CampaignRow[] | null>(null);

// Dexie comes with it.
const stored = (): Promise<typeof import('../storage/campaigns')> => import('../storage/campaigns');

export function showCampaigns(rows: CampaignRow[]): void {
  const turned = rows.find((row) => row.turned && !row.deletedAt);
  if (turned) turnedToTable.value = turned.key;
  campaigns.value = rows;
}

export async function refreshCampaigns(): Promise<void> {
  showCampaigns(await (await stored()).listCampaigns());
}

/**
 * Turns Player view on or off. Browsers save a preference seconds late, so it is stored in the campaign's row too.
 * On a full disk only the preference is saved.
 */
export async function turnToTable(key: string, turned: boolean): Promise<void> {
  await stored()
    .then(({ mark }) => mark(key, { turned: turned || undefined }))
    .catch(() => undefined);
  turnedToTable.value = turned ? key : '';
}

export async function setDeleted(key: string, deleted: boolean): Promise<void> {
  await (await stored()).mark(key, { deletedAt: deleted ? Date.now() : undefined });
  if (deleted && lastOpened.value === key) lastOpened.value = '';
  await refreshCampaigns();
}
