import { isAnimal, isCharacter } from '../../../model/creature';
import { count, listed } from '../../../model/words';
import { DEADLY_EXHAUSTION } from '../../engine/constants';
import type { Ruleset } from '../../engine/ruleset';
import { enterWhole } from '../../travel/travel';
import { bedtime, downtimeHandlers, evening, forfeited } from './downtime';
import { d20, exhaustionEffects } from './exhaustion';
import { exploringHandlers } from './exploring';
import { finishHex, overtime, oweCalledSave } from './overtime';
import { baseMinutes, landMinutes } from './pace';
import { skipAheadHandlers } from './skipAhead';
import { cross } from './world';

export const FIFTH: Ruleset = {
  id: '5e',
  name: '5e',
  settings: { navigation: true, encounters: 'off' },
  sheet: { strain: false, projects: true, save: 'Constitution', exhausted: 'exhaustion', food: 'rations' },
  cites: {
    weather: ['F11', 'C5', 'F7'],
    supplies: ['F11', 'C4'],
    move: ['F2', 'F3', 'F1', 'C1', 'C2', 'C3'],
    boat: ['F3', 'S8', 'S9', 'S10', 'S11'],
    forage: ['F17'],
    rest: ['F13', 'F14'],
  },
  d20,
  condition: (campaign, { exhausted }) => listed(exhaustionEffects(campaign.settings.exhaustion, exhausted)),
  distance: ({ settings }, hexes) =>
    settings.scale === 'world' ? count(hexes, 'hex', 'hexes') : count(hexes, settings.unit),
  timeLeft: (campaign) => (forfeited(campaign) ? 'no downtime' : ''),

  // Rations come before the weather, but water and feed wait for it, since it can double them.
  morning: ({ settings }) => (settings.waterAndFeed ? ['rations', 'weather', 'supplies'] : ['rations', 'weather']),
  charges: (phase, creature, need) => phase === 'supplies' || (need === 'food' && isCharacter(creature)),
  need: ({ settings }, creature, need) =>
    settings.waterAndFeed || (need === 'food' && isCharacter(creature)) ? creature[need] : 0,
  doubles: (creature, need) => need === 'water' || isAnimal(creature),

  landMinutes,
  baseMinutes,
  lossSlows: false,
  enter: (draft, move) => (draft.campaign.settings.scale === 'world' ? cross : enterWhole)(draft, move),
  march: finishHex,
  oweSave: oweCalledSave,
  timePasses: () => {},
  bedtime,
  restsOn: ['food'],
  recovery: (_campaign, { exhausted }) => ({
    exhausted: exhausted >= DEADLY_EXHAUSTION ? exhausted : Math.max(0, exhausted - 1),
  }),

  evening,
  handlers: { ...downtimeHandlers, ...exploringHandlers, ...skipAheadHandlers },
  dues: { overtime },
};
