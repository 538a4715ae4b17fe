import type { Scene } from '../../model/campaign';
import { isAnimal, NEEDS, type Need } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { listed } from '../../model/words';
import { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { isDuring, isMealtime, isUnderWay } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { feedNow } from '../sheets/dailyNeed';
import { characters, present } from '../sheets/members';
import { shortOf, supplyFor } from '../sheets/stock';
import { stayName } from '../travel/endOfStay';
import { afterMeal } from './steps';

// Days that pass under one press stop on the first morning that someone would go short (C10).

type Shortage = [Id, Need];

/** The campaign after the meal that comes next. Null until that is near enough to ask about. */
function onceFed(scene: Scene): Scene | null {
  if (!rulesOf(scene).supplies.byOwnRules) return isMealtime(scene) ? afterMeal(scene, true).scene : null;
  if (!isUnderWay(scene)) return null;
  const trial = new Draft(scene, null, false);
  feedNow(trial, [...characters(scene), ...present(scene).filter(isAnimal)]);
  return trial.scene;
}

/** Who would go short at the meal that comes next, even with sharing, unless the days have paused for that already. */
export function newShortages({ scene, group }: Draft): Shortage[] {
  const fed = !waiting(scene) && onceFed(scene);
  if (!fed) return [];
  const isKnown = (id: Id, need: Need): boolean =>
    group.stay?.short?.some(([who, what]) => who === id && what === need) ?? false;
  return NEEDS.flatMap((need) =>
    present(fed)
      .filter((creature) => shortOf(fed, creature, need) > 0 && !isKnown(creature.id, need))
      .map(({ id }): Shortage => [id, need]),
  );
}

/** "the food and water have run out" */
export function whatRanOut(draft: Draft, shortages: readonly Shortage[]): string {
  const supplies = [...new Set(shortages.map(([id, need]) => supplyFor(draft.creature(id), need)))];
  return `the ${listed(supplies)} ${supplies.length > 1 ? 'have' : 'has'} run out`;
}

/** Asked before every step of a stay or a skip. Resuming goes past the shortages that it has paused for. */
export function pausesForShortage(draft: Draft): boolean {
  const { stay } = draft.group;
  if (!stay) return false;
  if (isDuring(draft.scene, 'account') && stay.short) {
    // Whoever was fed today would be going short afresh.
    const short = stay.short.filter(([id, need]) =>
      present(draft.scene).some((creature) => creature.id === id && shortOf(draft.scene, creature, need) > 0),
    );
    draft.setGroup({ stay: { ...stay, short } });
  }
  const fresh = newShortages(draft);
  if (fresh.length === 0) return false;
  draft.setGroup({ stay: { ...stay, short: [...(stay.short ?? []), ...fresh] } });
  const text = `The ${stayName(stay)} pauses: ${whatRanOut(draft, fresh)}.`;
  draft.tell({ topic: 'harm', text, rules: ['C10'], knownTo: 'gm' });
  return true;
}
