/**
 * Why something failed, as a sentence for the user. Our own errors are plain ones, worded where they are thrown. A
 * browser's or a library's has a name or a code, and words that are meant for programmers.
 */
export function whyFailed(error: unknown): string {
  const isOurs = error instanceof Error && error.name === 'Error' && !('code' in error);
  return isOurs ? error.message : 'Wayworn met something that it did not expect.';
}
