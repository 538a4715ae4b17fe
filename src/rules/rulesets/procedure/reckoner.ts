import { groupOf, type Scene } from '../../../model/campaign';
import { leftWith } from '../../../model/groups';
import { type Creature, isAnimal, isCharacter, type Need, trackOn } from '../../../model/party/creature';
import { type Move, type Tally, tallyOf } from '../../../model/party/party';
import {
  type AppName,
  type Comparison,
  type Condition,
  figureOn,
  type Named,
  type Procedure,
  type SheetNumber,
  type Value,
} from '../../../model/procedure/procedure';
import { OPERATE } from '../../../model/procedure/sense';
import { type Id, LIMITS, ONE, sum } from '../../../model/values';
import { paid } from '../../sheets/eating';
import { characters, present } from '../../sheets/members';
import { mealToday } from '../../sheets/stock';
import { mountOf, vehicleOf } from '../../travel/seats';
import { milesHere } from '../../world/ownNumbers';
import { groundOf, terrainHere } from '../../world/terrain';
import { onSheet, partsWith, procedureOf, runOf, tidy } from './state';
import type { Moment } from './tasks';

const COMPARE: Record<Comparison, (difference: number) => boolean> = {
  below: (by) => by < 0,
  atMost: (by) => by <= 0,
  exactly: (by) => by === 0,
  atLeast: (by) => by >= 0,
  above: (by) => by > 0,
};

const NO_MOMENT: Moment = { event: 'now' };

/** The characters whom a moment concerns. */
export function castOf(scene: Scene, { only }: Pick<Moment, 'only'>): readonly Creature[] {
  return only ? only.flatMap((id) => scene.creatures[id] ?? []) : characters(scene);
}

/** Those of them on whom its effects fall. */
export function partsIn(scene: Scene, moment: Moment): Creature[] {
  return castOf(scene, moment).filter(({ id }) => moment.doers?.includes(id) ?? true);
}

/** Whether it lives on supplies today. Those who were left are fed by others, unless the GM has said not (C11). */
export function eatsOwn(scene: Scene, creature: Creature): boolean {
  const left = leftWith(scene, creature.id);
  return creature.keep === 'supplies' && (!left || left.selfFed === true);
}

/** The share of today's need that a character has had. */
export function shareHad(scene: Scene, creature: Creature, need: Need): number {
  const meal = mealToday(scene, creature, need);
  if (!eatsOwn(scene, creature) || meal?.short === 0) return 1;
  return meal ? paid(meal) / (paid(meal) + meal.short) : 0;
}

/** Works out a procedure's values and conditions at one moment. Without `roll`, every die shows 1. */
export class Reckoner {
  private readonly procedure: Procedure;

  constructor(
    private readonly scene: Scene,
    private readonly moment: Moment = NO_MOMENT,
    private readonly roll: (sides: number) => number = () => 1,
  ) {
    this.procedure = procedureOf(scene);
  }

  private get tally(): Tally {
    if (this.moment.night !== 'left') return tallyOf(groupOf(this.scene));
    return { ...tallyOf({}), did: this.procedure.activities.flatMap(({ id, daily }) => (daily ? id : [])) };
  }

  /** The hex that the party is entering, or else is in. */
  private get move(): Move {
    const left = this.moment.night === 'left' && leftWith(this.scene, this.moment.only?.[0] ?? '');
    if (left) return left.here;
    const { crossing, here } = groupOf(this.scene);
    return this.moment.move ?? crossing?.move ?? { ...here, terrain: terrainHere(this.scene) };
  }

  /** A character's own figure, or the party's when the moment is nobody's. */
  private figure(read: (creature: Creature) => number, how: SheetNumber['party'], who?: Id, ifNobody = 0): number {
    const one = this.scene.creatures[who ?? ''];
    const all = (one ? [one] : castOf(this.scene, this.moment)).map(read);
    return all.length === 0 ? ifNobody : all.reduce(OPERATE[how]);
  }

  private onSheets(name: Id, who?: Id): number {
    const number = this.procedure.sheet.find(({ id }) => id === name);
    const { scene } = this;
    if (!number) return this.figure((creature) => trackOn(creature, onSheet(name)), 'most', who);
    if (!number.mounts) return this.figure((creature) => figureOn(creature, number), number.party, who, number.usual);
    const seated = (one: Creature): number =>
      isCharacter(one) && vehicleOf(scene, one) ? number.usual : figureOn(mountOf(scene, one) ?? one, number);
    const riders = this.figure(seated, number.party, who, number.usual);
    // An animal that is led can hold the party back, but adds nothing to it.
    const animals = number.party === 'least' && !who ? present(scene).filter(isAnimal) : [];
    return Math.min(riders, ...animals.map(seated));
  }

