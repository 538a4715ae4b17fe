import type { Forecast } from '../../app/forecastMessages';
import { campaign } from '../../app/session';
import type { Draft } from '../../rules/engine/draft';
import { keepPace } from '../../rules/forecast/paces';
import { daysMarch } from '../../rules/travel/crossingWords';
import { setRoute } from '../../rules/travel/route';
import { actBy } from '../kit/act';
import { ignoringDoubleTap } from '../kit/doubleTap';
import type { Action } from '../map/Board';

export function followAction({ route, pace }: Forecast, then: () => void): Action {
  const follow = (draft: Draft): string => {
    if (pace) keepPace(draft, pace);
    return setRoute(draft, route);
  };
  const long = !(pace && route.hours === 8) && daysMarch(campaign.value, route.hours);
  const how = [pace?.name, long && `${long} a day`].filter(Boolean).join(', ');
  return {
    label: `Follow the route${how && ` · ${how}`}`,
    run: () => void ignoringDoubleTap(() => actBy(follow, then)),
  };
}
