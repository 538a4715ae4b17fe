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
  const from = firstDay(draft.campaign);
  const goal = draft.party.route?.stops.at(-1);
  const stock = (supply: Supply): number => total(carried(draft.campaign, supply));
  const setOutWith = { food: stock('food'), water: stock('water'), feed: stock('feed') };
  const drawn = { food: 0, water: 0, feed: 0 };
  const lacked = shortages(draft.campaign).length > 0;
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
    if (draft.party.day < from) return;
    for (const supply of shortages(draft.campaign))
      if (!run.shortOn.has(supply)) run.shortOn.set(supply, draft.party.day - from);
  };
  while (!isOver(draft) && draft.party.day < from + mostDays) {
    const command = usualCommand(draft);
    if (command.type === 'stray') run.lost = true;
    else if (command.type === 'encounter') run.encounters++;
    else if (command.type === 'newDay') endOfDay();
    if (perform(draft, command) === '') break;
    if (command.type === 'eat') {
      weighPacks();
      // A Supply Check is made only by someone who is short, and may hide that they were.
      run.lacked ||=
        shortages(draft.campaign).length > 0 || inOrder(draft.campaign.items).some(({ checked }) => checked);
    }
    run.gaveOut ||= present(draft.campaign).some(rulesOf(draft.campaign).sheet.isSpent);
  }
  weighPacks();
  if (isOver(draft) && draft.party.at?.hex === goal) {
    endOfDay();
    run.days = draft.party.day - from + 1;
  } else run.stopped = characters(draft.campaign).length > 0;
  return run;
}
