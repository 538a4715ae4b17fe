import type { Campaign, RulesetId } from '../model/campaign';
import { FIFTH } from './5e/ruleset';
import { check, checkHandlers } from './checks';
import { clockHandlers } from './clock';
import { dayHandlers } from './day';
import { editHandlers } from './edits';
import { encounterHandlers, encounterRoll } from './encounters';
import { followingHandlers } from './following';
import { forage } from './forage';
import { mealHandlers } from './meals';
import { moveHandlers } from './moves';
import { navigate, navigationHandlers } from './navigation';
import { nightHandlers, wake } from './night';
import { restockHandlers } from './restock';
import { rollHandlers } from './rolls';
import type { Ruleset } from './ruleset';
import { seatHandlers } from './seats';
import { stayHandlers } from './stay';
import { STRAIN } from './strain/ruleset';
import { weatherHandlers } from './weather';

function withCommonRules(own: Ruleset): Ruleset {
  return {
    ...own,
    handlers: {
      ...clockHandlers,
      ...dayHandlers,
      ...editHandlers,
      ...encounterHandlers,
      ...followingHandlers,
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
