import type { Feature, FeatureKind, HexKey, Sight } from '../../../model/map/hexKey';
import type { MapData } from '../../../model/map/mapData';
import { FOLK, HIDDEN, LANDMARKS, type Land, MOODS, type Places, SIGHTS_OF, WAYSIDE } from '../content/places';
import type { Cell, Cells } from './cells';
import type { Luck } from './luck';

type Entry = readonly [FeatureKind, string];

/** Deals each list like a pack of cards, so that nothing comes twice until everything has come once. */
function dealer(luck: Luck): (places: Places, sight: Sight) => Feature {
  const packs = new Map<Places, Entry[]>();
  return (places, sight) => {
    const pack = packs.get(places) ?? [];
    packs.set(places, pack);
    if (pack.length === 0) {
      for (const [kind, names] of Object.entries(places)) {
        for (const name of names.split(', ')) pack.push([kind as FeatureKind, name]);
      }
    }
    const [kind, name] = pack.splice(Math.floor(luck.between(0, pack.length)), 1)[0] as Entry;
    return { name: name.replace(/[@~]/, (gap) => luck.pick(gap === '@' ? FOLK : MOODS)), kind, sight };
  };
}

/** Puts something to find in most hexes of the wild, and danger far from the settlements. */
export function furnish(
  mapData: MapData,
  cells: Cells,
  luck: Luck,
  land: readonly Land[],
  homes: readonly Cell[],
): void {
  const deal = dealer(luck);
  const patrolled = new Set(homes.flatMap((cell) => cells.within(cell, 2)));
  for (const cell of cells.all) {
    const [hex, terrain] = [cells.hex(cell), land[cell] as Land];
    if (mapData.keys.has(hex)) continue;
    if (terrain === 'water') {
      if (luck.chance(0.06)) mapData.keys.set(hex, { features: [deal(SIGHTS_OF.water, 'plain')] });
      continue;
    }
    const links = mapData.links.get(hex) ?? 0;
    const [road, river] = [(links & 0o77) > 0, links > 0o77];
    const wayside = road && river ? WAYSIDE.crossing : road ? WAYSIDE.road : river ? WAYSIDE.river : null;
    const features: Feature[] = [];
    if (luck.chance(0.06)) features.push(deal(LANDMARKS, 'landmark'));
    else if (luck.chance(0.68))
      features.push(deal(wayside && luck.chance(0.6) ? wayside : SIGHTS_OF[terrain], 'plain'));
    const perilous = !road && !patrolled.has(cell) && luck.chance(0.05);
    if (perilous || luck.chance(0.14)) features.push(deal(perilous ? HIDDEN.lairs : HIDDEN.secrets, 'hidden'));
    const key: HexKey = perilous ? { features, danger: luck.chance(0.2) ? 'deadly' : 'dangerous' } : { features };
    if (features.length > 0) mapData.keys.set(hex, key);
  }
}
