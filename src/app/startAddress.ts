/** An installed app starts with no route, and should be where the table left it. Its shortcuts name a screen there. */
export function startAddress(lastOpened: () => string | null): string {
  const key = !location.hash.split('/')[1] && lastOpened();
  return key ? `#/c/${key}/${new URLSearchParams(location.search).get('open') ?? ''}` : location.hash;
}
