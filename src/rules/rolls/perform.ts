import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { settle } from './rolls';

/** Carries out one command, then settles every due that needs nobody's answer. */
export function perform(draft: Draft, command: Command): string {
  const rules = rulesOf(draft.scene);
  const handler = rules.handlers[command.type] as ((draft: Draft, command: Command) => string) | undefined;
  if (!handler) return draft.reject(`The ${rules.name} rules have no such action.`);
  const label = rules.withUpkeep(draft, () => handler(draft, command));
  if (label !== '') settle(draft);
  return label;
}
