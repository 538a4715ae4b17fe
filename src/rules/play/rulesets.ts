import type { RulesetId } from '../../model/campaign';
import { check, checkHandlers } from '../day/checks';
import { countdownHandlers } from '../day/countdowns';
import { dayHandlers } from '../day/day';
import { encounterHandlers } from '../day/encounterCommands';
import { forage } from '../day/forage';
import { mealHandlers } from '../day/mealCommands';
import { nightHandlers, wake } from '../day/night';
import { openTime } from '../day/openTime';
import { playerDayHandlers } from '../day/playerDay';
import { stayHandlers } from '../day/stay';
import { weatherHandlers } from '../day/weather';
import type { Ruleset } from '../engine/ruleset';
import { addRuleset, isLoaded, type LoadedRuleset } from '../engine/ruleset';
import { rollHandlers } from '../rolls/rolls';
import { purseHandlers } from '../sheets/purse';
import { restockHandlers } from '../sheets/restock';
import { clockHandlers } from '../travel/clock';
import { crossingHandlers } from '../travel/crossing';
import { encounterRoll } from '../travel/encounters/encounters';
import { leaveHandlers } from '../travel/leftBehind';
import { findHandlers } from '../travel/map/finds';
import { moveHandlers } from '../travel/moves';
import { navigate, navigationHandlers } from '../travel/navigation';
import { seatHandlers } from '../travel/seatCommands';
import { editHandlers } from './edits';
import { findRuleset, type ListedRuleset } from './rulesetList';
import { settingsHandlers } from './settings';
import { withUpkeep } from './upkeep';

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
      ...editHandlers,
      ...encounterHandlers,
      ...findHandlers,
      ...playerDayHandlers,
      ...mealHandlers,
      ...nightHandlers,
      ...restockHandlers,
      ...rollHandlers,
      ...seatHandlers,
      ...leaveHandlers,
      ...settingsHandlers,
      ...stayHandlers,
      ...checkHandlers,
      ...moveHandlers,
      ...navigationHandlers,
      ...weatherHandlers,
      ...own.handlers,
    },
    dues: { bedtime: openTime, check, encounterRoll, forage, moor: { deliberate: true }, navigate, wake, ...own.dues },
  };
}

/** Await this before any rule or screen is given a campaign that plays this ruleset. */
export async function loadRuleset(id: RulesetId): Promise<void> {
  const listed = findRuleset(id);
  if (!listed)
    throw new Error(
      `That campaign plays the "${id}" rules, which this version of Wayworn does not have. Update Wayworn on this phone. Nothing is lost.`,
    );
  if (!isLoaded(id)) addRuleset(withCommonRules(listed, await listed.load()));
}
