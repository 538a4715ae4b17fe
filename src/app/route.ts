import { computed, signal } from '@preact/signals';
import { openedKey } from './opened';

const hash = signal(location.hash);
addEventListener('hashchange', () => {
  hash.value = location.hash;
});

/** `#/campaigns`, or within a campaign `#/c/KEY/party/ID`. */
export const route = computed(() => {
  const parts = hash.value.split('/').slice(1);
  const key = parts[0] === 'c' ? (parts[1] ?? null) : null;
  const [screen = '', ...rest] = key ? parts.slice(2) : parts;
  return { key, screen, rest };
});

/** The address of a screen of the open campaign. */
export function link(...path: string[]): string {
  return `#/c/${openedKey.value}/${path.join('/')}`;
}

/** From an open bottom sheet this replaces its history entry, so that Back does not return to the sheet. */
export function go(address: string, replace = false): void {
  if (replace || history.state?.sheet) history.replaceState(null, '', address);
  else if (address !== location.hash) history.pushState(null, '', address);
  hash.value = location.hash;
}
