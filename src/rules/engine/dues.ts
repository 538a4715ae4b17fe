import type { Campaign, Scene } from '../../model/campaign';
import { belongs } from '../../model/groups';
import { creatureOf, type Due, type DueShape } from '../../model/party/due';
import type { DueKind } from './dueKind';
import { rulesOf } from './ruleset';

/** A due of a kind that the campaign's ruleset lacks has no rule. */
export function kindOf(campaign: Campaign, due: Due): Partial<DueKind> {
  return rulesOf(campaign).dues.find(({ name }) => name === due.kind) ?? {};
}

export function isDue<D extends Due>(due: Due | undefined, kind: DueShape<D>): due is D {
  return due?.kind === kind.name;
}

/** The group's own, in no order. */
export function duesOf(scene: Scene): Due[] {
  const all = Object.values(scene.dues);
  return all.length === 0 ? all : all.filter((due) => belongs(scene, due));
}

export function dueOf<D extends Due>(scene: Scene, kind: DueShape<D>): D | undefined {
  return duesOf(scene).find((due) => isDue(due, kind));
}

/** A roll that the GM calls comes first, then anything else that they call. */
function urgency(campaign: Campaign, due: Due): number {
  if (!due.called) return 0;
  return kindOf(campaign, due).ask ? 2 : 1;
}

export function inClockOrder(scene: Scene): Due[] {
  const dues = duesOf(scene);
  if (dues.length < 2) return dues;
  return dues.sort((a, b) => urgency(scene, b) - urgency(scene, a) || a.at - b.at || a.order - b.order);
}

export function waiting(scene: Scene): boolean {
  return duesOf(scene).length > 0;
}

/**
 * The dues that can be settled now. Each creature's results apply in clock order, but creatures do not wait for one
 * another, since players call their rolls in any order. What concerns the whole party waits for all before it.
 */
export function openDues(scene: Scene): Due[] {
  const open: Due[] = [];
  const busy = new Set<string>();
  for (const due of inClockOrder(scene)) {
    const creature = creatureOf(due);
    if (creature === null) return open.length > 0 ? open : [due];
    if (busy.has(creature)) continue;
    open.push(due);
    if (kindOf(scene, due).blocksRolls?.(scene, due) ?? true) busy.add(creature);
  }
  return open;
}

/** The due that the table is being asked about. A roll comes before any other that is open. */
export function currentDue(scene: Scene): Due | undefined {
  const open = openDues(scene);
  return open.find((due) => kindOf(scene, due).ask) ?? open[0];
}
