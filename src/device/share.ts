import { isInstalled, isIos } from './install';

const REVOKE_URL_AFTER_MS = 60_000;

/** Users' names become file names without the characters that some systems refuse. */
export function fileName(name: string, ending: string): string {
  return `${name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim() || 'Wayworn'}.${ending}`;
}

function download(file: File): void {
  const anchor = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_URL_AFTER_MS);
}

export function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [new File([''], 'a.txt', { type: 'text/plain' })] }) ?? false;
}

/** In an installed iOS app a download may do nothing, or trap the user in a preview. */
export function canDownload(): boolean {
  return !(isIos() && isInstalled());
}

/** The user backed out, or an earlier share sheet is still open. */
function isDropped(error: unknown): boolean {
  return /^(Abort|InvalidState)Error$/.test((error as Error).name);
}

/** `refused` is mostly a file that took too long to make: a share sheet opens only straight from a tap. */
export type Sent = 'shared' | 'downloaded' | 'dropped' | 'refused';

export async function share(file: File): Promise<Sent> {
  try {
    await navigator.share({ files: [file] });
    return 'shared';
  } catch (error) {
    return isDropped(error) ? 'dropped' : 'refused';
  }
}

/** Gets a file out of the app, by the way that is asked for if this phone has it, and otherwise by the other. */
export async function send(file: File, way: 'share' | 'save'): Promise<Sent> {
  const sent = way === 'share' || !canDownload() ? await share(file) : 'refused';
  if (sent !== 'refused' || !canDownload()) return sent;
  download(file);
  return 'downloaded';
}

/** Through the share sheet, or else the clipboard. */
export async function shareText(text: string): Promise<'shared' | 'copied' | 'dropped'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if (isDropped(error)) return 'dropped';
    await navigator.clipboard.writeText(text);
    return 'copied';
  }
}

/** Where this copy of the app is served from. */
export function appAddress(): string {
  return `${location.origin}${location.pathname}`;
}

/** Safari copies only straight from a tap, so text that is still being made is handed over as a promise. */
export async function copyText(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === 'undefined') return navigator.clipboard.writeText(await text);
  const blob = text.then((words) => new Blob([words], { type: 'text/plain' }));
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}
