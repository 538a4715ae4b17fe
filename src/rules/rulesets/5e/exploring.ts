import { type Campaign, partyOf } from '../../../model/campaign';
import { duration } from '../../../model/words';
import type { Handlers } from '../../engine/ruleset';
import { outOfTurn } from '../../travel/clock';
import { oweEncounterRoll } from '../../travel/encounters/encounterRoll';
import { uncover } from '../../travel/map/finds';
import { stride } from '../../travel/travel';
import { terrainHere } from '../../world/terrain';
import { landMinutes } from './pace';

/** The hex's entering time, with no help from horses (F4). */
function exploringMinutes(campaign: Campaign): number {
  return Math.max(
    1,
    Math.round(landMinutes(campaign, { ...partyOf(campaign).here, terrain: terrainHere(campaign) }, true)),
  );
}

declare module '../../engine/commands' {
  interface Commands {
    explore: object;
  }
}

export const exploringHandlers: Handlers = {
  explore(draft) {
    if (outOfTurn(draft)) return '';
    if (draft.campaign.settings.scale === 'world') return draft.reject('There is no exploring on a World map.');
    const minutes = exploringMinutes(draft.campaign);
    stride(draft, [{ minutes, by: 'foot' }]);
    draft.tell({ topic: 'activity', text: `The hex is explored, ${duration(minutes)}.`, rules: ['F4', 'F12'] });
    uncover(draft, draft.party.awake);
    oweEncounterRoll(draft, 'explore', 'Exploring', minutes, draft.party.awake - minutes);
    return 'exploring';
  },
};
