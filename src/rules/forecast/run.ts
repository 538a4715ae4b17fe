import { inOrder } from '../../model/campaign';
import type { Supply } from '../../model/party/creature';
import { SUPPLIES } from '../../model/party/creature';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { characters, present } from '../sheets/members';
import { carried, total } from '../sheets/stock';
import { firstDay, isOver, shortages, usualCommand } from './journey';

/** What happened in one playing of a journey. */
export interface Run {
  /** Null if it never arrived. */
  days: number | null;
  /** It neither arrived nor ended in everyone's death, so nobody knows how badly it would have gone. */
  stopped: boolean;
  encounters: number;
  lost: boolean;
  gaveOut: boolean;
  /** The day of the journey, from 0, that first ended short of each supply. */
  shortOn: Map<Supply, number>;
  /** The packs fell short of a meal, even if a later find made up for it. */
  lacked: boolean;
  /** The furthest that each supply sank below what the party set out with. */
  drawn: Record<Supply, number>;
}

/** Plays one journey to its end or to its last day, pressing the primary button. */
export function playRun(draft: Draft, mostDays: number): Run {
  const from = firstDay(draft.scene);
  const goal = draft.group.route?.stops.at(-1);
  const stock = (supply: Supply): number => total(carried(draft.scene, supply));
  const setOutWith = { food: stock('food'), water: stock('water'), feed: stock('feed') };
  const drawn = { food: 0, water: 0, feed: 0 };
  const lacked = shortages(draft.scene).length > 0;
  const run: Run = {
    days: null,
    stopped: false,
    encounters: 0,
    lost: false,
    gaveOut: false,
    shortOn: new Map(),
    lacked,
    drawn,
  };
  const weighPacks = (): void => {
    for (const supply of SUPPLIES) drawn[supply] = Math.max(drawn[supply], setOutWith[supply] - stock(supply));
  };
  const endOfDay = (): void => {
    if (draft.group.day < from) return;
    for (const supply of shortages(draft.scene))
      if (!run.shortOn.has(supply)) run.shortOn.set(supply, draft.group.day - from);
  };
  while (!isOver(draft) && draft.group.day < from + mostDays) {
    const command = usualCommand(draft);
    if (command.type === 'stray') run.lost = true;
    else if (command.type === 'encounter') run.encounters++;
    else if (command.type === 'newDay') endOfDay();
    if (perform(draft, command) === '') break;
    if (command.type === 'eat') {
      weighPacks();
      // A Supply Check is made only by someone who is short, and may hide that they were.
      run.lacked ||= shortages(draft.scene).length > 0 || inOrder(draft.scene.items).some(({ checked }) => checked);
    }
    run.gaveOut ||= present(draft.scene).some(rulesOf(draft.scene).sheet.isSpent);
  }
  weighPacks();
  if (isOver(draft) && draft.group.at?.hex === goal) {
    endOfDay();
    run.days = draft.group.day - from + 1;
  } else run.stopped = characters(draft.scene).length > 0;
  return run;
}
