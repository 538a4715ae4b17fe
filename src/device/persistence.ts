import { signal } from '@preact/signals';

/** Whether the browser has promised not to erase our data to make room. Null until known. */
export const persisted = signal<boolean | null>(null);

async function recordAnswer(answer: Promise<boolean> | undefined): Promise<boolean> {
  persisted.value = (await answer?.catch(() => false)) ?? false;
  return persisted.value;
}

// Both calls are missing on plain HTTP, and in some browsers.

export function checkPersistence(): Promise<boolean> {
  return recordAnswer(navigator.storage?.persisted?.());
}

export function askToPersist(): Promise<boolean> {
  return recordAnswer(navigator.storage?.persist?.());
}
