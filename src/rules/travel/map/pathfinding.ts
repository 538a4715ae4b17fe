import type { Scene } from '../../../model/campaign';
import { beside, colOf, type Hex, hexesApart, isOn, rowOf } from '../../../model/map/hex';
import type { MapLayers } from '../../../model/map/mapLayers';
import type { Id } from '../../../model/values';
import { legsOf, minutesOf } from '../legs';
import { elementOf } from '../seats';
import { barTo, PASSAGES, type Passage, passage } from './passage';

export interface Search {
  /** The hexes to enter, in order. If the goal cannot be reached, null. */
  path: Hex[] | null;
  reached: Hex[];
}

/**
 * The path that takes the fewest minutes as the party is seated, by A*. Moves have only a few different times, so hexes
 * wait in a list for each estimate, with no heap. Unpainted hexes count as `unpainted`, or without it are barred.
 */
function search(scene: Scene, layers: MapLayers, from: Hex, goal: Hex, unpainted: Id | null): Search {
  const { grid } = layers.map;
  const on = elementOf(scene);
  const times = new Map<Passage, Record<Id, number>>();
  const time = (by: Passage, terrain: Id): number => {
    const known = times.get(by) ?? {};
    if (!known[terrain]) times.set(by, known);
    known[terrain] ??= minutesOf(legsOf(scene, { terrain, ...by }));
    return known[terrain];
  };
  const slot = (hex: Hex): number => colOf(grid, hex) * grid.rows + rowOf(grid, hex);
  const soonest = new Float64Array(grid.cols * grid.rows).fill(Number.POSITIVE_INFINITY);
  const before = new Int32Array(soonest.length);
  const quickest = Math.min(
    ...PASSAGES[on].flatMap((by) => Object.keys(scene.terrains).map((terrain) => time(by, terrain))),
  );
  const waiting = new Map(isOn(grid, from) ? [[0, [from]]] : []);
  const done = new Uint8Array(soonest.length);
  const reached: Hex[] = [];
  soonest[slot(from)] = 0;
  while (waiting.size > 0) {
    const estimate = Math.min(...waiting.keys());
    const next = waiting.get(estimate) ?? [];
    for (let hex = next.pop(); hex !== undefined; hex = next.pop()) {
      if (done[slot(hex)]) continue;
      done[slot(hex)] = 1;
      if (hex === goal) {
        const path: Hex[] = [];
        for (let back = goal; back !== from; back = before[slot(back)] as Hex) path.push(back);
        return { path: path.reverse(), reached };
      }
      reached.push(hex);
      const now = soonest[slot(hex)] as number;
      for (let side = 0; side < 6; side++) {
        const to = beside(hex, side);
        const at = slot(to);
        // Off the map the slot is another hex's or none, and either way the hex is barred below.
        if ((soonest[at] as number) <= now + quickest) continue;
        const by = passage(layers, on, hex, side);
        const terrain = layers.land(to) ?? unpainted;
        const then = terrain ? now + time(by, terrain) : Number.POSITIVE_INFINITY;
        if (then >= (soonest[at] as number) || barTo(layers, on, to, by)) continue;
        soonest[at] = then;
        before[at] = hex;
        const hope = then + quickest * hexesApart(to, goal);
        if (!waiting.get(hope)?.push(to)) waiting.set(hope, [to]);
      }
    }
    waiting.delete(estimate);
  }
  return { path: null, reached };
}

/** Through each stop in turn, keeping to painted hexes where that is possible. Gives the search that failed, if one does. */
export function pathThrough(
  scene: Scene,
  layers: MapLayers,
  from: Hex,
  stops: readonly Hex[],
  unpainted: Id,
): Hex[] | (Search & { goal: Hex }) {
  const whole: Hex[] = [];
  for (const goal of stops) {
    const start = whole.at(-1) ?? from;
    if (!isOn(layers.map.grid, goal)) return { path: null, reached: [start], goal };
    const sure = search(scene, layers, start, goal, null);
    const found = sure.path ? sure : search(scene, layers, start, goal, unpainted);
    if (!found.path) return { ...found, goal };
    for (const hex of found.path) whole.push(hex);
  }
  return whole;
}
