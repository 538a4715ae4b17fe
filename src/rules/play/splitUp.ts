import { groupOf, inOrder, nextOrder, type Scene, sceneOf } from '../../model/campaign';
import { groupWith, playedGroups, storesOf, storesOfGroup, vehicles } from '../../model/groups';
import { type Creature, type Item, isCharacter, isPurse } from '../../model/party/creature';
import { groupIdOf } from '../../model/party/member';
import { AmountSchema, faultIn, type Id, ONE, sum } from '../../model/values';
import { names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { subjectIn } from '../engine/draft';
import { waiting } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { doDeed, setItem } from '../sheets/deeds';
import { characters, present } from '../sheets/members';
import { transact } from '../sheets/purse';
import { spareItem } from '../sheets/sheets';
import { dailyNeed, inStores } from '../sheets/stock';
import { stayName } from '../travel/endOfStay';
import { branchOff, moveMembers, only } from '../travel/regroup';
import { reroute } from '../travel/route';
import { isHitched, seatOf, vehicleOf, wagons } from '../travel/seats';

export const MOST_GROUPS = 12;

/** These, with the mounts that they ride and whoever follows them, unless someone who stays has need of it. */
export function withTheirOwn(scene: Scene, chosen: readonly Id[]): Id[] {
  const { seats } = groupOf(scene);
  const riders = (id: Id): Id[] => Object.keys(seats).filter((rider) => seats[rider] === id);
  const comes = (one: Creature): boolean =>
    riders(one.id).length > 0
      ? riders(one.id).every((rider) => chosen.includes(rider))
      : isHitched(scene, one)
        ? chosen.includes(seats[one.id] ?? '')
        : chosen.includes(one.owner ?? '');
  const others = present(scene).filter((one) => !chosen.includes(one.id) && comes(one));
  return others.length > 0 ? withTheirOwn(scene, [...chosen, ...others.map(({ id }) => id)]) : [...chosen];
}

/** The stores' supplies by what each side needs in a day, and the purse by heads. Gear stays, and cargo with its vehicle. */
function shareOf(scene: Scene, item: Item, ids: readonly Id[]): number {
  const { kind } = item;
  if (item.amount <= 0 || (kind === 'gear' && !isPurse(item))) return 0;
  const weight = (one: Creature): number => (kind === 'gear' ? Number(isCharacter(one)) : dailyNeed(scene, one, kind));
  const [all, theirs] = [present(scene), present(scene).filter(({ id }) => ids.includes(id))].map((some) =>
    sum(some.map(weight)),
  );
  if (!all || !theirs) return 0;
  // Whole coins (C18), and supplies to a tenth, which can be written on a sheet.
  const least = isPurse(item) ? ONE : ONE / 10;
  return theirs === all ? item.amount : least * Math.floor((item.amount * theirs) / all / least);
}

/** For each item of the stores and each vehicle's cargo, how much of it would fairly go with these. */
export function fairShare(scene: Scene, ids: readonly Id[]): [Id, number][] {
  return inOrder(scene.items)
    .filter((item) => inStores(scene, item) && item.amount > 0)
    .map((item) => [
      item.id,
      item.kind === 'gear' && ids.includes(item.owner) ? item.amount : shareOf(scene, item, ids),
    ]);
}

/** What one group has done today, such as its downtime, the other has done too. */
export function shareLedger(draft: Draft, from: Id, to: Id): void {
  const { day } = draft.group;
  const marks = Object.entries(draft.scene.ledger[day] ?? {}).flatMap(([key, result]) => {
    const [, rule, subject = '', ...rest] = key.split('/');
    const [bare = ''] = subject.split(':');
    if (draft.scene.creatures[subject] || subject !== subjectIn(from, bare)) return [];
    return [[[day, rule, subjectIn(to, bare), ...rest].join('/'), result]];
  });
  if (marks.length > 0) draft.mark('ledger', String(day), Object.fromEntries(marks));
}

/** Moves part of an item into other stores, with its share of the casks or the sacks that hold it. */
function handOver(draft: Draft, item: Item, part: number, owner: Id): void {
  if (part <= 0) return;
  if (part >= item.amount) {
    setItem(draft, item, { owner });
    return;
  }
  const full = Math.floor((item.full * part) / item.amount);
  const { id, order } = spareItem(draft.scene, owner, 'food', `share${nextOrder(draft.scene.items)}-`);
  const made = { ...item, id, order, owner, amount: 0, full };
  doDeed(draft, { does: 'pour', sheet: item.owner, item: id, made, source: item.id, amount: part });
  setItem(draft, draft.scene.items[item.id] as Item, { full: item.full - full });
}

export function payAcross(draft: Draft, from: Id, to: Id, money: number, reason: string): void {
  if (money === 0) return;
  draft.as(from, () => transact(draft, storesOfGroup(from), -money, reason));
  draft.as(to, () => transact(draft, storesOfGroup(to), money, reason));
}

function shareStores(draft: Draft, to: Id, ids: readonly Id[], shares: readonly [Id, number][]): void {
  const { scene, group } = draft;
  const before = sceneOf(draft.before, group.id);
  for (const [id, asked] of new Map(shares)) {
    const item = scene.items[id];
    if (!item || !inStores(before, item)) continue;
    const part = Math.min(item.amount, asked);
    if (isPurse(item))
      payAcross(draft, group.id, to, item.id === `${storesOf(scene)}.purse` ? Math.max(0, part) : 0, 'the split');
    else if (ids.includes(item.owner)) handOver(draft, item, item.amount - part, storesOf(scene));
    else handOver(draft, item, part, storesOfGroup(to));
  }
}

/** A meal that is refunded later must not send food from one group to another. */
function partMeals(draft: Draft, who: readonly Creature[]): void {
  for (const { id } of who) {
    const creature = draft.creature(id);
    const group = groupIdOf(creature);
    const sources = [creature.ate, creature.drank].flatMap(
      (meal) => meal?.took.flatMap(([source]) => draft.scene.items[source] ?? []) ?? [],
    );
    const apart = sources.filter(({ owner }) => groupWith(draft.scene, owner)?.id !== group).map((item) => item.id);
    if (apart.length > 0) doDeed(draft, { does: 'regroup', sheet: id, group, apart });
  }
}

/** Why the group cannot split just now, whoever would go. */
export function faultInSplitting(scene: Scene): string | null {
  const { site, stay } = groupOf(scene);
  if (scene.about.role !== 'gm') return 'Only the GM splits the party.';
  if (waiting(scene)) return 'Make the waiting rolls first.';
  if (site) return 'Come out of the site first.';
  if (stay) return `End the ${stayName(stay)} first.`;
  return playedGroups(scene).length >= MOST_GROUPS ? `A party can be in ${MOST_GROUPS} groups at most.` : null;
}

function faultInSplit(scene: Scene, ids: readonly Id[], shares: readonly [Id, number][]): string | null {
  const going = characters(scene).filter(({ id }) => ids.includes(id));
  if (going.length === 0) return 'Choose at least one character to go.';
  if (going.length === characters(scene).length) return 'At least one character must stay.';
  return shares.map(([, part]) => faultIn(AmountSchema, part)).find(Boolean) ?? null;
}

function askOfSeats(draft: Draft, ids: readonly Id[]): void {
  const { scene } = draft;
  const apart = (one: { id: Id }, other: { id: Id }): boolean => ids.includes(one.id) !== ids.includes(other.id);
  for (const rider of characters(scene)) {
    const seat = seatOf(scene, rider);
    const isAboardWagon = seat?.kind === 'wagon';
    if (seat && !isAboardWagon && apart(rider, seat))
      draft.object('warning', 'C19', `${seat.name} goes the other way, so ${rider.name} would be on foot.`);
  }
  for (const wagon of wagons(scene)) {
    const team = present(scene).filter((one) => isHitched(scene, one) && vehicleOf(scene, one) === wagon);
    if ((team.length > 0 || ids.includes(wagon.id)) && team.every((one) => apart(one, wagon)))
      draft.object('warning', 'C19', `No animal would pull ${wagon.name}.`);
  }
}

declare module '../engine/commands' {
  interface Commands {
    /** `ids` are the creatures and vehicles that go. `shares` say how much of each item goes, or else it is a fair share. */
    splitUp: { ids: Id[]; shares?: [Id, number][] };
  }
}

export const splitHandlers: Handlers = {
  splitUp(draft, { ids: asked, shares: given }) {
    const { scene } = draft;
    const everyone = present(scene);
    const ids = [...everyone, ...vehicles(scene)].map(({ id }) => id).filter((id) => asked.includes(id));
    const shares = given ?? fairShare(scene, ids);
    const fault = faultInSplitting(scene) ?? faultInSplit(scene, ids, shares);
    if (fault) return draft.reject(fault);
    askOfSeats(draft, ids);
    const { id: from, hauled, watch, chores, leader } = draft.group;
    const who = names(ids.flatMap((id) => scene.creatures[id] ?? scene.vehicles[id] ?? []));
    draft.forAll(() =>
      draft.tell({
        topic: 'party',
        text: `The party splits up. Going their own way: ${who}.`,
        meaning: { kind: 'news' },
        rules: ['C19'],
      }),
    );
    const to = branchOff(draft, { hauled: hauled.filter((id) => ids.includes(id)) });
    moveMembers(draft, ids, from, to);
    for (const group of [from, to]) {
      const isOurs = (id: Id): boolean => ids.includes(id) === (group === to);
      draft.as(group, () =>
        draft.setGroup({
          watch: watch.filter(isOurs),
          chores: only(chores, isOurs),
          carried: only(draft.group.carried, isOurs),
          lastBreak: only(draft.group.lastBreak, isOurs),
          leader: leader && isOurs(leader) ? leader : null,
        }),
      );
    }
    shareStores(draft, to, ids, shares);
    partMeals(draft, everyone);
    shareLedger(draft, from, to);
    reroute(draft);
    draft.view(to);
    return 'splitting up';
  },
};
