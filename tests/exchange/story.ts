import fc from 'fast-check';
import { groupOf } from '../../src/model/campaign';
import { groupWith, isSplit, otherGroups } from '../../src/model/groups';
import { creatureOf } from '../../src/model/party/due';
import { MILD } from '../../src/rules/day/weather';
import { openDues } from '../../src/rules/engine/dues';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { at, drawn, place } from '../support/maps';
import { editing, move, sheetOf } from '../support/table';
import { Gm } from './phones';
import { paying, SEATINGS } from './seats';

// One true story, dealt out to a GM's and four players' phones, and told once to a phone of its own.

const NAMES = ['ada', 'bram', 'isolde', 'tam'];
const DAYS = 3;
const HEAT = { ...MILD, name: 'Heat', extreme: true };

const partyOn = (phone) => groupOf(phone.campaign);
const sheetOn = (phone, name: string) => sheetOf(phone.campaign.creatures[name]);

/** While the party is split, what everyone does is done by each group, and what one does by theirs. */
function inEachGroup({ campaign }, command) {
  if (!isSplit(campaign)) return [command];
  const { id: inView } = groupOf(campaign);
  const ids = command.who
    ? [groupWith(campaign, command.who[0]).id]
    : [
        inView,
        ...(['move', 'fillWater', 'rest'].includes(command.type) ? otherGroups(campaign) : []).map(({ id }) => id),
      ];
  return ids.flatMap((id) => (id === inView ? [command] : [{ type: 'viewGroup', id }, command]));
}

export class Story {
  told: string[] = [];
  accepted = 0;
  /** The fields that were put to the GM, since their order could not be known, and how many times. */
  doubted = new Set<string>();
  questions = 0;
  /** The characters whose codes raised them. */
  askedOf = new Set<string>();
  /** For each character, who recorded something that the other phone did not. */
  alone = new Set<string>();
  private faces = new Map<string, number | null>();
  private old = new Map();
  private numbers: number[];
  private day = 1;
  private larder: string;
  private steps = new Set<string>();
  private join;
  truth: Gm;
  gm;
  players;

