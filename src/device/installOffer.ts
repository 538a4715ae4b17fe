import { signal } from '@preact/signals';

export interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

/** Chromium makes its offer once, and may make it before any later script has loaded. */
export const installOffer = signal<InstallOffer | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer.value = event as InstallOffer;
});
