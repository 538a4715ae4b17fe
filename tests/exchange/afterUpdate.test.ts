import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sceneInView } from '../../src/model/campaign';
import { isSound } from '../../src/model/log/soundness';
import { upgradeLink } from '../../src/model/upgrades';
import { campaignToFormat3 } from '../../src/model/upgrades/format3';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { frozenFile } from '../fixtures/frozen';
import { Gm, Player } from './phones';

// A GM's and a player's phone as format 2 left them, with changes that the GM has not read.
const FROZEN = JSON.parse(gunzipSync(frozenFile(2, 'unsent.json.gz')).toString());
const REST = { type: 'rest', called: 'full' } as const;

/** Both phones update, and then exchange codes both ways. Returns the GM's, which the player's must agree with. */
function exchanged(name: string) {
  const old = FROZEN[name];
  const gm = Object.assign(new Gm(), {
    campaign: sceneInView(campaignToFormat3(old.gm)),
    link: upgradeLink(old.gmLink),
  });
  const player = Object.assign(new Player(sceneInView(campaignToFormat3(old.player))), { link: upgradeLink(old.link) });
  expect([isSound(gm.campaign), isSound(player.campaign)]).toEqual([true, true]);
  const code = player.show();
  expect(reviewSheet(gm.campaign, code)).toMatchObject({ leftOut: [] });
  expect([gm.scan(code), player.scan(gm.show())]).toEqual([null, null]);
  expect(player.sheetsOf(code.character)).toEqual(gm.sheetsOf(code.character));
  return gm;
}

test('failed saves lie before the rest that came after them', () => {
  const gm = exchanged('save');
  // A halved rest takes off half of 1 Strain, rounded up.
  expect([gm.sheet('ada').strain, gm.sheet('thistle').exhausted]).toEqual([0, 1]);
  expect(gm.journal).toContain('Ada fails the save');
});

test('foraged food is eaten first on the next day', () => {
  const gm = exchanged('forage');
  expect([gm.stock('ada.food'), gm.stock('ada.foraged-food1')]).toEqual([6, 2]);
});

test('edits, new things and removals all arrive', () => {
  const gm = exchanged('edits');
  const { rope, oats, 'thistle.water': water } = gm.campaign.items;
  expect(gm.sheet('ada')).toMatchObject({ notes: 'Owes Bram', level: 4, maxStrain: 6 });
  expect([rope, oats.owner, water]).toMatchObject([{ owner: 'thistle', amount: 1000 }, 'pony', undefined]);
});

test('a mark that was read and then undone is taken back', () => {
  expect(exchanged('undone').sheet('ada').strain).toBe(0);
});

test("a typed count is followed by the GM's two meals", () => {
  const gm = exchanged('count');
  expect([gm.stock('ada.food'), gm.stock('ada.water'), gm.stock('sack')]).toEqual([2, 4, 5]);
});

test("tomorrow's meal, put down to the party, is paid once", () => {
  const gm = exchanged('ahead').play(REST).setOut();
  expect([gm.stock('ada.food'), gm.stock('sack')]).toEqual([6, 4]);
});

test('a character who was played alone joins', () => {
  const gm = exchanged('solo');
  expect([gm.sheet('wren').strain, gm.stock('wren.food')]).toEqual([1, 5]);
});

test('a 5e save is not asked for again', () => {
  const gm = exchanged('overtime').march(540, 'warning');
  expect([gm.sheet('ada').exhausted, gm.dcs('ada')]).toEqual([1, []]);
});
