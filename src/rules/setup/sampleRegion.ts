import type { RulesetId, Scene } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import { hexNumber, plainGrid } from '../../model/map/hex';
import type { HexKey } from '../../model/map/hexKey';
import type { MapLayers } from '../../model/map/mapLayers';
import { whereabouts } from '../../model/map/mapLayers';
import { putThread } from '../day/countdowns';
import { Draft } from '../engine/draft';
import { perform } from '../rolls/perform';
import { addMap, placeParty } from '../travel/map/maps';
import { writeKeys } from '../travel/map/painting';
import { movesAhead } from '../travel/route';
import { HOME, JOB, MET, ON_THE_WAY } from './content/samplePlaces';
import type { Founding } from './defaults';
import { generateRegion } from './generate';
import { sampleCampaign } from './sample';

const SEEDS: Record<RulesetId, string> = { strain: 'the long road', '5e': 'the green march' };

/** How many hexes along the way out each keyed place lies. */
const STEPS = [2, 5];
const STEPS_TO_MEETING = 4;

/** The party's hex, and those that the big button leads it through. */
function wayOut(scene: Scene): Hex[] {
  const way = [whereabouts(scene)?.hex as Hex];
  for (const { to } of movesAhead(scene)) if (way.push(to as Hex) > Math.max(...STEPS)) break;
  return way;
}

/** Keys the start and the way out of it, so that the first few presses have something to read. */
function keyTheWay(draft: Draft, start: Hex): void {
  const where = whereabouts(draft.scene) as MapLayers;
  const way = wayOut(draft.scene);
  const hexes = [start, ...STEPS.flatMap((step) => way[step] ?? [])];
  const keys = hexes.map((hex, at): [Hex, HexKey] => {
    const key = [HOME, ...ON_THE_WAY][at] as HexKey;
    return [hex, { ...key, notes: key.notes?.replace('NEXT', hexNumber(where.map.grid, hexes[at + 1] ?? start)) }];
  });
  writeKeys(draft, where, keys);
}

/** The sample party, in a settlement of a generated region. */
export function sampleOnMap(founding: Founding): Scene {
  const scene = sampleCampaign(founding);
  const draft = new Draft(scene, null);
  const { mapData, start } = generateRegion(SEEDS[founding.ruleset] ?? founding.ruleset, plainGrid(36, 28));
  addMap(draft, 'home', mapData);
  placeParty(draft, { map: 'home', hex: start });
  keyTheWay(draft, start);
  return draft.scene;
}

/** The sample as it is offered: with a thread at the keyed places, and someone to meet between them whatever the dice say. */
export function sampleWithStory(founding: Founding): Scene {
  const draft = new Draft(sampleOnMap(founding), null);
  const way = wayOut(draft.scene);
  const places = STEPS.map((step) => `home/${way[step]}`);
  putThread(draft, { ...JOB, id: 'bell', order: 0, kind: 'job', day: null, every: null, creature: null, places });
  const set = { name: MET, hex: way[STEPS_TO_MEETING] as Hex, thread: 'bell' };
  perform(draft, { type: 'marker', map: 'home', id: 'brothers', set });
  return draft.scene;
}
