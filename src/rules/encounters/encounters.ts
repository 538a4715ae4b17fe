import { type Campaign, characters, partyOf } from '../../model/campaign';
import type { Creature } from '../../model/creature';
import type { DueOf } from '../../model/due';
import { keyHere } from '../../model/mapLayers';
import { clock } from '../../model/party';
import type { EncounterTable } from '../../model/tables';
import { HOUR, type Id } from '../../model/values';
import { duration, names } from '../../model/words';
import { advance, isNight, spend } from '../day/clock';
import { DANGER, LONG_REST } from '../engine/constants';
import type { Draft } from '../engine/draft';
import { dueOfKind } from '../engine/dues';
import type { DueRule } from '../engine/ruleset';
import { rollDetails } from './details';
import { draw, tableFor } from './encounterTables';
import { groundsHere } from './ground';

type Encounter = DueOf<'encounter'>;

/** An encounter in a stretch of time comes at one of these marks. */
const MOMENT = 10;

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

/** `cause` names what the roll is for in its event key, and `during` in words. Time spent in one place has a `start`. */
export function oweEncounterRoll(draft: Draft, cause: string, during: string, minutes: number, start?: number): void {
  if (draft.campaign.about.role !== 'gm' || encounterOdds(draft.campaign, minutes).chance === 0) return;
  if (draft.campaign.settings.encounters === 'remind') {
    const text = `Make an Encounter Roll: ${during}, ${duration(minutes)} effective.`;
    draft.tell({ topic: 'encounter', text, rules: ['S25', 'S26'], only: 'gm' });
    return;
  }
  const id = draft.nextKey('encounter', cause);
  const night = cause === 'night';
  const lingers = start !== undefined && !night && { lingers: true };
  draft.owe({ kind: 'encounterRoll', id, at: start ?? draft.party.awake, during, minutes, night, ...lingers });
}

/** The watch order splits the night evenly. */
export function onWatch(campaign: Campaign, hour: number): Creature | undefined {
  const watchers = partyOf(campaign).watch.flatMap((id) =>
    characters(campaign).filter((character) => character.id === id),
  );
  return watchers[Math.floor(((hour - 0.5) * HOUR * watchers.length) / LONG_REST)];
}

export function nightHour(campaign: Campaign, hour: number | null): string {
  if (hour === null) return '';
  const watcher = onWatch(campaign, hour);
  return `In hour ${hour} of the rest${watcher ? `, on ${names([watcher])}'s watch` : ''}`;
}

export function drawn(
  draft: Draft,
  id: Id,
  draws: number,
  table?: EncounterTable,
  row?: number,
): Pick<Encounter, 'text' | 'why' | 'table' | 'draws'> {
  let die = 0;
  const result = draw(draft.campaign, table, (sides) => draft.roll(`${id}/${draws}`, sides, die++), row);
  return { ...result, table: table?.id ?? null, draws };
}

export function meet(
  draft: Draft,
  id: Id,
  when: Pick<Encounter, 'at' | 'hour' | 'during' | 'called'>,
  moving: boolean,
  table?: EncounterTable,
): void {
  const night = isNight(draft.party.dawn + when.at);
  const ground = groundsHere(draft.campaign, moving).find((place) => place !== 'road');
  const met = {
    id,
    ...when,
    night,
    ...(ground && { ground }),
    ...drawn(draft, id, 0, table ?? tableFor(draft.campaign, night, moving)),
  };
  draft.owe({ kind: 'encounter', ...met, details: rollDetails(draft, met) });
}

function momentIn(draft: Draft, { id, at, minutes }: DueOf<'encounterRoll'>): number {
  const marks = Math.ceil(minutes / MOMENT) - 1;
  return at + (marks > 0 ? MOMENT * draft.roll(`${id}/moment`, marks) : Math.floor(minutes / 2));
}

/** The time of day that the table is playing: an encounter's own, which can be earlier than the last activity's end. */
export function playedClock(campaign: Campaign): number {
  const met = dueOfKind(campaign, 'encounter');
  return met ? partyOf(campaign).dawn + met.at + (met.lasted ?? 0) : clock(partyOf(campaign));
}

export const encounterRoll: DueRule<DueOf<'encounterRoll'>> = {
  moot: (campaign, due) =>
    campaign.settings.encounters === 'off' || (due.dc ?? encounterOdds(campaign, due.minutes).chance) === 0,

  ask(campaign, due) {
    const { chance, die } = encounterOdds(campaign, due.minutes);
    return {
      title: 'Encounter Roll',
      label: `${due.during}, ${duration(due.minutes)} effective, ${keyHere(campaign)?.danger ?? campaign.settings.danger} danger`,
      rules: ['S25', 'S26'],
      die,
      bonus: 0,
      dc: chance,
      edge: 'none',
      under: true,
      secret: true,
      outcomes: [
        ['failure', 'No encounter'],
        ['success', 'Encounter'],
      ],
    };
  },

  rolled(draft, due, roll) {
    if (roll.outcome !== 'success') return { topic: 'quiet', text: due.night ? 'A quiet night.' : 'No encounter.' };
    const hour = due.night ? draft.roll(`${due.id}/hour`, LONG_REST / HOUR) : null;
    if (hour !== null) {
      const slept = (hour - 1) * HOUR;
      advance(draft, slept, 'rest');
      draft.setParty({ restLeft: draft.party.restLeft - slept });
    }
    const at = hour !== null ? draft.party.awake : due.lingers ? momentIn(draft, due) : due.at;
    // Open time has not passed yet, so the clock runs only as far as the encounter.
    if (at > draft.party.awake) spend(draft, at - draft.party.awake, 'free');
    meet(draft, `${due.id}:hit`, { at, hour, ...(due.lingers && { during: due.during }) }, !due.lingers && !due.night);
    return { topic: 'roll', time: draft.party.dawn + at, text: 'The Encounter Roll hits.' };
  },
};
