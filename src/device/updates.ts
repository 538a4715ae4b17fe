import { signal } from '@preact/signals';

/** How many files the app needs offline, and how many of them this phone lacks. */
export interface Stock {
  files: number;
  missing: number;
}

export const offlineReady = signal(false);

/** Set once a newer build is downloaded. Calling it reloads this tab, and no other, into that build. */
export const update = signal<(() => void) | null>(null);
