import { signal } from '@preact/signals';

export interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

/** Chromium fires `beforeinstallprompt` once, possibly before lazy chunks load, so it is caught here. */
export const installOffer = signal<InstallOffer | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});
