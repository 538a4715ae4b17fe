import { placeTag } from '../../../model/campaign';
import { beside } from '../../../model/map/hex';
import { whereabouts } from '../../../model/map/mapLayers';
import { type Move, tallyOf } from '../../../model/party/party';
import { activityCite, CITES } from '../../../model/procedure/procedure';
import { DAY, type Id } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import { drinkAndGraze } from '../../sheets/land';
import { characters } from '../../sheets/members';
import { spend } from '../../travel/clock';
import { continuesCrossing } from '../../travel/crossing';
import { oweEncounterRoll } from '../../travel/encounters/encounterRoll';
import { legsOf, minutesOf } from '../../travel/legs';
import { barTo, moveTo } from '../../travel/map/passage';
import { faultInMove, strayFrom } from '../../travel/map/position';
import { lost } from '../../travel/navigation';
import { arrive, stride } from '../../travel/travel';
import { moveName } from '../../world/terrain';
import {
  activityTime,
  budgetOf,
  goesByRate,
  landMinutes,
  marchLeft,
  moveCost,
  shareLeft,
  unitMinutes,
  unitsLeft,
} from './prices';
import { castOf } from './reckoner';
import { inUnits, keep, procedureOf, setTally, sharedDailies, tidy } from './state';
import { activityTask, firing, type Moment, type Spend, type Task } from './tasks';

// Units are spent one at a time, so that the rules for each start and end fall in their places.

export function objectToFullDay(draft: Draft): boolean {
  const { scene } = draft;
  if (unitsLeft(scene) > 0) return false;
  const budget = budgetOf(scene);
  const reason =
    budget > 0
      ? `The day's time is used up: it allows ${inUnits(procedureOf(scene), budget)}.`
      : 'The rules allow the party no travel today.';
  draft.object('rule', CITES.day, reason);
  return true;
}

/** A GM who overrules a full day gets one more day's worth at most. */
export function spending(
  { scene, group }: Draft,
  job: Pick<Spend, 'on' | 'activity' | 'moment' | 'cost' | 'left'>,
  room: number | 'overruled',
): Spend {
  const from = tallyOf(group).spent;
  return { do: 'spend', ...job, from, until: from + (room === 'overruled' ? DAY / unitMinutes(scene) : room) };
}

/** A character has one dawn and one setting out in a day, whichever groups they are with. The GM's phone keeps count. */
export function firingOnce(
  draft: Draft,
  on: 'dawn' | 'setOut',
  moment: Omit<Moment, 'event'>,
  isLate?: boolean,
): Task[] {
  const { scene } = draft;
  const [cast, isGm] = [castOf(scene, moment), scene.about.role === 'gm'];
  const only: Id[] = [];
  if (isGm) for (const { id } of cast) draft.once(draft.key(on, id), () => only.push(id));
  const isEveryone = !isGm || only.length === cast.length;
  const late = isLate ?? !isEveryone;
  if (late && only.length === 0) return [];
  return firing(procedureOf(scene), on, { ...moment, ...(!isEveryone && { only }), ...(late && { late }) });
}

export function setOff(draft: Draft, move?: Move): Task[] {
  const { travelled } = tallyOf(draft.group);
  if (!travelled) setTally(draft, { travelled: true });
  return firingOnce(draft, 'setOut', { travel: true, ...(move && { move }) }, travelled);
}

function roomToMarch({ scene, group }: Draft, overruled: boolean): number | 'overruled' {
  return overruled ? 'overruled' : tallyOf(group).pressing ? unitsLeft(scene) : marchLeft(scene);
}

export function wayBack(draft: Draft, overruled: boolean): Task[] {
  const { crossing } = draft.group;
  if (!crossing) return [];
  const cost = moveCost(draft.scene, crossing.move);
  const job = {
    moment: { event: 'move', move: crossing.move, travel: true },
    cost,
    left: cost * (1 - shareLeft(draft.group)),
  };
  return [spending(draft, { on: 'wayBack', ...job }, roomToMarch(draft, overruled))];
}

