import type { Scene } from '../../model/campaign';
import { leftWith } from '../../model/groups';
import type { Creature } from '../../model/party/creature';
import { type DeedOf, MOMENTS, momentOf } from '../../model/party/deed';
import { type Draft, hasResult } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { present } from './members';

/** A creature's Long Rest as a deed. Those who were left are fed by others, unless the GM has said not (C11). */
export function restOf(scene: Scene, creature: Creature, full: boolean, day: number): DeedOf<'rest'> {
  const left = leftWith(scene, creature.id);
  const isFedByOthers = (left && !left.selfFed) || creature.keep !== 'supplies';
  const tracks = rulesOf(scene).tracks[creature.kind];
  return {
    does: 'rest',
    sheet: creature.id,
    relief: Object.fromEntries(tracks.map(({ id, relief }) => [id, relief(scene, full)])),
    needs: isFedByOthers ? [] : [...rulesOf(scene).rest.needs(scene)],
    at: momentOf(day, MOMENTS.rest),
    ...(!full && { halved: true }),
  };
}

/** A player's phone keeps no history, so it keeps what is needed to put the night right. */
export function rememberNight(draft: Draft, full: boolean): void {
  const { scene, group } = draft;
  if (scene.about.role !== 'player' || !draft.records) return;
  const sheets = present(scene)
    .filter(({ id }) => !hasResult(scene, draft.key('rest', id)))
    .map(({ id, tracks, ate, drank }) => ({ id, tracks, ate, drank }));
  const lastNight = { day: group.day, full, serial: scene.player.scanned?.serial ?? 0, sheets };
  draft.set('player', { lastNight });
}
