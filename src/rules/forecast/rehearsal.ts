import type { Campaign } from '../../model/campaign';
import type { Creature, Item } from '../../model/creature';
import type { Party } from '../../model/party';
import type { Id } from '../../model/values';
import type { Write } from '../../model/writes';
import { applyWrite } from '../../model/writes';
import type { Dice } from '../engine/dice';
import { Draft } from '../engine/draft';
import { rulesOf } from '../engine/rulesets';

/** What the key of an event starts with when a rehearsal has not troubled to number it. */
export const UNNAMED = '0/';

function copied<T extends object>(records: Record<Id, T>): Record<Id, T> {
  return Object.fromEntries(Object.entries(records).map(([id, record]) => [id, { ...record }]));
}

/**
 * A draft that will never be saved. It keeps no journal and no facts, and changes its own copy of the campaign in
 * place, which is several times faster. A test holds it to the same results as any other draft.
 */
export class Rehearsal extends Draft {
  override records = false;

  constructor(start: Campaign, dice: Dice, paths: Draft['paths']) {
    super(start, rulesOf(start), dice);
    const { parties, creatures, items, ledger } = start;
    this.campaign = {
      ...start,
      parties: copied(parties),
      creatures: copied(creatures),
      items: copied(items),
      ledger: copied(ledger),
    };
    this.paths = paths;
  }

  override setParty(set: Partial<Party>): void {
    Object.assign(this.party, set);
  }

  override setCreature(id: Id, set: Partial<Creature>): void {
    Object.assign(this.creature(id), set);
    // Who is travelling is remembered for each object of creatures, and these two decide it.
    if ('exhausted' in set || 'status' in set) this.campaign.creatures = { ...this.campaign.creatures };
  }

  override setItem(id: Id, set: Partial<Item>): void {
    Object.assign(this.campaign.items[id] ?? {}, set);
  }

  /** Its dice take no notice of these keys, so any that is not in use will do, and none goes in the ledger. */
  override nextKey(): Id {
    let free = 0;
    while (this.campaign.dues[UNNAMED + free]) free++;
    return UNNAMED + free;
  }

  override once(key: Id, happen: () => void): void {
    if (key.startsWith(UNNAMED)) happen();
    else super.once(key, happen);
  }

  override change(change: Write): void {
    const { campaign } = this;
    if (change.type === 'mark' && change.in === 'ledger') {
      if (Object.values(change.set).includes(null)) delete campaign.ledger[change.id];
      else campaign.ledger[change.id] = Object.assign(campaign.ledger[change.id] ?? {}, change.set);
    } else if (change.type === 'put' && change.in === 'dues') {
      campaign.dues = { ...campaign.dues, [change.id]: change.value };
    } else if (change.type === 'drop' && change.in === 'dues') {
      const { [change.id]: _settled, ...dues } = campaign.dues;
      campaign.dues = dues;
    } else this.campaign = applyWrite(campaign, change);
  }
}
