import { type Creature, isAnimal, NEEDS, trackOn } from '../../../model/party/creature';
import { MOMENTS, momentOf } from '../../../model/party/deed';
import { tallyOf } from '../../../model/party/party';
import { CITES, type Clause, PROCEDURE_LIMITS, type Value } from '../../../model/procedure/procedure';
import type { Edge, Id } from '../../../model/values';
import { seededDice } from '../../engine/dice';
import { type Draft, hasResult } from '../../engine/draft';
import { feedNow } from '../../sheets/dailyNeed';
import { doDeed } from '../../sheets/deeds';
import { characters, present } from '../../sheets/members';
import { mealToday } from '../../sheets/stock';
import { Work } from './effects';
import { castOf, eatsOwn, partsIn, shareHad } from './reckoner';
import { mealsIn, procedureOf, runOf, setTally } from './state';
import { type Firing, isUnplayed, type Moment, OPEN_ROLL, SECRET_ROLL, type Task } from './tasks';

// Each of these does one task, and returns the tasks that come next.

const hash = seededDice('');
const digest = (text: string): Id => hash(text, 36 ** 5, 0).toString(36);

function within({ clause, moment }: Firing, ...steps: number[]): Firing {
  return { clause: { ...clause, path: [...clause.path, ...steps] }, moment };
}

/** The key of one character's part in a clause, which is the same on every phone. */
function keyOf({ draft, found }: Work, { clause, moment }: Firing, who: Id): Id {
  return draft.key(found.cite, who, digest(`${moment.event}/${clause.path}`));
}

export function effectsOf({ effects }: Clause, { clause, moment }: Firing): Task[] {
  return effects.map((_effect, index) => ({ do: 'effect', clause, moment, index }));
}

/**
 * A character's part in a rule is one event. The GM's account takes the place of a player's, even where it comes to
 * nothing. Returns false on a player's phone that has the GM's account already.
 */
function claim({ draft, timing }: Work, sheet: Id, key: Id): boolean {
  if (draft.scene.about.role === 'player' && hasResult(draft.scene, key)) return false;
  if (!draft.records) return true;
  doDeed(draft, { does: 'nothing', sheet, ...timing });
  draft.once(key, () => {});
  return true;
}

export function beginClause(work: Work, given: Firing): Task[] {
  const { draft, found } = work;
  const { clause, moment } = given;
  const { who, roll, times = 1 } = found.clause;
  // An activity's condition was met when it was begun.
  const condition = clause.activity && clause.path.length === 0 ? undefined : found.clause.if;
  if (who === 'each' && !moment.each)
    return partsIn(draft.scene, moment).map(({ id }) => ({
      do: 'clause',
      clause,
      moment: { ...moment, who: id, each: true, key: keyOf(work, given, id) },
    }));
  const { each: isOwnPart, ...inner } = moment;
  const mustClaim = (): boolean => !roll || (moment.unit === undefined && !work.reckoner.holds(condition));
  if (isOwnPart && moment.who && moment.key && mustClaim() && !claim(work, moment.who, moment.key)) return [];
  if (!work.reckoner.holds(condition)) return [];
  const length = Math.min(PROCEDURE_LIMITS.times, Math.floor(work.reckoner.value(times)));
  const rounds = Array.from({ length }, (_, round): Firing => {
    const event = round === 0 ? moment.event : digest(`${moment.event}/${round}`);
    return { clause, moment: { ...inner, event } };
  });
  if (!roll) return rounds.flatMap((round) => effectsOf(found.clause, round));
  // A lone roll is owed at once, so that every character's can be asked for together.
  return length === 1 ? beginRoll(work, rounds[0] as Firing) : rounds.map((round) => ({ do: 'roll', ...round }));
}

