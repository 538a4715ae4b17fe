import type { Creature } from '../../model/party/creature';
import { names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { provisions } from '../sheets/presets';

/** One name a line, or on a single line a list such as "Ada, Bram and Cass". So a name with a comma needs its own line. */
export function readNames(typed: string): string[] {
  const names = typed.trim();
  const parts = names.split(names.includes('\n') ? '\n' : /[,;،、，]|\s(?:and|&)\s/);
  return parts.map((name) => name.trim()).filter(Boolean);
}

/** Brings them all into the party in one step, each with so many days of supplies. */
export function joinAll(draft: Draft, creatures: readonly Creature[], days: number, fed: boolean): string {
  for (const creature of creatures)
    perform(draft, { type: 'join', creature, items: provisions(rulesOf(draft.scene), creature, days), fed });
  return `adding ${names(creatures)}`;
}
