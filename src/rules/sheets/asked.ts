import type { Campaign } from '../../model/campaign';
import { BONUSES, type Bonus, type Creature, isBlank } from '../../model/party/creature';
import type { SheetNumber } from '../../model/procedure/procedure';
import { rulesOf } from '../engine/ruleset';

// What a sheet asks for, under the campaign's rules.

/** The bonuses that the rules roll, and any other that this character has been given. */
export function bonusesAsked(campaign: Campaign, creature?: Creature): Bonus[] {
  const { sheet, saves } = rulesOf(campaign);
  if (creature?.kind === 'animal') return saves.madeBy.includes('animal') ? ['save'] : [];
  const { bonuses = BONUSES } = sheet;
  const isRolled = (bonus: Bonus): boolean =>
    bonuses.includes(bonus) || (bonus === 'survival' && campaign.settings.navigation);
  return BONUSES.filter((bonus) => isRolled(bonus) || (creature && !isBlank(creature, bonus)));
}

export function bonusLabel(campaign: Campaign, bonus: Bonus): string {
  return { save: `${rulesOf(campaign).sheet.save} save`, survival: 'Survival', perception: 'Perception' }[bonus];
}

/** The other numbers that the campaign's procedure reads. */
export function figuresAsked({ settings }: Campaign, kind: Creature['kind']): SheetNumber[] {
  return settings.procedure?.sheet.filter(({ bonus, mounts }) => !bonus && (kind === 'character' || mounts)) ?? [];
}

/** "Level 3", or nothing in a game that has no levels. */
export function levelWords(campaign: Campaign, { level }: Pick<Creature, 'level'>): string {
  return rulesOf(campaign).sheet.hasNoLevels ? '' : `Level ${level}`;
}