/** The hex is priced once the rules for setting out have had their say. */
export function march(draft: Draft, asked: Move, overruled: boolean): Task[] {
  const { scene, group } = draft;
  const room = roomToMarch(draft, overruled);
  if (room === 0) return [];
  if (group.crossing && !continuesCrossing(scene, asked)) {
    draft.setGroup({ turning: { move: asked } });
    return [...wayBack(draft, overruled), { do: 'march', move: asked, overruled: false }];
  }
  const move = group.crossing?.move ?? asked;
  const cost = moveCost(scene, move);
  draft.setGroup({ turning: null });
  return [
    spending(
      draft,
      { on: 'hex', moment: { event: 'move', move, travel: true }, cost, left: cost * shareLeft(group) },
      room,
    ),
  ];
}

/** Where a party that has lost its way ends up. `side` counts clockwise from north, and 0 leaves it to the app. */
function strayedTo(draft: Draft, move: Move, side: number, key: Id): Move {
  const where = move.to !== undefined && side > 0 && whereabouts(draft.scene);
  if (!where) return strayFrom(draft, move, key);
  const to = beside(where.hex, ((where.map.grid.pointy ? 8 : 9) - side) % 6);
  const isBarred = barTo(where, 'land', to, { way: 'land' });
  return isBarred ? strayFrom(draft, move, key) : moveTo(draft.scene, where, where.hex, to, move.terrain);
}

export function enter(draft: Draft, move: Move, units: number): Task[] {
  const procedure = procedureOf(draft.scene);
  const paid = inUnits(procedure, units);
  const { kept } = draft.group;
  if (kept?.paid !== undefined) keep(draft, { paid: undefined });
  // Without a map there is no coming back to a task.
  if (kept?.task && !kept.task.at) keep(draft, { task: undefined });
  arrive(draft, move, paid, move.minutes ? "The GM set this move's time" : `The hex costs ${paid}`, [CITES.cost]);
  oweEncounterRoll(draft, 'hex', moveName(draft.scene, move), Math.round(landMinutes(draft.scene, move)));
  return firing(procedure, 'hex', { move, travel: true }, draft.group.hexes);
}

function finishHex(draft: Draft, move: Move, cost: number): Task[] {
  const { kept, awake } = draft.group;
  // The GM may have put the party elsewhere while a roll was waiting.
  if (faultInMove(draft.scene, move)) return [];
  const isAfoot = move.way === 'land' || move.way === 'road';
  if (kept?.straying !== undefined && !isAfoot) keep(draft, { straying: undefined });
  if (kept?.straying === undefined || !isAfoot || !draft.dice) return enter(draft, move, cost);
  const id = draft.nextKey('lost', 'party');
  draft.once(id, () => {});
  keep(draft, { straying: undefined, paid: cost });
  draft.owe(lost, { id: `${id}:lost`, at: awake, move, instead: strayedTo(draft, move, kept.straying, `${id}:side`) });
  return [];
}

function progressOnHex(draft: Draft, { on, cost, left, from, moment }: Spend, stops: boolean): Task[] {
  const { scene, group } = draft;
  const [move, procedure] = [moment.move as Move, procedureOf(scene)];
  const share = on === 'hex' ? left / cost : 1 - left / cost;
  const total = minutesOf(legsOf(scene, move));
  draft.setGroup({ crossing: left > 0 ? { move, total, left: Math.max(1, Math.round(share * total)) } : null });
  if (left > 0 || group.kept?.hexLeft) keep(draft, { hexLeft: left > 0 ? share : undefined });
  if (on === 'hex' && left === 0) return finishHex(draft, move, cost);
  if (left === 0)
    draft.setGroup({ turning: group.turning?.move ? group.turning : null, cameFrom: group.at?.hex ?? null });
  if (!stops) return [];
  const words = (to: Move): string =>
    `${on === 'hex' ? 'Towards' : 'Back out of'} ${moveName(scene, to)}, ${inUnits(procedure, tallyOf(group).spent - from)}.`;
  const why = `The hex costs ${inUnits(procedure, cost)}`;
  draft.tell({
    topic: 'move',
    text: words(move),
    why,
    rules: [CITES.cost],
    ...(group.astray && { shown: words(group.astray) }),
  });
  drinkAndGraze(draft);
  return [];
}

