import type { Campaign, RulesetId } from '../../model/campaign';
import { check, checkHandlers } from '../day/checks';
import { clockHandlers } from '../day/clock';
import { countdownHandlers } from '../day/countdowns';
import { dayHandlers } from '../day/day';
import { nightHandlers, wake } from '../day/night';
import { openTime } from '../day/openTime';
import { playerDayHandlers } from '../day/playerDay';
import { stayHandlers } from '../day/stay';
import { weatherHandlers } from '../day/weather';
import { encounterHandlers } from '../encounters/encounterCommands';
import { encounterRoll } from '../encounters/encounters';
import { findHandlers } from '../map/finds';
import { editHandlers } from '../setup/edits';
import { settingsHandlers } from '../setup/settings';
import { forage } from '../supplies/forage';
import { mealHandlers } from '../supplies/mealCommands';
import { purseHandlers } from '../supplies/purse';
import { restockHandlers } from '../supplies/restock';
import { crossingHandlers } from '../travel/crossing';
import { leaveHandlers } from '../travel/leftBehind';
import { moveHandlers } from '../travel/moves';
import { navigate, navigationHandlers } from '../travel/navigation';
import { seatHandlers } from '../travel/seatCommands';
import { rollHandlers } from './rolls';
import type { Ruleset } from './ruleset';

function withCommonRules(own: Ruleset): Ruleset {
  return {
    ...own,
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

const IMPORTS: Record<RulesetId, () => Promise<Ruleset>> = {
  strain: async () => (await import('../rulesets/strain/ruleset')).STRAIN,
  '5e': async () => (await import('../rulesets/5e/ruleset')).FIFTH,
};

const loaded: Partial<Record<RulesetId, Ruleset>> = {};

/** Await this before any rule or screen is given a campaign that plays this ruleset. */
export async function loadRuleset(id: RulesetId): Promise<void> {
  if (loaded[id]) return;
  const own = await IMPORTS[id]();
  loaded[id] ??= withCommonRules(own);
}

export function loadedRuleset(id: RulesetId): Ruleset {
  const rules = loaded[id];
  if (!rules) throw new Error(`The ${id} ruleset was used before loadRuleset had finished.`);
  return rules;
}

export function rulesOf(campaign: Campaign): Ruleset {
  return loadedRuleset(campaign.about.ruleset);
}
