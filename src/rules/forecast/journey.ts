import { groupOf, type Scene } from '../../model/campaign';
import { NEEDS, type Supply } from '../../model/party/creature';
import type { Route } from '../../model/party/party';
import { mapValues } from '../../model/values';
import { nextStep } from '../day/steps';
import type { Command } from '../engine/commands';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { isDuring, isMealtime } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { present } from '../sheets/members';
import { shortOf, supplyFor } from '../sheets/stock';
import { openMove } from '../travel/moves';
import { onRoute } from '../travel/route';
import { isOnUnpainted } from '../world/terrain';

/** No journey is played for longer. */
export const MOST_DAYS = 120;

/** The first day of the journey that a campaign is set on: today, unless today's travel is over. */
export function firstDay(scene: Scene): number {
  const { day, travelled } = groupOf(scene);
  return day + Number(!isDuring(scene, 'morning', 'travel') || (travelled > 0 && !openMove(scene)));
}

/** The campaign about to follow a route, with nothing left to be asked or kept secret. */
export function settingOut(scene: Scene, route: Route): Scene {
  const group = groupOf(scene);
  return {
    ...scene,
    threads: {},
    cues: {},
    maps: mapValues(scene.maps, ({ markers: _markers, ...map }) => map),
    phones: {},
    settings: { ...scene.settings, playerDice: 'app', encounterDice: 'app' },
    groups: {
      [group.id]: {
        ...group,
        ...onRoute(group, route),
        stay: null,
        secretly: false,
        astray: null,
        adrift: null,
      },
    },
  };
}

/** What the primary button would do. In Travel its label counts the hexes ahead, which a forecast has no use for. */
export function usualCommand({ scene }: Draft): Command {
  // Sharing takes nothing when it does not help, so there is no need to try breakfast both ways first.
  if (isMealtime(scene) && !waiting(scene)) return { type: 'eat', share: true };
  if (!isDuring(scene, 'travel') || waiting(scene) || isOnUnpainted(scene)) return nextStep(scene).command;
  return openMove(scene) ? { type: 'keepGoing' } : rulesOf(scene).day.halt(scene).command;
}

export function isOver(scene: Scene): boolean {
  return !groupOf(scene).route && !waiting(scene);
}

/** The supplies that someone has gone short of today. */
export function shortages(scene: Scene): Supply[] {
  const short = new Set<Supply>();
  for (const creature of present(scene))
    for (const need of NEEDS) if (shortOf(scene, creature, need) > 0) short.add(supplyFor(creature, need));
  return [...short];
}
