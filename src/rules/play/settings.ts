import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { TableSchema } from '../../model/exchange/view';
import { isSplit } from '../../model/groups';
import { faultInWrite } from '../../model/log/entrySchema';
import { whereabouts } from '../../model/map/mapLayers';
import { isPurse } from '../../model/party/creature';
import { nextEdition } from '../../model/procedure/editions';
import type { Recovery, Settings } from '../../model/settings';
import { same } from '../../model/values';
import { duration, listed, timeOfDay } from '../../model/words';
import { longDate, succeeding } from '../../model/world/calendar';
import type { Draft } from '../engine/draft';
import { kindOf, waiting } from '../engine/dues';
import { isDuring } from '../engine/phases';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { setItem } from '../sheets/deeds';
import { offerWords } from '../sheets/land';
import { comeClean, leaveMap } from '../travel/map/position';
import { repackForLoad } from '../travel/startingPacks';
import { faultInNumbers, printedNumbers } from '../world/ownNumbers';

type Words = { [K in keyof Settings]: [name: string, value: (of: Settings[K], scene: Scene) => string] | null };

const onOrOff = (on: boolean): string => (on ? 'on' : 'off');
const recovers = ({ strain, exhausted }: Recovery): string =>
  `${{ all: 'all', half: 'half the', none: 'no' }[strain]} Strain and ${exhausted} Exhausted`;
const ACTIVITIES = {
  shortRest: 'Short Rest',
  search: 'searching',
  forage: 'foraging',
  scout: 'scouting',
  fortify: 'fortifying',
};

/** Every setting is named here, so that none can change a day's result without a line. Null is for those that change none. */
const WORDS: Words = {
  playerDice: null,
  encounterDice: null,
  unit: null,
  // It has a line of its own.
  scale: null,
  weatherTable: ['The weather table', (id, { weatherTables }) => weatherTables[id ?? '']?.name ?? 'the first'],
  portage: ["A portage's hour", (how) => (how === 'adds' ? "added to the boat's time" : "in place of the boat's time")],
  criticals: ['A critical failure', (how) => (how === 'natural' ? 'only a natural 1' : 'by the margin')],
  fullRest: ['What a full rest clears', recovers],
  halvedRest: ['What a halved rest clears', recovers],
  supplyCheckDc: ["The Supply Check's DC", String],
  supplyCheckUse: ['What a Supply Check gives', String],
  takes: [
    'The time for Free Hours',
    (takes) =>
      listed(
        Object.entries(takes).map(
          ([one, minutes]) => `${ACTIVITIES[one as keyof typeof takes]} ${minutes ? duration(minutes) : 'by the hex'}`,
        ),
      ),
  ],
  encounters: [
    'The Encounter Roll',
    (how) => ({ percent: 'a percentage', inDie: 'a chance on one die', remind: 'only a reminder', off: 'off' })[how],
  ],
  danger: ['The danger', String],
  encounterIn: ['The chance on the encounter die', String],
  encounterDie: ['The encounter die', (sides) => `d${sides}`],
  encounterTable: [
    'The encounter table',
    (id, { encounterTables }) => encounterTables[id ?? '']?.name ?? "the terrain's",
  ],
  details: ['What comes with an encounter', (details) => listed(details) || 'nothing'],
  distances: [
    'The distance of an encounter',
    (own, { terrains }) =>
      listed(Object.entries(own).map(([id, dice]) => `${dice} × 10 ft in ${terrains[id]?.name ?? id}`)) || 'the usual',
  ],
  navigation: ['Navigation', onOrOff],
  calendar: [
    'The calendar',
    (calendar, scene) =>
      calendar ? `${calendar.name}, and today is ${longDate(calendar, groupOf(scene).day)}` : 'off',
  ],
  numbers: [
    'Travel',
    (numbers, scene) =>
      same(numbers, printedNumbers(scene)) ? "by the book's numbers" : "by the GM's own numbers, as changed",
  ],
  encounterHours: ['The time for Encounter Rolls', (hours) => listed(hours.map(timeOfDay)) || 'by the book'],
  riverOffers: ['What a river offers', (offers) => offerWords(offers) || 'nothing'],
  load: ['Counting the load', onOrOff],
  purse: ['The purse', onOrOff],
  // These only feed warnings and price lists.
  capacities: null,
  bodies: null,
  coin: null,
  prices: null,
  waterAndFeed: ['Counting water and feed', onOrOff],
  procedure: [
    'The rulebook',
    (procedure, { settings }) =>
      `${procedure?.name}${procedure?.name === settings.procedure?.name ? ', as changed' : ''}`,
  ],
  editions: null,
  exhaustion: ['Exhaustion', (edition) => `as in the ${edition} rules`],
};

