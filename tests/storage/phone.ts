import 'fake-indexeddb/auto';
import { apply } from '../../src/model/apply';
import { blankCampaign, type RulesetId } from '../../src/model/campaign';
import { linesOf } from '../../src/model/facts';
import { decide } from '../../src/rules/decide';
import { seededDice } from '../../src/rules/dice';
import { rulesOf } from '../../src/rules/rulesets';
import { sampleCampaign } from '../../src/rules/sample';
import { foundingFacts } from '../../src/rules/start';
import { nextStep } from '../../src/rules/steps';
import { readState } from '../../src/storage/cache';
import { db, rowsOf } from '../../src/storage/database';
import { append, found, type Opened } from '../../src/storage/log';
import { founding } from '../support/table';

export async function wipe() {
  await Promise.all(db.tables.map((table) => table.clear()));
}

/** Presses the primary button so many times. */
export async function press(from: Opened, times = 1) {
  let opened = from;
  for (let n = 0; n < times; n++) {
    const { campaign } = opened;
    const decision = decide(campaign, nextStep(campaign, rulesOf(campaign)).command, seededDice(campaign.about.seed));
    opened = await append(opened, decision.label, decision.facts);
  }
  return opened;
}

export async function played(key: string, presses: number, ruleset: RulesetId = 'strain') {
  return press(await found(key, foundingFacts(sampleCampaign(founding(ruleset)))), presses);
}

/** The cached state and journal. */
export async function cached(key: string) {
  const rows = await rowsOf(db.journal, key).toArray();
  return { state: await readState(key), journal: rows.flatMap(({ lines }) => lines.map(({ n, ...line }) => line)) };
}

/** What the cache should hold, found by following parents back from the head. */
export async function replayed(key: string) {
  const facts = [];
  for (let n = (await db.campaigns.get(key)).head; n > 0; ) {
    const entry = await db.entries.get([key, n]);
    facts.unshift(...entry.facts);
    n = entry.parent;
  }
  return { state: apply(blankCampaign(), facts), journal: linesOf(facts).sort((a, b) => a.day - b.day) };
}

export const numbers = async (key: string) => (await rowsOf(db.entries, key).primaryKeys()).map(([, n]) => n);
export const rowCounts = () => Promise.all(db.tables.map((table) => table.count()));
export const corrupt = (key: string, n: number) => db.entries.update([key, n], { facts: [{ type: 'put', in: '?' }] });
export const outdateCache = (key: string) => db.campaigns.update(key, { cache: 0 });
