import type { Route } from '../../model/party/party';
import { setRoute } from '../../rules/travel/route';
import { actBy } from '../kit/act';
import { ignoringDoubleTap } from '../kit/doubleTap';
import type { Action } from '../map/Board';

export function followAction(route: Route, then: () => void): Action {
  const follow = async (): Promise<void> => {
    if (await actBy((draft) => setRoute(draft, route))) then();
  };
  return { label: `Follow the route · ${route.hours} h a day`, run: () => void ignoringDoubleTap(follow) };
}
