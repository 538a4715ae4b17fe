import { groupOf, type Scene } from '../../../model/campaign';
import { type Group, type Move, tallyOf } from '../../../model/party/party';
import type { Procedure, ProcedureActivity } from '../../../model/procedure/procedure';
import { DAY, HOUR, sum } from '../../../model/values';
import { duration } from '../../../model/words';
import { TRAVEL_DAY } from '../../constants';
import { legsOf, minutesOf } from '../../travel/legs';
import { Reckoner } from './reckoner';
import { inUnits, procedureOf, tidy } from './state';
import type { Moment } from './tasks';

// What things cost in a procedure's units, and how many the day has left.

export function unitMinutes(scene: Scene): number {
  return Math.max(1, Math.min(DAY, new Reckoner(scene).value(procedureOf(scene).unit.minutes)));
}

/** Whether a number on the sheets, such as a movement rate, sets both a unit's length and how many a day holds. */
export function goesByRate({ unit, sheet }: Procedure): boolean {
  return sheet.some(({ id }) =>
    [unit.minutes, unit.budget].every((value) => JSON.stringify(value).includes(`"${id}"`)),
  );
}

/** When the party's rate changes, the hours that it has used stand (C3, C19), and the rest go at the new rate. */
export function budgetOf(scene: Scene): number {
  const { spent, took } = tallyOf(groupOf(scene));
  const gained = took ? spent - took / unitMinutes(scene) : 0;
  return Math.max(0, tidy(new Reckoner(scene).value(procedureOf(scene).unit.budget) + gained));
}

/** No hex takes less than a minute, whatever the sheets say, so that a day always ends. */
export function landMinutes(scene: Scene, move: Move): number {
  const cost = new Reckoner(scene, { event: 'price', move, travel: true }).value(procedureOf(scene).cost);
  return Math.max(1, cost * unitMinutes(scene));
}

/** A move's price. It is exact unless a pace, a vehicle or a ruling has given the move another time. */
export function moveCost(scene: Scene, move: Move): number {
  const [exact, minutes] = [landMinutes(scene, move), minutesOf(legsOf(scene, move))];
  return (Math.round(exact) === minutes ? exact : minutes) / unitMinutes(scene);
}

export function activityCost(scene: Scene, { cost }: ProcedureActivity, moment?: Moment): number {
  return Math.max(0, new Reckoner(scene, moment).value(cost));
}

/** Time spent on other things costs none of the budget, until the day has no room for it. */
export function unitsLeft(scene: Scene): number {
  const group = groupOf(scene);
  const room = Math.ceil(tidy((DAY - group.awake) / unitMinutes(scene)));
  return Math.max(0, tidy(Math.min(budgetOf(scene) - tallyOf(group).spent, room)));
}

/** The activities that the party does every day, and has yet to do today. */
export function dailiesLeft(scene: Scene): ProcedureActivity[] {
  const reckoner = new Reckoner(scene);
  return procedureOf(scene).activities.filter(
    (one) => one.daily && !reckoner.holds({ did: one.id }) && reckoner.holds(one.if),
  );
}

/** The whole units by which a route's long hours push on past the usual march. */
function extraUnits(scene: Scene, hours: number): number {
  return Math.ceil(tidy(Math.max(0, hours * HOUR - TRAVEL_DAY) / unitMinutes(scene)));
}

/** Where the usual march ends, if the day holds so many units and these activities are still to be done. */
function usualEnd(scene: Scene, units: number, dailies: readonly ProcedureActivity[]): number {
  const spared = sum(dailies.map((one) => activityCost(scene, one)));
  return Math.min(units - spared, new Reckoner(scene).value(procedureOf(scene).unit.usual ?? units));
}

export function pushedMinutes(scene: Scene, hours: number): number | null {
  const [budget, dailies] = [budgetOf(scene), procedureOf(scene).activities.filter(({ daily }) => daily)];
  const usual = Math.max(0, usualEnd(scene, budget, dailies));
  const pushed = Math.min(budget, usual + extraUnits(scene, hours));
  return pushed > usual ? pushed * unitMinutes(scene) : null;
}

/** Whole units, or whole hours where the units are shorter. */
export function stretches(scene: Scene): number[] {
  const step = Math.max(HOUR, unitMinutes(scene));
  const length = Math.ceil(tidy(Math.min(DAY, budgetOf(scene) * unitMinutes(scene)) / step));
  return Array.from({ length }, (_, at) => Math.round((at + 1) * step));
}

/** An activity's length. A short unit, such as a mile, is no measure of that. */
export function activityTime(scene: Scene, units: number): string {
  const length = unitMinutes(scene);
  return length < HOUR ? duration(Math.round(units * length)) : inUnits(procedureOf(scene), units);
}

/** What is left of the usual day's travel. A route's long hours push on past it. */
export function marchLeft(scene: Scene): number {
  const group = groupOf(scene);
  const [{ spent }, room] = [tallyOf(group), unitsLeft(scene)];
  const left = usualEnd(scene, spent + room, dailiesLeft(scene)) - spent;
  return Math.max(0, tidy(Math.min(room, left + extraUnits(scene, group.route?.hours ?? 0))));
}

/** The share of the hex ahead that is still to go. The group's own minutes are rounded, so the exact share is kept too. */
export function shareLeft({ crossing, kept }: Group): number {
  if (!crossing) return 1;
  const exact = kept?.hexLeft;
  return exact && Math.abs(exact * crossing.total - crossing.left) <= 1 ? exact : crossing.left / crossing.total;
}