function tellOfSetting<K extends keyof Settings>(draft: Draft, setting: K, to: Settings[K]): void {
  const words = WORDS[setting];
  if (!words || same(draft.scene.settings[setting], to)) return;
  const isPublic = setting in TableSchema.entries.settings.entries;
  draft.tell({
    topic: 'override',
    text: `${words[0]} is now ${words[1](to, draft.scene)}.`,
    ...(!isPublic && { knownTo: 'gm' }),
  });
}

declare module '../engine/commands' {
  interface Commands {
    settings: { set: Partial<Settings> };
  }
}

export const settingsHandlers: Handlers = {
  settings(draft, { set: given }) {
    const calendar = given.calendar && succeeding(draft.scene.settings.calendar, given.calendar, draft.group.day);
    const set = calendar ? { ...given, calendar } : given;
    const { encounterIn, encounterDie } = { ...draft.scene.settings, ...set };
    if ('procedure' in set && !(set.procedure && rulesOf(draft.scene).playing))
      return draft.reject('Strain and 5e cannot be swapped with other rules.');
    if (set.procedure && Object.values(draft.scene.dues).some((due) => kindOf(draft.scene, due).holdsProcedure))
      return draft.reject('Finish what is waiting on Day first.');
    if (encounterIn > encounterDie)
      return draft.reject(`A d${encounterDie} cannot give a chance of ${encounterIn} in ${encounterDie}.`);
    if (set.scale && set.scale !== draft.scene.settings.scale) {
      const { travelled } = draft.group;
      if (!rulesOf(draft.scene).settings.scales.includes(set.scale))
        return draft.reject('Only a 5e campaign has a World scale.');
      if (waiting(draft.scene)) return draft.reject('Make the waiting rolls first.');
      if (isSplit(draft.scene)) return draft.reject('All groups travel at one scale. Join them up first.');
      if (travelled > 0 && !isDuring(draft.scene, 'account'))
        draft.object('rule', 'F21', 'The scale changes between days, and the party has already travelled today.');
      draft.setGroup({ crossing: null, turning: null });
      // Nobody is lost at World scale.
      comeClean(draft);
      if (whereabouts(draft.scene)?.map.scale !== set.scale) leaveMap(draft);
      draft.tell({
        topic: 'party',
        text: `The journey goes on at ${set.scale === 'world' ? 'World' : 'Regional'} scale.`,
        rules: [set.scale === 'world' ? 'F20' : 'F1'],
      });
    }
    const fault = faultInWrite({ type: 'set', in: 'settings', set });
    if (fault) return draft.reject(fault);
    const tooSlow = set.numbers && faultInNumbers({ ...draft.scene, settings: { ...draft.scene.settings, ...set } });
    if (tooSlow) return draft.reject(tooSlow);
    for (const setting of Object.keys(set) as (keyof Settings)[]) tellOfSetting(draft, setting, set[setting] as never);
    const { procedure, editions } = draft.scene.settings;
    if (procedure && set.procedure && !same(procedure, set.procedure))
      draft.set('settings', { editions: nextEdition(procedure, set.procedure, editions) });
    const counted = draft.scene.settings;
    draft.set('settings', set);
    if ((set.load && !counted.load) || (set.waterAndFeed && !counted.waterAndFeed)) repackForLoad(draft);
    for (const purse of inOrder(draft.scene.items))
      if (set.coin && isPurse(purse)) setItem(draft, purse, { unit: set.coin });
    return 'the change of settings';
  },
};
