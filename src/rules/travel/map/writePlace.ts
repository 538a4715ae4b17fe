import { inOrder, nextOrder } from '../../../model/campaign';
import { isGms } from '../../../model/map/hexKey';
import { whereabouts } from '../../../model/map/mapLayers';
import type { Spot } from '../../../model/map/spot';
import type { Draft } from '../../engine/draft';
import { tellOfPlace } from '../../world/fog';
import { keepBearings, keyAt } from '../../world/telling';
import { writeKeys } from './painting';

export type Written = Partial<Pick<Spot, 'name' | 'text' | 'notes'>>;

/** Without a map, a name that was used before brings the party back to that place, with what was written of it. */
function writeSpot(draft: Draft, set: Written): void {
  const { spots } = draft.scene;
  const order = nextOrder(spots);
  const here = spots[draft.group.spot ?? ''] ?? {
    id: `spot.${order}`,
    order,
    name: '',
    text: '',
    notes: '',
    visits: [],
  };
  const name = set.name?.toLowerCase();
  const known = name
    ? inOrder(spots).find((spot) => spot.id !== here.id && spot.name.toLowerCase() === name)
    : undefined;
  // A place with a history of its own is being renamed, and one without is being recognised.
  const isNew = here.visits.length === 0;
  const both = (field: 'text' | 'notes'): string => [known?.[field], here[field]].filter(Boolean).join('\n');
  const written: Spot = { ...here, ...(set.name && !here.name && { knownTo: 'onSight' }), ...set };
  const value = known && isNew ? { ...known, text: both('text'), notes: both('notes') } : written;
  if (value.id !== here.id && spots[here.id]) draft.drop('spots', here.id);
  draft.put('spots', value);
  draft.setGroup({ spot: value.id });
}

/** Names the place where the party is, or writes of it, with or without a map. */
export function writePlace(draft: Draft, set: Written): string {
  const where = whereabouts(draft.scene);
  const { at } = draft.group;
  const was = keyAt(draft.scene, at).name;
  if (at && set.name) keepBearings(draft, at);
  if (where) writeKeys(draft, where, [[where.hex, set]]);
  else writeSpot(draft, set);
  const now = keyAt(draft.scene, at);
  const name = set.name && !isGms(now) && now.name;
  if (name && !was) tellOfPlace(draft, name, { place: name });
  else if (name && name !== was) tellOfPlace(draft, `${was} is now called ${name}`);
  return set.name === undefined ? 'the note on the place' : 'naming the place';
}
