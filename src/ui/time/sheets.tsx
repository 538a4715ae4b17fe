import type { Countdown } from '../../model/world/countdown';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const CountdownSheet = lazy(async () => (await import('./CountdownSheet')).CountdownSheet);

/** Edits a countdown, or makes one, which may belong to a creature. */
export function openCountdown(of: Partial<Countdown> = {}): void {
  openSheet(of.id ? 'Countdown' : 'New countdown', <CountdownSheet of={of} />);
}
