import { type Campaign, groupOf, type RulesetId, type Scene } from '../model/campaign';
import type { Pages } from '../model/map/map';
import workerUrl from './forecast.worker.ts?chunk';
import type { Forecast, Question, Way } from './forecastMessages';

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

const READY_AFTER_MS = 300;

let spare: Worker | null = null;

function newWorker(): Worker {
  return new Worker(workerUrl, { type: 'module' });
}

/** A worker takes longer to load the rules than to answer, so one is started before it is asked. The result undoes that. */
export function standBy(ruleset: RulesetId): () => void {
  const dismiss = (): void => {
    clearTimeout(timer);
    spare?.terminate();
    spare = null;
  };
  const timer = setTimeout(() => {
    dismiss();
    spare = newWorker();
    spare.addEventListener('error', dismiss);
    spare.postMessage(ruleset);
  }, READY_AFTER_MS);
  return dismiss;
}

/** Plans and plays a journey off the main thread, reporting as it goes. The returned function cancels it. */
export function forecast(
  campaign: Scene,
  ways: Way[],
  onNews: (news: Forecast[] | Error) => void,
  brief = false,
): () => void {
  const worker = spare ?? newWorker();
  spare = null;
  worker.addEventListener('message', ({ data }) => onNews(data));
  worker.addEventListener('error', () => onNews(new Error('The forecast failed. Reload Wayworn, and ask again.')));
  worker.postMessage({ campaign: bareOf(campaign), group: groupOf(campaign).id, ways, brief } satisfies Question);
  return () => worker.terminate();
}
