import { groupOf, type Scene } from '../../model/campaign';
import type { Id } from '../../model/values';
import type { Step } from './commands';
import type { Draft } from './draft';
import { type PartOfDay, type Phase, rulesOf } from './ruleset';

/** The phases of this campaign's day, in order. */
export function phasesOf(scene: Scene): Phase[] {
  return rulesOf(scene).day.phases.filter((phase) => phase.isUsed?.(scene) ?? true);
}

export function phasesIn(scene: Scene, part: PartOfDay): Phase[] {
  return phasesOf(scene).filter((phase) => phase.part === part);
}

export function hasPhase(scene: Scene, id: Id): boolean {
  return phasesOf(scene).some((phase) => phase.id === id);
}

export function firstPhase(scene: Scene, part?: PartOfDay): Phase {
  return (part ? phasesIn(scene, part) : phasesOf(scene))[0] as Phase;
}

/** The last phase of the evening, from which the party goes to its rest. */
export function bedtimePhase(scene: Scene): Phase {
  return phasesIn(scene, 'evening').at(-1) as Phase;
}

/** A stored phase that the ruleset does not have counts as Travel, so that the day can go on. */
export function phaseNow(scene: Scene): Phase {
  const { phase } = groupOf(scene);
  return rulesOf(scene).day.phases.find(({ id }) => id === phase) ?? firstPhase(scene, 'travel');
}

export function isDuring(scene: Scene, ...parts: PartOfDay[]): boolean {
  return parts.includes(phaseNow(scene).part);
}

/** Whether the party is up and about. */
export function isUnderWay(scene: Scene): boolean {
  return isDuring(scene, 'travel', 'evening');
}

export function isMealtime(scene: Scene): boolean {
  return phaseNow(scene).charges !== undefined;
}

/** Goes to the start of a part of the day, unless the party is in that part already. */
export function enterPart(draft: Draft, part: PartOfDay): void {
  const { scene } = draft;
  draft.setGroup({ phase: (isDuring(scene, part) ? phaseNow(scene) : firstPhase(scene, part)).id });
}

/** The next step for a party that travels no further today. */
export function stepTowardsRest(scene: Scene): Step {
  return isDuring(scene, 'travel') ? rulesOf(scene).day.halt(scene) : phaseNow(scene).step(scene);
}
