import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const SplitSheet = lazy(async () => (await import('./SplitSheet')).SplitSheet);
const GroupsSheet = lazy(async () => (await import('./GroupsSheet')).GroupsSheet);

export const openSplit = (): void => openSheet('Split up', <SplitSheet />);
export const openGroups = (): void => openSheet('Groups', <GroupsSheet />);
