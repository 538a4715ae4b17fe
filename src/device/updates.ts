import { signal } from '@preact/signals';

export const offlineReady = signal(false);

/** Set once a newer build is downloaded. Calling it reloads this tab, and no other, into that build. */
export const update = signal<(() => void) | null>(null);
