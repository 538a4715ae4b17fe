import type { Campaign } from '../../model/campaign';
import { beside, colOf, type Hex, rowOf } from '../../model/hex';
import type { Survey } from '../../model/survey';
import type { Id } from '../../model/values';
import { legsOf, minutesOf } from '../legs';
import type { Ruleset } from '../ruleset';
import { conveyance } from '../seats';
import { barTo, type Passage, passage } from './passage';

export interface Search {
  /** The hexes to enter, in order. If the goal cannot be reached, null. */
  path: Hex[] | null;
  reached: Hex[];
}

/**
 * The path that takes the fewest minutes as the party is seated. Moves have only a few different times, so hexes wait
 * in a list for each minute of arrival, with no heap. Unpainted hexes count as `unpainted`, or without it are barred.
 */
export function search(
  campaign: Campaign,
  rules: Ruleset,
  survey: Survey,
  from: Hex,
  goal: Hex,
  unpainted: Id | null,
): Search {
  const { grid } = survey.map;
  const { on } = conveyance(campaign);
  const times = new Map<Passage, Record<Id, number>>();
  const time = (by: Passage, terrain: Id): number => {
    const known = times.get(by) ?? {};
    if (!known[terrain]) times.set(by, known);
    known[terrain] ??= minutesOf(legsOf(campaign, rules, { terrain, ...by }));
    return known[terrain];
  };
  const slot = (hex: Hex): number => colOf(grid, hex) * grid.rows + rowOf(grid, hex);
  const soonest = new Float64Array(grid.cols * grid.rows).fill(Number.POSITIVE_INFINITY);
  const before = new Int32Array(soonest.length);
  const arriving = new Map([[0, [from]]]);
  const reached: Hex[] = [];
  soonest[slot(from)] = 0;
  while (arriving.size > 0) {
    const now = Math.min(...arriving.keys());
    for (const hex of arriving.get(now) ?? []) {
      if ((soonest[slot(hex)] as number) < now) continue;
      if (hex === goal) {
        const path: Hex[] = [];
        for (let back = goal; back !== from; back = before[slot(back)] as Hex) path.push(back);
        return { path: path.reverse(), reached };
      }
      reached.push(hex);
      for (let side = 0; side < 6; side++) {
        const to = beside(hex, side);
        // Off the map the slot is another hex's or none, and either way the hex is barred below.
        if ((soonest[slot(to)] as number) <= now) continue;
        const by = passage(survey, on, hex, side);
        const terrain = survey.land(to) ?? unpainted;
        if (!terrain || barTo(survey, on, to, by)) continue;
        const then = now + time(by, terrain);
        if (then >= (soonest[slot(to)] as number)) continue;
        soonest[slot(to)] = then;
        before[slot(to)] = hex;
        if (!arriving.get(then)?.push(to)) arriving.set(then, [to]);
      }
    }
    arriving.delete(now);
  }
  return { path: null, reached };
}

/** Through each stop in turn, keeping to painted hexes where that is possible. Gives the search that failed, if one does. */
export function pathThrough(
  campaign: Campaign,
  rules: Ruleset,
  survey: Survey,
  from: Hex,
  stops: readonly Hex[],
  unpainted: Id,
): Hex[] | (Search & { goal: Hex }) {
  const whole: Hex[] = [];
  for (const goal of stops) {
    const start = whole.at(-1) ?? from;
    const sure = search(campaign, rules, survey, start, goal, null);
    const found = sure.path ? sure : search(campaign, rules, survey, start, goal, unpainted);
    if (!found.path) return { ...found, goal };
    for (const hex of found.path) whole.push(hex);
  }
  return whole;
}
