import { whyFailed } from '../model/faults';

/** The write was decided on a head that has since moved, in another tab. */
export class StaleError extends Error {}

/** The campaign must be repaired before it can go on. */
export class DamageError extends Error {}

export class NewerError extends Error {
  constructor() {
    super('A newer Wayworn has saved to this phone. Update the app to carry on.');
  }
}

/** How browsers report a connection that was lost, before or during a transaction. */
export const DROPPED = /^(Unknown|InvalidState|DatabaseClosed|TransactionInactive|Abort)Error$/;

/** A full disk can arrive wrapped in the abort that it caused. */
export function isFull(error: unknown): boolean {
  const { name, inner } = (error ?? {}) as { name?: string; inner?: unknown };
  return name === 'QuotaExceededError' || (inner !== undefined && isFull(inner));
}

/** The cause of a failed read or write, as a sentence for the user. */
export function causeOf(error: unknown): string {
  const { name } = error as Error;
  if (isFull(error)) return 'This phone is out of storage space. Free some, then try again.';
  return DROPPED.test(name) || /^(OpenFailed|MissingAPI)Error$/.test(name)
    ? "The browser's storage cannot be reached. Try again, or close the app and reopen it."
    : whyFailed(error);
}
