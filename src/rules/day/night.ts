import * as v from 'valibot';
import { groupOf, type Scene } from '../../model/campaign';
import { isSplit, leftWith } from '../../model/groups';
import type { Creature } from '../../model/party/creature';
import { trackOn } from '../../model/party/creature';
import { dueSchema } from '../../model/party/due';
import { CountSchema, DAY, HOUR, type Id, sum } from '../../model/values';
import { duration, listed } from '../../model/words';
import { FORTIFIED } from '../../model/world/tables';
import { LONG_REST, WAKING_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import { hasResult } from '../engine/draft';
import type { DueKind } from '../engine/dueKind';
import { dueOf, duesOf, inClockOrder, isDue } from '../engine/dues';
import { bedtimePhase, enterPart, isDuring } from '../engine/phases';
import { type Handlers, rulesOf } from '../engine/ruleset';
import { settle } from '../rolls/rolls';
import { buyBoard, feedUnplayed } from '../sheets/dailyNeed';
import { doDeed, withoutEvent } from '../sheets/deeds';
import { makeUp } from '../sheets/meals';
import { characters, livingLeft, present } from '../sheets/members';
import { boardPrice, paidForNight, payFor } from '../sheets/purse';
import { rememberNight, restOf } from '../sheets/rest';
import { isFed } from '../sheets/stock';
import { relieved, restored, tracksOf } from '../sheets/tracks';
import { advance, outOfTurn, spend } from '../travel/clock';
import { encounterRoll, oweEncounterRoll, oweSetHours } from '../travel/encounters/encounterRoll';
import { comeOut } from '../travel/sites/site';
import { untilTimer } from '../travel/sites/timers';
import { markCamp } from '../world/fog';

/** The night's effective minutes, after the camp's preparations (S22, S25). */
export function nightMinutes(scene: Scene, camped = groupOf(scene).camped): number {
  const { preparations, fortified } = groupOf(scene);
  const made = new Set([...(camped ? preparations : []), ...(fortified ? [FORTIFIED] : [])]);
  return Math.max(0, LONG_REST + HOUR * sum([...made].map((id) => scene.preparations[id]?.hours ?? 0)));
}

/** What tonight's rest would give a creature, in words. Empty when it has nothing to recover. */
export function restGives(scene: Scene, creature: Creature, full: boolean): string {
  const gains = [
    ...tracksOf(scene, creature).map(({ id, name, relief }) => ({
      name,
      by: relieved(trackOn(creature, id), relief(scene, full)),
    })),
    ...(creature.numbers ?? []).map((number) => ({ name: number.name, by: restored(creature, number, full) })),
  ];
  return listed(gains.flatMap(({ name, by }) => (by > 0 ? `${by} ${name}` : [])));
}

/** The time left until bedtime is one block (S25). The clock stops for an encounter in it, and then runs on. */
export function passOpenTime(draft: Draft): void {
  comeOut(draft);
  const { awake } = draft.group;
  const minutes = WAKING_DAY - awake;
  if (minutes <= 0) return;
  oweEncounterRoll(draft, 'evening', 'Free time', minutes, awake);
  oweSetHours(draft, awake, WAKING_DAY, 'stopped');
  draft.owe(bedtime, { id: draft.nextKey('bedtime', 'party'), at: WAKING_DAY, from: awake });
}

function restLength({ scene }: Draft, start: number): number {
  return rulesOf(scene).rest.endsAtDawn ? Math.max(0, Math.min(LONG_REST, DAY - start)) : LONG_REST;
}

export function fallAsleep(draft: Draft): void {
  enterPart(draft, 'rest');
  draft.setGroup({ restLeft: restLength(draft, draft.group.awake) });
}

const BedtimeSchema = dueSchema('bedtime', { from: CountSchema, indoors: v.optional(v.boolean()) });
type BedtimeDue = v.InferOutput<typeof BedtimeSchema>;

function passEvening(draft: Draft, minutes: number, indoors = false): void {
  spend(draft, minutes, 'free');
  // Nothing is met indoors, even at the GM's set hours.
  if (indoors) for (const due of inClockOrder(draft.scene)) if (isDue(due, encounterRoll)) draft.clear(due);
}

/** The open time that began at `from` runs out. */
export const bedtime: DueKind<BedtimeDue> = {
  name: 'bedtime',
  schema: BedtimeSchema,
  lapses(draft, { indoors }) {
    const minutes = untilTimer(draft);
    if (minutes >= WAKING_DAY - draft.group.awake) return false;
    passEvening(draft, minutes, indoors);
    return true;
  },
  automatic(draft, { indoors }) {
    passEvening(draft, WAKING_DAY - draft.group.awake, indoors);
    if (dueOf(draft.scene, wake)) fallAsleep(draft);
  },
};

/** Returns when the rest starts, which is later than now if open time is still passing. */
function beginRest(draft: Draft, full: boolean, indoors = false): number {
  makeUp(draft, present(draft.scene));
  const start = dueOf(draft.scene, bedtime)?.at ?? draft.group.awake;
  if (start > draft.group.awake) draft.setGroup({ phase: bedtimePhase(draft.scene).id });
  else fallAsleep(draft);
  rulesOf(draft.scene).day.nightFalls?.(draft, start, indoors);
  // Due after whatever the night brings.
  draft.owe(wake, { id: draft.nextKey('wake', 'party'), at: start + restLength(draft, start), full });
  return start;
}

/** Those who were left have a full rest (C11). */
function recover(draft: Draft, id: Id, fullHere: boolean, key: Id): void {
  const { scene, group } = draft;
  const [creature, place, rules] = [draft.creature(id), leftWith(scene, id), rulesOf(scene)];
  const full = fullHere || place !== undefined;
  const rest = restOf(scene, creature, full, group.day);
  // A player may have taken this rest already, and the GM's takes its place.
  const tired = draft.records && (withoutEvent(draft, key).creatures[id] ?? creature);
  const [gives, fed] = tired ? [restGives(scene, tired, full), rest.needs.length === 0 || isFed(scene, tired)] : [''];
  doDeed(draft, { ...rest, key });
  if (gives === '') return;
  const text = fed ? `${creature.name} recovers ${gives}.` : `${creature.name} went short today, and recovers nothing.`;
  draft.tell({ topic: fed ? 'rest' : 'harm', text, rules: rules.cites.rest, creature: id });
}

function restOnce(draft: Draft, who: readonly Creature[], full: boolean): void {
  // Something may have been found in the night.
  makeUp(draft, who);
  for (const { id } of who) {
    const key = draft.key('rest', id);
    draft.once(key, () => recover(draft, id, full, key));
  }
}

/** The meals and the rest that these have not had today, as in C11. */
export function tendUnplayed(draft: Draft, who: readonly Creature[], areTheGroup = false): void {
  const unrested = who.filter(({ id }) => !hasResult(draft.scene, draft.key('rest', id)));
  feedUnplayed(draft, unrested);
  if (unrested.length > 0) rulesOf(draft.scene).day.unplayedNight?.(draft, unrested, areTheGroup);
  restOnce(draft, unrested, true);
}

function tellOfTravel(draft: Draft): void {
  const { hexes, travelled } = draft.group;
  // A day on a World map, or followed on a player's phone, may finish no hex.
  const far = hexes > 0 ? `${rulesOf(draft.scene).travel.distance(draft.scene, hexes)} in ` : '';
  const summary = travelled > 0 ? `${far}${duration(travelled)}` : 'A day without travel';
  const text = travelled > 0 ? `The day's travel: ${summary}.` : `${summary}.`;
  draft.tell({ topic: 'account', text, meaning: { kind: 'dayTravel', summary } });
}

/** A group that the GM has not played to the end of the day stays where it is, and makes no rolls (C19). */
export function passUnplayed(draft: Draft): void {
  if (isDuring(draft.scene, 'account')) return;
  comeOut(draft);
  if (!draft.group.waits && present(draft.scene).length > 0)
    draft.tell({ topic: 'camp', text: 'They stay where they are for the rest of the day.', rules: ['C19', 'C11'] });
  enterPart(draft, 'account');
  advance(draft, Math.max(restLength(draft, draft.group.awake), DAY - draft.group.awake), 'rest');
  for (const due of duesOf(draft.scene)) if (isDue(due, encounterRoll)) draft.clear(due);
  tendUnplayed(draft, present(draft.scene), true);
  if (draft.group.travelled > 0) tellOfTravel(draft);
  settle(draft);
}

const WakeSchema = dueSchema('wake', { full: v.boolean() });
type WakeDue = v.InferOutput<typeof WakeSchema>;

export const wake: DueKind<WakeDue> = {
  name: 'wake',
  schema: WakeSchema,
  lapses(draft) {
    const [minutes, { restLeft }] = [untilTimer(draft), draft.group];
    if (minutes >= restLeft) return false;
    advance(draft, minutes, 'rest');
    draft.setGroup({ restLeft: restLeft - minutes });
    return true;
  },
  automatic(draft, { full }) {
    const rules = rulesOf(draft.scene).cites.rest;
    advance(draft, draft.group.restLeft, 'rest');
    enterPart(draft, 'account');
    draft.setGroup({ restLeft: 0 });
    const night = rulesOf(draft.scene).rest.endsAtDawn ? 'The night passes.' : 'A full Long Rest.';
    draft.tell({ topic: 'camp', text: full ? night : 'A halved Long Rest, without shelter.', rules });
    rememberNight(draft, full);
    const { scene } = draft;
    restOnce(draft, present(scene), full);
    // Another group may yet take up those who were left.
    const left = isSplit(scene) ? [] : livingLeft(scene);
    if (rulesOf(scene).supplies.byOwnRules) tendUnplayed(draft, left);
    else restOnce(draft, left, full);
    // A player need not enter a day's travel, so having none does not mean that there was none.
    if (draft.group.travelled > 0 || scene.about.role === 'gm') tellOfTravel(draft);
  },
};

function lodge(draft: Draft, board: boolean, pay: boolean): void {
  if (board) buyBoard(draft, 1);
  const price = board && pay && draft.scene.settings.purse ? boardPrice(draft.scene) : 0;
  payFor(draft, "a day's board", price);
  if (draft.scene.about.role === 'gm' && (price > 0 || draft.group.stay?.paid)) paidForNight(draft);
  const { awake } = draft.group;
  if (untilTimer(draft) >= WAKING_DAY - awake) passEvening(draft, WAKING_DAY - awake, true);
  else draft.owe(bedtime, { id: draft.nextKey('bedtime', 'party'), at: WAKING_DAY, from: awake, indoors: true });
  draft.setGroup({ camped: false, fortified: false });
  draft.tell({
    topic: 'override',
    text: `A night in lodgings${board ? `, with ${draft.group.board === draft.group.day ? '' : "tomorrow's "}board` : ''}.`,
    rules: ['C7'],
  });
  beginRest(draft, true, true);
}

declare module '../engine/commands' {
  interface Commands {
    /** `called` is a player taking the rest that the GM has called. */
    rest: { lodgings?: boolean; board?: boolean; pay?: boolean; called?: 'full' | 'halved' };
  }
}

export const nightHandlers: Handlers = {
  rest(draft, { lodgings, board, pay, called }) {
    if (outOfTurn(draft)) return '';
    if (characters(draft.scene).length === 0) return draft.reject('There is nobody to rest. Add a character first.');
    comeOut(draft);
    if (lodgings) {
      lodge(draft, board === true, pay === true);
      return 'the night in lodgings';
    }
    if (called) spend(draft, WAKING_DAY - draft.group.awake, 'free');
    const start = beginRest(draft, called ? called === 'full' : rulesOf(draft.scene).rest.begin(draft));
    markCamp(draft);
    oweEncounterRoll(draft, 'night', 'The night', nightMinutes(draft.scene), start);
    oweSetHours(draft, start, start + restLength(draft, start), 'resting', nightMinutes(draft.scene) - LONG_REST);
    return rulesOf(draft.scene).rest.endsAtDawn ? 'the night' : 'the Long Rest';
  },
};
