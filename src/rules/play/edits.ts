import { type Campaign, inOrder, itemsOf, nextOrder, type Records } from '../../model/campaign';
import { groupWith, leftWith, storesOfGroup } from '../../model/groups';
import { faultInWrite } from '../../model/log/entrySchema';
import { type Creature, type Item, NEEDS, trackOn, type Vehicle } from '../../model/party/creature';
import { creatureOf } from '../../model/party/due';
import { groupIdOf, inGroup } from '../../model/party/member';
import { FIRST_GROUP } from '../../model/party/party';
import { type Id, same } from '../../model/values';
import { amount } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import { FORTIFIED, GROUNDS } from '../../model/world/tables';
import { allThreads } from '../../model/world/threads';
import { removeThread, writeThread } from '../day/countdowns';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { doDeed, joining, onItem, setCreature, setItem } from '../sheets/deeds';
import { offerWords } from '../sheets/land';
import { provide } from '../sheets/meals';
import { isDead } from '../sheets/members';
import { maximumOf, tracksOf } from '../sheets/tracks';
import { memberName, takeUp } from '../travel/leftBehind';
import { isHere, whereIs } from '../travel/regroup';
import { findSeat, hitchUp, unseat } from '../travel/seating';
import { packWhatFits } from '../travel/startingPacks';
import { repaint } from '../world/cells';

export type Listed = 'terrains' | 'weatherTables' | 'encounterTables' | 'preparations';

const STATUS_NEWS = { present: 'rejoins the party', away: 'sits out', lost: 'is lost' } as const;

function faultInSheet(campaign: Campaign, creature: Creature): string | null {
  const over = tracksOf(campaign, creature).find(
    (track) => track.ownMaximum && trackOn(creature, track.id) > (maximumOf(track, creature) ?? 0),
  );
  if (!over) return null;
  return `${over.name} (${trackOn(creature, over.id)}) cannot be above its maximum (${maximumOf(over, creature)}).`;
}

/** Clears away what still names a creature or a vehicle that is gone. */
export function unlink(draft: Draft, id: string): void {
  const { scene } = draft;
  for (const item of itemsOf(scene, id)) doDeed(draft, { does: 'discard', ...onItem(draft, item) });
  for (const due of inOrder(scene.dues)) if (creatureOf(due) === id) draft.clear(due);
  // A bare countdown goes with its creature, but the story outlives them.
  for (const one of allThreads(scene))
    if (one.creature === id) writeThread(draft, one.id, one.kind ? { ...one, creature: null } : null);
  for (const group of inOrder(scene.groups))
    draft.as(group.id, () =>
      draft.setGroup({
        seats: Object.fromEntries(Object.entries(group.seats).filter((pair) => !pair.includes(id))),
        watch: group.watch.filter((other) => other !== id),
      }),
    );
}

function isOwner(draft: Draft, id: string): boolean {
  return id !== FIRST_GROUP && groupWith(draft.scene, id) !== undefined;
}

declare module '../engine/commands' {
  interface Commands {
    join: { creature: Creature; items: Item[]; fed?: boolean };
    editCreature: { id: Id; set: Partial<Creature> };
    /** Takes a dead character out of the party. */
    takeOut: { id: Id };
    addItem: { item: Item };
    /** With `isStep`, the amount is so much more or less than it was, whatever another phone holds. */
    editItem: { id: Id; set: Partial<Item>; isStep?: boolean };
    putVehicle: { vehicle: Vehicle };
    putListed: { [L in Listed]: { in: L; value: Records[L] } }[Listed];
    remove: { in: 'creatures' | 'items' | 'vehicles' | 'countdowns' | Listed; id: Id };
    rename: { name: string };
  }
}

