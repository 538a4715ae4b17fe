import type { Draft } from '../engine/draft';
import { moveName } from '../world/terrain';
import { marchTime } from './crossingWords';

/** Whatever ends a crossing without a march, such as another scale or another map, names the loss first (F21). */
export function nameLostMarch(draft: Draft): void {
  const { before, scene, group, lines } = draft;
  const crossing = before.groups[group.id]?.crossing;
  if (!crossing || group.crossing || lines.some(({ topic }) => topic === 'move')) return;
  const march = `${marchTime(before, crossing.total - crossing.left)} of marching into ${moveName(before, crossing.move)}`;
  // When the hex itself is taken off the map there is nothing left to choose.
  const moved = before.settings.scale !== scene.settings.scale || before.groups[group.id]?.at !== group.at;
  if (moved) draft.object('warning', 'F21', `The party would lose ${march}.`);
  draft.tell({ topic: 'party', text: `The party gives up ${march}.`, rules: ['F21'], knownTo: 'gm' });
}
