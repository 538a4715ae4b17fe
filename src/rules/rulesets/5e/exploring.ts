import { groupOf, type Scene } from '../../../model/campaign';
import { duration } from '../../../model/words';
import type { Handlers } from '../../engine/ruleset';
import { outOfTurn } from '../../travel/clock';
import { oweEncounterRoll } from '../../travel/encounters/encounterRoll';
import { uncover } from '../../travel/map/finds';
import { stride } from '../../travel/travel';
import { terrainHere } from '../../world/terrain';
import { landMinutes } from './pace';

/** The hex's entering time, with no help from horses (F4). */
function exploringMinutes(scene: Scene): number {
  return Math.max(1, Math.round(landMinutes(scene, { ...groupOf(scene).here, terrain: terrainHere(scene) }, true)));
}

declare module '../../engine/commands' {
  interface Commands {
    explore: object;
  }
}

export const exploringHandlers: Handlers = {
  explore(draft) {
    if (outOfTurn(draft)) return '';
    if (draft.scene.settings.scale === 'world') return draft.reject('There is no exploring on a World map.');
    const minutes = exploringMinutes(draft.scene);
    stride(draft, [{ minutes, by: 'foot' }]);
    draft.tell({ topic: 'activity', text: `The hex is explored, ${duration(minutes)}.`, rules: ['F4', 'F12'] });
    uncover(draft, draft.group.awake);
    oweEncounterRoll(draft, 'explore', 'Exploring', minutes, draft.group.awake - minutes);
    return 'exploring';
  },
};
