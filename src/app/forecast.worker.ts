import { type RulesetId, sceneOf } from '../model/campaign';
import { sum } from '../model/values';
import { FIRST_RUNS, forecaster, MOST_RUNS } from '../rules/forecast/odds';
import { atPace } from '../rules/forecast/paces';
import { planJourney } from '../rules/forecast/plan';
import { lastDayToTurnBack } from '../rules/forecast/turningBack';
import { verdict } from '../rules/forecast/verdict';
import { loadRuleset } from '../rules/play/rulesets';
import type { Forecast, Question } from './forecastMessages';

const FIRST_BATCH = 100;

async function answer({ campaign, group, ways, brief }: Question): Promise<void> {
  const now = sceneOf(campaign, group);
  await loadRuleset(campaign.about.ruleset);
  const forecasts: Forecast[] = [];
  const refiners: ((runs: number) => void)[] = [];
  // Each pace gets its first answer before the next is begun, and then all are refined in turn.
  for (const { route, pace } of ways) {
    const scene = atPace(now, pace);
    const forecast: Forecast = { route, pace, plan: planJourney(scene, route), odds: null, turnBack: null };
    forecasts.push(forecast);
    postMessage(forecasts);
    if (!forecast.plan.arrives) continue;
    const play = forecaster(scene, route);
    const refine = (runs: number, hurry = false): void => {
      forecast.odds = play(runs, hurry);
      postMessage(forecasts);
    };
    for (let done = 0; done < FIRST_RUNS; done += FIRST_BATCH) refine(FIRST_BATCH, true);
    refine(0);
    refiners.push(refine);
  }
  if (brief) return close();
  for (let done = FIRST_RUNS; done < MOST_RUNS; done += FIRST_RUNS) {
    for (const forecast of forecasts) {
      const { route, pace, plan, odds, turnBack } = forecast;
      // Turning back takes many runs, so the answer comes first. A journey that is over in a day has no camp to turn from.
      const answered = verdict(plan, odds, done + FIRST_RUNS >= MOST_RUNS) !== null;
      if (turnBack || !answered || !odds || sum(odds.days.slice(0, 2)) === odds.runs) continue;
      forecast.turnBack = lastDayToTurnBack(atPace(now, pace), route);
      postMessage(forecasts);
    }
    for (const refine of refiners) refine(FIRST_RUNS);
  }
}

// A rejected promise would not reach the page as the worker's `error` event.
addEventListener('message', ({ data }: MessageEvent<Question | RulesetId>) =>
  (typeof data === 'string' ? loadRuleset(data) : answer(data)).catch(reportError),
);
