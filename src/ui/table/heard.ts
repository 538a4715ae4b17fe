import { type Campaign, groupOf, inOrder } from '../../model/campaign';
import type { Table } from '../../model/exchange/view';
import { isCharacter } from '../../model/party/creature';
import { clock } from '../../model/party/party';
import { timeOfDay } from '../../model/words';
import { knownCampaign } from '../../rules/exchange/knownCampaign';

/** "day 3, 06:00": the game's time when the GM made the code. */
export function tableTime(table: Table): string {
  return `day ${table.party.day}, ${timeOfDay(table.now ?? clock(groupOf(knownCampaign(table))))}`;
}

/** The player's changes that no table code has shown the GM to have. */
export function unsent({ player, deeds }: Campaign): string[] {
  return [...player.unread, ...inOrder(deeds).map(({ label = '' }) => label)];
}

/** The characters that a player may take. */
export function playable(creatures: Table['creatures']): Table['creatures'] {
  return creatures.filter((creature) => isCharacter(creature) && creature.owner === null && creature.status !== 'lost');
}
