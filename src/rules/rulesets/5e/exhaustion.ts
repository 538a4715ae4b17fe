import type { Campaign } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import { trackOn } from '../../../model/party/creature';
import type { Ask } from '../../engine/dueKind';
import type { Track } from '../../engine/ruleset';
import { DEADLY_EXHAUSTION, DISADVANTAGE_FROM, PENALTY_A_LEVEL } from './constants';

export const EXHAUSTION: Track = {
  id: 'exhausted',
  name: 'exhaustion',
  maximum: DEADLY_EXHAUSTION,
  deadly: true,
  lasting: true,
  relief: () => 1,
};

export function exhaustionOf(creature: Creature | undefined): number {
  return creature ? trackOn(creature, EXHAUSTION.id) : 0;
}

export function d20(
  campaign: Campaign,
  creature: Creature | undefined,
  kind: 'check' | 'save',
  bonus: number,
): Pick<Ask, 'bonus' | 'edge'> {
  const level = exhaustionOf(creature);
  if (campaign.settings.exhaustion === '2024') return { bonus: bonus - PENALTY_A_LEVEL * level, edge: 'none' };
  return { bonus, edge: level >= DISADVANTAGE_FROM[kind] ? 'disadvantage' : 'none' };
}
