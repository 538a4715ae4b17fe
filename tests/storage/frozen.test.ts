import './phone';
import { beforeEach, describe, expect, test } from 'vitest';
import { campaignAt, scanTable, showSheet, showTable, takeSheets } from '../../src/app/exchange';
import { restoreBackup } from '../../src/app/keeping/backups';
import { campaign, openCampaign } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { codeFromText, unpackCode } from '../../src/formats/envelope';
import { sceneInView } from '../../src/model/campaign';
import { leftGroups } from '../../src/model/groups';
import { canBePlayed } from '../../src/rules/play/joinUp';
import { beforeDeeds, deedsOf, replayed } from '../../src/rules/sheets/history';
import { present } from '../../src/rules/sheets/members';
import { inPurse } from '../../src/rules/sheets/purse';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { open, redo, undo } from '../../src/storage/log';
import { FROZEN_FORMATS, frozenFile, layDown } from '../fixtures/frozen';
import { fullSummary } from '../fixtures/fullSummary';
import { summaryOfPhone } from '../fixtures/summary';
import { Table } from '../support/table';
import { corruptState, press } from './phone';

async function expectPlayable() {
  for (const { key } of await listCampaigns()) {
    const opened = await open(key);
    expect((await redo(await undo(opened))).campaign).toEqual(opened.campaign);
    expect((await press(opened, 12)).head).toBeGreaterThan(opened.head);
  }
}

beforeEach(() => db.delete({ disableAutoOpen: false }));

test('whoever format 2 left behind can be played, be paid, and join up again', async () => {
  await restoreBackup(new Blob([frozenFile(2, 'full-backup.wayworn')]));
  let played = 0;
  for (const { key } of await listCampaigns()) {
    const { campaign: stored } = await open(key);
    for (const { id } of leftGroups(stored).filter((left) => canBePlayed(stored, left))) {
      const table = new Table(stored);
      const held = inPurse(stored, 'stores');
      table
        .until(() => table.dues.length === 0)
        .play({ type: 'viewGroup', id }, { type: 'purse', owner: id, amount: 5000 });
      const who = present(table.campaign).map((one) => one.id);
      table.play({ type: 'joinUp', id: 'party', force: 'rule' });
      expect(present(table.campaign).map((one) => one.id)).toEqual(expect.arrayContaining(who));
      expect(inPurse(table.campaign, 'stores')).toBe(held + 5000);
      played++;
    }
  }
  expect(played).toBe(2);
});

describe("format 1's smaller set, frozen as it was released", () => {
  const summary = frozenFile(1, 'summary.txt').toString().replaceAll('\r', '');

  test('its backup restores and plays on', async () => {
    await restoreBackup(new Blob([frozenFile(1, 'backup.wayworn')]));
    expect(await summaryOfPhone()).toBe(summary);
    await expectPlayable();
  });

  test('its database opens, rebuilds and plays on', async () => {
    await layDown(1, 'database.json.gz');
    expect(await summaryOfPhone()).toBe(summary);
    for (const { key } of await listCampaigns()) await corruptState(key);
    expect(await summaryOfPhone()).toBe(summary);
    await expectPlayable();
  });
});

describe.each(FROZEN_FORMATS)('format %i', (format) => {
  const frozen = (name: string) => frozenFile(format, name);

  test('its fullest backup and database hold what they did, through all of Undo and Redo', async () => {
    // The one intended change: the lost party's picture, which showed by default, has become the GM's.
    const full = frozen('full-summary.txt')
      .toString()
      .replace(/^(Lost in Ærø: gm.*\n(?:.+\n)*?Pictures: \[null,null,)null/gm, format < 3 ? '$1true' : '$&')
      // How many cells a history took was never anything that a table could notice.
      .replace(/, history \d+/g, '');
    await layDown(format, 'full-database.json.gz');
    expect(await fullSummary(format)).toBe(full);
    await db.delete({ disableAutoOpen: false });
    await restoreBackup(new Blob([frozen('full-backup.wayworn')]));
    expect(await fullSummary(format)).toBe(full);
    await expectPlayable();
  });

  test(format < 3 ? 'its codes say which phone to update' : 'its codes are read', () => {
    for (const kind of ['sheet', 'table']) {
      const code = readCode(unpackCode(codeFromText(frozen(`${kind}-code.txt`).toString())), kind);
      if (format < 3) expect(code).toMatch(/Update the phone that showed it.*Nothing is lost/);
      else expect(JSON.stringify(code)).toContain('TheSharedTable');
    }
  });

  test("a player's unsent changes reach the GM, once, when both phones have updated", async () => {
    await layDown(format, 'full-database.json.gz');
    const { id } = (await open('gm')).campaign.about;
    const player = await campaignAt(id, 'player');
    await openCampaign(player);
    const { notes, level } = campaign.value.creatures.ada;
    const code = readCode(unpackCode((await showSheet()).code), 'sheet');
    expect(code.changes.filter(({ takesBack }) => takesBack)).toEqual([]);
    await openCampaign('gm');
    expect(await takeSheets([code], {})).toBeNull();
    expect(campaign.value.creatures.ada).toMatchObject({ notes, level, drank: { covered: true } });
    expect((await takeSheets([code], {})).objections[0].reason).toMatch(/Nothing new/);
    const table = readCode(unpackCode((await showTable()).code), 'table');
    await openCampaign(player);
    expect([await scanTable(table), campaign.value.player.unread]).toEqual([null, []]);
  });

  test("the GM's deeds come to the sheets at every step of Undo", async () => {
    await layDown(format, 'full-database.json.gz');
    for (const { key } of (await listCampaigns()).filter(({ role }) => role === 'gm'))
      for (let opened = await open(key); opened.undo; opened = await undo(opened)) {
        const { creatures, items } = replayed(beforeDeeds(sceneInView(opened.campaign)), deedsOf(opened.campaign));
        expect({ creatures, items }).toEqual({ creatures: opened.campaign.creatures, items: opened.campaign.items });
      }
  });
});
