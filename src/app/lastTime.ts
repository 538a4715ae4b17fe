import { computed, signal } from '@preact/signals';
import { preference } from '../device/preferences';
import { loadDayRules } from '../rules/play/rulesets';
import type { CampaignRow, Sitting } from '../storage/rows';
import { BREAK_MS, lastSitting } from '../storage/summary';
import { campaigns, refreshCampaigns } from './campaigns';
import { group, opened } from './session';

const USUAL_DAYS = 3;

/** A campaign's key, and when its recap was last left. */
const read = preference<string>('recap', '');

/** The campaign's row as it was when the phone was last picked up, and when that was. */
const pickedUp = signal<(CampaignRow & { at: number }) | null>(null);

export async function pickUp(key: string, listed?: Promise<unknown>): Promise<void> {
  await (listed ?? refreshCampaigns().catch(() => undefined));
  const row = campaigns.value?.find((one) => one.key === key);
  // The campaign itself is still being read.
  if (row) loadDayRules(row.ruleset).catch(() => undefined);
  pickedUp.value = row ? { ...row, at: Date.now() } : null;
}

// A phone can lie for weeks with the app open, so coming back to it counts as opening it.
document.addEventListener('visibilitychange', () => !document.hidden && opened.value && pickUp(opened.value.key));

/** When the open campaign was last played, if that is long enough ago to want its recap. */
export const breakSince = computed(() => {
  const row = pickedUp.value;
  if (!row || row.key !== opened.value?.key || row.head !== opened.value.head) return null;
  const [readFor, readAt] = read.value.split(' ');
  const { day, awake } = group.value;
  const since = Math.max(row.playedAt, readFor === row.key ? Number(readAt) : 0);
  return row.at - since > BREAK_MS && (day > 1 || awake > 0) ? row.playedAt : null;
});

export function leaveRecap(): void {
  read.value = `${opened.value?.key} ${Date.now()}`;
}

/** The sitting that is under way, or else the last. A campaign from a backup has none yet, and goes back a few days. */
export async function thisSitting(): Promise<Sitting> {
  await refreshCampaigns().catch(() => undefined);
  const row = campaigns.value?.find(({ key }) => key === opened.value?.key);
  return (row && lastSitting(row)) ?? { day: Math.max(1, group.value.day - USUAL_DAYS + 1), after: 0 };
}
