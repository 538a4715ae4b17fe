import type { Scene } from '../../../model/campaign';
import { isCharacter } from '../../../model/party/creature';
import { CITES, type Procedure } from '../../../model/procedure/procedure';
import { ONE } from '../../../model/values';
import { count } from '../../../model/words';
import { PRINTED } from '../../../model/world/ownNumbers';
import type { WeatherTable } from '../../../model/world/tables';
import { nightPhases, TRAVEL, WEATHER } from '../../day/commonPhases';
import { passOpenTime } from '../../day/night';
import { MILD } from '../../day/weather';
import type { Ruleset } from '../../engine/ruleset';
import { agenda, openRoll, secretRoll } from './agenda';
import { DAWN, dayHeading, haltStep, makeMove, procedureHandlers } from './day';
import { catchUp, nightFalls, unplayedNight } from './night';
import { activityCost, activityTime, landMinutes, marchLeft, pushedMinutes, stretches, unitMinutes } from './prices';
import { Reckoner } from './reckoner';
import { objectToFullDay } from './spending';
import { inUnits, mealsIn, onSheet } from './state';

// The ruleset that plays a procedure. It names no game.

/** A game as it ships: its procedure, the miles across its hexes, and the chances of its weather. */
export interface Game {
  procedure: Procedure;
  miles?: number;
  /** For each season, the weights of fair weather and then of each of the procedure's words. */
  seasons?: Record<string, number[]>;
}

function weatherTables({ procedure, seasons = {} }: Game): WeatherTable[] {
  const kinds = [{ name: 'Fair' }, ...procedure.weather.map(({ id, name }) => ({ name, words: [id] }))];
  return Object.entries(seasons).map(([name, weights], order) => ({
    id: `season-${order}`,
    order,
    name,
    rows: kinds.map((kind, at) => ({ ...MILD, ...kind, weight: weights[at] ?? 0 })),
  }));
}

/** The parts of the ruleset that follow the campaign's own copy of the procedure. */
function playing(procedure: Procedure): Pick<Ruleset, 'day' | 'tracks' | 'sheet' | 'site' | 'supplies' | 'terrains'> {
  const meals = mealsIn(procedure);
  const activities = procedure.activities.map((one) => ({
    id: one.id,
    name: one.name,
    minutes: (scene: Scene) => Math.round(activityCost(scene, one) * unitMinutes(scene)),
    time: (scene: Scene) => activityTime(scene, activityCost(scene, one)),
  }));
  return {
    day: {
      phases: [WEATHER, DAWN, TRAVEL, ...nightPhases(() => ({ label: 'Sleep', command: { type: 'rest' } }))],
      halt: haltStep,
      chains: { weather: { next: ['eat'] }, halt: { next: ['rest'] } },
      ...(activities.length > 0 && { activities }),
      choices: procedure.choices,
      heading: dayHeading,
      inUnits: (scene, minutes) => inUnits(procedure, minutes / unitMinutes(scene)),
      nightFalls,
      unplayedNight,
      catchUp,
    },
    tracks: {
      character: procedure.tracks.map(({ id, name }) => ({ id: onSheet(id), name, lasting: true, relief: () => 0 })),
      animal: [],
    },
    sheet: {
      projects: false,
      bonuses: procedure.sheet.flatMap(({ bonus }) => bonus ?? []),
      hasNoLevels: procedure.levels === false,
      save: 'Constitution',
      food: procedure.food?.plural ?? 'rations',
      portion: procedure.food?.name ?? 'ration',
      foodWeighs: 1,
      condition: () => '',
      isSpent: () => false,
      d20: (_scene, _creature, _kind, bonus) => ({ bonus, edge: 'none' }),
    },
    site: procedure.site,
    terrains: procedure.terrains,
    supplies: {
      need(scene, creature, need) {
        const reckoner = new Reckoner(scene, { event: 'need', who: creature.id });
        const shares = meals.map((meal) => (meal.need === need ? reckoner.value(meal.amount) : 0));
        const share = Math.max(0, ...shares);
        // A figure such as three meals is a character's. An animal's sheet has its whole day's need.
        return isCharacter(creature) ? Math.round(share * creature[need]) : Math.sign(share) * creature[need];
      },
      extremeWeatherDoubles: { character: [], animal: [] },
      byOwnRules: true,
      portions: (need) => Math.max(1, ...meals.map((meal) => (meal.need === need && Number(meal.amount)) || 0)),
    },
  };
}

export function rulesetFor(game: Game): Ruleset {
  const { procedure, miles = 6 } = game;
  const day = [CITES.day];
  return {
    ...playing(procedure),
    playing,
    ...(game.seasons && { weather: weatherTables(game) }),
    settings: {
      own: [],
      travelSummary: 'Scale and Navigation',
      defaults: { procedure, encounters: 'off', numbers: { ...PRINTED, miles: miles * ONE } },
      scales: ['regional'],
    },
    saves: {
      madeBy: [],
      firstDc: 10,
      dcStep: 1,
      owe: (draft) => void draft.reject('These rules call for their own rolls as the party travels.'),
    },
    travel: {
      landMinutes,
      baseMinutes: (scene) => landMinutes(scene, { terrain: 'plains', way: 'land' }),
      objectToMarch: objectToFullDay,
      march: () => {},
      ownDay: {
        move: makeMove,
        minutesLeft: (scene) => Math.round(marchLeft(scene) * unitMinutes(scene)),
        pushed: pushedMinutes,
        stretches,
      },
      lossSlows: false,
      heedsMeals: true,
      distance: (_scene, hexes) => count(hexes, 'hex', 'hexes'),
    },
    rest: {
      begin(draft) {
        passOpenTime(draft);
        return true;
      },
      needs: () => [],
      canBeHalved: false,
      endsAtDawn: true,
    },
    cites: {
      weather: day,
      supplies: day,
      move: [CITES.cost],
      boat: [CITES.cost],
      forage: [],
      scout: [],
      night: day,
      rest: day,
    },
    reference: () => [],
    handlers: procedureHandlers,
    dues: [agenda, openRoll, secretRoll],
  };
}
