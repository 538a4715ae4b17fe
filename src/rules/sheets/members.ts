import { type Campaign, inOrder } from '../../model/campaign';
import { type Creature, isCharacter } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { isFull, tracksOf } from './tracks';

export function isDead(campaign: Pick<Campaign, 'about'>, creature: Creature): boolean {
  return tracksOf(campaign, creature).some((track) => track.deadly && isFull(track, creature));
}

const travelling = new WeakMap<object, [readonly Creature[], readonly Creature[]]>();

/** Nearly every rule asks who is travelling, so it is worked out once for each state of the sheets. */
function travellers(campaign: Campaign): [readonly Creature[], readonly Creature[]] {
  const creatures = inOrder(campaign.creatures);
  let found = travelling.get(creatures);
  if (!found) {
    const all = creatures.filter((creature) => creature.status === 'present' && !isDead(campaign, creature));
    found = [all, all.filter(isCharacter)];
    travelling.set(creatures, found);
  }
  return found;
}

/** The living who are with the party. Every rule that acts on creatures starts from these. */
export function present(campaign: Campaign): readonly Creature[] {
  return travellers(campaign)[0];
}

export function characters(campaign: Campaign): readonly Creature[] {
  return travellers(campaign)[1];
}

/** A player's creatures: their character, and the animals and followers that belong to it. */
export function isOwn(creature: Pick<Creature, 'id' | 'owner'>, character: Id | null): boolean {
  return creature.id === character || (character !== null && creature.owner === character);
}
