import { type Campaign, groupOf, inOrder, type Scene } from '../../model/campaign';
import { creaturesIn, leftGroups } from '../../model/groups';
import { type Creature, isCharacter } from '../../model/party/creature';
import { groupIdOf } from '../../model/party/member';
import type { Id } from '../../model/values';
import { isFull, tracksOf } from './tracks';

export function isDead(campaign: Pick<Campaign, 'about'>, creature: Creature): boolean {
  return tracksOf(campaign, creature).some((track) => track.deadly && isFull(track, creature));
}

type Travellers = [readonly Creature[], readonly Creature[]];

const travelling = new WeakMap<object, Record<Id, Travellers>>();

/** Nearly every rule asks who is travelling, so it is worked out once for each state of the sheets. */
function travellers(scene: Scene): Travellers {
  const [creatures, { id }] = [inOrder(scene.creatures), groupOf(scene)];
  let known = travelling.get(creatures);
  if (!known) {
    known = {};
    travelling.set(creatures, known);
  }
  if (!known[id]) {
    const all = creatures.filter((one) => one.status === 'present' && groupIdOf(one) === id && !isDead(scene, one));
    known[id] = [all, all.filter(isCharacter)];
  }
  return known[id];
}

/** The living who are with the group. Every rule that acts on creatures starts from these. */
export function present(scene: Scene): readonly Creature[] {
  return travellers(scene)[0];
}

export function characters(scene: Scene): readonly Creature[] {
  return travellers(scene)[1];
}

/** The living among those who were left behind. */
export function livingLeft(campaign: Campaign): Creature[] {
  return leftGroups(campaign).flatMap(({ id }) => creaturesIn(campaign, id).filter((one) => !isDead(campaign, one)));
}

/** A player's creatures: their character, and the animals and followers that belong to it. */
export function isOwn(creature: Pick<Creature, 'id' | 'owner'>, character: Id | null): boolean {
  return creature.id === character || (character !== null && creature.owner === character);
}