export function finishActivity(draft: Draft, of: Id, moment: Omit<Moment, 'event'>): Task[] {
  const { did, had } = tallyOf(draft.group);
  const everyone = characters(draft.scene).map(({ id }) => id);
  // It is not done over for those who did it in another group.
  const only = had?.[of] && everyone.filter((id) => !had[of]?.[id]);
  if (sharedDailies(draft.scene).includes(of))
    setTally(draft, {
      had: { ...had, [of]: { ...had?.[of], ...Object.fromEntries(everyone.map((id) => [id, true])) } },
    });
  if (only?.length) return [activityTask(of, { ...moment, only })];
  setTally(draft, { did: [...did, of] });
  return [activityTask(of, moment, did.filter((id) => id === of).length)];
}

function progressOnActivity(
  draft: Draft,
  { activity: id = '', cost, left, from, moment }: Spend,
  stops: boolean,
): Task[] {
  const procedure = procedureOf(draft.scene);
  const activity = procedure.activities.find((one) => one.id === id);
  if (!activity || !stops) return [];
  if (left > 0 || draft.group.kept?.task?.activity === id)
    keep(draft, { task: left > 0 ? { activity: id, left: left / cost, ...placeTag(draft.scene) } : undefined });
  const by = draft.scene.creatures[moment.who ?? '']?.name;
  const spent = tallyOf(draft.group).spent - from;
  const parts = [
    `${activity.name}${by ? ` (${by})` : ''}`,
    spent > 0 && activityTime(draft.scene, spent),
    left > 0 && `with ${activityTime(draft.scene, left)} to go`,
  ];
  draft.tell({ topic: 'activity', text: `${parts.filter(Boolean).join(', ')}.`, rules: [activityCite(procedure, id)] });
  return left > 0 ? [] : finishActivity(draft, id, moment);
}

export function spendOn(draft: Draft, task: Spend): Task[] {
  const { scene } = draft;
  const procedure = procedureOf(scene);
  const { spent, took = 0 } = tallyOf(draft.group);
  const unit = Math.floor(spent) + 1;
  const { who: _who, doers: _doers, ...moment } = task.moment;
  const wanted = Math.min(task.left, task.until - spent);
  if (wanted > 0 && Number.isInteger(spent) && !task.begun)
    return [...firing(procedure, 'unitStart', { ...moment, unit }, unit), { ...task, begun: true }];

  const countsUnits = procedure.rules.some(({ on, off }) => !off && (on === 'unitStart' || on === 'unitEnd'));
  const units = Math.max(0, countsUnits ? Math.min(wanted, unit - spent) : wanted);
  const [now, length] = [tidy(spent + units), unitMinutes(scene)];
  const whole = Math.round(now * length) - Math.round(spent * length);
  // Time that went on other things comes out of the day's last unit, so that it still ends by dawn. A price is whole.
  const minutes = draft.dice && now <= budgetOf(scene) ? Math.min(whole, Math.max(0, DAY - draft.group.awake)) : whole;
  // Whether the party may do this was heard when it began.
  const raised = draft.objections.length;
  if (task.on === 'activity') spend(draft, minutes, 'camp');
  else stride(draft, [{ minutes, by: 'seats' }]);
  draft.objections.length = raised;
  setTally(draft, { spent: now, ...((took > 0 || goesByRate(procedure)) && { took: took + units * length }) });

  // Less than nothing would never be used up.
  const next = { ...task, left: Math.max(0, tidy(task.left - units)), begun: false };
  const stops = next.left === 0 || tidy(task.until - now) <= 0;
  const progress = task.on === 'activity' ? progressOnActivity : progressOnHex;
  return [
    ...(task.on === 'following' ? [] : progress(draft, next, stops)),
    ...(units > 0 && now === unit ? firing(procedure, 'unitEnd', { ...moment, unit }, unit) : []),
    ...(stops ? [] : [next]),
  ];
}
