import type { Campaign } from '../../model/campaign';
import { plainGrid } from '../../model/hex';
import { Draft } from '../engine/draft';
import { rulesOf } from '../engine/rulesets';
import { generateRegion } from '../map/generate';
import { addMap, placeParty } from '../map/maps';
import type { Founding } from './defaults';
import { sampleCampaign } from './sample';

const SEEDS = { strain: 'the long road', '5e': 'the green march' } as const;

/** The sample party, in a settlement of a generated region. */
export function sampleOnMap(founding: Founding): Campaign {
  const campaign = sampleCampaign(founding);
  const draft = new Draft(campaign, rulesOf(campaign), null);
  const { mapData, start } = generateRegion(SEEDS[founding.ruleset], plainGrid(36, 28));
  addMap(draft, 'home', mapData);
  placeParty(draft, { map: 'home', hex: start });
  return draft.campaign;
}