  constructor(
    private ruleset: string,
    seed: number,
  ) {
    this.numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 2500 });
    this.larder = this.pick('full', 'full', 'short', 'stores');
    this.truth = this.stocked();
  }

  /** Some parties run short, and some have stores that feed whoever asks. */
  private stocked() {
    const gm = new Gm(this.ruleset).set({ purse: true });
    const numbers = [{ id: 'own-hp', name: 'Hit points', maximum: 20, restores: 5 }];
    for (const owner of NAMES) gm.play({ type: 'purse', owner, amount: 50_000 }).edit(owner, { numbers });
    if (this.larder === 'short') {
      gm.play({ type: 'editItem', id: 'bram.food', set: { amount: 1000 } }).give('sack', 'stores', 'food', 1);
      gm.attempt({ type: 'editItem', id: 'isolde.water', set: { amount: 1000 } });
    }
    if (this.larder === 'stores') for (const kind of ['food', 'water', 'feed']) gm.give(kind, 'stores', kind, 500);
    if (this.larder === 'full') {
      const route = { stops: [at(4, 2)], round: true, flies: false };
      place(gm, drawn('ppppp', 'ppppp', 'ppppp'), 0, 0);
      gm.play({ type: 'marker', map: 'map', id: 'band', set: { name: 'Band', hex: at(2, 2), route, tell: 'Riders' } });
    }
    return Object.assign(gm, { undos: [] });
  }

  private pick<T>(...among: T[]): T {
    return among[this.numbers.pop() % among.length];
  }

  private oneIn(times: number) {
    return this.numbers.pop() % times === 0;
  }

  private nameOf(phone) {
    return phone === this.gm ? 'gm' : NAMES[this.players.indexOf(phone)];
  }

  /** A die shows the same face to whoever writes it down. One that nobody rolled at the time stays unrolled. */
  private answerTo(due, occasion: string, rolls = true) {
    if (due.kind === 'overflow') return { type: 'overflow', dues: [due.id], take: true };
    const when = `${this.day}/${due.source === 'carried' ? due.id : due.hour || occasion}`;
    // Two phones can find the same pack empty on different days.
    const die = `${creatureOf(due)}/${due.kind}/${due.kind === 'supplyCheck' ? due.item : when}`;
    const grave = this.truth.sheet(creatureOf(due)).exhausted >= 3;
    const roll = () => (due.kind === 'recovery' ? this.pick(1, 2) : grave ? 19 : this.pick(6, 6, 19));
    if (!this.faces.has(die)) this.faces.set(die, rolls ? roll() : null);
    const face = this.faces.get(die);
    return { type: 'answer', due: due.id, answer: face ? { by: 'table', face } : { by: 'waived' } };
  }

  private async play(phone, command, occasion = '') {
    for (const one of inEachGroup(phone, command)) {
      const refusal = await phone.play({ ...one, force: 'rule' });
      this.told.push(`${this.nameOf(phone)}: ${JSON.stringify(one)} ${refusal ?? ''}`);
      if (/no such action/.test(refusal ?? '')) throw new Error(`${one.type}: ${refusal}`);
      await this.answer(phone, occasion);
    }
  }

  private async answer(phone, occasion = '') {
    for (let [due] = openDues(phone.campaign); due; [due] = openDues(phone.campaign)) {
      const command = this.answerTo(due, occasion);
      this.told.push(`  ${this.nameOf(phone)}: ${due.id} ${command.answer?.face ?? ''}`);
      const refusal = await phone.play(command);
      if (refusal) throw new Error(refusal);
    }
  }

  /** Tells the one true phone. */
  private tell(command, occasion = '') {
    for (const one of inEachGroup(this.truth, command)) this.tellOnce(one, occasion);
  }

  private tellOnce(command, occasion: string) {
    if (command.type === 'pay') this.truth.run(paying(command));
    else this.truth.attempt({ ...command, force: 'rule' });
    for (let [due] = openDues(this.truth.campaign); due; [due] = openDues(this.truth.campaign))
      this.truth.play(this.answerTo(due, occasion, false));
  }

  private async accept(code) {
    const review = reviewSheet(this.gm.campaign, code);
    const doubts = typeof review === 'string' ? [] : review.proposals.filter(({ conflict }) => conflict);
    // The GM was there, and picks the amount that is so. A wrong one could starve someone the next day.
    const sideOf = ({ id, mine }) => (this.truth.campaign.items[id]?.amount === mine ? 'mine' : 'theirs');
    const amounts = doubts.filter(({ field }) => field === 'amount');
    const refusal = await this.gm.scan(code, Object.fromEntries(amounts.map((doubt) => [doubt.name, sideOf(doubt)])));
    this.told.push(
      `S ${code.character} ${refusal ?? doubts.map(({ name, mine, theirs }) => `${name}? ${mine} or ${theirs}`)}`,
    );
    if (refusal) return refusal;
    this.accepted++;
    this.questions += doubts.length;
    if (doubts.length > 0) this.askedOf.add(code.character);
    for (const { id, field } of doubts) this.doubted.add(field === 'amount' ? id : `${id}.tracks`);
    return null;
  }

  private async scan(player, code) {
    const refusal = await player.scan(code);
    this.told.push(`T ${this.nameOf(player)} ${refusal ?? ''}`);
    return refusal;
  }

  /** Now and then codes change hands: fresh or old, and sometimes taken back at once. */
  private async exchange(player = this.pick(...this.players), mayScanTable = true) {
    // The last player's phone comes to the table at any point of any day.
    if (this.players.length < NAMES.length && this.oneIn(8)) this.players.push(await this.join(NAMES.at(-1)));
    if (!this.oneIn(4)) return;
    const from = mayScanTable ? this.pick(this.gm, player) : player;
    const code = (this.oneIn(5) && this.old.get(from)) || (await from.show());
    this.old.set(from, code);
    // An old table code would set the player's clock back, which is no part of this story.
    if (
      this.oneIn(6) ||
      (from === this.gm &&
        JSON.stringify(code.view.table.party) !== JSON.stringify((await from.show()).view.table.party))
    )
      return;
    const to = from === this.gm ? player : this.gm;
    if (await (to === this.gm ? this.accept(code) : this.scan(player, code))) return;
    if (this.oneIn(6)) this.told.push(`undo ${this.nameOf(to)} ${(await to.undo()) ?? ''}`);
    await this.answer(to);
  }

  /** A slip of the finger, which may have been handed over before it is undone. */
  private async slip(phone, name: string) {
    if (!this.oneIn(12)) return;
    await this.play(phone, {
      type: 'editCreature',
      id: name,
      set: { tracks: { exhausted: sheetOn(phone, name).exhausted === 1 ? 2 : 1 } },
    });
    if (phone !== this.gm) await this.exchange(phone, false);
    this.told.push(`undo ${this.nameOf(phone)} ${(await phone.undo()) ?? ''}`);
    if (phone !== this.gm) await this.accept(await phone.show());
    await this.answer(this.gm);
  }

  /** Brings a player's phone to the story's day and past its meal, if it is not there. */
  private async catchUp(player, weather) {
    if (partyOn(player).day < this.day)
      await this.play(
        player,
        partyOn(player).phase === 'account' && partyOn(player).day === this.day - 1
          ? { type: 'newDay', roll: false }
          : { type: 'setDay', day: this.day },
      );
    await this.morning(player, weather);
  }

  private async morning(phone, weather) {
    while (['weather', 'rations', 'supplies'].includes(partyOn(phone).phase))
      await this.play(
        phone,
        partyOn(phone).phase === 'weather' ? { type: 'weather', pick: weather } : { type: 'eat', share: false },
      );
  }

  /** Something that the whole party does. Those players who follow it write it down before the GM, or after. */
  private async everyone(following, onGm, onPlayer) {
    const early = following.filter(() => this.oneIn(2));
    for (const player of early) {
      await onPlayer(player);
      await this.exchange(player, false);
    }
    await onGm();
    for (const player of following.filter((one) => !early.includes(one))) {
      await this.exchange(player);
      await onPlayer(player);
    }
    await this.exchange();
  }

  /** A step, as it is entered on a phone. */
  private on({ campaign }, { by, ...command }) {
    if (by && command.id.endsWith('.purse'))
      return { type: 'pay', owner: command.id.split('.')[0], amount: by, reason: 'ale' };
    return by ? { ...command, set: { amount: campaign.items[command.id].amount + by }, isStep: true } : command;
  }

  /** Two like steps in a day, one on each phone, would be the same edit on both. Nobody steps below nothing. */
  private canStep({ id, by }, phones) {
    const step = `${this.day} ${id} ${by}`;
    const holds = ({ campaign }) => campaign.items[id].amount + by >= 0;
    return !this.steps.has(step) && [this.truth, ...phones].every(holds) && this.steps.add(step);
  }

  /** A player cuts the hours their own way. */
  private async follow(player, total: number) {
    const left = total - partyOn(player).travelled;
    const parts = left > 30 && this.oneIn(4) ? [left - 30, 30] : [left];
    for (const minutes of parts.filter((some) => some > 0)) await this.play(player, { type: 'follow', minutes });
  }

  /** Something that happens to one character, written down by them, by the GM, or by both. */
  private async ownEvent(following, occasion: string) {
    const player = this.pick(...this.players);
    const name = this.nameOf(player);
    const [track, item] = [this.ruleset === 'strain' ? 'strain' : 'exhausted', `${name}.food`];
    const mount = this.truth.campaign.creatures[Object.keys(this.truth.sheetsOf(name))[1]].id;
    const [command, ...ways] = this.pick(
      [{ type: 'editItem', id: item, by: this.pick(-1000, 1000) }, 'gm', 'player', 'both'],
      [{ type: 'editItem', id: `${name}.purse`, by: this.pick(-3000, 5000) }, 'gm', 'player', 'both'],
      [editing(name, { tracks: { 'own-hp': this.pick(3, 7, 12) } }), 'gm', 'player', 'both'],
      ...(this.larder === 'stores' ? [[{ type: 'fedByParty', who: [name, mount] }, 'player']] : []),
      [editing(name, { [track]: this.pick(0, 1, 2, 3) }), 'gm', 'player', 'both'],
      [{ type: 'editItem', id: item, set: { amount: this.pick(0, 4, 5, 6, 7) * 1000 } }, 'gm', 'player', 'both'],
      [{ type: 'callSave', who: [name], dc: this.ruleset === 'strain' ? 13 : 15 }, 'player'],
      this.ruleset === 'strain'
        ? [{ type: 'activity', activity: 'break', who: [name] }, 'gm', 'player', 'both']
        : [{ type: 'editCreature', id: name, set: { level: this.pick(2, 6) } }, 'gm', 'player', 'both'],
    );
    const way = following.includes(player) ? this.pick(...ways) : ways[0];
    if (way === 'player' && !following.includes(player)) return;
    const phones = { gm: [this.gm], player: [player], both: this.pick([this.gm, player], [player, this.gm]) }[way];
    if (phones.includes(player)) await this.follow(player, this.truth.party.travelled);
    const isNoChange = (phone) =>
      command.set &&
      Object.entries(command.set.tracks ?? command.set).every(
        ([field, value]) => (sheetOn(phone, command.id) ?? phone.campaign.items[command.id])[field] === value,
      );
    // Nobody writes down what their phone already shows, so such an event would reach no phone.
    if (phones.some(isNoChange)) return;
    if (command.by && !this.canStep(command, phones)) return;
    if (way !== 'both') this.alone.add(`${name} ${way}`);
    for (const phone of phones) {
      await this.play(phone, this.on(phone, command), occasion);
      // A GM who has seen a step arrive does not make it again.
      if (phone === player && !command.by) await this.exchange(player, false);
    }
    this.tell(this.on(this.truth, command), occasion);
    await this.slip(this.pick(this.gm, player), name);
    await this.exchange(player);
  }

  private async march(following, minutes: number) {
    const total = this.truth.party.travelled + minutes;
    const leg = move({ terrain: 'plains', way: 'road', minutes });
    await this.everyone(
      following,
      () => this.play(this.gm, leg),
      (player) => this.oneIn(6) || this.follow(player, total),
    );
    this.tell(leg);
  }

  private async playDay() {
    const weather = this.pick(MILD, MILD, HEAT);
    const following = this.players.filter(() => !this.oneIn(4));
    if (this.day > 1) this.tell({ type: 'newDay', roll: false });
    await this.everyone(
      following,
      () => this.catchUp(this.gm, weather),
      (player) => this.catchUp(player, this.pick(weather, MILD)),
    );
    while (this.truth.party.phase !== 'travel')
      this.tell(
        this.truth.party.phase === 'weather' ? { type: 'weather', pick: weather } : { type: 'eat', share: false },
      );
    const seat = { type: 'travelBy', by: this.pick('foot', 'foot', 'mounted') };
    for (const phone of [this.gm, ...following]) await this.play(phone, seat);
    this.tell(seat);
    if (this.oneIn(3)) {
      const ids = withTheirOwn(this.truth.campaign, [this.pick(...NAMES)]);
      const split = { type: 'splitUp', ids, shares: ['food', 'water', 'feed'].map((id) => [id, 200_000]) };
      await this.play(this.gm, split);
      this.tell(split);
    }
    const legs = this.pick([120], [120, 360], [120, 360, 60], [120, 360, 60, 60], [120, 360, 120]);
    for (const [leg, minutes] of legs.entries()) {
      await this.march(following, minutes);
      if (this.oneIn(2)) await this.ownEvent(following, `after leg ${leg}`);
    }
    for (const player of following) await this.follow(player, this.truth.party.travelled);
    if (this.oneIn(3)) {
      const fill = { type: 'fillWater' };
      await this.everyone(
        following,
        () => this.play(this.gm, fill),
        (player) => this.play(player, fill),
      );
      this.tell(fill);
    }
    await this.ownEvent(following, 'evening');
    const rest = { type: 'rest', called: this.ruleset === 'strain' ? this.pick('full', 'halved') : 'full' };
    await this.everyone(
      following,
      () => this.play(this.gm, rest),
      (player) => partyOn(player).phase !== 'account' && this.play(player, rest),
    );
    this.tell(rest);
    for (const { id } of otherGroups(this.gm.campaign)) await this.play(this.gm, { type: 'joinUp', id });
    for (const { id } of otherGroups(this.truth.campaign)) this.tell({ type: 'joinUp', id });
  }

  /** `check` is called after each of the full rounds, which end some days and the story. */
  async run(seating: string, check: () => void) {
    Object.assign(this, await SEATINGS[seating](this.stocked(), NAMES.slice(0, -1)));
    for (; this.day <= DAYS; this.day++) {
      await this.playDay();
      if (this.day < DAYS && !this.oneIn(4)) continue;
      for (const player of this.players) {
        if (/undone/.test((await this.accept(await player.show())) ?? '')) {
          await this.scan(player, await this.gm.show());
          await this.accept(await player.show());
        }
        await this.answer(this.gm);
      }
      const code = await this.gm.show();
      for (const player of this.players) await this.scan(player, code);
      check();
    }
  }

  /** The tracks and amounts on a phone, for the creatures that it holds, less those that were in doubt. */
  known({ campaign }, on = campaign) {
    const tracks = Object.keys(on.creatures).map((id) => {
      const { strain, exhausted, level, 'own-hp': hp } = sheetOf(campaign.creatures[id]);
      return [`${id}.tracks`, [strain, exhausted, level, hp]];
    });
    const amounts = Object.keys(on.items).map((id) => [id, campaign.items[id]?.amount]);
    return Object.fromEntries([...tracks, ...amounts].filter(([field]) => !this.doubted.has(field)));
  }
}