  private daysShort(need: Need): number {
    const days = (creature: Creature): number => {
      const before = trackOn(creature, runOf(need));
      if (shareHad(this.scene, creature, need) === 1) return 0;
      return before + Number(mealToday(this.scene, creature, need) !== null);
    };
    return this.figure(days, 'most', this.moment.who);
  }

  private named(name: string): number {
    const { scene, moment } = this;
    const { spent, travelled } = this.tally;
    switch (name as AppName) {
      case 'road':
        return Number(this.move.way === 'road' || this.move.way === 'rail');
      case 'river':
        return Number(this.move.way === 'boat' || this.move.way === 'portage' || this.move.guide === 'edge');
      case 'trail':
        return Number(this.move.guide === 'tracks');
      case 'landmark':
        return Number(this.move.guide === 'landmark');
      case 'travel':
        return Number(moment.travel === true);
      case 'travelled':
        return Number(travelled);
      case 'miles':
        return milesHere(scene) / ONE;
      case 'unit':
        return moment.unit ?? Math.max(1, Math.ceil(spent));
      case 'spent':
        return spent;
      case 'hands':
        return moment.hands ?? castOf(scene, moment).length;
      case 'ate':
      case 'drank':
        return this.figure((one) => shareHad(scene, one, name === 'ate' ? 'food' : 'water'), 'least', moment.who, 1);
      case 'daysHungry':
        return this.daysShort('food');
      case 'daysThirsty':
        return this.daysShort('water');
      case 'face':
        return moment.face ?? 0;
      case 'margin':
        return moment.margin ?? 0;
      default:
        return this.declared(name);
    }
  }

  private declared(name: string): number {
    const { scene, moment, procedure } = this;
    const group = groupOf(scene);
    const { choices } = this.tally;
    const find = <T extends Named>(list: readonly T[]): T | undefined => list.find(({ id }) => id === name);
    const declared = find(procedure.values);
    if (declared) return this.value(declared.value);
    if (find(procedure.weather)) return Number(group.weather?.words?.includes(name) === true);
    if (find(procedure.choices)) return Number(choices.includes(name));
    if (find(procedure.counters)?.of === 'party') return group.kept?.counters?.[name] ?? 0;
    return this.onSheets(name, moment.who);
  }

  private chosen({ cases, otherwise }: Extract<Value, { cases: unknown }>): Value {
    return cases.find((one) => this.holds(one.if))?.value ?? otherwise;
  }

  value(value: Value): number {
    if (typeof value === 'number') return value;
    if (typeof value === 'string') return this.named(value);
    if ('dice' in value) return sum(Array.from({ length: value.dice }, () => this.roll(value.sides)));
    if ('party' in value) return this.onSheets(value.party);
    if ('cases' in value) return this.value(this.chosen(value));
    const bounded = (number: number): number => Math.max(-LIMITS.amount, Math.min(LIMITS.amount, number));
    return value.of.map((one) => this.value(one)).reduce((a, b) => bounded(OPERATE[value.op](a, b)));
  }

  /** What a value comes to once its names and cases are followed. Plain dice can be rolled at the table. */
  followed(value: Value): Value {
    const next =
      typeof value === 'string'
        ? this.procedure.values.find(({ id }) => id === value)?.value
        : typeof value === 'object' && 'cases' in value
          ? this.chosen(value)
          : undefined;
    return next === undefined ? value : this.followed(next);
  }

  holds(condition: Condition | undefined): boolean {
    if (condition === undefined) return true;
    if (typeof condition === 'string') return this.named(condition) !== 0;
    if ('terrain' in condition) return condition.terrain.includes(this.terrain());
    if ('did' in condition) return this.did(condition.did);
    if ('not' in condition) return !this.holds(condition.not);
    if ('all' in condition) return condition.all.every((one) => this.holds(one));
    if ('any' in condition) return condition.any.some((one) => this.holds(one));
    return COMPARE[condition.is](tidy(this.value(condition.value) - this.value(condition.to)));
  }

  /** The party has done a daily activity only if nobody has missed it. */
  private did(activity: Id): boolean {
    const { did, had } = this.tally;
    const took = ({ id }: Creature): number => Number(had?.[activity]?.[id] !== false);
    return did.includes(activity) && this.figure(took, 'least', this.moment.who, 1) === 1;
  }

  private terrain(): Id {
    const { terrain } = this.move;
    return terrainsNamed(this.procedure).has(terrain) ? terrain : groundOf(this.scene, terrain);
  }
}

const namedBy = new WeakMap<Procedure, Set<Id>>();

function terrainsNamed(procedure: Procedure): Set<Id> {
  const asked = (): Id[] => partsWith<{ terrain: Id[] }>('terrain', procedure).flatMap(({ terrain }) => terrain);
  if (!namedBy.has(procedure)) namedBy.set(procedure, new Set([...procedure.terrains.map(({ id }) => id), ...asked()]));
  return namedBy.get(procedure) as Set<Id>;
}
