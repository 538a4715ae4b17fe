import { installOffer } from './installOffer';

export function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches || (navigator as { standalone?: boolean }).standalone === true
  );
}

/** An iPad's user agent says Macintosh, so tell them apart by the touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

/** In an iOS tab, Safari erases storage after seven days of use without a visit, even if `persist` succeeded. */
export function isIosTab(): boolean {
  return isIos() && !isInstalled();
}

/** Shows the browser's install prompt. Each event can prompt only once. */
export async function install(): Promise<void> {
  const offer = installOffer.value;
  installOffer.value = null;
  await offer?.prompt();
}

const MANIFEST_AFTER_MS = 2000;

/** Given the manifest in a tab, Chromium at once checks whether it can install the app, which holds up a busy page. */
export function linkManifest(isBusy: boolean): void {
  const link = Object.assign(document.createElement('link'), { rel: 'manifest', href: './manifest.webmanifest' });
  if (isBusy && 'onbeforeinstallprompt' in window && !isInstalled())
    setTimeout(() => document.head.append(link), MANIFEST_AFTER_MS);
  else document.head.append(link);
}
