import { inOrder, itemsOf, nextOrder } from '../../model/campaign';
import { type Creature, isAnimal, isCharacter, STORES } from '../../model/creature';
import { creatureOf } from '../../model/due';
import type { Change } from '../../model/facts';
import { whereabouts } from '../../model/mapLayers';
import { FORTIFIED, GROUNDS } from '../../model/tables';
import { amount } from '../../model/words';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { repaint } from '../map/cells';
import { comeClean, leaveMap } from '../map/position';
import { elementOf, seatOf } from '../travel/seats';

const STATUS_NEWS = { present: 'rejoins the party', away: 'sits out', lost: 'is lost' } as const;

function faultInSheet({ strain, maxStrain }: Creature): string | null {
  return strain > maxStrain ? `Strain (${strain}) cannot be above its maximum (${maxStrain}).` : null;
}

/** A latecomer boards what everyone is in, and an animal that joins carries its owner if they are walking. */
export function findSeat(draft: Draft, creature: Creature): void {
  const { campaign, party } = draft;
  const owner = campaign.creatures[creature.owner ?? ''];
  const aboard = Object.values(party.seats).find((seat) => campaign.vehicles[seat]);
  if (aboard && (isCharacter(creature) || elementOf(campaign) !== 'land')) {
    draft.setParty({ seats: { ...party.seats, [creature.id]: aboard } });
  } else if (isAnimal(creature) && creature.trained && owner && !seatOf(campaign, owner)) {
    draft.setParty({ seats: { ...party.seats, [owner.id]: creature.id } });
  }
}

export function unlink(draft: Draft, id: string): void {
  const { campaign, party } = draft;
  for (const item of itemsOf(campaign, id)) draft.change({ type: 'drop', in: 'items', id: item.id });
  for (const due of inOrder(campaign.dues)) if (creatureOf(due) === id) draft.clear(due);
  for (const other of inOrder(campaign.creatures)) if (other.owner === id) draft.setCreature(other.id, { owner: null });
  draft.setParty({
    seats: Object.fromEntries(Object.entries(party.seats).filter((pair) => !pair.includes(id))),
    watch: party.watch.filter((other) => other !== id),
  });
}

function isOwner(draft: Draft, id: string): boolean {
  return id === STORES || id in draft.campaign.creatures || id in draft.campaign.vehicles;
}

export const editHandlers: Handlers = {
  join(draft, { creature, items }) {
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
    findSeat(draft, creature);
    draft.tell({ topic: 'party', text: `${creature.name} joins the party.`, creature: creature.id });
    return `adding ${creature.name}`;
  },

  editCreature(draft, { id, set }) {
    const before = draft.campaign.creatures[id];
    if (!before) return draft.reject('That creature is no longer in the campaign.');
    const after = { ...before, ...set };
    const fault = faultInSheet(after);
    if (fault) return draft.reject(fault);
    draft.setCreature(id, set);
    const tracks = { strain: 'Strain', exhausted: draft.rules.sheet.exhausted, level: 'level' } as const;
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
    return `${before ? 'the change to' : 'adding'} ${vehicle.name}`;
  },

  putListed(draft, { in: list, value }) {
    const before = draft.campaign[list][value.id];
    const order = before?.order ?? nextOrder(draft.campaign[list]);
    draft.change({ type: 'put', in: list, id: value.id, value: { ...value, order } } as Change);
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
    if (list === 'creatures' || list === 'vehicles') {
      unlink(draft, id);
      draft.tell({ topic: 'party', text: `${record.name} is removed from the campaign.` });
    }
    const { here } = draft.party;
    if ('travelsAs' in record) {
      if (here.terrain === id) draft.setParty({ here: { ...here, terrain: record.travelsAs } });
      repaint(draft, id, record.travelsAs);
    }
    draft.change({ type: 'drop', in: list, id });
    return `removing ${record.name}`;
  },

  settings(draft, { set }) {
    const { encounterIn, encounterDie } = { ...draft.campaign.settings, ...set };
    if (encounterIn > encounterDie)
      return draft.reject(`A d${encounterDie} cannot give a chance of ${encounterIn} in ${encounterDie}.`);
    if (set.scale && set.scale !== draft.campaign.settings.scale) {
      const { travelled, phase } = draft.party;
      if (!draft.rules.scales.includes(set.scale)) return draft.reject('Only a 5e campaign has a World scale.');
      if (waiting(draft.campaign)) return draft.reject('Settle the rolls that are due first.');
      if (travelled > 0 && phase !== 'account')
        draft.object('rule', 'F21', 'The scale changes between days, and the party has already travelled today.');
      draft.setParty({ crossing: null });
      // Nobody is lost at World scale.
      comeClean(draft);
      if (whereabouts(draft.campaign)?.map.scale !== set.scale) leaveMap(draft);
      draft.tell({
        topic: 'party',
        text: `The journey goes on at ${set.scale === 'world' ? 'World' : 'Regional'} scale.`,
        rules: [set.scale === 'world' ? 'F20' : 'F1'],
      });
    }
    draft.change({ type: 'set', in: 'settings', set });
    return 'the change of settings';
  },

  rename(draft, { name }) {
    draft.change({ type: 'set', in: 'about', set: { name } });
    return 'renaming the campaign';
  },
};
