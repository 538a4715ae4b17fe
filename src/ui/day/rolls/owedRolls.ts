import { campaign } from '../../../app/session';
import { creatureOf, type Due } from '../../../model/party/due';
import type { Ask } from '../../../rules/engine/dueKind';
import { askFor } from '../../../rules/rolls/rolls';

export interface Owed {
  due: Due;
  ask: Ask;
}

export function rollsAmong(dues: readonly Due[]): Owed[] {
  return dues.flatMap((due) => {
    const ask = askFor(campaign.value, due);
    return ask ? [{ due, ask }] : [];
  });
}

export function target({ dc, die, under }: Ask): string {
  return dc === null ? `d${die}` : under ? `d${die} ≤ ${dc}` : `DC ${dc}`;
}

export function rollerOf(due: Due, ask?: Ask): string {
  return campaign.value.creatures[ask?.roller ?? creatureOf(due) ?? '']?.name ?? 'GM';
}
