import { writeBackup } from '../../src/formats/backup/write';
import { apply } from '../../src/model/log/apply';
import { FORMAT, linesOf } from '../../src/model/log/facts';
import { allHexes, colOf, hexesApart, hexIn, isOn, neighbours, plainGrid, rowOf } from '../../src/model/map/hex';
import { whereabouts } from '../../src/model/map/mapLayers';
import { ONE } from '../../src/model/values';
import type { Command } from '../../src/rules/engine/commands';
import { planJourney } from '../../src/rules/forecast/plan';
import { routeThrough } from '../../src/rules/forecast/routing';
import { pay } from '../../src/rules/play/buying';
import type { Rule } from '../../src/rules/play/decide';
import { carryOut } from '../../src/rules/play/decide';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { generateRegion } from '../../src/rules/setup/generate';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { characters } from '../../src/rules/sheets/members';
import { provisions } from '../../src/rules/sheets/presets';
import { setFog } from '../../src/rules/travel/map/painting';
import { moveTo } from '../../src/rules/travel/map/passage';
import { place } from '../support/maps';
import { character, founding, horse, Table } from '../support/table';

/** So many riders on a generated square map, on the land nearest to a share of the way down its diagonal. */
function riders(count: number, side: number, share: number) {
  const table = new Table(sampleCampaign(founding()));
  for (let n = 5; n <= count; n++) {
    for (const creature of [character(`Rider${n}`), horse(`Horse${n}`, { owner: `Rider${n}` })])
      table.play({ type: 'join', creature, items: provisions(table.rules, creature, 7) });
  }
  const { mapData } = generateRegion('bench', plainGrid(side, side));
  const land = allHexes(mapData.grid).filter((hex) => mapData.land.get(hex) !== 'water');
  const nearest = (to: number) => land.reduce((best, hex) => (hexesApart(hex, to) < hexesApart(best, to) ? hex : best));
  const start = nearest(hexIn(mapData.grid, Math.floor(share * side), Math.floor(share * side)));
  place(table.by('mounted'), mapData, colOf(mapData.grid, start), rowOf(mapData.grid, start));
  return { table, grid: mapData.grid, start, corner: nearest(hexIn(mapData.grid, side - 1, side - 1)) };
}

function byRule(table: Table, rule: Rule) {
  const result = carryOut(table.campaign, table.dice, rule);
  if (!result.ok) throw new Error(result.objections[0].reason);
  table.campaign = apply(table.campaign, result.facts);
  table.lines.push(...linesOf(result.facts));
  return result;
}

async function asBackup(table: Table, play = (step) => step(table.step.command)) {
  const entries = [];
  const days = new Map();
  play((command) => {
    const { ok, label, facts } = typeof command === 'function' ? byRule(table, command) : table.attempt(command);
    const n = entries.length + 2;
    if (ok) entries.push({ n, parent: n - 1, format: FORMAT, label, facts });
    for (const line of table.lines.splice(0)) days.set(line.day, [...(days.get(line.day) ?? []), { ...line, n }]);
  });
  const { campaign, party } = table;
  const journal = [...days].map(([day, lines]) => ({ day, lines }));
  const saved = {
    name: 'Test',
    day: party.day,
    campaign,
    head: entries.length + 1,
    playedAt: Date.now(),
    days: journal,
  };
  const blob = await writeBackup([{ ...saved, entries: entries.slice(-1000) }], 0);
  return {
    lines: journal.reduce((all, { lines }) => all + lines.length, 0),
    file: { name: 'bench.wayworn', mimeType: '', buffer: Buffer.from(await blob.arrayBuffer()) },
  };
}

