import type { RulesetId } from '../../model/campaign';
import { declareDues } from '../../model/party/due';
import { check, checkHandlers } from '../day/checks';
import { countdownHandlers, fallenCountdowns } from '../day/countdowns';
import { dayHandlers } from '../day/day';
import { forage } from '../day/forage';
import { interrupted, interruptionHandlers } from '../day/interruption';
import { mealHandlers } from '../day/mealCommands';
import { bedtime, nightHandlers, wake } from '../day/night';
import { playerDayHandlers } from '../day/playerDay';
import { animalsInWeather, weatherHandlers } from '../day/weather';
import type { DueKind } from '../engine/dueKind';
import type { Ruleset } from '../engine/ruleset';
import { addRuleset, isLoaded, type LoadedRuleset, loadedRuleset } from '../engine/ruleset';
import { rollHandlers } from '../rolls/rolls';
import { purseHandlers } from '../sheets/purse';
import { clockHandlers } from '../travel/clock';
import { crossingHandlers } from '../travel/crossing';
import { encounter } from '../travel/encounters/encounter';
import { encounterRoll } from '../travel/encounters/encounterRoll';
import { leaveHandlers } from '../travel/leftBehind';
import { findHandlers, scouted } from '../travel/map/finds';
import { moor } from '../travel/mooring';
import { moveHandlers, unpainted } from '../travel/moves';
import { lost, navigate, navigationHandlers } from '../travel/navigation';
import { timerEnded } from '../travel/sites/timers';
import { wandering } from '../travel/sites/wandering';
import { found } from '../world/telling';
import { findRuleset, type ListedRuleset, RULESETS } from './rulesetList';
import { withUpkeep } from './upkeep';

const COMMON_DUES: readonly DueKind[] = [
  // First, since time that ends a visit to a site has its Encounter Rolls again.
  wandering,
  animalsInWeather,
  bedtime,
  check,
  encounter,
  encounterRoll,
  fallenCountdowns,
  forage,
  found,
  interrupted,
  lost,
  moor,
  navigate,
  scouted,
  timerEnded,
  unpainted,
  wake,
];

function withCommonRules({ id, name }: ListedRuleset, own: Ruleset): LoadedRuleset {
  return {
    ...own,
    id,
    name,
    withUpkeep,
    handlers: {
      ...clockHandlers,
      ...countdownHandlers,
      ...crossingHandlers,
      ...purseHandlers,
      ...dayHandlers,
      ...findHandlers,
      ...interruptionHandlers,
      ...playerDayHandlers,
      ...mealHandlers,
      ...nightHandlers,
      ...rollHandlers,
      ...leaveHandlers,
      ...checkHandlers,
      ...moveHandlers,
      ...navigationHandlers,
      ...weatherHandlers,
      ...own.handlers,
    },
    dues: [...COMMON_DUES, ...own.dues],
  };
}

/** Enough of a ruleset to paint Day. */
export async function loadDayRules(id: RulesetId): Promise<void> {
  const listed = findRuleset(id);
  if (!listed)
    throw new Error(
      `That campaign plays the "${id}" rules, which this version of Wayworn does not have. Update Wayworn on this phone. Nothing is lost.`,
    );
  if (isLoaded(id)) return;
  addRuleset(withCommonRules(listed, await listed.load()));
  const areAll = RULESETS.every((one) => isLoaded(one.id));
  declareDues(loadedRuleset(id).dues, areAll);
}

/** Await this before any rule or screen is given a campaign that plays this ruleset. */
export async function loadRuleset(id: RulesetId): Promise<void> {
  const [{ laterHandlers }] = await Promise.all([import('./laterCommands'), loadDayRules(id)]);
  const rules = loadedRuleset(id);
  rules.handlers = { ...laterHandlers, ...rules.handlers };
}

/** A backup or a repair can meet any ruleset's dues, and checks them in full only once that ruleset has loaded. */
export async function loadEveryRuleset(): Promise<void> {
  // A ruleset that cannot be fetched is no reason to go without a backup.
  await Promise.allSettled(RULESETS.map(({ id }) => loadRuleset(id)));
}
