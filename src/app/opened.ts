import { computed, signal } from '@preact/signals';
import { preference } from '../device/preferences';
import type { Opened } from '../storage/log';

// What the first screen may know of the open campaign without loading the rules.

export const opened = signal<Opened | null>(null);
export const openedKey = computed(() => opened.value?.key);
/** A newer build has used this phone's storage, so this one can no longer write to it. */
export const outdated = signal(false);
export const lastOpened = preference<string>('last', '');

/** The key of the campaign that is showing only what its players know. It outlasts a reload. */
export const turnedToTable = preference<string>('turned', '');
