import type { RulesetId } from '../../src/model/campaign';
import { placeTag } from '../../src/model/campaign';
import { ONE } from '../../src/model/values';
import { MILD } from '../../src/rules/day/weather';
import { startTimer } from '../../src/rules/play/siteEdits';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { newSupply, newVehicle } from '../../src/rules/sheets/presets';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { CALENDARS, calendarFrom } from '../../src/rules/world/calendars';
import { sixMileHexes } from '../../src/rules/world/ownNumbers';
import { at, drawn, headFor, linked, place } from './maps';
import { atDawn, character, horse, type Table } from './table';

const BLIZZARD = { ...MILD, name: 'Howling blizzard', extreme: true, modifier: -4 };

const STONES = {
  name: 'The Hanging Stones of Old Karrow',
  text: 'Seven grey stones hang from the oaks on chains, and turn slowly, though there is no wind. Crows have nested in the links, and the ground beneath is white with small bones.',
  notes:
    'The chains are new. Ogre tracks lead to 0304, where the smith is kept. Whoever touches a stone hears the last thing that was said beneath it, in the voice of the speaker.',
  danger: 'deadly',
  features: [
    { name: 'A toppled altar', kind: 'shrine', sight: 'plain' },
    { name: 'A smugglers’ cellar', kind: 'cave', sight: 'hidden' },
    { name: 'A key in a crow’s nest', kind: 'other', sight: 'hidden' },
  ],
} as const;

function thread(table: Table, name: string, set = {}) {
  const plain = { order: 0, day: null, every: null, knownTo: 'gm', creature: null };
  table.play({ type: 'thread', thread: { ...plain, id: name.toLowerCase().replace(/\W/g, ''), name, ...set } });
}

/** The dawn of day 2, on which everything that can ask for the GM's eye does. */
export function busyMorning(ruleset: RulesetId, mapped: boolean): Table {
  const people = ['Ada', 'Bram', 'Isolde', 'Tam', 'Wren', 'Osric', 'Perpetua'];
  const mounts = ['Thistle', 'Anvil', 'Moth'];
  const table = atDawn(
    [
      ...people.map((name) => character(name.toLowerCase(), { name, exhausted: Number(name < 'J') })),
      ...mounts.map((name) => horse(name.toLowerCase(), { name })),
    ],
    { ruleset, days: 1, settings: { load: true, purse: true, calendar: calendarFrom(CALENDARS[0], 1) } },
  );
  // Paces of the GM's own take a row of the step.
  table.set({ numbers: sixMileHexes(table.campaign.settings).numbers });
  const land = drawn('pphhmmm', 'pfhhfmm', 'pffffhh', 'ppfffsp', 'ppfhssp', 'wppfppp', 'wwppppp', 'wwwpppp');
  land.keys.set(at(3, 2), { name: 'Foxlock', features: [{ name: 'Foxlock', kind: 'town', sight: 'landmark' }] });
  if (mapped) place(table, linked(land, 'road', [3, 1], [3, 2], [3, 3]), 3, 3);
  table.rule((draft) => writePlace(draft, STONES));
  const places = [placeTag(table.campaign).at];
  thread(table, 'Who hung the stones?', { kind: 'rumour', places, text: 'The miller will pay to know.' });
  thread(table, 'The missing smith', { kind: 'job', places, day: 2, reward: 50 * ONE, notes: 'He went willingly.' });
  thread(table, 'The Ashen Hand', { kind: 'faction', clock: { steps: 4, filled: 4 } });
  thread(table, 'The porters’ wages', { day: 2, every: 7, wage: 12 * ONE });
  for (const day of [2, 3, 4, 19]) thread(table, `The curse, part ${day}`, { day });
  table.play({ type: 'putVehicle', vehicle: newVehicle('wagon', 'wagon') }, { type: 'leave', ids: ['wagon'] });
  const anvil = { ...newSupply(table.rules, 'iron', 'bram', 'food', ONE), name: 'Iron', kind: 'gear' } as const;
  table.play({ type: 'addItem', item: { ...anvil, weight: 400 * ONE } });
  table.rule((draft) => startTimer(draft, { id: 'potion', name: 'Potion of warmth', left: 3000 }));
  if (mapped) {
    const route = { stops: [at(3, 4)], round: false, flies: false };
    table.play({ type: 'marker', map: 'map', id: 'band', set: { name: 'Ogre warband', hex: at(3, 6), route } });
    table.play({ type: 'marker', map: 'map', id: 'herd', set: { name: 'Elk herd', hex: at(3, 2) } });
  }
  table.play({ type: 'stay', days: 1, lodgings: true, board: true }).give('sack', 'ada', 'food', 3);
  const { dues } = table.campaign;
  table.rule((draft) => {
    for (const due of Object.values(dues)) draft.clear(due);
    return 'a pause';
  });
  for (const id of ['osric', 'perpetua'])
    table.play({ type: 'splitUp', ids: withTheirOwn(table.campaign, [id]) }, { type: 'viewGroup', id: 'party' });
  if (mapped) headFor(table, [[6, 6]]);
  table.rule((draft) => {
    const adrift = mapped ? { believed: [at(3, 3), at(4, 3)], planned: [], painted: [], withheld: {} } : null;
    draft.setGroup({ astray: draft.group.here, adrift, weather: BLIZZARD });
    return 'getting lost';
  });
  table.campaign = Object.assign(table.campaign, { dues });
  return table;
}
