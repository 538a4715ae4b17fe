import type { Campaign } from '../../../model/campaign';
import type { Creature } from '../../../model/creature';
import type { Settings } from '../../../model/settings';
import { DEADLY_EXHAUSTION, DISADVANTAGE_FROM, PENALTY_A_LEVEL } from '../../engine/constants';
import type { Ask } from '../../engine/ruleset';

const EFFECTS_2014 = [
  'disadvantage on checks',
  'half speed',
  'disadvantage on attacks and saves',
  'half maximum hit points',
  'no speed at all',
];

/** What a level of exhaustion does, in words. Only what touches a d20 is applied by the app (F13). */
export function exhaustionEffects(edition: Settings['exhaustion'], level: number): string[] {
  if (level >= DEADLY_EXHAUSTION) return ['death'];
  if (edition === '2014') return EFFECTS_2014.slice(0, level);
  return level === 0 ? [] : [`−${PENALTY_A_LEVEL * level} on every d20`, `speed ${5 * level} feet less`];
}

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
