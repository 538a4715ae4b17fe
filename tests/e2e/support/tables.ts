import type { Page } from '@playwright/test';
import { writeBackup } from '../../../src/formats/backup/write';
import { campaignOf, type Table } from '../../support/table';
import { restore } from './keeping';
import { leaveRecap } from './play';

/** Opens a campaign that was played below the browser, by way of a backup. */
export async function openTable(page: Page, url: string, { campaign, party, lines }: Table) {
  const days = [...new Set(lines.map(({ day }) => day))].map((day) => ({
    day,
    lines: lines.filter((line) => line.day === day).map((line) => ({ ...line, n: 0 })),
  }));
  const backedUp = {
    name: 'Test',
    day: party.day,
    campaign: campaignOf(campaign),
    head: 1,
    playedAt: Date.now(),
    days,
  };
  const buffer = Buffer.from(await (await writeBackup([backedUp], Date.now())).arrayBuffer());
  await restore(page, url, { name: 'test.wayworn', mimeType: 'application/octet-stream', buffer });
  await leaveRecap(page);
}
