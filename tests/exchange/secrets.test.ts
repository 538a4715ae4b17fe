import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode } from '../../src/formats/codes';
import { packCode, unpackCode } from '../../src/formats/envelope';
import { shrinkTableCode, TABLE_CODE_BYTES } from '../../src/formats/shrinkTableCode';
import { seededDice } from '../../src/rules/engine/dice';
import { openDues } from '../../src/rules/engine/dues';
import { provisions } from '../../src/rules/sheets/presets';
import { character, horse, move } from '../support/table';
import { Gm, viewOf } from './phones';

/** Plays the same public day. The seed, the encounters, the GM's notes and where the party really is follow `secret`. */
function played(ruleset: string, secret: number, taps: number[]) {
  const gm = new Gm(ruleset);
  gm.campaign = { ...gm.campaign, about: { ...gm.campaign.about, seed: `s${secret}` } };
  gm.dice = seededDice(`s${secret}`);
  gm.set({
    navigation: true,
    encounters: ['percent', 'inDie', 'remind'][secret % 3],
    danger: ['normal', 'deadly'][secret % 2],
  });
  gm.play({ type: 'editDay', set: { secretly: true } });
  const note = { day: 1, time: 360, topic: 'note', text: `The duke is number ${secret}` };
  gm.lines.push({ ...note, key: 'secret', knownTo: 'gm' }, { ...note, key: 'deleted', deleted: true });
  gm.play({
    type: 'putListed',
    in: 'encounterTables',
    value: { ...gm.campaign.encounterTables['forest-day'], name: `Table ${secret}` },
  });
  return taps.map((tap, n) => {
    if (gm.party.phase === 'travel' && gm.party.travelled <= 240)
      gm.attempt(move({ terrain: 'forest', way: 'land', label: `${tap % 3}` }));
    else if (gm.party.phase === 'travel') gm.play({ type: 'halt' });
    else gm.press();
    for (let due = openDues(gm.campaign)[0]; due; due = openDues(gm.campaign)[0]) {
      if (due.kind === 'navigate') gm.answer((secret + n) % 2 ? 1 : 20);
      else if (due.kind === 'lost')
        gm.play({ type: 'strayInto', move: { terrain: 'swamp', way: 'land', label: `x${secret}` } }, { type: 'stray' });
      else gm.press();
    }
    return viewOf(gm);
  });
}

test.each(['strain', '5e'])(
  "campaigns that differ only in secrets give the same players' view (%s)",
  (ruleset) => {
    fc.assert(
      fc.property(fc.nat(99), fc.nat(99), fc.array(fc.nat(9), { minLength: 30, maxLength: 30 }), (one, other, taps) => {
        expect(played(ruleset, one, taps)).toEqual(played(ruleset, other, taps));
      }),
      { seed: 3, numRuns: 12 },
    );
  },
  60_000,
);

test('a night that an encounter has interrupted does not give away its hour', () => {
  const views = [2, 7].map((hour) => {
    const gm = new Gm().setOut().play({ type: 'halt' });
    gm.until(() => gm.party.phase === 'night').set({ encounters: 'percent' }).dice = () => hour;
    expect(gm.press().dues[0]).toMatchObject({ kind: 'encounter', hour });
    return viewOf(gm);
  });
  expect(views[0]).toEqual(views[1]);
});

test('the table code for six characters and their mounts stays within 3 kB', () => {
  const gm = new Gm().set({ playerDice: 'app' });
  const prose = fc.sample(fc.lorem({ maxCount: 900, size: 'max' }), { seed: 1, numRuns: 6 });
  for (const creature of [
    character('k3j9x2'),
    character('p0d7qm'),
    horse('v81hsa', { owner: 'k3j9x2' }),
    horse('b5n4rt', { owner: 'p0d7qm' }),
  ]) {
    gm.play({ type: 'join', creature, items: provisions(gm.rules, creature, 7) });
  }
  ['ada', 'bram', 'isolde', 'tam', 'k3j9x2', 'p0d7qm'].forEach((id, n) => void gm.edit(id, { notes: prose[n] }));
  for (let day = 1; day <= 40; day++) {
    gm.attempt({ type: 'restock', days: 7, water: true });
    gm.setOut()
      .march(720, 'rule')
      .until(() => gm.dues.length === 0);
    const packed = packCode(shrinkTableCode(gm.show()));
    expect(packed.length).toBeLessThanOrEqual(TABLE_CODE_BYTES);
    expect(
      readCode(unpackCode(packed), 'table')
        .view.journal.at(-1)
        .lines.filter(({ text }) => text).length,
    ).toBeGreaterThan(5);
    gm.sleep().press();
  }
}, 60_000);
