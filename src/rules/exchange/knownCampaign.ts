import { byId, type Campaign, partyOf } from '../../model/campaign';
import type { Table } from '../../model/view';
import { bareCampaign } from '../defaults';

/** A campaign made of only what the players know, for the screens and forecasts that they see. */
export function knownCampaign(table: Table): Campaign {
  const bare = bareCampaign({ ...table.campaign, role: 'gm', seed: 'unknown' });
  return {
    ...bare,
    settings: { ...bare.settings, ...table.settings, encounters: 'off' },
    parties: { [bare.about.party]: { ...partyOf(bare), ...table.party, stoppedAt: table.party.awake } },
    creatures: byId(table.creatures),
    items: byId(table.items),
    vehicles: byId(table.vehicles),
    terrains: byId(table.terrains),
  };
}
