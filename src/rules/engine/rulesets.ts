import type { Campaign, RulesetId } from '../../model/campaign';
import { check, checkHandlers } from '../day/checks';
import { clockHandlers } from '../day/clock';
import { dayHandlers } from '../day/day';
import { nightHandlers, wake } from '../day/night';
import { playerDayHandlers } from '../day/playerDay';
import { stayHandlers } from '../day/stay';
import { weatherHandlers } from '../day/weather';
import { encounterHandlers, encounterRoll } from '../encounters/encounters';
import { FIFTH } from '../rulesets/5e/ruleset';
import { STRAIN } from '../rulesets/strain/ruleset';
import { editHandlers } from '../setup/edits';
import { forage } from '../supplies/forage';
import { mealHandlers } from '../supplies/meals';
import { restockHandlers } from '../supplies/restock';
import { moveHandlers } from '../travel/moves';
import { navigate, navigationHandlers } from '../travel/navigation';
import { seatHandlers } from '../travel/seats';
import { rollHandlers } from './rolls';
import type { Ruleset } from './ruleset';

function withCommonRules(own: Ruleset): Ruleset {
  return {
    ...own,
    handlers: {
      ...clockHandlers,
      ...dayHandlers,
      ...editHandlers,
      ...encounterHandlers,
      ...playerDayHandlers,
      ...mealHandlers,
      ...nightHandlers,
      ...restockHandlers,
      ...rollHandlers,
      ...seatHandlers,
      ...stayHandlers,
      ...checkHandlers,
      ...moveHandlers,
      ...navigationHandlers,
      ...weatherHandlers,
      ...own.handlers,
    },
    dues: { check, encounterRoll, forage, navigate, wake, ...own.dues },
  };
}

export const RULESETS: Record<RulesetId, Ruleset> = { strain: withCommonRules(STRAIN), '5e': withCommonRules(FIFTH) };

export function rulesOf(campaign: Campaign): Ruleset {
  return RULESETS[campaign.about.ruleset];
}
