import { inOrder, type Scene } from '../../model/campaign';
import { groupWith, isSplit, leftWith } from '../../model/groups';
import {
  type Creature,
  type Item,
  isAnimal,
  isCharacter,
  type Meal,
  NEEDS,
  type Need,
  SUPPLIES,
} from '../../model/party/creature';
import { type Id, LIMITS, sum } from '../../model/values';
import { count, listed, names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { isDuring, phaseNow, phasesIn } from '../engine/phases';
import { rulesOf } from '../engine/ruleset';
import { deedsAhead, doDeed } from './deeds';
import { isPast, paid } from './eating';
import { provide, serve } from './meals';
import { livingLeft, present } from './members';
import { isWithParty, mealToday, measure, needToday, supplyFor } from './stock';

/** Whether the step of the morning that charges this need is behind the party. */
export function isServed(scene: Scene, creature: Creature, need: Need): boolean {
  if (rulesOf(scene).supplies.byOwnRules) return false;
  const morning = phasesIn(scene, 'morning');
  const at = morning.indexOf(phaseNow(scene));
  return at < 0 || morning.slice(0, at).some((phase) => phase.charges?.(creature, need));
}

export function hasEaten(scene: Scene, creature: Creature): boolean {
  return mealToday(scene, creature, 'food') !== null || isServed(scene, creature, 'food');
}

/**
 * Characters come to the stores before animals do. Those left to live on their own supplies eat too (C11), unless there
 * are several groups, when they eat as the day ends.
 */
function eaters(scene: Scene): Creature[] {
  const left = isSplit(scene) ? [] : livingLeft(scene).filter(({ id }) => leftWith(scene, id)?.selfFed);
  const all = [...present(scene), ...left];
  return [...all.filter(isCharacter), ...all.filter(isAnimal)];
}

/** What settling one creature's need came to. */
interface Settled {
  creature: Creature;
  need: Need;
  /** Negative for a refund. */
  taken: number;
  wentShort: boolean;
  lacksMore: boolean;
}

function settleNeed(draft: Draft, need: Need, who: readonly Creature[], share: boolean, dayIsOver = false): Settled[] {
  const { scene, group } = draft;
  const ahead = draft.records ? deedsAhead(scene) : [];
  const owing = who.flatMap(({ id }) => {
    const creature = draft.creature(id);
    const [meal, amount] = [mealToday(scene, creature, need), needToday(scene, creature, need)];
    // The GM's own meal takes the place of one that only a player has recorded, even if that player is a day ahead.
    const theirs = ahead.some(({ key }) => key === draft.key(need, id));
    const differs = amount !== (meal ? paid(meal) + meal.short : 0) && !isPast(creature, need, group.day);
    if (!(differs || theirs) || meal?.covered || !(dayIsOver || isServed(scene, creature, need))) return [];
    const was = theirs ? null : meal;
    const boarded = creature.status === 'present' && group.day <= (group.board ?? 0) && group.boarders.includes(id);
    if (!was && boarded) doDeed(draft, { does: 'cover', sheet: id, need, key: draft.key(need, id) });
    else serve(draft, id, need, 'stores', { amount });
    return { creature, was };
  });
  // Nobody borrows until everyone has had their own.
  return owing.map(({ creature, was }) => {
    const now = (): Meal | null => mealToday(scene, draft.creature(creature.id), need);
    if (now()?.short && (share || creature.status !== 'present')) serve(draft, creature.id, need, 'companions');
    const { short = 0, took = [] } = now() ?? {};
    return {
      creature,
      need,
      taken: paid({ took }) - (was ? paid(was) : 0),
      wentShort: short > 0 && !was?.short,
      lacksMore: short > (was?.short ?? 0),
    };
  });
}

/** A few packs are named with their holders. More are counted, by what they held. */
function packWords({ creatures }: Scene, packs: readonly Item[]): string {
  return listed(
    packs.length > 3
      ? SUPPLIES.flatMap((supply) => {
          const { length } = packs.filter(({ kind }) => kind === supply);
          return length > 0 ? `${count(length, 'pack')} of ${supply}` : [];
        })
      : packs.map(({ owner, name }) => `${creatures[owner]?.name ?? 'the party'}'s ${name}`),
  );
}

function tellOfMeals(draft: Draft, all: readonly Settled[], held: readonly Item[], breakfast: boolean): void {
  const rules = rulesOf(draft.scene).cites.supplies;
  const tell = (topic: 'supplies' | 'harm', text: string): void => draft.tell({ topic, text, rules });
  const amounts = (some: readonly Settled[]): string =>
    listed(
      SUPPLIES.flatMap((supply) => {
        const moved = sum(
          some.filter(({ creature, need }) => supplyFor(creature, need) === supply).map(({ taken }) => taken),
        );
        return moved === 0 ? [] : measure(rulesOf(draft.scene), supply, Math.abs(moved));
      }),
    );
  const whom = (some: readonly Settled[]): string =>
    names([...new Map(some.map(({ creature }) => [creature.id, creature])).values()]);
  const isHere = ({ creature }: Settled): boolean => creature.status === 'present';
  const settled = all.filter(isHere);
  const [charged, repaid] = [settled.filter(({ taken }) => taken > 0), settled.filter(({ taken }) => taken < 0)];
  if (charged.length > 0)
    tell(
      'supplies',
      breakfast
        ? `The day's supplies: ${amounts(charged)}.`
        : `More supplies today, for ${whom(charged)}: ${amounts(charged)}.`,
    );
  else if (breakfast && settled.length > 0 && draft.group.day <= (draft.group.board ?? 0))
    tell('supplies', 'Board covers the day.');
  if (repaid.length > 0)
    tell('supplies', `No longer needed today by ${whom(repaid)}, and put back: ${amounts(repaid)}.`);
  const emptied = held.filter(({ id }) => draft.scene.items[id]?.amount === 0);
  if (emptied.length > 0) tell('supplies', `Now empty: ${packWords(draft.scene, emptied)}.`);
  for (const need of NEEDS) {
    const short = all.filter((one) => one.need === need && one.wentShort);
    const [here, left] = [short.filter(isHere), short.filter((one) => !isHere(one))];
    if (here.length > 0) tell('harm', `Short of ${need}: ${whom(here)}.`);
    if (left.length > 0)
      draft.tell({
        topic: 'harm',
        text: `Left behind and short of ${need}: ${whom(left)}.`,
        rules: ['C11'],
        knownTo: 'gm',
      });
  }
}

/**
 * Makes what each creature has paid, or lacks, equal its need as the day now stands. It runs after every command, so
 * breakfast is only the moment when a need first falls due (C4). Returns those who lack more than they did.
 */
export function settleMeals(draft: Draft, breakfast?: { share: boolean }): Id[] {
  const { scene } = draft;
  if (isDuring(scene, 'account') || rulesOf(scene).supplies.byOwnRules) return [];
  const who = eaters(scene);
  const items = inOrder(scene.items);
  const settled = NEEDS.flatMap((need) => settleNeed(draft, need, who, breakfast?.share ?? false));
  if (settled.length > 0 && draft.records) {
    const held = items.filter((item) => item.amount > 0 && isWithParty(scene, item));
    tellOfMeals(draft, settled, held, breakfast !== undefined);
  }
  return settled.filter(({ lacksMore }) => lacksMore).map(({ creature }) => creature.id);
}

/** These have the rest of the day's need now, under rules that say for themselves when anyone eats. */
export function feedNow(draft: Draft, who: readonly Creature[], needs: readonly Need[] = NEEDS): void {
  const settled = needs.flatMap((need) => settleNeed(draft, need, who, true, true));
  if (settled.length > 0 && draft.records) tellOfMeals(draft, settled, [], true);
}

/** The day's meals of those who were not played, and have had none: from what they have, or else from others (C11). */
export function feedUnplayed(draft: Draft, who: readonly Creature[]): void {
  const { scene } = draft;
  const settled = NEEDS.flatMap((need) => {
    const hungry = [...who.filter(isCharacter), ...who.filter(isAnimal)].filter(
      ({ id }) => !mealToday(scene, draft.creature(id), need),
    );
    const selfFed = hungry.filter(({ id }) => groupWith(scene, id)?.selfFed);
    provide(
      draft,
      [need],
      hungry.filter((one) => one.status === 'present' && !selfFed.includes(one)),
    );
    return settleNeed(draft, need, selfFed, true, true);
  });
  if (settled.length > 0) tellOfMeals(draft, settled, [], true);
}

/** Board for so many days starts today before breakfast, and tomorrow after it, when it also feeds whoever is short. */
export function buyBoard(draft: Draft, days: number): void {
  const { scene, group } = draft;
  const everyone = present(scene);
  const after = everyone.some((one) => hasEaten(scene, one));
  // What board has covered already is not bought twice.
  const first = after || group.day <= (group.board ?? 0) ? group.day + 1 : group.day;
  draft.setGroup({
    boarders: everyone.map(({ id }) => id),
    board: Math.min(LIMITS.day, Math.max(group.board ?? 0, first + days - 1)),
  });
  for (const need of NEEDS) {
    const short = everyone.filter((creature) => mealToday(scene, creature, need)?.short);
    provide(draft, [need], short, { spent: true });
  }
}
