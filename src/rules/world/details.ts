import type { Campaign } from '../../model/campaign';
import { groupOf, type Scene } from '../../model/campaign';
import type { Detail } from '../../model/settings';
import type { Id } from '../../model/values';
import { listed } from '../../model/words';
import type { Notation } from '../../model/world/notation';
import { readNotation, total } from '../../model/world/notation';
import type { EncounterRow, EncounterTable } from '../../model/world/tables';
import type { Draft } from '../engine/draft';
import { draw } from './encounterTables';
import { groundOf, terrainHere } from './terrain';

// What comes with an encounter (C8). Our tables serve until the GM edits one, which stores it under the same id.

type Tabled = Exclude<Detail, 'distance'>;

/** Each row with the highest result that gives it. */
function table(
  id: Tabled,
  name: string,
  dice: string,
  least: number,
  rows: [upTo: number, text: string][],
): EncounterTable {
  const ranged = rows.map(([high, text], at): EncounterRow => {
    const low = (rows[at - 1]?.[0] ?? least - 1) + 1;
    return { text, weight: high - low + 1, range: [low, high], calls: null };
  });
  return { id, order: 0, name, dice, terrain: null, time: 'any', rows: ranged };
}

const DOING = [
  'Resting, and slow to get up',
  'Eating',
  'Following a trail',
  'Hunting for a meal',
  'Lying in wait',
  'Running from something worse',
  'Hurt, and looking for shelter',
  'Quarrelling over a find',
  'Guarding its young or its goods',
  'Heading home',
  'Searching for one of its own',
  'Passing through, in a hurry',
];

export const DETAIL_TABLES: Record<Tabled, EncounterTable> = {
  surprise: table('surprise', 'Surprise', 'd8', 1, [
    [1, 'The party is surprised'],
    [6, 'Neither side'],
    [7, 'Both sides'],
    [8, 'They are surprised'],
  ]),
  mood: table('mood', 'Mood', '2d6', 2, [
    [3, 'Hostile'],
    [5, 'Bristling'],
    [7, 'Wary'],
    [9, 'Indifferent'],
    [10, 'Curious'],
    [12, 'Friendly'],
  ]),
  doing: table(
    'doing',
    'Doing',
    'd12',
    1,
    DOING.map((text, at) => [at + 1, text]),
  ),
};

/** Tens of feet, by day in fair weather. */
const DISTANCES: Record<Id, string> = {
  plains: '7d6',
  hills: '4d8',
  forest: '3d4',
  swamp: '3d6',
  mountains: '5d8',
  water: '8d8',
  desert: '8d6',
  jungle: '2d4',
};

export function isDetailTable(id: Id): id is Tabled {
  return Object.hasOwn(DETAIL_TABLES, id);
}

/** Any table by its id, with ours standing in for a detail's that the GM has not edited. */
export function tableWithId({ encounterTables }: Campaign, id: Id): EncounterTable | undefined {
  return encounterTables[id] ?? (isDetailTable(id) ? DETAIL_TABLES[id] : undefined);
}

export function distanceDice(campaign: Campaign, terrain: Id): string {
  const [own, ground] = [campaign.settings.distances, groundOf(campaign, terrain)];
  return own[terrain] ?? DISTANCES[terrain] ?? own[ground] ?? (DISTANCES[ground] as string);
}

/** The dark halves it, and so does weather that hinders Navigation. */
function rollDistance(scene: Scene, { ground, night }: Met, roll: (sides: number) => number): string {
  const { weather, site } = groupOf(scene);
  // Indoors, neither the land nor the sky has a say.
  if (site) return `${10 * (roll(6) + roll(6))} ft`;
  const murky = weather !== null && (weather.edge === 'disadvantage' || weather.modifier < 0);
  const tens = total(readNotation(distanceDice(scene, ground ?? terrainHere(scene))) as Notation, roll);
  const feet = Math.max(5, 5 * Math.ceil((2 * tens) / (night ? 2 : 1) / (murky ? 2 : 1)));
  const shortened = listed([night && 'the dark', murky && 'the weather'].filter((cause) => cause !== false));
  return `${feet} ft${shortened && `, closer for ${shortened}`}`;
}

/** What an encounter's details depend on. */
interface Met {
  id: Id;
  ground?: Id;
  night: boolean;
  draws: number;
}

export function rollDetail(draft: Draft, met: Met, detail: Detail): string {
  let die = 0;
  const roll = (sides: number): number => draft.roll(`${met.id}/${met.draws}/detail/${detail}`, sides, die++);
  if (detail === 'distance') return rollDistance(draft.scene, met, roll);
  return draw(draft.scene, tableWithId(draft.scene, detail), roll).text;
}

export function rollDetails(draft: Draft, met: Met): Partial<Record<Detail, string>> {
  const rolled = draft.records ? draft.scene.settings.details : [];
  return Object.fromEntries(rolled.map((detail) => [detail, rollDetail(draft, met, detail)]));
}
