import '../storage/phone';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { joinTable, scanTable, showSheet, showTable, takeSheets } from '../../src/app/exchange';
import { campaign, openCampaign } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { codeFromText, packCode, unpackCode } from '../../src/formats/envelope';
import { currentLines } from '../../src/model/journal/reading';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { wholeJournal } from '../../src/storage/journal';
import * as released from '../fixtures/format-1/released.js';
import { frozenFile, layDown } from '../fixtures/frozen';
import { playOut, randomPlay } from '../properties/randomPlay';
import { Gm, Player } from './phones';

const throughOld = (code) => released.readCode(released.unpackCode(packCode(code)), code.kind);
const throughNew = (code) => readCode(unpackCode(released.packCode(code)), code.kind);
const frozenCode = (name: string, kind) => readCode(unpackCode(codeFromText(frozenFile(1, name).toString())), kind);

/** What both releases know of a character's creatures and items. */
const sheets = (phone) =>
  JSON.parse(
    JSON.stringify(phone.sheetsOf('ada'), (field, value) =>
      ['covered', 'blank', 'body', 'capacity', 'weight'].includes(field) ? undefined : value,
    ),
  );

describe.each([
  ['an old GM and a new player', released.Gm, Player, throughNew, throughOld],
  ['a new GM and an old player', Gm, released.Player, throughOld, throughNew],
])('%s', (_name, GmPhone, PlayerPhone, toPlayer, toGm) => {
  const seated = (ruleset: string) => {
    const gm = new GmPhone(ruleset);
    const player = PlayerPhone.of({ campaign: gm.campaign, show: () => toPlayer(gm.show()) }, 'ada');
    const round = () => [gm.scan(toGm(player.show())), player.scan(toPlayer(gm.show()))];
    return { gm, player, round };
  };

  test.each(['strain', '5e'])('agree after each of three days (%s)', (ruleset) => {
    const { gm, player, round } = seated(ruleset);
    for (let day = 1; day <= 3; day++) {
      player.setOut().edit('ada', { notes: `Day ${day}` });
      gm.setOut();
      expect(round()).toEqual([null, null]);
      expect([gm.stock('ada.food'), gm.sheet('ada').notes]).toEqual([7 - day, `Day ${day}`]);
      expect(sheets(player)).toEqual(sheets(gm));
      gm.sleep().press();
      expect(player.scan(toPlayer(gm.show()))).toBeNull();
    }
  });

  test("carry a meal that the player found after the GM's breakfast", () => {
    const { gm, player, round } = seated('strain');
    player.scan(toPlayer(gm.setOut().show()));
    player.play({ type: 'provide', needs: ['water'], who: ['ada'] });
    expect(round()).toEqual([null, null]);
    expect([gm.stock('ada.water'), gm.sheet('ada').drank.took]).toEqual([7, []]);
  });

  test('take in a character that was played alone', () => {
    const gm = new GmPhone('strain');
    expect(gm.scan(toGm(PlayerPhone.solo('wren').setOut().show()))).toBeNull();
    expect(gm.stock('wren.food')).toBe(6);
  });
});

test.each(['strain', '5e'])("whatever %s play leads to, each release reads the other's table code", (ruleset) => {
  const shown = (Phone, { table }) => Object.assign(new Phone(ruleset), table).show();
  for (const play of fc.sample(randomPlay(ruleset), { seed: 4, numRuns: 15 })) {
    const [mine, theirs] = [shown(Gm, playOut(play)), shown(released.Gm, released.playOut(play))];
    expect([throughOld(mine), throughNew(theirs)]).toMatchObject([{ kind: 'table' }, { kind: 'table' }]);
  }
});

describe('on a phone that was upgraded', () => {
  beforeEach(async () => {
    await db.delete({ disableAutoOpen: false });
    await layDown(1, 'full-database.json.gz');
  });
  const playerKey = async () => (await listCampaigns()).find(({ role }) => role === 'player').key;

  test('the frozen codes are still taken', async () => {
    await openCampaign('gm');
    expect(await takeSheets([frozenCode('sheet-code.txt', 'sheet')], {})).toBeNull();
    expect(campaign.value.creatures.ada).toMatchObject({ strain: 2, drank: { covered: true } });
    for (const name of ['table-code.txt', 'table-file.txt']) {
      await joinTable(frozenCode(name, 'table'), 'ada');
      expect(campaign.value.creatures.ada).toMatchObject({ notes: 'Afraid of owls', ate: { day: 1, covered: false } });
    }
  });

  test("a player's pending changes are sent once, and none is taken back", async () => {
    await openCampaign(await playerKey());
    const { changes } = released.readCode(released.unpackCode((await showSheet()).code), 'sheet');
    const before = released.readCode(
      released.unpackCode(codeFromText(frozenFile(1, 'sheet-code.txt').toString())),
      'sheet',
    );
    expect(changes).toEqual([...before.changes, expect.objectContaining({ label: 'the change to Rations' })]);
  });

  test("a player's storage does not grow with the scans", async () => {
    const key = await playerKey();
    const scan = async () => {
      await openCampaign('gm');
      const code = readCode(unpackCode((await showTable()).code), 'table');
      await openCampaign(key);
      expect(await scanTable(code)).toBeNull();
      const own = (await Promise.all(db.tables.map((table) => table.toArray()))).flat();
      return JSON.stringify(own.filter((row) => row.campaign?.startsWith(key))).length;
    };
    const first = await scan();
    const journal = (await wholeJournal(key)).map(({ lines }) => currentLines(lines).map(({ text }) => text));
    for (let n = 0; n < 20; n++) await scan();
    // Only the entry numbers on its lines get longer.
    expect(await scan()).toBeLessThan(first + 100);
    expect((await wholeJournal(key)).map(({ lines }) => currentLines(lines).map(({ text }) => text))).toEqual(journal);
  });
});
