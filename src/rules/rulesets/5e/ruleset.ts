import { isCharacter, NEEDS } from '../../../model/party/creature';
import type { Settings } from '../../../model/settings';
import { HOUR } from '../../../model/values';
import { count, listed } from '../../../model/words';
import { TRAVEL_DAY } from '../../constants';
import type { Ruleset } from '../../engine/ruleset';
import { NAVIGATION_RULES, type RuleText, section } from '../../engine/ruleText';
import { ownDistance } from '../../world/ownNumbers';
import { exhaustionEffects, overtimeDc } from './constants';
import { FIFTH_DAY } from './day';
import { bedtime, downtimeHandlers } from './downtime';
import { d20, EXHAUSTION, exhaustionOf } from './exhaustion';
import { exploringHandlers } from './exploring';
import { finishHex, objectToOvertime, overtime, oweCalledSave } from './overtime';
import { baseMinutes, landMinutes } from './pace';
import { marchOn, skipAheadHandlers } from './skipAhead';

/** Of the Strain rules it uses boats and trains always, and the others when they are switched on. */
function reference({ navigation, encounters, waterAndFeed }: Settings, printed: readonly RuleText[]): RuleText[] {
  const borrowed = ['S8', 'S9', 'S10', 'S11'];
  if (encounters !== 'off') borrowed.push('S25', 'S26');
  if (waterAndFeed) borrowed.push('S27', 'S28');
  return [
    ...printed.filter(({ id }) => id.startsWith('F') && (navigation || !NAVIGATION_RULES.includes(id))),
    ...section(
      'Borrowed from Strain',
      printed.filter(({ id }) => borrowed.includes(id)),
    ),
  ];
}

export const FIFTH: Ruleset = {
  settings: {
    own: ['unit', 'waterAndFeed', 'exhaustion'],
    travelSummary: 'Scale, Navigation, water and exhaustion',
    defaults: { navigation: true, encounters: 'off' },
    scales: ['regional', 'world'],
  },
  day: FIFTH_DAY,
  tracks: { character: [EXHAUSTION], animal: [] },
  sheet: {
    projects: true,
    save: 'Constitution',
    food: 'rations',
    portion: 'ration',
    foodWeighs: 2,
    condition: (scene, creature) => listed(exhaustionEffects(scene.settings.exhaustion, exhaustionOf(creature))),
    isSpent: () => false,
    d20,
  },
  saves: {
    madeBy: ['character'],
    firstDc: overtimeDc(TRAVEL_DAY / HOUR + 1),
    dcStep: 1,
    forEachMove: true,
    owe: oweCalledSave,
  },
  travel: {
    landMinutes,
    baseMinutes,
    objectToMarch: objectToOvertime,
    march: finishHex,
    lossSlows: false,
    distance: (scene, hexes) =>
      ownDistance(scene, hexes) ??
      (scene.settings.scale === 'world' ? count(hexes, 'hex', 'hexes') : count(hexes, scene.settings.unit)),
    skipAhead: marchOn,
  },
  supplies: {
    need: ({ settings }, creature, need) =>
      settings.waterAndFeed || (need === 'food' && isCharacter(creature)) ? creature[need] : 0,
    extremeWeatherDoubles: { character: ['water'], animal: NEEDS },
  },
  rest: {
    begin: bedtime,
    // Water that is not counted is never short.
    needs: ({ settings }) => (settings.exhaustion === '2014' ? NEEDS : []),
    canBeHalved: false,
  },
  cites: {
    weather: ['F11', 'C5', 'F7'],
    supplies: ['F11', 'C4'],
    move: ['F2', 'F3', 'F1', 'C1', 'C2', 'C3'],
    boat: ['F3', 'S8', 'S9', 'S10', 'S11'],
    forage: ['F17'],
    scout: ['F18'],
    night: ['F13', 'F14'],
    rest: ['F13', 'F14'],
  },
  reference,
  handlers: { ...downtimeHandlers, ...exploringHandlers, ...skipAheadHandlers },
  dues: [overtime],
};
