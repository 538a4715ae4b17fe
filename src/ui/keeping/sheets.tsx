import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const MakeBackup = lazy(async () => (await import('./MakeBackup')).MakeBackup);

/** Null backs up every campaign. */
export function openBackup(key: string | null): void {
  openSheet('Back up', <MakeBackup campaignKey={key} />);
}
