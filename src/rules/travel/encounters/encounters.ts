import { type Campaign, characters, partyOf } from '../../../model/campaign';
import { keyHere } from '../../../model/map/mapLayers';
import type { Creature } from '../../../model/party/creature';
import type { DueOf } from '../../../model/party/due';
import { clock } from '../../../model/party/party';
import { HOUR, type Id } from '../../../model/values';
import { duration, names } from '../../../model/words';
import type { EncounterTable } from '../../../model/world/tables';
import { LONG_REST } from '../../constants';
import type { Draft } from '../../engine/draft';
import { dueOfKind } from '../../engine/dues';
import type { DueRule } from '../../engine/ruleset';
import { rollDetails } from '../../world/details';
import { draw, tableFor } from '../../world/encounterTables';
import { groundsHere } from '../../world/ground';
import { advance, isNight, spend } from '../clock';
import { encounterOdds } from './owed';

type Encounter = DueOf<'encounter'>;

/** An encounter in a stretch of time comes at one of these marks. */
const MOMENT = 10;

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
  return `in hour ${hour} of the rest${watcher ? `, on ${names([watcher])}'s watch` : ''}`;
}

export function drawn(
  draft: Draft,
  id: Id,
  draws: number,
  table?: EncounterTable,
  row?: number,
): Pick<Encounter, 'text' | 'shown' | 'why' | 'table' | 'draws'> {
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
  const night = isNight(draft.campaign, draft.party.dawn + when.at);
  const ground = groundsHere(draft.campaign, moving).find((place) => place !== 'road');
  const met = {
    id,
    ...when,
    night,
    ...(ground && { ground }),
    ...drawn(draft, id, 0, table ?? tableFor(draft.campaign, night, moving)),
  };
  draft.owe({ kind: 'encounter', ...met, knownTo: 'onSight', details: rollDetails(draft, met) });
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

/** Lets the rest run on to the encounter, and returns the hour of the rest that it comes in. */
function sleepUntil(draft: Draft, due: DueOf<'encounterRoll'>): number {
  const { awake, restLeft } = draft.party;
  const slept = due.set
    ? Math.max(0, Math.min(restLeft, due.at - awake))
    : (draft.roll(`${due.id}/hour`, LONG_REST / HOUR) - 1) * HOUR;
  advance(draft, slept, 'rest');
  draft.setParty({ restLeft: restLeft - slept });
  return Math.min(LONG_REST / HOUR, Math.floor((LONG_REST - restLeft + slept) / HOUR) + 1);
}

export const encounterRoll: DueRule<DueOf<'encounterRoll'>> = {
  moot: (campaign, due) =>
    campaign.settings.encounters === 'off' || (due.dc ?? encounterOdds(campaign, due.minutes).chance) === 0,

  ask(campaign, due) {
    const { chance, die } = encounterOdds(campaign, due.minutes);
    return {
      title: 'Encounter Roll',
      label: `${due.during}, ${duration(due.minutes)} effective, ${keyHere(campaign)?.danger ?? campaign.settings.danger} danger`,
      rules: due.set ? ['C14', 'S26'] : ['S25', 'S26'],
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
    if (roll.outcome !== 'success')
      return {
        topic: 'quiet',
        text: due.set ? `${due.during}: no encounter.` : due.night ? 'A quiet night.' : 'No encounter.',
      };
    const hour = due.night ? sleepUntil(draft, due) : null;
    const at = hour !== null ? draft.party.awake : due.lingers ? momentIn(draft, due) : due.at;
    // Open time has not passed yet, so the clock runs only as far as the encounter.
    if (at > draft.party.awake) spend(draft, at - draft.party.awake, 'free');
    meet(
      draft,
      `${due.id}:hit`,
      { at, hour, ...(due.lingers && { during: due.during }) },
      due.set ? due.set === 'moving' : !due.lingers && !due.night,
    );
    return { topic: 'roll', time: draft.party.dawn + at, text: 'The Encounter Roll hits.' };
  },
};
