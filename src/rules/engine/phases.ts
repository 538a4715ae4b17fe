import { type Campaign, partyOf } from '../../model/campaign';
import type { Id } from '../../model/values';
import type { Step } from './commands';
import type { Draft } from './draft';
import { type PartOfDay, type Phase, rulesOf } from './ruleset';

/** The phases of this campaign's day, in order. */
export function phasesOf(campaign: Campaign): Phase[] {
  return rulesOf(campaign).day.phases.filter((phase) => phase.isUsed?.(campaign) ?? true);
}

export function phasesIn(campaign: Campaign, part: PartOfDay): Phase[] {
  return phasesOf(campaign).filter((phase) => phase.part === part);
}

export function hasPhase(campaign: Campaign, id: Id): boolean {
  return phasesOf(campaign).some((phase) => phase.id === id);
}

export function firstPhase(campaign: Campaign, part?: PartOfDay): Phase {
  return (part ? phasesIn(campaign, part) : phasesOf(campaign))[0] as Phase;
}

/** The last phase of the evening, from which the party goes to its rest. */
export function bedtimePhase(campaign: Campaign): Phase {
  return phasesIn(campaign, 'evening').at(-1) as Phase;
}

/** A stored phase that the ruleset does not have counts as Travel, so that the day can go on. */
export function phaseNow(campaign: Campaign): Phase {
  const { phase } = partyOf(campaign);
  return rulesOf(campaign).day.phases.find(({ id }) => id === phase) ?? firstPhase(campaign, 'travel');
}

export function isDuring(campaign: Campaign, ...parts: PartOfDay[]): boolean {
  return parts.includes(phaseNow(campaign).part);
}

/** Whether the party is up and about. */
export function isUnderWay(campaign: Campaign): boolean {
  return isDuring(campaign, 'travel', 'evening');
}

export function isMealtime(campaign: Campaign): boolean {
  return phaseNow(campaign).charges !== undefined;
}

/** Goes to the start of a part of the day, unless the party is in that part already. */
export function enterPart(draft: Draft, part: PartOfDay): void {
  const { campaign } = draft;
  draft.setParty({ phase: (isDuring(campaign, part) ? phaseNow(campaign) : firstPhase(campaign, part)).id });
}

/** The next step for a party that travels no further today. */
export function stepTowardsRest(campaign: Campaign): Step {
  return isDuring(campaign, 'travel') ? rulesOf(campaign).day.halt(campaign) : phaseNow(campaign).step(campaign);
}
