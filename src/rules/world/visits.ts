import type { Campaign } from '../../model/campaign';
import { partyOf } from '../../model/campaign';
import type { Place } from '../../model/map/map';
import { ENTERED, layerOf } from '../../model/map/map';
import type { Visits } from '../../model/map/spot';
import { VISITS_KEPT } from '../../model/map/spot';
import type { Party } from '../../model/party/party';
import { same } from '../../model/values';
import type { Draft } from '../engine/draft';
import { mark } from './cells';

function withVisit(visits: Visits | undefined, { day, arrived }: Party): Visits {
  return [...(visits ?? []), [Math.min(day, arrived?.day ?? day), day] as [number, number]].slice(-VISITS_KEPT);
}

/** The party's earlier visits to where it is, the latest last. */
export function visitsHere(campaign: Campaign): Visits {
  const { at, spot } = partyOf(campaign);
  return (at ? layerOf(campaign.visits, at.map)(at.hex) : campaign.spots[spot ?? '']?.visits) ?? [];
}

/** Writes down the visit that is ending. Call it before the party's place changes to `next`. */
export function moveOn(draft: Draft, next: Place | null): void {
  const { campaign, party } = draft;
  if (!draft.records || (next && same(next, party.at))) return;
  const visits = withVisit(visitsHere(campaign), party);
  if (party.at) mark(draft, 'visits', party.at.map, [[party.at.hex, visits]]);
  else if (party.spot) draft.change({ type: 'patch', in: 'spots', id: party.spot, set: { visits } });
  // The first release kept no visits, only that a hex had been entered.
  const again = next !== null && ((layerOf(campaign.fog, next.map)(next.hex) ?? 0) & ENTERED) !== 0;
  draft.setParty({ spot: null, arrived: { day: party.day, again } });
}
