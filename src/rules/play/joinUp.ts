import { type Campaign, groupOf, inOrder, itemsOf, type Scene, sceneOf } from '../../model/campaign';
import { creaturesIn, groupName, otherGroups, playedGroups, storesOfGroup } from '../../model/groups';
import { type Item, isCharacter, isPurse } from '../../model/party/creature';
import { inGroup } from '../../model/party/member';
import { clock, type Group, tallyOf } from '../../model/party/party';
import { DAY, type Id, LIMITS, mapValues, ONE, same } from '../../model/values';
import { FRESH_DAY } from '../day/day';
import { faultInJoin } from '../day/otherGroups';
import { nextOfMorning } from '../day/weather';
import type { Draft } from '../engine/draft';
import { hasResult } from '../engine/draft';
import { duesOf } from '../engine/dues';
import { firstPhase, isDuring, phaseNow } from '../engine/phases';
import { type Handlers, rulesOf } from '../engine/ruleset';
import { doDeed, onItem, setCreature, setItem } from '../sheets/deeds';
import { isDead } from '../sheets/members';
import { faultInPurse, inPurse } from '../sheets/purse';
import { spend } from '../travel/clock';
import { endStay } from '../travel/endOfStay';
import { membersOf } from '../travel/leftBehind';
import { adjustJourneys } from '../travel/map/painting';
import { comeClean, leaveMap, MOST_CORRECTED } from '../travel/map/position';
import { bank, isHere, moveMembers } from '../travel/regroup';
import { wagons } from '../travel/seats';
import { MOST_GROUPS, payAcross, shareLedger } from './splitUp';

/** The earlier waits for the later, so both clocks show one time. */
function waitFor(draft: Draft, other: Group): void {
  endStay(draft);
  rulesOf(draft.scene).day.catchUp?.(draft, other);
  spend(draft, clock(other) - clock(draft.group), isDuring(draft.scene, 'account') ? 'rest' : 'free');
  // Two that are lost do not put each other right.
  if (!other.astray) comeClean(draft);
}

/** What a procedure counts: the greater of each number stands, and what either has done or chosen counts. */
function countedTogether(ours: Group, theirs: Group): Pick<Group, 'tally' | 'kept'> {
  const [one, other] = [tallyOf(ours), tallyOf(theirs)];
  const tally = {
    ...((other.took ?? other.spent) > (one.took ?? one.spent) ? other : one),
    travelled: one.travelled || other.travelled,
    did: [...one.did, ...other.did.filter((id) => !one.did.includes(id))],
    choices: [...new Set([...one.choices, ...other.choices])],
    ended: [...(one.ended ?? []), ...(other.ended ?? [])],
    had: mapValues({ ...one.had, ...other.had }, (_, id) => ({ ...one.had?.[id], ...other.had?.[id] })),
  };
  const counters = { ...ours.kept?.counters };
  for (const [id, value] of Object.entries(theirs.kept?.counters ?? {}))
    counters[id] = Math.max(value, counters[id] ?? 0);
  const task = ours.kept?.task ?? theirs.kept?.task;
  return {
    ...(theirs.tally && { tally }),
    ...(theirs.kept && { kept: { ...ours.kept, counters, ...(task && { task }) } }),
  };
}

/** A journey that only the other group is on goes on. One that was to find each other is over. */
function journeyOf(ours: Group, theirs: Group): Partial<Group> {
  const goesOn = ({ route, at }: Group, other: Group): boolean =>
    route !== null && route.towards !== other.id && at?.map === ours.at?.map;
  if (goesOn(ours, theirs) || !goesOn(theirs, ours)) return {};
  const { route, along, strays, atGoal } = theirs;
  return { route, along, strays, atGoal };
}

/** The players' phones must wipe the false hexes of both. */
function correctedOf(ours: Group, { corrected }: Group): Group['corrected'] {
  if (!corrected || corrected.map !== ours.corrected?.map) return corrected ?? ours.corrected;
  return { ...corrected, hexes: [...new Set([...ours.corrected.hexes, ...corrected.hexes])].slice(-MOST_CORRECTED) };
}

