import { NEEDS } from '../../../model/party/creature';
import { count, duration, names } from '../../../model/words';
import { OPEN_HEX, PORTAGE, WAKING_DAY, WILDERNESS_HEX } from '../../constants';
import type { Draft } from '../../engine/draft';
import type { Leg, Ruleset } from '../../engine/ruleset';
import { NAVIGATION_RULES } from '../../engine/ruleText';
import { present } from '../../sheets/members';
import { minutesOf } from '../../travel/legs';
import { ownDistance } from '../../world/ownNumbers';
import { bedtime, campHandlers, STRAIN_DAY } from './camp';
import { CRITICAL_MARGIN, FIRST_FORCED_HOUR, SPENT, saveDc } from './constants';
import { isSpent, march, oweCalledSave, oweSaves } from './forcedMarch';
import { freeHoursHandlers } from './freeHours';
import { landMinutes } from './pace';
import { oweConveyanceDice, recoveryDie } from './recovery';
import { allowsSupplyCheck, offerSupplyChecks, supplyCheck, supplyCheckHandlers } from './supplyCheck';
import { EXHAUSTED_TRACK, lateHour, overflow, STRAIN_TRACK, trackHandlers } from './track';

const TRACKS = [STRAIN_TRACK, EXHAUSTED_TRACK];

function objectToMarch(draft: Draft, legs: readonly Leg[]): void {
  const over = draft.group.awake + minutesOf(legs) - WAKING_DAY;
  if (over > 0)
    draft.object(
      'rule',
      'S16',
      `Travel cannot pass the 16 waking hours, and this move would end ${duration(over)} after them.`,
    );
  const spent = present(draft.scene).filter(isSpent);
  if (spent.length > 0)
    draft.object(
      'rule',
      'S21',
      `At Exhausted ${SPENT}, ${names(spent)} must rest. Make camp, or leave ${spent.length > 1 ? 'them' : 'it'} behind.`,
    );
}

function marchOn(draft: Draft, legs: readonly Leg[]): void {
  let into = 0;
  for (const leg of legs) {
    oweSaves(draft, leg, into);
    oweConveyanceDice(draft, leg, into);
    into += leg.minutes;
  }
}

export const STRAIN: Ruleset = {
  settings: {
    own: ['criticals', 'fullRest', 'halvedRest', 'supplyCheckDc', 'supplyCheckUse', 'takes'],
    travelSummary: 'Navigation, portage and critical failures',
    defaults: {},
    scales: ['regional'],
  },
  day: STRAIN_DAY,
  tracks: { character: TRACKS, animal: TRACKS },
  sheet: {
    projects: false,
    save: 'Fortitude',
    food: 'lb',
    foodWeighs: 1,
    condition: (_campaign, creature) => (isSpent(creature) ? 'can go no further today' : ''),
    isSpent,
    d20: (_campaign, _creature, _kind, bonus) => ({ bonus, edge: 'none' }),
  },
  saves: {
    madeBy: ['character', 'animal'],
    firstDc: saveDc(FIRST_FORCED_HOUR),
    dcStep: saveDc(FIRST_FORCED_HOUR + 1) - saveDc(FIRST_FORCED_HOUR),
    criticalMargin: CRITICAL_MARGIN,
    owe: oweCalledSave,
  },
  travel: {
    landMinutes,
    baseMinutes: (_campaign, way) => ({ boat: WILDERNESS_HEX, rail: OPEN_HEX, portage: PORTAGE })[way],
    objectToMarch,
    march: marchOn,
    lossSlows: true,
    distance: (scene, hexes) => ownDistance(scene, hexes) ?? count(hexes, 'hex', 'hexes'),
  },
  supplies: {
    need: (_campaign, creature, need) => creature[need],
    extremeWeatherDoubles: { character: NEEDS, animal: NEEDS },
    afterMeal: offerSupplyChecks,
    allowsCheck: allowsSupplyCheck,
  },
  rest: {
    begin: bedtime,
    needs: () => NEEDS,
    canBeHalved: true,
  },
  cites: {
    weather: ['S2', 'C5', 'S27'],
    supplies: ['C4', 'S27', 'S28', 'S29'],
    move: ['S7', 'S8', 'C1', 'C2', 'C3'],
    boat: ['S8', 'S9', 'S10', 'S11'],
    forage: ['S23'],
    scout: ['S23'],
    night: ['S24', 'S22', 'S29', 'S1', 'S5', 'S25'],
    rest: ['S24', 'S22', 'S29', 'S1'],
  },
  reference: ({ navigation }, printed) =>
    printed.filter(({ id }) => id.startsWith('S') || (navigation && NAVIGATION_RULES.includes(id))),
  handlers: { ...campHandlers, ...freeHoursHandlers, ...supplyCheckHandlers, ...trackHandlers },
  dues: [march, recoveryDie, lateHour, overflow, supplyCheck],
};
