import { type About, blankCampaign, type Campaign, type Collection, type Records } from '../model/campaign';
import type { Fact } from '../model/facts';
import type { Settings } from '../model/settings';
import { GROUNDS, type Terrain } from '../model/tables';
import { HOUR, type Id } from '../model/values';
import { capital } from '../model/words';
import { FIRST_DAWN } from './constants';
import { ENCOUNTER_TABLES } from './content/encounters';
import { PREPARATIONS } from './content/preparations';
import { WEATHER_TABLES } from './content/weather';
import { FRESH_DAY } from './day';
import { difference } from './difference';
import { RULESETS } from './rulesets';

export type Founding = Omit<About, 'party'>;

const SETTINGS: Settings = {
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
  navigation: false,
  scale: 'regional',
  unit: 'league',
  waterAndFeed: false,
  exhaustion: '2014',
};

const TERRAINS: Terrain[] = [
  ...GROUNDS.map((ground) => [ground, ground] as const),
  ...([
    ['desert', 'plains'],
    ['tundra', 'plains'],
    ['jungle', 'forest'],
  ] as const),
].map(([id, travelsAs], order) => ({ id, order, name: capital(id), travelsAs }));

function byId<T extends Records[Collection]>(records: readonly T[]): Record<Id, T> {
  return Object.fromEntries(records.map((record) => [record.id, record]));
}

/** A campaign on its first morning, with no party yet. */
export function newCampaign(founding: Founding): Campaign {
  const rules = RULESETS[founding.ruleset];
  const campaign: Campaign = {
    ...blankCampaign(),
    about: { ...founding, party: 'party' },
    settings: { ...SETTINGS, ...rules.settings },
    terrains: byId(TERRAINS),
    weatherTables: byId(WEATHER_TABLES),
    encounterTables: byId(founding.role === 'gm' ? ENCOUNTER_TABLES : []),
    preparations: byId(PREPARATIONS),
  };
  const party: Records['parties'] = {
    ...FRESH_DAY,
    id: 'party',
    day: 1,
    dawn: FIRST_DAWN,
    phase: rules.morning(campaign)[0] ?? 'travel',
    wind: false,
    seats: {},
    here: { terrain: 'plains', way: 'road' },
    crossing: null,
    leader: null,
    astray: null,
    secretly: false,
    chores: {},
    camped: false,
    sheltered: true,
    preparations: [],
    fortified: false,
    watch: [],
  };
  return { ...campaign, parties: { party } };
}

/** The first entry's facts. Defaults are logged as data, so changing them later never changes a campaign. */
export function foundingFacts(campaign: Campaign): Fact[] {
  return difference(blankCampaign(), campaign, Object.keys(campaign) as (keyof Campaign)[]);
}