/** The two as one group, which stands where `ours` does. Both clocks show the same time. */
function united(scene: Scene, ours: Group, theirs: Group): Group {
  const progress = ({ id }: Group): number => rulesOf(scene).day.phases.indexOf(phaseNow(sceneOf(scene, id)));
  const further = progress(theirs) > progress(ours) ? theirs : ours;
  const { dawn, awake, spent } = theirs.awake > ours.awake ? theirs : ours;
  const { travelled, hexes } = theirs.travelled > ours.travelled ? theirs : ours;
  const { camped, sheltered, preparations, fortified } =
    further.camped || !(ours.camped || theirs.camped) ? further : ours.camped ? ours : theirs;
  const board = Math.max(ours.board ?? 0, theirs.board ?? 0) || null;
  const breaks = (group: Group): Group['lastBreak'] => mapValues(group.lastBreak, (at) => at + awake - group.awake);
  const withheld = { ...ours.adrift?.withheld };
  for (const [hex, bits] of Object.entries(theirs.adrift?.withheld ?? {})) withheld[hex] = (withheld[hex] ?? 0) | bits;
  const timers = [...(ours.timers ?? []), ...(theirs.timers ?? [])];
  return {
    ...ours,
    ...{
      phase: further.phase,
      dawn,
      awake,
      spent,
      travelled,
      hexes,
      camped,
      sheltered,
      preparations,
      fortified,
      board,
    },
    ...(timers.length > 0 && { timers }),
    ...countedTogether(ours, theirs),
    ...journeyOf(ours, theirs),
    corrected: correctedOf(ours, theirs),
    slowed: ours.slowed || theirs.slowed,
    animalsSuffer: ours.animalsSuffer || theirs.animalsSuffer,
    seats: { ...ours.seats, ...theirs.seats },
    carried: { ...ours.carried, ...theirs.carried },
    chores: { ...ours.chores, ...theirs.chores },
    lastBreak: { ...breaks(ours), ...breaks(theirs) },
    hauled: [...ours.hauled, ...theirs.hauled],
    watch: [...ours.watch, ...theirs.watch],
    untold: [...ours.untold, ...theirs.untold],
    grid: [...ours.grid, ...theirs.grid],
    boarders: [...new Set([ours, theirs].flatMap((group) => (group.board === board ? group.boarders : [])))],
    leader: ours.leader ?? theirs.leader,
    adrift: ours.adrift
      ? {
          ...ours.adrift,
          withheld,
          painted: [...ours.adrift.painted, ...(theirs.adrift?.painted ?? [])],
          imagined: { ...theirs.adrift?.imagined, ...ours.adrift.imagined },
          knew: { ...theirs.adrift?.knew, ...ours.adrift.knew },
        }
      : theirs.adrift,
    stoppedAt: awake,
    busyUntil: {},
    blocks: [],
  };
}

function cameTogether(draft: Draft, ours: Group, theirs: Group): Group {
  waitFor(draft, theirs);
  draft.as(theirs.id, () => waitFor(draft, ours));
  return united(draft.scene, draft.group, draft.scene.groups[theirs.id] as Group);
}

/** It has nobody left and nothing to fetch, so nobody need go to it or wait for it. */
function isBare(campaign: Campaign, group: Group): boolean {
  return membersOf(campaign, group).every((one) =>
    'amount' in one ? one.amount === 0 : 'status' in one && one.status === 'lost',
  );
}

/** Like goes back with like, so that splitting and joining leave no litter in the stores. */
function poolStores(draft: Draft, from: Id, to: Id): void {
  const { scene } = draft;
  const [owner, purse] = [storesOfGroup(to), `${storesOfGroup(from)}.purse`];
  payAcross(draft, from, to, inPurse(scene, storesOfGroup(from)), 'joining up');
  const sort = ({ name, kind, unit, consumable, foraged, weight, value }: Item): unknown => [
    name,
    kind,
    unit,
    consumable,
    foraged,
    weight,
    value,
  ];
  for (const item of itemsOf(scene, storesOfGroup(from))) {
    const holders = [owner, ...wagons(sceneOf(scene, to)).map(({ id }) => id)];
    const like = holders
      .flatMap((id) => itemsOf(scene, id))
      .find((other) => !isPurse(item) && same(sort(other), sort(item)));
    if (item.id === purse) doDeed(draft, { does: 'discard', ...onItem(draft, item) });
    else if (!like) setItem(draft, item, { owner });
    else {
      doDeed(draft, { does: 'pour', ...onItem(draft, like), source: item.id });
      setItem(draft, scene.items[like.id] as Item, { full: Math.min(LIMITS.amount * ONE, like.full + item.full) });
    }
  }
}

