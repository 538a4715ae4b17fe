import { inOrder, isDead, itemsOf, leftWith, nextOrder, type Records } from '../../model/campaign';
import type { Write } from '../../model/log/writes';
import { type Creature, CreatureSchema, type Item, NEEDS, STORES, type Vehicle } from '../../model/party/creature';
import { creatureOf } from '../../model/party/due';
import { AmountSchema, faultIn, type Id, same } from '../../model/values';
import { amount } from '../../model/words';
import type { Terrain } from '../../model/world/tables';
import { FORTIFIED, GROUNDS } from '../../model/world/tables';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { offerWords } from '../sheets/land';
import { provide } from '../sheets/meals';
import { isHere, memberName, takeUp, whereLeft } from '../travel/leftBehind';
import { findSeat, hitchUp, unseat } from '../travel/seating';
import { packWhatFits } from '../travel/startingPacks';
import { repaint } from '../world/cells';

export type Listed = 'terrains' | 'weatherTables' | 'encounterTables' | 'preparations';

const STATUS_NEWS = { present: 'rejoins the party', away: 'sits out', lost: 'is lost' } as const;

function faultInSheet({ strain, maxStrain }: Creature): string | null {
  return strain > maxStrain ? `Strain (${strain}) cannot be above its maximum (${maxStrain}).` : null;
}

export function unlink(draft: Draft, id: string): void {
  const { campaign, party } = draft;
  for (const item of itemsOf(campaign, id)) draft.change({ type: 'drop', in: 'items', id: item.id });
  for (const due of inOrder(campaign.dues)) if (creatureOf(due) === id) draft.clear(due);
  for (const one of inOrder(campaign.countdowns))
    if (one.creature === id) draft.change({ type: 'drop', in: 'countdowns', id: one.id });
  for (const other of inOrder(campaign.creatures)) if (other.owner === id) draft.setCreature(other.id, { owner: null });
  draft.setParty({
    seats: Object.fromEntries(Object.entries(party.seats).filter((pair) => !pair.includes(id))),
    watch: party.watch.filter((other) => other !== id),
  });
}

function isOwner(draft: Draft, id: string): boolean {
  const { creatures, vehicles, leftBehind } = draft.campaign;
  return id === STORES || id in creatures || id in vehicles || id in leftBehind;
}

declare module '../engine/commands' {
  interface Commands {
    join: { creature: Creature; items: Item[]; fed?: boolean };
    editCreature: { id: Id; set: Partial<Creature> };
    /** Takes a dead character out of the party. */
    takeOut: { id: Id };
    addItem: { item: Item };
    editItem: { id: Id; set: Partial<Item> };
    putVehicle: { vehicle: Vehicle };
    putListed: { [L in Listed]: { in: L; value: Records[L] } }[Listed];
    remove: { in: 'creatures' | 'items' | 'vehicles' | 'countdowns' | Listed; id: Id };
    rename: { name: string };
  }
}

