import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { joinTable } from '../../src/app/exchange';
import { makeBackup, restoreBackup } from '../../src/app/keeping/backups';
import { openCampaign } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { groupInView, sceneInView } from '../../src/model/campaign';
import { trackOn } from '../../src/model/party/creature';
import { inClockOrder, waiting } from '../../src/rules/engine/dues';
import { RULESETS } from '../../src/rules/play/rulesetList';
import { loadRuleset } from '../../src/rules/play/rulesets';
import { rulesInForce, ruleText } from '../../src/rules/reference';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { foundingFacts } from '../../src/rules/setup/start';
import { found, open, undo } from '../../src/storage/log';
import { Gm, Player } from '../exchange/phones';
import { played, press, stored } from '../storage/phone';
import { campaignOf, founding, loaded, type Table } from '../support/table';

RULESETS.push({
  id: 'vigils',
  name: 'Vigils',
  blurb: 'Watches and omens.',
  load: async () => (await import('./ruleset')).VIGILS,
});
await loadRuleset('vigils');

const dread = (table: Table, id: string) => trackOn(table.sheet(id), 'dread');

/** Presses the primary button until the day's account, and returns each phase with the label that it showed. */
function playTheDay(table: Table) {
  const seen: string[] = [];
  while (table.party.phase !== 'account' && seen.length < 20) {
    seen.push(`${table.party.phase}: ${table.step.label}`);
    table.play(table.step.command);
  }
  return seen;
}

function gmWithBadOmens() {
  const gm = new Gm('vigils').set({ playerDice: 'ask' });
  gm.dice = loaded(1);
  return gm;
}

test('its day goes through its own phases, and its due raises its track, which the rest lowers', () => {
  const gm = gmWithBadOmens().play({ type: 'eat', share: false }, { type: 'keepGoing' });
  expect([gm.party.phase, gm.party.travelled, gm.party.hexes]).toEqual(['first', 480, 2]);
  expect(playTheDay(gm)).toEqual([
    'first: End the watch',
    'second: End the watch',
    'third: End the watch',
    'vigil: Keep the vigil',
    'night: Roll them all',
    'night: Sleep',
  ]);
  expect(gm.journal).toContain('Ada sees an omen.');
  expect(dread(gm, 'ada')).toBe(2);
  expect(gm.play(gm.step.command).party).toMatchObject({ day: 2, phase: 'supplies' });
});

test('its day is undone step by step', () => {
  const gm = gmWithBadOmens();
  const before = gm.campaign;
  for (const _step of playTheDay(gm)) gm.undo();
  expect(gm.campaign).toEqual(before);
});

test('a backup made while its due waits restores, plays on and undoes alike', async () => {
  let first = await played('vigil', 0, 'vigils');
  while (!waiting(sceneInView(first.campaign))) first = await press(first);
  expect(inClockOrder(sceneInView(first.campaign))[0]).toMatchObject({ kind: 'omen', dread: 3 });
  const [key] = await restoreBackup((await makeBackup('vigil')).file);
  expect(await stored(key)).toEqual(await stored('vigil'));

  let both = [await press(first, 2), await press(await open(key), 2)];
  expect(groupInView(both[1].campaign).phase).toBe('account');
  expect(await stored(key)).toEqual(await stored('vigil'));
  while (both[1].undo) both = [await undo(both[0]), await undo(both[1])];
  expect((await stored(key)).state).toEqual(campaignOf(sampleCampaign(founding('vigils'))));
});

test("a player's day is merged, and the omen that both phones rolled counts once", () => {
  const gm = gmWithBadOmens();
  const ada = Player.of(gm, 'ada');
  ada.dice = loaded(1);
  playTheDay(ada);
  expect(gm.scan(ada.show())).toBeNull();
  expect([dread(gm, 'ada'), dread(gm, 'bram')]).toEqual([2, 0]);

  playTheDay(gm);
  expect([dread(gm, 'ada'), dread(gm, 'bram')]).toEqual([2, 2]);
  expect(ada.scan(gm.show())).toBeNull();
  expect(ada.sheetsOf('ada')).toEqual(gm.sheetsOf('ada'));
});

test('the reference has its rule', () => {
  const { settings } = new Gm('vigils').campaign;
  expect(rulesInForce('vigils', settings).at(-1)?.title).toBe('Omens');
  expect(ruleText('V1', settings, 'vigils')?.section).toBe('Vigils');
});

test('a campaign or a table code of a ruleset that is not on the list is refused by name', async () => {
  const refusal = /plays the "chess" rules.*Update Wayworn.*Nothing is lost/;
  const campaign = sampleCampaign(founding());
  await found('chess', foundingFacts({ ...campaign, about: { ...campaign.about, ruleset: 'chess' } }));
  const before = await stored('chess');
  await expect(openCampaign('chess')).rejects.toThrow(refusal);
  expect(await stored('chess')).toEqual(before);

  const code = new Gm().show();
  code.view.table.campaign.ruleset = 'chess';
  await expect(joinTable(readCode(code, 'table'), 'ada')).rejects.toThrow(refusal);
});