/** Those who were left behind set out by themselves, from this morning. */
function rouse(draft: Draft, id: Id): void {
  const { day, dawn, weather } = draft.group;
  const sources = draft.scene.groups[id]?.left ?? {};
  // With one group played, they have eaten and slept when it did.
  const hasSlept = creaturesIn(draft.scene, id).some((one) => hasResult(draft.scene, draft.key('rest', one.id)));
  draft.view(id);
  const phase = firstPhase(draft.scene, hasSlept ? 'account' : undefined).id;
  draft.setGroup({
    ...FRESH_DAY,
    left: undefined,
    tally: undefined,
    kept: undefined,
    day,
    dawn,
    weather,
    phase,
    ...(hasSlept && { awake: DAY }),
  });
  for (const item of itemsOf(draft.scene, id)) bank(draft, item, sources[item.id] ?? id);
  // Their map may have been repainted or deleted since.
  const { at } = draft.group;
  if (at && draft.scene.maps[at.map]) adjustJourneys(draft, at.map);
  else if (at) leaveMap(draft);
  if (weather && phase === 'weather') nextOfMorning(draft);
  for (const one of creaturesIn(draft.scene, id)) setCreature(draft, one.id, { status: 'present' });
  draft.tell({
    topic: 'party',
    text: 'They are no longer left behind, and go their own way.',
    meaning: { kind: 'news' },
    rules: ['C19'],
  });
}

export function canBePlayed(campaign: Campaign, { id, left }: Group): boolean {
  const hasPeople = creaturesIn(campaign, id).some((one) => isCharacter(one) && !isDead(campaign, one));
  return !left || (hasPeople && campaign.about.role === 'gm' && playedGroups(campaign).length < MOST_GROUPS);
}

declare module '../engine/commands' {
  interface Commands {
    joinUp: { id: Id };
    /** A group that was left behind, or was waiting, is played from now on. */
    viewGroup: { id: Id };
    /** Days pass without another group, until it is next in view. */
    letWait: { id: Id };
  }
}

export const joinHandlers: Handlers = {
  joinUp(draft, { id }) {
    const { scene } = draft;
    const fault = faultInJoin(scene, id);
    if (fault) return draft.reject(fault);
    const before = draft.snapshot();
    const [ours, theirs] = [groupOf(before), before.groups[id] as Group];
    const [stays, ends] = ours.order < theirs.order ? [ours, theirs] : [theirs, ours];
    const purse = inPurse(scene, storesOfGroup(ends.id)) !== 0 && faultInPurse(scene, storesOfGroup(stays.id));
    if (purse) return draft.reject(purse);
    const survivor = isBare(scene, theirs) ? ours : isBare(scene, ours) ? theirs : null;
    if (!survivor && !isHere(scene, theirs))
      draft.object('rule', 'C19', `Groups join in one hex, and these two are apart.`);
    const { waits: _waits, ...whole } = survivor ?? cameTogether(draft, ours, theirs);
    poolStores(draft, ends.id, stays.id);
    const members = [...inOrder(scene.creatures), ...inOrder(scene.vehicles)].filter(({ group }) => group === ends.id);
    moveMembers(
      draft,
      members.map((member) => member.id),
      ends.id,
      stays.id,
    );
    for (const due of duesOf(sceneOf(scene, ends.id))) draft.put('dues', inGroup(due, stays.id));
    shareLedger(draft, ends.id, stays.id);
    draft.put('groups', { ...whole, id: stays.id, order: stays.order });
    draft.view(stays.id);
    draft.drop('groups', ends.id);
    const text = `Joined up: ${groupName(before, ours.id)}, with ${groupName(before, id)}.`;
    draft.forAll(() => draft.tell({ topic: 'party', text, meaning: { kind: 'news' }, rules: ['C19'] }));
    return 'joining up';
  },

  viewGroup(draft, { id }) {
    const group = draft.scene.groups[id];
    if (!group || group === draft.group) return draft.reject('There is no other such group.');
    if (!canBePlayed(draft.scene, group)) return draft.reject('Nobody there can set out alone.');
    const { scale = draft.scene.settings.scale } = draft.scene.maps[group.at?.map ?? ''] ?? {};
    if (group.left && scale !== draft.scene.settings.scale)
      return draft.reject('All groups travel at one scale, and they were left on a map of another.');
    if (group.left) rouse(draft, id);
    else draft.view(id);
    if (group.waits) draft.setGroup({ waits: undefined });
    return `turning to ${groupName(draft.scene, id)}`;
  },

  letWait(draft, { id }) {
    if (!otherGroups(draft.scene).some((group) => group.id === id && !group.waits))
      return draft.reject('There is no other such group.');
    draft.as(id, () => {
      endStay(draft);
      draft.setGroup({ waits: true });
      draft.tell({ topic: 'party', text: 'They wait where they are.', rules: ['C19', 'C11'] });
    });
    return `letting ${groupName(draft.scene, id)} wait`;
  },
};
