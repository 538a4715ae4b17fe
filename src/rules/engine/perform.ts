import { reroute } from '../travel/route';
import type { Command } from './commands';
import type { Draft } from './draft';
import { settle } from './rolls';
import { RULESET_NAMES } from './rulesetNames';

/** Carries out one command, then settles every due that needs nobody's answer. */
export function perform(draft: Draft, command: Command): string {
  const handler = draft.rules.handlers[command.type] as ((draft: Draft, command: Command) => string) | undefined;
  if (!handler) return draft.reject(`The ${RULESET_NAMES[draft.rules.id]} rules have no such action.`);
  const { seats } = draft.party;
  const label = handler(draft, command);
  // The fastest way depends on how the party is seated.
  if (draft.party.seats !== seats) reroute(draft);
  if (label !== '') settle(draft);
  return label;
}
