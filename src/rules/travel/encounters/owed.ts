import type { Campaign } from '../../../model/campaign';
import { keyHere } from '../../../model/map/mapLayers';
import type { DueOf } from '../../../model/party/due';
import { DAY, HOUR } from '../../../model/values';
import { duration, timeOfDay } from '../../../model/words';
import { DANGER } from '../../constants';
import type { Draft } from '../../engine/draft';

// When an Encounter Roll is owed, and what it needs.

/** The roll hits at or under `chance` on `die`. */
export function encounterOdds(campaign: Campaign, minutes: number): { chance: number; die: number } {
  const { encounters, encounterIn, encounterDie } = campaign.settings;
  const danger = keyHere(campaign)?.danger ?? campaign.settings.danger;
  const percent = encounters === 'off' ? 0 : Math.min(100, Math.ceil((minutes * DANGER[danger]) / HOUR));
  return encounters === 'inDie' ? { chance: percent && encounterIn, die: encounterDie } : { chance: percent, die: 100 };
}

/** Whether the app will roll for so many effective minutes, which a button's label should say. */
export function rollsForEncounter(campaign: Campaign, minutes: number): boolean {
  return (
    campaign.about.role === 'gm' &&
    campaign.settings.encounters !== 'remind' &&
    encounterOdds(campaign, minutes).chance > 0
  );
}

function isCalledFor({ campaign }: Draft, minutes: number): boolean {
  return campaign.about.role === 'gm' && encounterOdds(campaign, minutes).chance > 0;
}

function owe(draft: Draft, due: Omit<DueOf<'encounterRoll'>, 'kind' | 'order'>): void {
  const text = `Make an Encounter Roll: ${due.during}, ${duration(due.minutes)} effective.`;
  const remind = (): void =>
    draft.tell({ topic: 'encounter', text, rules: due.set ? ['C14', 'S26'] : ['S25', 'S26'], knownTo: 'gm' });
  if (draft.campaign.settings.encounters !== 'remind') draft.owe({ kind: 'encounterRoll', ...due });
  else if (due.set) draft.once(due.id, remind);
  else remind();
}

/** `cause` names what the roll is for in its event key, and `during` in words. Time spent in one place has a `start`. */
export function oweEncounterRoll(draft: Draft, cause: string, during: string, minutes: number, start?: number): void {
  if (draft.campaign.settings.encounterHours.length > 0 || !isCalledFor(draft, minutes)) return;
  const night = cause === 'night';
  const lingers = start !== undefined && !night && { lingers: true };
  owe(draft, {
    id: draft.nextKey('encounter', cause),
    at: start ?? draft.party.awake,
    during,
    minutes,
    night,
    ...lingers,
  });
}

/**
 * The GM's set hours that fall after `from` and up to `to` (C14). They share the day's 24 effective hours evenly, and
 * a camp's preparations add `extra` to those of the rest.
 */
export function oweSetHours(
  draft: Draft,
  from: number,
  to: number,
  doing: 'moving' | 'stopped' | 'resting',
  extra = 0,
): void {
  const { encounterHours } = draft.campaign.settings;
  for (const time of encounterHours) {
    const minutes = Math.max(0, Math.round(DAY / encounterHours.length) + extra);
    const first = from + 1 + ((((time - draft.party.dawn - from - 1) % DAY) + DAY) % DAY);
    for (let at = first; at <= to && isCalledFor(draft, minutes); at += DAY) {
      const id = draft.key('encounter', 'hour', draft.party.dawn + at);
      const night = doing === 'resting';
      // One at the very end of the rest still comes before the party wakes.
      const due = { id, at: night ? Math.min(at, to - 1) : at, during: `The ${timeOfDay(time)} check`, minutes, night };
      if (!draft.campaign.dues[id]) owe(draft, { ...due, set: doing === 'moving' ? doing : 'stopped' });
    }
  }
}
