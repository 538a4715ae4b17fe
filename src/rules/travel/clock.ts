import { groupOf, type Scene } from '../../model/campaign';
import { clock, type Group } from '../../model/party/party';
import { DAY, HOUR } from '../../model/values';
import { timeOfDay } from '../../model/words';
import { seasonOn } from '../../model/world/calendar';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import { isDuring, isUnderWay } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';

type Use = Group['spent'][number][0];

/** A begun hour counts from its first minute: 480 minutes are 8 hours, and 481 have begun the 9th. */
export function begunHours(minutes: number): number {
  return Math.ceil(minutes / HOUR);
}

/** The hours that begin as a clock runs from one reading to another. */
export function hoursBegun(from: number, to: number): number[] {
  const hours: number[] = [];
  for (let hour = begunHours(from) + 1; hour <= begunHours(to); hour++) hours.push(hour);
  return hours;
}

export function advance(draft: Draft, minutes: number, use: Use): void {
  if (minutes <= 0) return;
  const { awake, spent } = draft.group;
  // Nobody is kept up once the rest has begun, even if it is interrupted.
  if (!isDuring(draft.scene, 'rest', 'account')) rulesOf(draft.scene).day.timePasses?.(draft, minutes);
  for (const kind of rulesOf(draft.scene).dues) kind.oweAsTimePasses?.(draft, minutes, use);
  const last = spent.at(-1);
  draft.setGroup({
    awake: awake + minutes,
    spent: last?.[0] === use ? [...spent.slice(0, -1), [use, last[1] + minutes]] : [...spent, [use, minutes]],
  });
}

/** Time that the whole party spends together. Activities start afresh after it. */
export function spend(draft: Draft, minutes: number, use: Use): void {
  advance(draft, minutes, use);
  draft.setGroup({ stoppedAt: draft.group.awake, busyUntil: {}, blocks: [] });
}

/** The time of day at which a group that has rested begins its next day. */
export function nextDawn(scene: Scene, group: Group): number {
  return rulesOf(scene).rest.endsAtDawn ? group.dawn : clock(group) % DAY;
}

/** Rejects a command that has to wait for the rolls and decisions that are due. */
export function rollsAreDue(draft: Draft): boolean {
  const areDue = waiting(draft.scene);
  if (areDue) draft.reject('Make the waiting rolls first.');
  return areDue;
}

/** Rejects a command that belongs to another step, as a second tab or a stale screen might send. Most need the party under way. */
export function outOfTurn(draft: Draft, inTurn = isUnderWay(draft.scene)): boolean {
  if (rollsAreDue(draft)) return true;
  if (!inTurn) draft.reject('That belongs to another step of the day.');
  return !inTurn;
}

export function badMinutes(draft: Draft, minutes: number): boolean {
  const bad = !Number.isInteger(minutes) || minutes < 1 || minutes > 10 * DAY;
  if (bad) draft.reject(`The minutes must be a whole number from 1 to ${10 * DAY}.`);
  return bad;
}

declare module '../engine/commands' {
  interface Commands {
    setClock: { time: number };
  }
}

export const clockHandlers: Handlers = {
  setClock(draft, { time }) {
    if (!Number.isInteger(time) || time < 0 || time >= DAY) return draft.reject('Enter a time from 00:00 to 23:59.');
    draft.setGroup({ dawn: (((time - draft.group.awake) % DAY) + DAY) % DAY });
    draft.tell({ topic: 'override', text: `The clock is set to ${timeOfDay(time)}.`, rules: ['C7'] });
    return 'setting the clock';
  },
};

/** Without a season, the day tables run from 06:00 to 20:00. A player's phone has only what the table code told it. */
export function daylight(scene: Scene, day = groupOf(scene).day): { sunrise: number; sunset: number } {
  return seasonOn(scene.settings.calendar, day) ?? scene.player.table?.sky ?? { sunrise: 6 * HOUR, sunset: 20 * HOUR };
}

/** `time` counts from the midnight before the party woke. */
export function isNight(scene: Scene, time: number): boolean {
  const { sunrise, sunset } = daylight(scene, groupOf(scene).day + Math.floor(time / DAY));
  return time % DAY >= sunset || time % DAY < sunrise;
}
