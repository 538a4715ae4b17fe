import type { Campaign } from '../../../model/campaign';
import type { Creature } from '../../../model/party/creature';
import type { Ask } from '../../engine/dueKind';
import { DISADVANTAGE_FROM, PENALTY_A_LEVEL } from './constants';

export function d20(
  campaign: Campaign,
  creature: Creature | undefined,
  kind: 'check' | 'save',
  bonus: number,
): Pick<Ask, 'bonus' | 'edge'> {
  const level = creature?.exhausted ?? 0;
  if (campaign.settings.exhaustion === '2024') return { bonus: bonus - PENALTY_A_LEVEL * level, edge: 'none' };
  return { bonus, edge: level >= DISADVANTAGE_FROM[kind] ? 'disadvantage' : 'none' };
}
