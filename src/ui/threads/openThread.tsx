import type { Id } from '../../model/values';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const ThreadSheet = lazy(async () => (await import('./ThreadCard')).ThreadSheet);

export function openThread(id: Id): void {
  openSheet('Thread', <ThreadSheet id={id} />);
}
