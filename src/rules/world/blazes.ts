import type { Campaign } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import type { Id } from '../../model/values';

/** The hexes of a map that a character has blazed, with or without those blazed while secretly lost. */
export function blazedOn(campaign: Campaign, map: Id, character: Id, secrets: boolean): Hex[] {
  return Object.entries(campaign.blazes[character] ?? {})
    .filter(([key, { secret }]) => key.startsWith(`${map}/`) && (secrets || !secret))
    .map(([key]) => Number(key.slice(map.length + 1)))
    .sort((a, b) => a - b);
}
