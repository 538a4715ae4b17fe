import type { Forecast } from '../../app/forecastMessages';
import type { Draft } from '../../rules/engine/draft';
import { keepPace } from '../../rules/forecast/paces';
import { setRoute } from '../../rules/travel/route';
import { actBy } from '../kit/act';
import { ignoringDoubleTap } from '../kit/doubleTap';
import type { Action } from '../map/Board';

export function followAction({ route, pace }: Forecast, then: () => void): Action {
  const follow = (draft: Draft): string => {
    if (pace) keepPace(draft, pace);
    return setRoute(draft, route);
  };
  const how = pace && route.hours === 8 ? pace.name : `${pace ? `${pace.name}, ` : ''}${route.hours} h a day`;
  return { label: `Follow the route · ${how}`, run: () => void ignoringDoubleTap(() => actBy(follow, then)) };
}
