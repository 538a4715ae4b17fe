import { joinTable, scanTable, showSheet, showTable, takeSheets } from '../../src/app/exchange';
import { dispatch, dispatchRule, openCampaign, opened, campaign as shown, undo } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { packCode, unpackCode } from '../../src/formats/envelope';
import { shrinkTableCode } from '../../src/formats/shrinkTableCode';
import { pay } from '../../src/rules/play/buying';
import { foundingFacts } from '../../src/rules/setup/start';
import { found } from '../../src/storage/log';
import { Gm, Player } from './phones';

// Two kinds of phone for the same story. Each method resolves to the reason for a refusal, or null.

const reasonOf = (refusal) => refusal?.objections?.[0].reason ?? null;
const read = (bytes, kind) => readCode(unpackCode(bytes), kind);

/** A payment is no command: the screens give it as a rule. */
export const paying = (payment) => (draft) => pay(draft, payment);

function inMemory(phone) {
  const isGm = phone instanceof Gm;
  return {
    get campaign() {
      return phone.campaign;
    },
    play: async (command) => (command.type === 'pay' ? phone.run(paying(command)) : reasonOf(phone.attempt(command))),
    undo: async () => phone.undo() && null,
    show: async () =>
      isGm ? read(packCode(shrinkTableCode(phone.show())), 'table') : read(packCode(phone.show()), 'sheet'),
    scan: async (code, chosen) => phone.scan(code, chosen),
  };
}

/** The app's own session, storage and packing. The phones take turns at being the open campaign. */
function inTheApp(key: string) {
  let last = shown.value;
  const on = async (work) => {
    if (opened.value.key !== key) await openCampaign(key);
    const result = await work();
    last = shown.value;
    return result;
  };
  const isGm = last.about.role === 'gm';
  return {
    get campaign() {
      return last;
    },
    play: async (command) =>
      reasonOf(await on(() => (command.type === 'pay' ? dispatchRule(paying(command)) : dispatch(command)))),
    undo: async () => reasonOf(await on(undo)),
    show: async () => read((await on(isGm ? showTable : showSheet)).code, isGm ? 'table' : 'sheet'),
    scan: async (code, chosen = {}) => reasonOf(await on(() => (isGm ? takeSheets([code], chosen) : scanTable(code)))),
  };
}

let campaigns = 0;

export const SEATINGS = {
  async 'in memory'(gm: Gm, names: string[]) {
    const join = (name: string) => inMemory(Player.of(gm, name));
    return { gm: inMemory(gm), players: names.map(join), join };
  },
  async 'in the app'({ campaign }: Gm, names: string[]) {
    const { key } = await found(`gm${++campaigns}`, foundingFacts(campaign));
    await openCampaign(key);
    const gm = inTheApp(key);
    const join = async (name: string) => inTheApp(await joinTable(await gm.show(), name));
    const players = [];
    for (const name of names) players.push(await join(name));
    return { gm, players, join };
  },
};