/** Eight riders who wander a 100 by 100 map hex by hex, keeping to easy ground, and restock each morning. */
export function played(days: number, eachMorning: (day: number) => (Command | Rule)[] = () => []) {
  const { table, grid } = riders(8, 100, 0.5);
  let turn = 0;
  return asBackup(table, (step) => {
    while (table.party.day <= days) {
      const { phase, travelled, day } = table.party;
      const where = whereabouts(table.campaign);
      if (phase === 'travel' && travelled <= 450 && table.dues.length === 0) {
        const open = neighbours(where.hex).filter((hex) => isOn(grid, hex) && where.ground(hex) !== 'water');
        const moves = open.map((hex) => moveTo(table.campaign, where, where.hex, hex));
        const easy = moves.filter(
          ({ way, terrain }) =>
            way === 'road' || ['plains', 'hills'].includes(table.campaign.terrains[terrain].travelsAs),
        );
        const choice = easy.length > 0 ? easy : moves;
        step({ type: 'move', move: choice[table.dice(`${turn++}`, choice.length, 0) - 1], force: 'rule' });
      } else step(table.step.command);
      if (table.party.day > day)
        for (const one of [{ type: 'restock', days: 7, water: true }, ...eachMorning(day)]) step(one);
    }
  });
}

/** The same days as `played`, with so many threads and money entries spread over them. One thread in ten has a day. */
export function withNotebook(days: number, threads: number, entries: number) {
  const ofDay = (all: number, day: number) =>
    Array.from({ length: all / days }, (_, at) => ((day - 1) * all) / days + at);
  const words = 'The miller wants his daughter back from the barrow, and will not say how she came to be there. ';
  return played(days, (day) => [
    ...ofDay(threads, day).map((n): Command => {
      const due = { day: n % 10 === 0 ? days + 30 + n : null, every: null };
      const thread = { id: `t${n}`, order: 0, name: `Thread ${n}`, kind: 'job', creature: null, ...due } as const;
      return { type: 'thread', thread: { ...thread, text: words, notes: words.repeat(3), reward: 50 * ONE } };
    }),
    ...ofDay(entries, day).map(
      (n): Rule =>
        (draft) =>
          pay(draft, { owner: 'stores', amount: (n % 2 ? -2 : 3) * ONE, reason: `toll ${n % 40}` }),
    ),
  ]);
}

/** Eight riders in so many groups, all of them played, with markers that go round and round in the map's north. */
export function inGroups(groups: number, markers: number) {
  const { table, grid } = riders(8, 100, 0.5);
  for (let n = 0; n < markers; n++) {
    const route = { stops: [hexIn(grid, 2 * n, 20)], round: true, flies: true };
    const set = { name: `Warband ${n}`, hex: hexIn(grid, 2 * n, 0), route };
    table.play({ type: 'marker', map: 'map', id: `m${n}`, set });
  }
  for (const { id } of characters(table.campaign).slice(1, groups))
    table.play({ type: 'splitUp', ids: withTheirOwn(table.campaign, [id]) }, { type: 'viewGroup', id: 'party' });
  return asBackup(table);
}

/** So many creatures, half of them horses, on their second morning. */
export function atBreakfast(creatures: number) {
  const { table } = riders(creatures / 2, 10, 0.5);
  while (table.party.day < 2 || table.step.command.type !== 'eat')
    table.play(table.party.phase === 'travel' && table.dues.length === 0 ? { type: 'halt' } : table.step.command);
  return table;
}

export const painted = (side: number) => asBackup(riders(4, side, 0.5).table);

/** Four riders in one corner of a 100 by 100 map, with the columns and rows to the far corner and to their tenth camp. */
export async function farFromHome() {
  const { table, grid, start, corner } = riders(4, 100, 0);
  const { days } = planJourney(table.campaign, routeThrough(table.campaign, [corner], 'plains'));
  const offset = (hex) => [colOf(grid, hex) - colOf(grid, start), rowOf(grid, hex) - rowOf(grid, start)];
  return { ...(await asBackup(table)), across: offset(corner), tenDays: offset(days[9].camp) };
}

/** Six riders who have entered 500 hexes. */
export async function wellTravelled() {
  const { table, grid, start } = riders(6, 100, 0.5);
  const known = allHexes(grid)
    .sort((a, b) => hexesApart(a, start) - hexesApart(b, start))
    .slice(0, 500);
  table.rule((draft) => setFog(draft, whereabouts(draft.scene), known, 'entered'));
  return { ...(await asBackup(table)), campaign: table.campaign };
}
