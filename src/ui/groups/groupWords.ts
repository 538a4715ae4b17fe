import type { Scene } from '../../model/campaign';
import { groupOf, sceneOf } from '../../model/campaign';
import { clock } from '../../model/party/party';
import type { Id } from '../../model/values';
import { timeOfDay } from '../../model/words';
import { waiting } from '../../rules/engine/dues';
import { isDuring } from '../../rules/engine/phases';
import { whereIs } from '../../rules/travel/regroup';

/** "0304 · 14:00". Without a map, its place is the terrain that it is in. */
export function placeAndHour(now: Scene, id: Id): string {
  const theirs = sceneOf(now, id);
  const group = groupOf(theirs);
  const place = whereIs(now, group) || now.terrains[group.here.terrain]?.name;
  const hour = group.waits ? 'waiting' : isDuring(theirs, 'account') ? 'rested' : timeOfDay(clock(group));
  // Day shows what is due only for the group in view.
  const owes = group !== groupOf(now) && waiting(theirs) && 'needs you';
  return [place, owes || hour].filter(Boolean).join(' · ');
}
