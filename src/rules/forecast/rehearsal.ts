import { applyChange } from '../../model/apply';
import type { Campaign } from '../../model/campaign';
import type { Change } from '../../model/facts';
import type { Dice } from '../dice';
import { Draft } from '../draft';
import { rulesOf } from '../rulesets';

/** A draft that will never be saved: it keeps no journal and no facts, and writes its own ledger in place. */
export class Rehearsal extends Draft {
  constructor(start: Campaign, dice: Dice, paths: Draft['paths']) {
    const ledger = Object.fromEntries(Object.entries(start.ledger).map(([day, page]) => [day, { ...page }]));
    super({ ...start, ledger }, rulesOf(start), dice);
    this.records = false;
    this.paths = paths;
  }

  override change(change: Change): void {
    if (change.type !== 'mark' || change.in !== 'ledger') {
      this.campaign = applyChange(this.campaign, change);
      return;
    }
    const { ledger } = this.campaign;
    if (Object.values(change.set).includes(null)) delete ledger[change.id];
    else ledger[change.id] = Object.assign(ledger[change.id] ?? {}, change.set);
  }
}
