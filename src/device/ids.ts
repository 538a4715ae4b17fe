/** `randomUUID` is missing on plain HTTP, where the app must still run. */
export function newId(length = 8): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => (byte % 32).toString(32)).join('');
}
