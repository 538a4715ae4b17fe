import 'fake-indexeddb/auto';
import { blankCampaign, type RulesetId, sceneInView } from '../../src/model/campaign';
import { apply } from '../../src/model/log/apply';
import { linesOf } from '../../src/model/log/facts';
import { allHexes, plainGrid } from '../../src/model/map/hex';
import { blankMapData } from '../../src/model/map/mapData';
import { stepToOther } from '../../src/rules/day/otherGroups';
import { nextStep } from '../../src/rules/day/steps';
import { seededDice } from '../../src/rules/engine/dice';
import { carryOut, decide, type Rule } from '../../src/rules/play/decide';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { foundingFacts } from '../../src/rules/setup/start';
import { addMap } from '../../src/rules/travel/map/maps';
import { db, rowsOf } from '../../src/storage/database';
import { wholeJournal } from '../../src/storage/journal';
import { append, found, keepCheckpoint, type Opened } from '../../src/storage/log';
import { readState } from '../../src/storage/state';
import { founding } from '../support/table';

export async function wipe() {
  await Promise.all(db.tables.map((table) => table.clear()));
}

/** Presses the primary button so many times. */
export async function press(from: Opened, times = 1) {
  let opened = from;
  for (let n = 0; n < times; n++) {
    const campaign = sceneInView(opened.campaign);
    const decision = decide(
      campaign,
      (stepToOther(campaign) ?? nextStep(campaign)).command,
      seededDice(campaign.about.seed),
    );
    opened = await append(opened, decision.label, decision.facts);
    await keepCheckpoint(opened);
  }
  return opened;
}

export async function played(key: string, presses: number, ruleset: RulesetId = 'strain') {
  return press(await found(key, foundingFacts(sampleCampaign(founding(ruleset)))), presses);
}

export function byRule(from: Opened, rule: Rule) {
  const decision = carryOut(sceneInView(from.campaign), null, rule);
  if (!decision.ok) throw new Error(decision.objections[0].reason);
  return append(from, decision.label, decision.facts);
}

/** Adds a small map that names the picture `sketch`. */
export const drawMap: Rule = (draft) => {
  const mapData = blankMapData('The Vale', plainGrid(8, 6));
  for (const hex of allHexes(mapData.grid)) mapData.land.set(hex, hex % 3 ? 'forest' : 'hills');
  return addMap(draft, 'vale', mapData, { picture: { id: 'sketch', x: 0, y: 0, width: 8, height: 8 } });
};

/** The stored state and journal. */
export async function stored(key: string) {
  const journal = (await wholeJournal(key)).flatMap(({ lines }) => lines.map(({ n, ...line }) => line));
  return { state: await readState(await db.campaigns.get(key)), journal };
}

/** What should be stored, found by following parents back from the head. */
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
export const corruptState = (key: string) => db.pieces.delete([key, 'groups', 'party']);
