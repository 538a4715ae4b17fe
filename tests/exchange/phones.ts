import { readCode } from '../../src/formats/codes';
import { sceneInView } from '../../src/model/campaign';
import { newLink, type SheetCode, type TableCode } from '../../src/model/exchange/codes';
import { apply } from '../../src/model/log/apply';
import { linesOf, reversed } from '../../src/model/log/facts';
import type { Command } from '../../src/rules/engine/commands';
import { acceptSheet, tableCode } from '../../src/rules/exchange/gmSide';
import { faultInTable, linkAfterScan, takeTable } from '../../src/rules/exchange/playerSide';
import { playersView } from '../../src/rules/exchange/playersView';
import { offerSheet, publish, sheetCode } from '../../src/rules/exchange/sheetCode';
import { carryOut } from '../../src/rules/play/decide';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { playerCampaign, soloCampaign } from '../../src/rules/setup/start';
import { isOwn } from '../../src/rules/sheets/members';
import { founding, Table } from '../support/table';

let devices = 0;
const throughJson = (code) => JSON.parse(JSON.stringify(code));
const received = (code) => readCode(code, code.kind);

/** A campaign in memory, with its undo and its link, exchanging as the app does. */
class Phone extends Table {
  link = newLink(`d${++devices}`);
  undos = [];

  keep(result) {
    if (result.ok && result.facts.length > 0) this.undos.push([reversed(result.facts), linesOf(result.facts).length]);
    return result;
  }
  attempt(command: Command, dice = this.dice) {
    return this.keep(super.attempt(command, dice));
  }
  /** Resolves to the reason for a refusal, or null. */
  run(rule) {
    const result = this.keep(carryOut(this.campaign, this.dice, rule));
    if (!result.ok) return result.objections[0].reason;
    this.campaign = sceneInView(apply(this.campaign, result.facts));
    this.lines.push(...linesOf(result.facts));
    return null;
  }
  undo() {
    const [changes, lines] = this.undos.pop() ?? [[], 0];
    this.campaign = sceneInView(apply(this.campaign, changes));
    this.lines.length -= lines;
    return this;
  }
  /** As after restoring a backup onto another phone. */
  restored() {
    this.link = { ...this.link, device: `d${++devices}` };
    return this;
  }
  /** A character's creatures and items, without the order that each phone keeps them in. */
  sheetsOf(character: string) {
    const own = Object.values(this.campaign.creatures).filter((creature) => isOwn(creature, character));
    const items = Object.values(this.campaign.items).filter(({ owner }) => own.some(({ id }) => id === owner));
    return Object.fromEntries([...own, ...items].map(({ order: _, ...record }) => [record.id, record]));
  }
}

export function viewOf({ campaign, lines, party }: Table) {
  const days = [2, 1, 0].map((back) => party.day - back);
  return playersView(
    campaign,
    days.map((day) => ({ day, lines: lines.filter((line) => line.day === day) })),
  );
}

export class Gm extends Phone {
  constructor(ruleset = 'strain') {
    super(sampleCampaign(founding(ruleset)));
    this.set({ encounters: 'off' }).undos = [];
  }
  show(): TableCode {
    this.link = { ...this.link, serial: this.link.serial + 1 };
    return throughJson(tableCode(this.campaign, this.link, viewOf(this)));
  }
  scan(code: SheetCode, chosen = {}) {
    return this.run((draft) => acceptSheet(draft, received(code), chosen));
  }
}

export class Player extends Phone {
  static of(gm: Gm, character: string) {
    const player = new Player(playerCampaign({ ...gm.campaign.about, role: 'player', seed: character }, character));
    player.scan(gm.show());
    player.undos = [];
    return player;
  }
  static solo(name: string, ruleset = 'strain') {
    return new Player(soloCampaign({ id: name, name, ruleset, role: 'player', seed: name }, name));
  }
  show(): SheetCode {
    if (!this.campaign.player.sharing && this.link.gm) this.link = newLink(`d${++devices}`);
    if (!this.campaign.player.sharing) this.run(offerSheet);
    this.link = publish(this.campaign, this.link);
    return throughJson(sheetCode(this.campaign, this.link));
  }
  scan(code: TableCode) {
    const [link, before] = [publish(this.campaign, this.link), this.campaign];
    const fault =
      faultInTable(this.campaign, link, code) ?? this.run((draft) => takeTable(draft, link, received(code)));
    if (!fault) [this.link, this.undos] = [linkAfterScan(link, code, before), this.undos.slice(-1)];
    return fault;
  }
}