export const editHandlers: Handlers = {
  join(draft, { creature, items, fed }) {
    const fault = draft.scene.creatures[creature.id]
      ? 'That creature is in the party already.'
      : faultInSheet(draft.scene, creature);
    if (fault) return draft.reject(fault);
    doDeed(draft, joining(draft.scene, inGroup(creature, draft.group.id), items));
    draft.tell({
      topic: 'party',
      text: `${creature.name} joins the party${fed ? ', fed for today' : ''}.`,
      creature: creature.id,
    });
    findSeat(draft, creature);
    packWhatFits(draft, [creature]);
    if (fed) provide(draft, NEEDS, [creature]);
    return `adding ${creature.name}`;
  },

  editCreature(draft, { id, set }) {
    const before = draft.scene.creatures[id];
    if (!before) return draft.reject('That creature is no longer in the campaign.');
    const {
      tracks,
      group: _group,
      ...fields
    } = { ...set, ...(set.maxima && { maxima: { ...before.maxima, ...set.maxima } }) };
    const after = { ...before, ...fields, tracks: { ...before.tracks, ...tracks } };
    const fault = faultInWrite({ type: 'put', in: 'creatures', id, value: after }) ?? faultInSheet(draft.scene, after);
    if (fault) return draft.reject(fault);
    if (set.status === 'present' && leftWith(draft.scene, id)) return `picking up ${takeUp(draft, [id])}`;
    const blank = before.blank.filter((bonus) => !(bonus in set));
    if (Object.keys(fields).length > 0)
      setCreature(draft, id, blank.length < before.blank.length ? { ...fields, blank } : fields, { byHand: true });
    const news = after.level === before.level ? [] : [{ name: 'level', was: before.level, to: after.level }];
    for (const { id: track, name } of [...tracksOf(draft.scene, after)].reverse()) {
      const [was, to] = [trackOn(before, track), trackOn(after, track)];
      if (was === to) continue;
      doDeed(draft, { does: 'mark', sheet: id, track, was, to, byHand: true });
      news.unshift({ name, was, to });
    }
    for (const { name, was, to } of news)
      draft.tell({ topic: 'override', text: `${after.name}: ${name} ${was} → ${to}.`, creature: id });
    if (after.status !== before.status)
      draft.tell({ topic: 'party', text: `${after.name} ${STATUS_NEWS[after.status]}.`, creature: id });
    return `the change to ${before.name}'s ${news[0]?.name ?? 'sheet'}`;
  },

  takeOut(draft, { id }) {
    const dead = draft.scene.creatures[id];
    if (dead?.status !== 'present' || !isDead(draft.scene, dead)) return draft.reject('Nobody by that name lies dead.');
    const goods = draft.scene.about.role === 'gm' ? itemsOf(draft.scene, id) : [];
    for (const item of goods) setItem(draft, item, { owner: storesOfGroup(groupIdOf(dead)) });
    setCreature(draft, id, { status: 'lost' });
    draft.as(groupIdOf(dead), () => unseat(draft, [id]));
    const text = `${dead.name} is taken out of the party.${goods.length > 0 ? ' What they carried goes to the stores.' : ''}`;
    draft.tell({ topic: 'party', text, rules: ['F13'], creature: id });
    return `taking ${dead.name} out of the party`;
  },

  addItem(draft, { item }) {
    if (draft.scene.items[item.id] || !isOwner(draft, item.owner))
      return draft.reject('That item cannot be added there.');
    const value = { ...item, full: Math.max(item.full, item.amount), order: nextOrder(draft.scene.items) };
    doDeed(draft, { does: 'count', ...onItem(draft, value), to: item.amount, byHand: true });
    return `adding ${item.name}`;
  },

  editItem(draft, { id, set, isStep }) {
    const before = draft.scene.items[id];
    if (!before || !isOwner(draft, set.owner ?? before.owner))
      return draft.reject('That item is no longer in the campaign.');
    const after = { ...before, ...set };
    if (set.full !== undefined && set.full >= 0 && after.full < after.amount) {
      return draft.reject(`The full amount cannot be less than what it holds (${amount(after.amount)}).`);
    }
    const [from, to] = [before, after].map(({ owner }) => groupWith(draft.scene, owner));
    const far =
      from === to
        ? undefined
        : [from, to].find((other) => other && other !== draft.group && !isHere(draft.scene, other));
    if (far)
      draft.object(
        'rule',
        'C11',
        `The party is not at ${whereIs(draft.scene, far)}, so ${before.name} cannot change hands.`,
      );
    const { amount: _amount, ...fields } = set;
    const [by, item] = [after.amount - before.amount, { ...onItem(draft, before), byHand: true }];
    if (by !== 0)
      doDeed(draft, isStep ? { does: 'add', ...item, amount: by } : { does: 'count', ...item, to: after.amount });
    if (Object.keys(fields).length > 0) setItem(draft, before, fields, { byHand: true });
    if (after.amount !== before.amount) {
      const holder = draft.scene.creatures[after.owner] ?? draft.scene.vehicles[after.owner];
      const change = `${amount(before.amount)} → ${amount(after.amount)} ${after.unit}`.trim();
      draft.tell({ topic: 'override', text: `${holder?.name ?? 'Party stores'}: ${after.name} ${change}.` });
    }
    return `the change to ${before.name}`;
  },

  putVehicle(draft, { vehicle }) {
    const before = draft.scene.vehicles[vehicle.id];
    const order = before?.order ?? nextOrder(draft.scene.vehicles);
    draft.put('vehicles', inGroup({ ...vehicle, order }, before ? groupIdOf(before) : draft.group.id));
    if (!before || (before.lost && !vehicle.lost))
      draft.tell({ topic: 'party', text: `The party gains: ${vehicle.name}.` });
    if (vehicle.kind === 'wagon' && (before?.kind !== 'wagon' || before.lost)) hitchUp(draft);
    return `${before ? 'the change to' : 'adding'} ${vehicle.name}`;
  },

  putListed(draft, { in: list, value }) {
    const before = draft.scene[list][value.id];
    const order = before?.order ?? nextOrder(draft.scene[list]);
    draft.put(list, { ...value, order });
    if ('travelsAs' in value && !same(value.offers ?? [], (before as Terrain | undefined)?.offers ?? []))
      draft.tell({
        topic: 'override',
        text: `${value.name} now offers ${offerWords(value.offers ?? []) || 'nothing'}.`,
        rules: ['C13'],
        knownTo: 'gm',
      });
    return `${before ? 'the change to' : 'adding'} ${value.name}`;
  },

  remove(draft, { in: list, id }) {
    if (list === 'countdowns') return removeThread(draft, id);
    const record = draft.scene[list][id];
    if (!record) return draft.reject('That is already gone.');
    const fixed =
      list === 'terrains' ? (GROUNDS as readonly string[]).includes(id) : list === 'preparations' && id === FORTIFIED;
    if (fixed) return draft.reject(`The rules need ${record.name}, so it cannot be removed.`);
    if (list === 'terrains' && Object.values(draft.scene.dues).some((due) => 'move' in due))
      return draft.reject('Finish the move that is under way first.');
    if (list === 'items') draft.tell({ topic: 'override', text: `Removed: ${memberName(record as Item)}.` });
    if (list === 'creatures') doDeed(draft, { does: 'remove', sheet: id, byHand: true });
    if (list === 'creatures' || list === 'vehicles') {
      unlink(draft, id);
      draft.tell({ topic: 'party', text: `${record.name} is removed from the campaign.` });
    }
    if ('travelsAs' in record) {
      for (const { id: group, here, shore } of inOrder(draft.scene.groups))
        draft.as(group, () => {
          if (here.terrain === id) draft.setGroup({ here: { ...here, terrain: record.travelsAs } });
          if (shore === id) draft.setGroup({ shore: record.travelsAs });
        });
      repaint(draft, id, record.travelsAs);
    }
    if (list === 'items') doDeed(draft, { does: 'discard', ...onItem(draft, record as Item), byHand: true });
    else if (list !== 'creatures') draft.drop(list, id);
    return `removing ${record.name}`;
  },

  rename(draft, { name }) {
    draft.set('about', { name });
    return 'renaming the campaign';
  },
};
