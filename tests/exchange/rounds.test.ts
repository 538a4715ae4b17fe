import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSupply } from '../../src/rules/sheets/presets';
import { horse, withTracks } from '../support/table';
import { Gm, Player } from './phones';

const NAMES = ['ada', 'bram', 'isolde', 'tam'];
const number = fc.noBias(fc.nat(9999));

function act(phone, name: string, n: number) {
  const own = Object.values(phone.sheetsOf(name));
  const [items, creatures] = [own.filter((record) => 'amount' in record), own.filter((record) => 'level' in record)];
  const [item, creature] = [items[n % items.length]?.id ?? 'gone', creatures[n % creatures.length]?.id ?? 'gone'];
  const commands = [
    ...Array(6).fill(phone.step.command),
    {
      type: 'editCreature',
      id: creature,
      set: withTracks([{ strain: n % 5 }, { exhausted: n % 3 }, { notes: `n${n}` }, { level: 1 + (n % 9) }][n % 4]),
    },
    { type: 'editItem', id: item, set: { amount: (n % 9) * 500 } },
    { type: 'addItem', item: newSupply(phone.rules, `i${n}`, name, 'food', 2000) },
    { type: 'remove', in: 'items', id: item },
    { type: 'join', creature: horse(`h${n}`, { owner: name }), items: [] },
    { type: 'remove', in: 'creatures', id: creature === name ? 'gone' : creature },
    { type: 'callSave', who: [creature], dc: 10 + 2 * (n % 3), force: 'warning' },
    { type: 'activity', activity: 'forage', who: [name] },
    { type: 'fedByParty' },
  ];
  phone.attempt(commands[Math.floor(n / 7) % commands.length]);
}

test.each(['strain', '5e'])(
  'whatever is shuffled, repeated, dropped or undone, one full round leaves all equal (%s)',
  (ruleset) => {
    const play = (steps) => {
      const gm = new Gm(ruleset);
      const players = NAMES.map((name) => Player.of(gm, name));
      const [tables, sheets] = [[gm.show()], players.map((player) => player.show())];
      for (const [kind, who, n] of steps) {
        const [player, name] = [players[who % 4], NAMES[who % 4]];
        const sides = new Proxy({}, { get: () => ['mine', 'theirs', 'both'][n % 3] });
        const late = (codes) => codes[Math.max(0, codes.length - 1 - (n % 2) * (n % codes.length))];
        [
          ...Array(3).fill(() => act(gm, name, n)),
          ...Array(4).fill(() => act(player, name, n)),
          () => gm.undo(),
          () => player.undo(),
          () => tables.push(gm.show()),
          () => sheets.push(player.show()),
          () => player.scan(late(tables)),
          () => gm.scan(late(sheets), sides),
          () => gm.scan(player.show(), sides),
        ][kind % 14]();
      }
      const scanTable = () => {
        const code = gm.show();
        for (const player of players) expect(player.scan(code)).toBeNull();
      };
      scanTable();
      for (const player of players) expect(gm.scan(player.show()) ?? 'Nothing new').toMatch(/Nothing new/);
      scanTable();
      players.forEach((player, n) => {
        const [theirs, ours] = [player.sheetsOf(NAMES[n]), gm.sheetsOf(NAMES[n])];
        expect(theirs).toEqual(ours);
        expect(player.campaign.player.unread).toEqual([]);
      });
    };
    const steps = fc.array(fc.tuple(number, number, number), { maxLength: 200, size: 'max' });
    fc.assert(fc.property(steps, play), { seed: 7, numRuns: Number(process.env.RUNS ?? 25) });
  },
  600_000,
);