export const editHandlers: Handlers = {
  join(draft, { creature, items, fed }) {
    const fault = draft.campaign.creatures[creature.id]
      ? 'That creature is in the party already.'
      : faultInSheet(creature);
    if (fault) return draft.reject(fault);
    draft.change({
      type: 'put',
      in: 'creatures',
      id: creature.id,
      value: { ...creature, order: nextOrder(draft.campaign.creatures) },
    });
    for (const item of items) {
      draft.change({
        type: 'put',
        in: 'items',
        id: item.id,
        value: { ...item, order: nextOrder(draft.campaign.items) },
      });
    }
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
    const before = draft.campaign.creatures[id];
    if (!before) return draft.reject('That creature is no longer in the campaign.');
    const after = { ...before, ...set };
    const fault = faultInSheet(after);
    if (fault) return draft.reject(fault);
    if (set.status === 'present' && leftWith(draft.campaign, id)) return `taking up ${takeUp(draft, [id])}`;
    for (const track of ['strain', 'exhausted'] as const)
      if (after[track] !== before[track] && !faultIn(CreatureSchema.entries[track], after[track]))
        draft.events.record(id, { does: 'mark', track, to: after[track] }, { byHand: true });
    const blank = before.blank.filter((bonus) => !(bonus in set));
    draft.setCreature(id, blank.length < before.blank.length ? { ...set, blank } : set);
    const tracks = { strain: 'Strain', exhausted: rulesOf(draft.campaign).sheet.exhausted, level: 'level' } as const;
    const news = (['strain', 'exhausted', 'level'] as const).filter((field) => after[field] !== before[field]);
    for (const field of news) {
      draft.tell({
        topic: 'override',
        text: `${after.name}: ${tracks[field]} ${before[field]} → ${after[field]}.`,
        creature: id,
      });
    }
    if (after.status !== before.status)
      draft.tell({ topic: 'party', text: `${after.name} ${STATUS_NEWS[after.status]}.`, creature: id });
    return `the change to ${before.name}'s ${news[0] ? tracks[news[0]] : 'sheet'}`;
  },

  takeOut(draft, { id }) {
    const dead = draft.campaign.creatures[id];
    if (dead?.status !== 'present' || !isDead(draft.campaign, dead))
      return draft.reject('Nobody by that name lies dead.');
    const goods = draft.campaign.about.role === 'gm' ? itemsOf(draft.campaign, id) : [];
    for (const item of goods) draft.setItem(item.id, { owner: STORES });
    draft.setCreature(id, { status: 'lost' });
    unseat(draft, [id]);
    const text = `${dead.name} is taken out of the party.${goods.length > 0 ? ' What they carried goes to the stores.' : ''}`;
    draft.tell({ topic: 'party', text, rules: ['F13'], creature: id });
    return `taking ${dead.name} out of the party`;
  },

  addItem(draft, { item }) {
    if (draft.campaign.items[item.id] || !isOwner(draft, item.owner))
      return draft.reject('That item cannot be added there.');
    const value = { ...item, full: Math.max(item.full, item.amount), order: nextOrder(draft.campaign.items) };
    draft.change({ type: 'put', in: 'items', id: item.id, value });
    return `adding ${item.name}`;
  },

  editItem(draft, { id, set }) {
    const before = draft.campaign.items[id];
    if (!before || !isOwner(draft, set.owner ?? before.owner))
      return draft.reject('That item is no longer in the campaign.');
    const after = { ...before, ...set };
    if (set.full !== undefined && set.full >= 0 && after.full < after.amount) {
      return draft.reject(`The full amount cannot be less than what it holds (${amount(after.amount)}).`);
    }
    const [from, to] = [before, after].map(({ owner }) => leftWith(draft.campaign, owner));
    const far = from === to ? undefined : [from, to].find((left) => left && !isHere(draft.campaign, left));
    if (far)
      draft.object(
        'rule',
        'C11',
        `The party is not at ${whereLeft(draft.campaign, far)}, so ${before.name} cannot change hands.`,
      );
    if (after.amount !== before.amount && !faultIn(AmountSchema, after.amount))
      draft.events.record(before.owner, { does: 'count', item: id, to: after.amount }, { byHand: true });
    draft.setItem(id, {
      ...set,
      ...(after.amount > before.amount && { checked: false }),
      ...(after.amount > after.full && set.full === undefined && { full: after.amount }),
    });
    if (after.amount !== before.amount) {
      const holder = draft.campaign.creatures[after.owner] ?? draft.campaign.vehicles[after.owner];
      const change = `${amount(before.amount)} → ${amount(after.amount)} ${after.unit}`.trim();
      draft.tell({ topic: 'override', text: `${holder?.name ?? 'Party stores'}: ${after.name} ${change}.` });
    }
    return `the change to ${before.name}`;
  },

  putVehicle(draft, { vehicle }) {
    const before = draft.campaign.vehicles[vehicle.id];
    const order = before?.order ?? nextOrder(draft.campaign.vehicles);
    draft.change({ type: 'put', in: 'vehicles', id: vehicle.id, value: { ...vehicle, order } });
    if (!before || (before.lost && !vehicle.lost))
      draft.tell({ topic: 'party', text: `The party gains: ${vehicle.name}.` });
    if (vehicle.kind === 'wagon' && (before?.kind !== 'wagon' || before.lost)) hitchUp(draft);
    return `${before ? 'the change to' : 'adding'} ${vehicle.name}`;
  },

  putListed(draft, { in: list, value }) {
    const before = draft.campaign[list][value.id];
    const order = before?.order ?? nextOrder(draft.campaign[list]);
    draft.change({ type: 'put', in: list, id: value.id, value: { ...value, order } } as Write);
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
    const record = draft.campaign[list][id];
    if (!record) return draft.reject('That is already gone.');
    const fixed =
      list === 'terrains' ? (GROUNDS as readonly string[]).includes(id) : list === 'preparations' && id === FORTIFIED;
    if (fixed) return draft.reject(`The rules need ${record.name}, so it cannot be removed.`);
    if (list === 'terrains' && Object.values(draft.campaign.dues).some((due) => 'move' in due))
      return draft.reject('Finish the move that is under way first.');
    if (list === 'items') draft.tell({ topic: 'override', text: `Removed: ${memberName(record as Item)}.` });
    if (list === 'creatures' || list === 'vehicles') {
      unlink(draft, id);
      draft.tell({ topic: 'party', text: `${record.name} is removed from the campaign.` });
    }
    const { here } = draft.party;
    if ('travelsAs' in record) {
      if (here.terrain === id) draft.setParty({ here: { ...here, terrain: record.travelsAs } });
      if (draft.party.shore === id) draft.setParty({ shore: record.travelsAs });
      repaint(draft, id, record.travelsAs);
    }
    draft.change({ type: 'drop', in: list, id });
    return `removing ${record.name}`;
  },

  rename(draft, { name }) {
    draft.change({ type: 'set', in: 'about', set: { name } });
    return 'renaming the campaign';
  },
};
