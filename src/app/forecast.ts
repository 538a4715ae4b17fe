import { type Campaign, groupOf, type Scene } from '../model/campaign';
import type { Pages } from '../model/map/map';
import type { Route } from '../model/party/party';
import workerUrl from './forecast.worker.ts?chunk';
import type { Forecast, Question } from './forecastMessages';

/** Only what bears on a journey is copied to the worker. The seed stays here. */
function bareOf(campaign: Scene): Campaign {
  const map = `${groupOf(campaign).at?.map}/`;
  const own = <T>(pages: Pages<T>): Pages<T> =>
    Object.fromEntries(Object.entries(pages).filter(([id]) => id.startsWith(map)));
  const { about, land, links, keys } = campaign;
  return {
    ...campaign,
    about: { ...about, seed: 'none' },
    land: own(land),
    links: own(links),
    keys: own(keys),
    fog: {},
    visits: {},
    deeds: {},
    earlier: {},
    spots: {},
    encounterTables: {},
  };
}

/** Plans and plays a journey off the main thread, reporting as it goes. The returned function cancels it. */
export function forecast(campaign: Scene, routes: Route[], onNews: (news: Forecast[] | Error) => void): () => void {
  const worker = new Worker(workerUrl, { type: 'module' });
  worker.addEventListener('message', ({ data }) => onNews(data));
  worker.addEventListener('error', ({ message }) => onNews(new Error(message ?? 'It could not be started.')));
  worker.postMessage({ campaign: bareOf(campaign), group: groupOf(campaign).id, routes } satisfies Question);
  return () => worker.terminate();
}
