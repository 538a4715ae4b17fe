import { type Campaign, groupOf, inOrder, type Scene } from '../../model/campaign';
import { keyHere } from '../../model/map/mapLayers';
import { sum } from '../../model/values';
import { readNotation, rollInText, total } from '../../model/world/notation';
import type { EncounterRow, EncounterTable } from '../../model/world/tables';
import { byWeight } from '../engine/dice';
import { groundsHere } from './ground';
import { whatIsMet } from './whatIsMet';

type Roller = (sides: number) => number;

const MAX_CALLS = 8;
/** A result that lands in a gap is rolled again, this many times at most. */
const MAX_TRIES = 50;

/** The site's or the hex's own table, or the current one if one is chosen, or else that of its terrain at this time of day. */
export function tableFor(scene: Scene, night: boolean, moving: boolean): EncounterTable | undefined {
  const { encounterTables, settings } = scene;
  const chosen =
    encounterTables[groupOf(scene).site?.check.table ?? ''] ??
    encounterTables[keyHere(scene)?.table ?? ''] ??
    encounterTables[settings.encounterTable ?? ''];
  const wrongTime = night ? 'day' : 'night';
  // The GM's own tables come later in the list, and win over the ones that the campaign began with.
  const tables = [...inOrder(scene.encounterTables)].reverse();
  if (chosen) {
    // A day table and a night table of no terrain, next to each other in the list, are a pair.
    const isTwin = ({ terrain, time, order }: EncounterTable): boolean =>
      !terrain && time === (night ? 'night' : 'day') && order === chosen.order + (night ? 1 : -1);
    return (!chosen.terrain && chosen.time === wrongTime && tables.find(isTwin)) || chosen;
  }
  for (const place of groundsHere(scene, moving)) {
    const found = tables.find((table) => table.terrain === place && table.time !== wrongTime);
    if (found) return found;
  }
  return undefined;
}

function rollRow(table: EncounterTable, roll: Roller): { row?: EncounterRow; why: string } {
  const dice = readNotation(table.dice ?? '');
  if (!dice) {
    const weight = sum(table.rows.map((row) => row.weight));
    const face = weight > 0 ? roll(weight) : 0;
    return { row: face ? byWeight(table.rows, face) : undefined, why: `${face} of ${weight} on "${table.name}"` };
  }
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const result = total(dice, roll);
    const row = table.rows.find(({ range }) => range && range[0] <= result && result <= range[1]);
    if (row) return { row, why: `${result} on ${table.dice}, on "${table.name}"` };
  }
  return { why: `No row of "${table.name}" fits its dice` };
}

/** Draws from a table, or takes the row picked, rolling the dice in its text and following the tables it calls. */
export function draw(
  campaign: Campaign,
  first: EncounterTable | undefined,
  roll: Roller,
  picked?: number,
): { text: string; shown: string; why: string } {
  const texts: string[] = [];
  const whys: string[] = [];
  let table = first;
  for (let calls = 0; table && calls < MAX_CALLS; calls++) {
    const { row, why }: ReturnType<typeof rollRow> =
      calls === 0 && picked !== undefined
        ? { row: table.rows[picked], why: `Picked from "${table.name}"` }
        : rollRow(table, roll);
    if (row?.text) texts.push(rollInText(row.text, roll));
    whys.push(why);
    table = campaign.encounterTables[row?.calls ?? ''];
  }
  return {
    text: texts.join(' ') || 'Something of your choosing',
    // A row that ends in a colon only leads up to what the next table gives.
    shown: whatIsMet(texts.find((text) => !/[:：]\s*$/.test(text)) ?? texts[0] ?? ''),
    why: whys.join('; ') || 'No table belongs to this terrain',
  };
}
