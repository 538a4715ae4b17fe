import type { Campaign, RulesetId } from '../model/campaign';
import { clockHandlers } from './clock';
import { dayHandlers } from './day';
import { editHandlers } from './edits';
import { encounterHandlers, encounterRoll } from './encounters';
import { forage } from './forage';
import { mealHandlers } from './meals';
import { nightHandlers, wake } from './night';
import { restockHandlers } from './restock';
import { rollHandlers } from './rolls';
import type { Ruleset } from './ruleset';
import { seatHandlers } from './seats';
import { stayHandlers } from './stay';
import { STRAIN } from './strain/ruleset';
import { travelHandlers } from './travel';
import { weatherHandlers } from './weather';

function withCommonRules(own: Ruleset): Ruleset {
  return {
    ...own,
    handlers: {
      ...clockHandlers,
      ...dayHandlers,
      ...editHandlers,
      ...encounterHandlers,
      ...mealHandlers,
      ...nightHandlers,
      ...restockHandlers,
      ...rollHandlers,
      ...seatHandlers,
      ...stayHandlers,
      ...travelHandlers,
      ...weatherHandlers,
      ...own.handlers,
    },
    dues: { encounterRoll, forage, wake, ...own.dues },
  };
}

export const RULESETS = { strain: withCommonRules(STRAIN) } as Record<RulesetId, Ruleset>;

export function rulesOf(campaign: Campaign): Ruleset {
  return RULESETS[campaign.about.ruleset];
}
