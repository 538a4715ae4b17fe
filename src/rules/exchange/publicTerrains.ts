import { type Campaign, inOrder } from '../../model/campaign';
import type { KnownMap } from '../../model/map/knownMap';
import type { Group } from '../../model/party/party';
import type { Id } from '../../model/values';
import type { OwnNumbers } from '../../model/world/ownNumbers';
import { GROUNDS, type Terrain } from '../../model/world/tables';
import { TERRAINS } from '../setup/defaults';

/** Terrain is told by sight (C15), so one that the GM has added stays theirs, with its numbers, until it is seen. */
export function publicTerrains(
  { terrains, settings: { numbers } }: Campaign,
  groups: readonly Group[],
  maps: readonly KnownMap[],
): { terrains: Terrain[]; numbers: OwnNumbers } {
  const underfoot = groups.flatMap(({ here, crossing }) => [here.terrain, crossing?.move.terrain]);
  const seen = new Set([...GROUNDS, ...underfoot, ...maps.flatMap((map) => map.terrains)]);
  const isKnown = ({ id, name }: Terrain): boolean =>
    seen.has(id) || TERRAINS.some((usual) => usual.id === id && usual.name === name);
  const known = <T>(byTerrain: Record<Id, T>): Record<Id, T> =>
    Object.fromEntries(Object.entries(byTerrain).filter(([id]) => !terrains[id] || isKnown(terrains[id])));
  return {
    terrains: inOrder(terrains).filter(isKnown),
    numbers: {
      ...numbers,
      minutes: known(numbers.minutes),
      mountsHelp: known(numbers.mountsHelp),
      navigationDc: known(numbers.navigationDc),
      forage: known(numbers.forage),
    },
  };
}
