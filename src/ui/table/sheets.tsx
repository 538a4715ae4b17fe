import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const Showing = lazy(async () => (await import('./Showing')).Showing);
const ScanTable = lazy(async () => (await import('./ScanTable')).ScanTable);
const ScanSheet = lazy(async () => (await import('./ScanSheet')).ScanSheet);
const Invite = lazy(async () => (await import('./Invite')).Invite);

export const openInvite = (): void => openSheet('Invite the players', <Invite />);
export const openTableCode = (): void => openSheet('Table code', <Showing kind="table" onNext={openScanSheet} />);
export const openSheetCode = (): void =>
  openSheet('Sheet code', <Showing kind="sheet" onNext={() => openScanTable(true)} />);
/** `mine` is whether it is for the campaign that is open. */
export const openScanTable = (mine: boolean): void =>
  openSheet('Scan the table code', <ScanTable mine={mine} answer={openSheetCode} />);
export const openScanSheet = (): void => openSheet('Scan sheet codes', <ScanSheet answer={openTableCode} />);
