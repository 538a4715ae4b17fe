const REVOKE_URL_AFTER_MS = 60_000;

/** Users' names become file names without the characters that some systems refuse. */
export function fileName(name: string, ending: string): string {
  return `${name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, ' ').trim() || 'Wayworn'}.${ending}`;
}

export function download(file: File): void {
  const anchor = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_URL_AFTER_MS);
}

export function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [new File([''], 'a.txt', { type: 'text/plain' })] }) ?? false;
}

/** False when the user backs out. A share sheet that refuses the file falls back to a download. */
export async function share(file: File): Promise<boolean> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
    download(file);
  }
  return true;
}

/** Through the share sheet, or else the clipboard. */
export async function shareText(text: string): Promise<'shared' | 'copied' | 'dropped'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'dropped';
    await navigator.clipboard.writeText(text);
    return 'copied';
  }
}
