import { inOrder } from '../../model/campaign';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { settleMeals } from '../sheets/dailyNeed';
import { endStayIfOver } from '../travel/endOfStay';
import { forgetGone } from '../travel/leftBehind';
import { reroute } from '../travel/route';

function conveyances({ campaign, party }: Draft): unknown[] {
  return [
    party.seats,
    party.hauled,
    inOrder(campaign.vehicles),
    inOrder(campaign.leftBehind),
    campaign.settings.numbers,
  ];
}

/** What must hold after any command is seen to here, so that no command can forget it. */
export function withUpkeep(draft: Draft, handle: () => string): string {
  const before = conveyances(draft);
  const label = handle();
  if (label === '') return '';
  forgetGone(draft);
  const short = settleMeals(draft);
  if (short.length > 0) rulesOf(draft.campaign).supplies.afterMeal?.(draft, short);
  endStayIfOver(draft);
  // The fastest way depends on how the party travels.
  if (conveyances(draft).some((part, at) => part !== before[at])) reroute(draft);
  return label;
}
