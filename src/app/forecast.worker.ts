import { capFor, forecaster } from '../rules/forecast/odds';
import { planJourney } from '../rules/forecast/plan';
import { FIRST_RUNS, type Forecast, MOST_RUNS, type Question } from './forecastMessages';

const FIRST_BATCH = 50;

addEventListener('message', ({ data: { campaign, routes } }: MessageEvent<Question>) => {
  const forecasts: Forecast[] = routes.map((route) => ({ route, plan: planJourney(campaign, route), odds: null }));
  postMessage(forecasts);
  const paces = forecasts
    .filter(({ plan }) => plan.arrives)
    .map((forecast) => ({ forecast, run: forecaster(campaign, forecast.route, capFor(forecast.plan.days.length)) }));
  for (let done = 0; done < MOST_RUNS; done += FIRST_RUNS) {
    const batch = done === 0 ? FIRST_BATCH : FIRST_RUNS;
    for (const { forecast, run } of paces) {
      for (let runs = 0; runs < FIRST_RUNS; runs += batch) {
        forecast.odds = run(batch);
        postMessage(forecasts);
      }
    }
  }
});
