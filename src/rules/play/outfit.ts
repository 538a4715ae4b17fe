import type { Bonus, Creature } from '../../model/party/creature';
import type { Id } from '../../model/values';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { ANIMAL_PRESETS, newAnimal, provisions, STARTING_DAYS } from '../sheets/presets';
import { readGoods, stow } from './buying';

export interface Outfit {
  level: number;
  bonuses: Partial<Record<Bonus, number>>;
  figures?: Creature['figures'];
  /** The name of an animal's preset, or empty. */
  mount: string;
  /** Goods as they were typed. */
  pack: string;
}

/** Fills in a new character's sheet in one step. `id` is new, and names what is added. */
export function outfit(draft: Draft, owner: Id, { level, bonuses, figures, mount, pack }: Outfit, id: Id): string {
  perform(draft, { type: 'editCreature', id: owner, set: { level, ...bonuses, ...(figures && { figures }) } });
  stow(draft, owner, readGoods(pack), `${id}-pack`);
  const preset = ANIMAL_PRESETS.find(({ name }) => name === mount);
  if (preset) {
    const creature = newAnimal(id, preset, { owner });
    perform(draft, { type: 'join', creature, items: provisions(rulesOf(draft.scene), creature, STARTING_DAYS) });
  }
  return 'filling in the sheet';
}
