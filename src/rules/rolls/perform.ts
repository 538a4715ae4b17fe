import { inOrder } from '../../model/campaign';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { RULESET_NAMES } from '../play/rulesetNames';
import { settleMeals } from '../sheets/dailyNeed';
import { endStayIfOver } from '../travel/endOfStay';
import { forgetGone } from '../travel/leftBehind';
import { reroute } from '../travel/route';
import { settle } from './rolls';

/** Carries out one command, then settles every due that needs nobody's answer. */
export function perform(draft: Draft, command: Command): string {
  const handler = rulesOf(draft.campaign).handlers[command.type] as
    | ((draft: Draft, command: Command) => string)
    | undefined;
  if (!handler) return draft.reject(`The ${RULESET_NAMES[rulesOf(draft.campaign).id]} rules have no such action.`);
  const before = conveyances(draft);
  const label = handler(draft, command);
  if (label === '') return '';
  // What must hold after any command is seen to here, so that no command can forget it.
  forgetGone(draft);
  const short = settleMeals(draft);
  if (short.length > 0) rulesOf(draft.campaign).afterMeal?.(draft, short);
  endStayIfOver(draft);
  // The fastest way depends on how the party travels.
  if (conveyances(draft).some((part, at) => part !== before[at])) reroute(draft);
  settle(draft);
  return label;
}

function conveyances({ campaign, party }: Draft): unknown[] {
  return [
    party.seats,
    party.hauled,
    inOrder(campaign.vehicles),
    inOrder(campaign.leftBehind),
    campaign.settings.numbers,
  ];
}
