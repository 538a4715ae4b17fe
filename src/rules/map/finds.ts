import type { Campaign } from '../../model/campaign';
import { partyOf, placeTag } from '../../model/campaign';
import type { Hex } from '../../model/hex';
import { compass, isOn, neighbours, sideTo } from '../../model/hex';
import type { Feature } from '../../model/hexKey';
import { ENTERED, EXPLORED, SCOUTED, SEEN } from '../../model/map';
import type { MapLayers } from '../../model/mapLayers';
import { isKnown, whereabouts } from '../../model/mapLayers';
import type { Party } from '../../model/party';
import type { Draft } from '../engine/draft';
import { openDues } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { movesAhead } from '../travel/route';
import { mark } from './cells';
// What searching, exploring and scouting turn up. The GM sees it first, and then tells the players.
import { inSight, reveal, tellOfPlace } from './fog';
import { faultInStep } from './position';

/** Whether the party has found it, even if the players are not to know where they really were. */
export function isFound({ adrift }: Party, { fog }: MapLayers, hex: Hex, feature: Feature): boolean {
  return feature.found !== undefined || isKnown(feature, (fog(hex) ?? 0) | (adrift?.withheld[hex] ?? 0));
}

/** The hidden locations of the party's hex that it has not found. */
export function stillHidden(campaign: Campaign): Feature[] {
  const where = whereabouts(campaign);
  const features = where?.key(where.hex)?.features ?? [];
  return features.filter(
    (one) => where && one.sight === 'hidden' && !isFound(partyOf(campaign), where, where.hex, one),
  );
}

function tellOfFinds(draft: Draft, found: readonly Feature[]): void {
  tellOfPlace(draft, `Found: ${found.map(({ name }) => name).join('; ')}`, placeTag(draft.campaign));
}

/** Exploring or searching turns up all of a hex's hidden locations (F4, S23). */
export function uncover(draft: Draft, at: number): void {
  const where = whereabouts(draft.campaign);
  if (!where) return;
  if (stillHidden(draft.campaign).length > 0) {
    draft.owe({ kind: 'found', id: draft.nextKey('found', 'party'), at });
    return;
  }
  const had = where.key(where.hex)?.features?.some(({ sight }) => sight === 'hidden');
  tellOfPlace(draft, had ? 'Nothing more is hidden here' : 'Nothing is hidden here');
  reveal(draft, [[where.hex, SEEN | ENTERED | EXPLORED]]);
}

/** Reveals one feature of the party's hex, as after a check to notice it (F5). */
export function revealFeature(draft: Draft, index: number): string {
  const where = whereabouts(draft.campaign);
  const key = where?.key(where.hex);
  const feature = key?.features?.[index];
  if (!where || !feature || isFound(draft.party, where, where.hex, feature))
    return draft.reject('That is not hidden any more.');
  const found = draft.party.adrift ? 'withheld' : 'told';
  const features = key?.features?.map((one): Feature => (one === feature ? { ...one, found } : one));
  mark(draft, 'keys', where.map.id, [[where.hex, { ...key, features }]]);
  reveal(draft, [[where.hex, SEEN | ENTERED]]);
  tellOfFinds(draft, [feature]);
  return 'revealing the location';
}

/** The hex ahead if it is new to the party, or else a new one that has something in it. */
function worthScouting(campaign: Campaign, where: MapLayers & { hex: Hex }): Hex | undefined {
  const [ahead] = movesAhead(campaign);
  const worth = (hex: Hex): number =>
    ((where.fog(hex) ?? 0) & (ENTERED | SCOUTED) ? 0 : 4) +
    2 * Number(hex === ahead?.to) +
    Number(Boolean(where.key(hex)));
  return neighbours(where.hex)
    .filter((hex) => isOn(where.map.grid, hex))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** The GM may reveal a neighbour (S23, F18). Days that pass under one press do not stop for it. */
export function oweScouting(draft: Draft, at: number): void {
  const where = draft.records && !draft.party.stay && whereabouts(draft.campaign);
  const hex = where ? worthScouting(draft.campaign, where) : undefined;
  if (hex !== undefined) draft.owe({ kind: 'scouted', id: draft.nextKey('scouted', 'party'), at, hex });
}

function tellOfScouting(draft: Draft, where: MapLayers & { hex: Hex }, hex: Hex): void {
  const land = draft.campaign.terrains[where.land(hex) ?? '']?.name;
  const seen = inSight(where.key(hex) ?? {}) || `${land ? `${land}, and nothing` : 'Nothing'} of note`;
  const way = compass(where.map.grid.pointy, sideTo(where.hex, hex));
  tellOfPlace(draft, `Scouted to the ${way}: ${seen}`, { rules: draft.rules.cites.scout });
  reveal(draft, [[hex, SEEN | SCOUTED]]);
}

export const findHandlers: Handlers = {
  report(draft, { tell }) {
    const [[due], where] = [openDues(draft.campaign), whereabouts(draft.campaign)];
    if (due?.kind !== 'found' && due?.kind !== 'scouted') return draft.reject('There is nothing to tell.');
    draft.clear(due);
    const hidden = stillHidden(draft.campaign);
    if (!tell || !where) draft.tell({ topic: 'override', text: 'The GM keeps back what was found.', only: 'gm' });
    else if (due.kind === 'scouted') tellOfScouting(draft, where, due.hex);
    else {
      if (hidden.length > 0) tellOfFinds(draft, hidden);
      reveal(draft, [[where.hex, SEEN | ENTERED | EXPLORED]]);
    }
    return tell ? 'telling the players' : 'keeping it back';
  },
  scoutInto(draft, { hex }) {
    const [due] = openDues(draft.campaign);
    if (due?.kind !== 'scouted') return draft.reject('No scout has come back.');
    const fault = faultInStep(draft.campaign, { ...draft.party.here, to: hex });
    if (fault) return draft.reject(fault);
    draft.change({ type: 'put', in: 'dues', id: due.id, value: { ...due, hex } });
    return 'the choice of hex';
  },
};
