import { type About, blankCampaign, byId, type Campaign, type Scene, sceneOf } from '../../model/campaign';
import type { Group } from '../../model/party/party';
import { FIRST_GROUP } from '../../model/party/party';
import type { Settings } from '../../model/settings';
import { DETAILS } from '../../model/settings';
import { HOUR, ONE } from '../../model/values';
import { capital } from '../../model/words';
import { PRINTED } from '../../model/world/ownNumbers';
import { GROUNDS, type Terrain } from '../../model/world/tables';
import { FIRST_DAWN } from '../constants';
import { FRESH_DAY } from '../day/day';
import { firstPhase } from '../engine/phases';
import { loadedRuleset } from '../engine/ruleset';

export type Founding = Omit<About, 'inView'>;

export const SETTINGS: Settings = {
  playerDice: 'ask',
  encounterDice: 'app',
  weatherTable: null,
  portage: 'replaces',
  criticals: 'margin',
  fullRest: { strain: 'all', exhausted: 1 },
  halvedRest: { strain: 'half', exhausted: 0 },
  supplyCheckDc: 11,
  supplyCheckUse: 1,
  takes: { shortRest: HOUR, search: null, forage: 4 * HOUR, scout: HOUR, fortify: HOUR },
  encounters: 'percent',
  danger: 'normal',
  encounterIn: 1,
  encounterDie: 6,
  encounterTable: null,
  details: [...DETAILS],
  distances: {},
  navigation: false,
  scale: 'regional',
  unit: 'league',
  waterAndFeed: false,
  calendar: null,
  numbers: PRINTED,
  encounterHours: [],
  riverOffers: [],
  load: false,
  capacities: { character: 120, animal: 360, wagon: 1800, rowboat: 900, sailboat: 5000, train: 100_000 },
  bodies: { character: 160, animal: 900 },
  purse: false,
  coin: 'sp',
  prices: { food: 2 * ONE, water: 0, feed: ONE / 10, character: 6 * ONE, animal: 3 * ONE },
  exhaustion: '2014',
};

export const TERRAINS: Terrain[] = [
  ...GROUNDS.map((ground) => [ground, ground] as const),
  ...([
    ['desert', 'plains'],
    ['tundra', 'plains'],
    ['jungle', 'forest'],
  ] as const),
].map(([id, travelsAs], order) => ({ id, order, name: capital(id), travelsAs }));

/** A campaign on its first morning, with no party and no tables. */
export function bareCampaign(founding: Founding): Scene {
  const rules = loadedRuleset(founding.ruleset);
  const campaign: Campaign = {
    ...blankCampaign(),
    about: { ...founding, inView: FIRST_GROUP },
    settings: { ...SETTINGS, ...rules.settings.defaults },
    terrains: byId([...TERRAINS, ...(rules.terrains ?? [])].map((terrain, order) => ({ ...terrain, order }))),
    player: {
      character: null,
      sharing: false,
      table: null,
      unread: [],
      pending: [],
      handed: 0,
      scanned: null,
      chapter: 0,
      earlierDays: 0,
    },
  };
  const group: Group = {
    ...FRESH_DAY,
    id: FIRST_GROUP,
    order: 0,
    day: 1,
    dawn: FIRST_DAWN,
    phase: firstPhase(sceneOf(campaign, FIRST_GROUP)).id,
    wind: false,
    seats: {},
    here: { terrain: 'plains', way: 'road' },
    crossing: null,
    turning: null,
    shore: 'plains',
    hauled: [],
    strays: 0,
    board: null,
    boarders: [],
    stay: null,
    leader: null,
    at: null,
    spot: null,
    corrected: null,
    untold: [],
    gait: null,
    arrived: { day: 1, again: false },
    cameFrom: null,
    route: null,
    along: 0,
    astray: null,
    adrift: null,
    secretly: false,
    chores: {},
    camped: false,
    sheltered: true,
    preparations: [],
    fortified: false,
    watch: [],
  };
  return sceneOf({ ...campaign, groups: byId([group]) }, group.id);
}
