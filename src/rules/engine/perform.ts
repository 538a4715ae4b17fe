import { endStayIfOver } from '../day/endOfStay';
import { settleMeals } from '../supplies/dailyNeed';
import { forgetGone } from '../travel/leftBehind';
import { reroute } from '../travel/route';
import type { Command } from './commands';
import type { Draft } from './draft';
import { settle } from './rolls';
import { RULESET_NAMES } from './rulesetNames';

/** Carries out one command, then settles every due that needs nobody's answer. */
export function perform(draft: Draft, command: Command): string {
  const handler = draft.rules.handlers[command.type] as ((draft: Draft, command: Command) => string) | undefined;
  if (!handler) return draft.reject(`The ${RULESET_NAMES[draft.rules.id]} rules have no such action.`);
  const before = conveyances(draft);
  const label = handler(draft, command);
  if (label === '') return '';
  // What must hold after any command is seen to here, so that no command can forget it.
  forgetGone(draft);
  const short = settleMeals(draft);
  if (short.length > 0) draft.rules.afterMeal?.(draft, short);
  endStayIfOver(draft);
  // The fastest way depends on how the party travels.
  if (conveyances(draft).some((part, at) => part !== before[at])) reroute(draft);
  settle(draft);
  return label;
}

function conveyances({ campaign, party }: Draft): unknown[] {
  return [party.seats, party.hauled, campaign.vehicles, campaign.leftBehind, campaign.settings.numbers];
}
