import type { Scene } from '../../../model/campaign';
import { storesOf } from '../../../model/groups';
import { type Creature, trackOn } from '../../../model/party/creature';
import { type Deed, MOMENTS, momentOf, type Timing } from '../../../model/party/deed';
import type { Effect, Value } from '../../../model/procedure/procedure';
import { type Id, LIMITS, ONE } from '../../../model/values';
import type { Draft, Telling } from '../../engine/draft';
import { rulesOf } from '../../engine/ruleset';
import { deedsAhead, doDeed, onItem } from '../../sheets/deeds';
import { paid } from '../../sheets/eating';
import { beforeDeeds, historyOf, replayed } from '../../sheets/history';
import { serve } from '../../sheets/meals';
import { momentNow } from '../../sheets/moments';
import { spareItem } from '../../sheets/sheets';
import { mealToday, measure } from '../../sheets/stock';
import { meet } from '../../travel/encounters/encounters';
import { uncover } from '../../travel/map/finds';
import { eatsOwn, partsIn, Reckoner } from './reckoner';
import { keep, onSheet, procedureOf } from './state';
import { type Found, isUnplayed, type Moment } from './tasks';

/** One clause at work: what it changes, it changes for the character whose moment it is, or else for them all. */
export class Work {
  private draws = 0;
  private diceKey: Id | undefined;

  constructor(
    readonly draft: Draft,
    readonly found: Found,
    readonly moment: Moment,
  ) {}

  /** The night's rules come just before the rest on every phone, however far each has seen the party travel. */
  get timing(): Timing {
    const { key, night } = this.moment;
    const at = night ? momentOf(this.draft.group.day, MOMENTS.rest - 1) : momentNow(this.draft.scene);
    return { at, ...(key && { key }) };
  }

  /** The campaign without what players have done later in the game, which must not decide a rule now. */
  get scene(): Scene {
    const { draft } = this;
    const { at } = this.timing;
    // At this very moment only their rolls stand. The rest is their account of rules that are yet to fire here.
    const isLater = (deed: Deed): boolean => deed.at > at || (deed.at === at && deed.key !== undefined && !deed.line);
    const later = draft.records ? deedsAhead(draft.scene).filter(isLater) : [];
    if (later.length === 0) return draft.scene;
    const history = historyOf(draft).filter((deed) => !later.includes(deed));
    return { ...draft.scene, creatures: replayed(beforeDeeds(draft.before), history).creatures };
  }

  get reckoner(): Reckoner {
    return new Reckoner(this.scene, this.moment, (sides) => {
      this.diceKey ??= this.partyKey('dice');
      return this.draft.roll(this.diceKey, sides, this.draws++);
    });
  }

  /** A key that nothing else today has. */
  private partyKey(what: string): Id {
    const key = this.draft.nextKey(what, 'party');
    this.draft.once(key, () => {});
    return key;
  }

  tell(line: Telling): void {
    const { name, cite } = this.found;
    // The players do not see how those who were left are faring.
    const unseen = this.moment.night === 'left' && ({ knownTo: 'gm' } as const);
    this.draft.tell({ why: `By the rule “${name}”`, rules: [cite], ...line, ...unseen });
  }

  get whom(): readonly Creature[] {
    const { who } = this.moment;
    return partsIn(this.scene, this.moment).filter(({ id }) => who === undefined || id === who);
  }

  private count(effect: Extract<Effect, { do: 'set' | 'add' }>): void {
    const { draft, timing } = this;
    const { tracks, counters } = procedureOf(draft.scene);
    const number = this.reckoner.value(effect.do === 'set' ? effect.to : effect.amount);
    const after = (was: number, by: number): number => Math.max(0, effect.do === 'set' ? by : was + by);
    if (counters.some(({ id, of }) => id === effect.name && of === 'party')) {
      const { [effect.name]: was = 0, ...others } = draft.group.kept?.counters ?? {};
      const to = Math.min(LIMITS.amount, after(was, number));
      if (to !== was && this.moment.night !== 'left')
        keep(draft, { counters: { ...others, ...(to > 0 && { [effect.name]: to }) } });
      return;
    }
    const [track, shown] = [onSheet(effect.name), tracks.find(({ id }) => id === effect.name)];
    const steps = Math.min(LIMITS.track, Math.abs(Math.round(number)));
    for (const creature of this.whom) {
      const was = trackOn(creature, track);
      const to = Math.min(LIMITS.track, after(was, Math.round(number)));
      const on = { sheet: creature.id, track, ...timing };
      if (effect.do === 'set') doDeed(draft, { does: 'mark', ...on, to });
      else if (steps > 0) doDeed(draft, { does: number > 0 ? 'raise' : 'lower', ...on, by: steps });
      if (!shown || to === was) continue;
      const text = `${creature.name}: ${shown.name} ${to > was ? 'rises' : 'falls'} to ${to}.`;
      this.tell({ topic: to > was ? 'harm' : 'rest', text, creature: creature.id });
    }
  }