export function beginRoll(work: Work, given: Firing): Task[] {
  const { draft, found, reckoner } = work;
  const { roll } = found.clause;
  const { who, key, late } = given.moment;
  const isPlayer = draft.scene.about.role === 'player';
  if (!roll || isUnplayed(given.moment) || (late && !who)) return [];
  if (isPlayer && (roll.secret || !(who || given.clause.activity))) return [];
  const whole = (value?: Value): number | null => (value === undefined ? null : Math.round(reckoner.value(value)));
  const dice = reckoner.followed(roll.dice);
  const isPlain = typeof dice === 'object' && 'dice' in dice;
  const face = isPlain ? 0 : reckoner.value(dice);
  const [plus, vs, edge] = [whole(roll.plus), whole(roll.vs), Math.sign(reckoner.value(roll.edge ?? 0))];
  if (!isPlain) {
    // Mixed dice have no one face to ask the table for, so the app rolls them.
    const kept = edge === 0 ? face : edge * Math.max(edge * face, edge * reckoner.value(dice));
    const text = `${found.name}: ${kept + (plus ?? 0)}${vs === null ? '' : ` against ${vs}`}.`;
    work.tell({ topic: 'roll', text, ...(roll.secret && { knownTo: 'gm' }) });
    const moment = { ...given.moment, face: kept, margin: kept + (plus ?? 0) - (vs ?? 0) };
    return effectsOf(found.clause, { ...given, moment });
  }
  const lean: Edge = edge > 0 ? 'advantage' : edge < 0 ? 'disadvantage' : 'none';
  const due = {
    clause: given.clause,
    moment: given.moment,
    at: draft.group.awake,
    ...dice,
    plus,
    vs,
    lean,
    under: roll.under === true,
  };
  if (roll.secret) draft.owe(SECRET_ROLL, { ...due, id: draft.nextKey('encounter', 'party') });
  else if (!who) draft.owe(OPEN_ROLL, { ...due, id: draft.nextKey(found.cite, 'party') });
  else {
    // A roll in the midst of a character's part stands or falls with that part, so each phone makes its own.
    const own = keyOf(work, given, who);
    const id = key && found.clause.who !== 'each' && isPlayer ? `${own}:own` : own;
    const moment = { ...given.moment, key: key && found.clause.who !== 'each' ? key : id };
    draft.owe(OPEN_ROLL, { ...due, id, moment, creature: who, ...(roll.under && { low: true }) });
  }
  return [];
}

export function doEffect(work: Work, given: Firing, index: number): Task[] {
  const effect = work.found.clause.effects[index];
  if (effect?.do === 'clause') return [{ do: 'clause', ...within(given, index) }];
  if (effect?.do === 'cases') {
    const { reckoner } = work;
    const at = effect.cases.findIndex((one) => reckoner.holds(one.if));
    return at < 0 ? [] : effectsOf(effect.cases[at] as Clause, within(given, index, at));
  }
  if (effect?.do === 'rule') {
    const { clause, moment } = given;
    const event = digest(`${moment.event}/${clause.of}/${clause.path}/${index}`);
    const isOff = procedureOf(work.draft.scene).rules.some(({ id, off }) => id === effect.rule && off);
    return isOff ? [] : [{ do: 'clause', clause: { of: effect.rule, path: [] }, moment: { ...moment, event } }];
  }
  const isOnSheets =
    (effect?.do === 'set' || effect?.do === 'add') &&
    !procedureOf(work.draft.scene).counters.some(({ id, of }) => id === effect.name && of === 'party');
  if (isOnSheets && !given.moment.key) {
    // What a rule does to the whole party is still one event on each sheet, so that two phones count it once.
    for (const { id: who } of work.whom) {
      const key = keyOf(work, within(given, index), who);
      const own = new Work(work.draft, work.found, { ...given.moment, who, key });
      if (claim(own, who, key)) own.apply(effect);
    }
  } else if (effect) work.apply(effect);
  return [];
}

/** Feeds the animals if the party has stopped for a meal, and closes the count of how long each character has gone short. */
export function closeMeals(draft: Draft, moment: Moment): Task[] {
  const { scene, group } = draft;
  const hasEaten = (one: Creature): boolean => NEEDS.some((need) => mealToday(scene, one, need));
  const needs = NEEDS.filter((need) => mealsIn(procedureOf(scene)).some((one) => one.need === need));
  const hasStopped = characters(scene).every((one) => !eatsOwn(scene, one)) || characters(scene).some(hasEaten);
  if (hasStopped && !isUnplayed(moment)) feedNow(draft, present(scene).filter(isAnimal), needs);
  const cast = castOf(scene, moment).map(({ id }) => id);
  if (!isUnplayed(moment)) setTally(draft, { ended: [...(tallyOf(group).ended ?? []), ...cast] });
  for (const id of cast) {
    const key = draft.key('meals', id);
    const work = new Work(
      draft,
      { clause: { effects: [] }, name: '', cite: CITES.day },
      { event: 'dusk', who: id, key, night: 'out' },
    );
    if (!claim(work, id, key)) continue;
    for (const need of needs) {
      const [creature, track] = [work.scene.creatures[id] as Creature, runOf(need)];
      const on = { sheet: id, track, key, at: momentOf(group.day, MOMENTS.rest - 1) };
      if (shareHad(scene, creature, need) < 1) doDeed(draft, { does: 'raise', ...on, by: 1 });
      else if (trackOn(creature, track) > 0) doDeed(draft, { does: 'mark', ...on, to: 0 });
    }
  }
  return [];
}
