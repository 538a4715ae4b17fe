import type { Campaign } from '../../model/campaign';
import type { Hex } from '../../model/hex';
import { hexNumber, plainGrid } from '../../model/hex';
import type { HexKey } from '../../model/hexKey';
import type { MapLayers } from '../../model/mapLayers';
import { whereabouts } from '../../model/mapLayers';
import { Draft } from '../engine/draft';
import { rulesOf } from '../engine/rulesets';
import { generateRegion } from '../map/generate';
import { addMap, placeParty } from '../map/maps';
import { writeKeys } from '../map/painting';
import { movesAhead } from '../travel/route';
import { HOME, ON_THE_WAY } from './content/samplePlaces';
import type { Founding } from './defaults';
import { sampleCampaign } from './sample';

const SEEDS = { strain: 'the long road', '5e': 'the green march' } as const;

/** How many hexes along the way out each keyed place lies. */
const STEPS = [2, 5];

/** Keys the start and the way out of it, so that the first few presses have something to read. */
function keyTheWay(draft: Draft, start: Hex): void {
  const where = whereabouts(draft.campaign) as MapLayers;
  const way = [start];
  for (const { to } of movesAhead(draft.campaign)) if (way.push(to as Hex) > Math.max(...STEPS)) break;
  const hexes = [start, ...STEPS.flatMap((step) => way[step] ?? [])];
  const keys = hexes.map((hex, at): [Hex, HexKey] => {
    const key = [HOME, ...ON_THE_WAY][at] as HexKey;
    return [hex, { ...key, notes: key.notes?.replace('NEXT', hexNumber(where.map.grid, hexes[at + 1] ?? start)) }];
  });
  writeKeys(draft, where, keys);
}

/** The sample party, in a settlement of a generated region. */
export function sampleOnMap(founding: Founding): Campaign {
  const campaign = sampleCampaign(founding);
  const draft = new Draft(campaign, rulesOf(campaign), null);
  const { mapData, start } = generateRegion(SEEDS[founding.ruleset], plainGrid(36, 28));
  addMap(draft, 'home', mapData);
  placeParty(draft, { map: 'home', hex: start });
  keyTheWay(draft, start);
  return draft.campaign;
}