  private amount(value: Value, each = ONE): number {
    return Math.max(0, Math.min(LIMITS.amount * ONE, Math.round(this.reckoner.value(value) * each)));
  }

  private eat({ need, amount: value }: Extract<Effect, { do: 'eat' }>): void {
    const { draft } = this;
    const { day, board, boarders } = draft.group;
    for (const creature of this.whom.filter((one) => eatsOwn(draft.scene, one))) {
      const { id, name } = creature;
      const [was, key] = [mealToday(this.scene, creature, need), draft.key(need, id)];
      const had = was ? paid(was) : 0;
      const amount = Math.max(this.amount(value, creature[need]), had + (was?.short ?? 0));
      const isTheirs = draft.records && deedsAhead(draft.scene).some((deed) => deed.key === key);
      if (was && !isTheirs && (was.covered || had >= amount)) continue;
      // Board that is bought after a meal is tomorrow's (C4).
      if (had === 0 && day <= (board ?? 0) && boarders.includes(id) && creature.status === 'present') {
        doDeed(draft, { does: 'cover', sheet: id, need, key });
        continue;
      }
      serve(draft, id, need, 'companions', { amount });
      const meal = mealToday(this.scene, this.scene.creatures[id] as Creature, need);
      const taken = meal ? paid(meal) - had : 0;
      const eats = `${need === 'food' ? 'eats' : 'drinks'} ${measure(rulesOf(draft.scene), need, taken)}`;
      if (taken > 0) this.tell({ topic: 'supplies', text: `${name} ${eats}.`, creature: id });
      if (meal?.short && !was?.short) this.tell({ topic: 'harm', text: `Short of ${need}: ${name}.`, creature: id });
    }
  }

  /** A find goes to the party's stores, which only the GM's phone keeps. A player on their own has only their pack. */
  private gain({ need, amount: value }: Extract<Effect, { do: 'gain' }>): void {
    const { draft } = this;
    const { about, player } = draft.scene;
    const [amount, owner] = [this.amount(value), about.role === 'gm' ? storesOf(this.draft.scene) : player.character];
    if (amount === 0 || !owner || player.table) return;
    const spare = spareItem(draft.scene, owner, need, `foraged-${need}`);
    const item = onItem(draft, { ...spare, name: `Foraged ${need}`, foraged: true });
    doDeed(draft, { does: 'add', ...item, amount, at: this.timing.at });
    this.tell({ topic: 'supplies', text: `The party gains ${measure(rulesOf(draft.scene), need, amount)}.` });
  }

  private remind(text: string): void {
    if (this.draft.scene.about.role !== 'gm') return;
    const name = this.draft.scene.creatures[this.moment.who ?? '']?.name;
    this.tell({
      topic: 'encounter',
      text: name ? `${name}: ${text}` : text,
      meaning: { kind: 'reminder' },
      knownTo: 'gm',
    });
  }

  private draw({ what, hour }: Extract<Effect, { do: 'draw' }>): void {
    const { draft, moment } = this;
    if (moment.night === 'indoors') return;
    if (what === 'game') {
      this.remind('There is game to be had. Say what it is.');
      return;
    }
    const when = hour === undefined ? '' : `, in hour ${Math.round(this.reckoner.value(hour))}`;
    this.tell({ topic: 'roll', text: `An encounter is drawn${when}.`, knownTo: 'gm' });
    meet(draft, `${this.partyKey('encounter')}:hit`, { at: draft.group.awake, hour: null }, moment.travel === true);
  }

  /** A player's phone sees to its own sheets, and leaves the world to the GM's. */
  apply(effect: Effect): void {
    const { draft, moment } = this;
    if (effect.do === 'eat') this.eat(effect);
    else if (moment.late && !moment.who) return;
    else if (effect.do === 'set' || effect.do === 'add') this.count(effect);
    else if (effect.do === 'remind') this.remind(effect.text);
    else if (isUnplayed(moment)) return;
    else if (effect.do === 'gain') this.gain(effect);
    else if (draft.scene.about.role !== 'gm') return;
    else if (effect.do === 'draw') this.draw(effect);
    else if (effect.do === 'reveal' && draft.group.at) uncover(draft, draft.group.awake);
    else if (effect.do === 'reveal') this.remind('Tell them what there is to find here.');
    else if (effect.do === 'stray') {
      const side =
        effect.side === undefined ? 0 : ((((Math.round(this.reckoner.value(effect.side)) - 1) % 6) + 6) % 6) + 1;
      keep(draft, { straying: side });
      this.tell({ topic: 'harm', text: 'The party is losing its way.', key: this.partyKey('stray'), knownTo: 'gm' });
    }
  }
}
