// Where a procedure meets the rest of the app: groups, animals, stays, sites and the journal.
import { describe, expect, test } from 'vitest';
import { trackOn } from '../../../src/model/party/creature';
import { inEdition, nextEdition } from '../../../src/model/procedure/editions';
import { withoutPart, withPart, withRuleOff, withTrack } from '../../../src/model/procedure/edits';
import { MILD } from '../../../src/rules/day/weather';
import { preview } from '../../../src/rules/play/decide';
import { enterSite, planHere } from '../../../src/rules/play/siteEdits';
import { citedBy } from '../../../src/rules/reference';
import { plainText } from '../../../src/rules/reference/procedure/sentences';
import { budgetOf } from '../../../src/rules/rulesets/procedure/prices';
import { onSheet } from '../../../src/rules/rulesets/procedure/state';
import { bonusesAsked, figuresAsked, levelWords } from '../../../src/rules/sheets/asked';
import { ANIMAL_PRESETS, newAnimal, provisions } from '../../../src/rules/sheets/presets';
import { daysMarch } from '../../../src/rules/travel/crossingWords';
import { setRoute } from '../../../src/rules/travel/route';
import { hasOwnNumbers } from '../../../src/rules/world/ownNumbers';
import { Gm, Player } from '../../exchange/phones';
import { drawn, headFor, place } from '../../support/maps';
import { atDawn, character, GAME_IDS, horse, move, type Table } from '../../support/table';

const worn = (id: string, tracks = {}) =>
  character(id, { tracks: Object.fromEntries(Object.entries(tracks).map(([track, to]) => [onSheet(track), to])) });

/** Dice that bring no encounter and lose no way. */
function start(ruleset: string, creatures = [character('ada'), character('bram')], days = 7) {
  const table = atDawn(creatures, { ruleset, days });
  table.dice = (_key, sides) => sides;
  return table;
}

const marks = (table: Table, id: string) =>
  table.campaign.settings.procedure.tracks.map((track) => trackOn(table.campaign.creatures[id], onSheet(track.id)));
const camp = (table: Table, ...who: string[]) => table.play({ type: 'activity', activity: 'camp', who });
const night = (table: Table) => table.play({ type: 'rest' }).until(() => table.party.phase === 'account');
const change = (table: Table, edit) => table.set({ procedure: edit(table.campaign.settings.procedure) });
const view = (table: Table, id: string) => table.play({ type: 'viewGroup', id });

describe('groups', () => {
  /** Bram has split off and is in view. A camp takes 1 from Fatigue, so that a second would show. */
  function apart() {
    const table = start('cairn', [worn('ada', { fatigue: 3 }), worn('bram', { fatigue: 3 })]);
    change(table, (all) => withPart(all, ['activities', 2, 'effects', 1], { do: 'add', name: 'fatigue', amount: -1 }));
    return table.setOut().play({ type: 'splitUp', ids: ['bram'] });
  }
  const both = (table: Table) => ['ada', 'bram'].map((id) => [table.stock(`${id}.food`), ...marks(table, id)]);
  const join = (table: Table) => table.play({ type: 'joinUp', id: 'group-2' });

  test('a group that waits for another shares its camp', () => {
    const table = camp(apart().go('forest', 2), 'bram');
    night(join(view(table, 'party').go('forest', 2)));
    expect(both(table)).toEqual([
      [6, 2, 0],
      [6, 2, 0],
    ]);
  });

  test('one that was on the move meanwhile makes its own, and the others do not rest twice', () => {
    const table = camp(apart().go('forest'), 'bram');
    join(view(table, 'party').go('forest', 2));
    expect(table.rules.day.halt(table.campaign).label).toBe('Make camp');
    night(camp(table, 'ada', 'bram'));
    expect(both(table)).toEqual([
      [6, 2, 0],
      [6, 2, 0],
    ]);
    expect(table.party.kept?.counters?.sleepless).toBeUndefined();
  });

  test('one that marched all night has missed it, and slows the party next day', () => {
    const table = camp(apart().go('forest', 2), 'bram');
    night(join(view(table, 'party').go('forest', 3)));
    expect(both(table)).toEqual([
      [7, 4, 1],
      [6, 2, 0],
    ]);
    expect(table.party.kept.counters.sleepless).toBe(1);
  });

  test('a newcomer shares the camp that was made before they came', () => {
    const table = camp(start('cairn').setOut(), 'ada');
    const creature = character('cass');
    night(table.play({ type: 'join', creature, items: provisions(table.rules, creature, 7) }));
    expect([table.stock('cass.food'), table.stock('ada.food'), marks(table, 'cass')]).toEqual([6, 6, [0, 0]]);
  });

  test('each group eats from its own stores, and keeps what it finds', () => {
    const table = start('cairn', undefined, 0).give('sack', 'stores', 'food', 4).setOut();
    table.play({ type: 'splitUp', ids: ['bram'] }, { type: 'activity', activity: 'supply', who: ['bram'] });
    camp(table, 'bram');
    const held = (owner: string) =>
      Object.values(table.campaign.items).reduce((all, one) => all + (one.owner === owner ? one.amount : 0), 0);
    expect([held('stores'), held('group-2')]).toEqual([2000, 13_000]);
  });

  test('a forced march is owed for even after joining those who made none', () => {
    const table = start('classic')
      .setOut()
      .play({ type: 'splitUp', ids: ['bram'] });
    table.play({ type: 'choose', choices: ['forced'] }).go('plains', 6);
    night(join(view(table, 'party')));
    expect(budgetOf(table.setOut().campaign)).toBe(0);
  });

  test('a group that joins before its dawn has one', () => {
    const table = start('cairn');
    const dread = { id: 'R20', name: 'Dread', on: 'dawn', effects: [{ do: 'add', name: 'fatigue', amount: 1 }] };
    change(table, (all) => ({ ...all, rules: [dread] }));
    table.play({ type: 'splitUp', ids: ['bram'] }).setOut();
    join(view(table, 'party'));
    expect([marks(table, 'ada')[0], marks(table, 'bram')[0]]).toEqual([1, 1]);
  });

  test('a group that is not played has its day of rest', () => {
    const table = start('classic', [character('ada'), worn('bram', { weary: 1 })]).setOut();
    table.play({ type: 'choose', choices: ['forced'] }).go('plains');
    night(table)
      .setOut()
      .play({ type: 'splitUp', ids: ['bram'] });
    night(view(table, 'party')).play({ type: 'newDay', roll: false, force: 'warning' });
    view(table, 'group-2');
    expect([marks(table, 'bram'), budgetOf(table.campaign), table.party.dawn]).toEqual([[0], 24, 360]);
  });
});

describe('those left behind', () => {
  const left = (selfFed: boolean, days: number) =>
    start('cairn', [character('ada'), worn('bram', { fatigue: 2 }), horse('mule')], days)
      .setOut()
      .play({ type: 'leave', ids: ['bram', 'mule'], selfFed });
  const day = (table: Table) => night(camp(table.setOut(), 'ada'));

  test('rest, and are fed by others', () => {
    const table = day(left(false, 7));
    expect([marks(table, 'bram'), table.stock('bram.food')]).toEqual([[0, 0], 7]);
  });

  test('live on what they have, once a day, and then go without, which only the GM hears of', () => {
    const table = day(left(true, 1));
    expect([marks(table, 'bram'), table.stock('bram.food'), table.stock('mule.food')]).toEqual([[0, 0], 0, 0]);
    day(day(table));
    expect(marks(table, 'bram')).toEqual([1, 2]);
    expect(table.lines.filter(({ text, knownTo }) => text.startsWith('bram: ') && knownTo !== 'gm')).toEqual([]);
  });
});

describe('animals', () => {
  test.each(GAME_IDS)('%s: a horse eats its feed once a day', (game) => {
    const table = start(game, [character('ada'), horse('nag')]);
    const [feed, water] = [table.stock('nag.food'), table.stock('nag.water')];
    table.until(() => table.party.day === 3);
    expect(table.stock('nag.food')).toBe((feed * 5) / 7);
    expect(table.stock('nag.water')).toBe(game === 'srd52' ? (water * 5) / 7 : water);
  });

  test('a rider has the mount’s rate, and the slowest sets the party’s', () => {
    const rate = (...breeds: string[]) => {
      const mounts = breeds.map((breed, at) =>
        newAnimal(
          `m${at}`,
          ANIMAL_PRESETS.find(({ name }) => name === breed),
        ),
      );
      const table = start('classic', [character('ada', { figures: { speed: 60 } }), character('bram'), ...mounts]);
      return [budgetOf(table.by('mounted').campaign), budgetOf(table.by('foot').campaign)];
    };
    expect(rate('Horse', 'Horse')).toEqual([48, 12]);
    expect(rate('Horse', 'Camel')).toEqual([30, 12]);
    expect(rate('Horse', 'Horse', 'Mule')).toEqual([24, 12]);
  });
});

describe('the clock', () => {
  test.each([0, 2, 3])('a pause after %i of a full day’s watches leaves the next dawn where it was', (watches) => {
    const table = start('cairn').setOut().go('forest', watches).pass(130);
    expect(preview(table.campaign, move('forest')).minutes).toBe(480);
    night(table.go('forest', 3 - watches));
    expect(table.party.awake).toBe(watches === 3 ? 1570 : 1440);
    expect(table.setOut().party).toMatchObject({ day: 2, dawn: 360 });
  });

  test('a night that is broken off ends the day only once', () => {
    const table = start('classic').set({ encounters: 'inDie', encounterIn: 6, encounterDie: 6 });
    table.set({ encounters: 'off' }).setOut().go('plains').pass(600).set({ encounters: 'inDie' });
    table.play({ type: 'rest' }).until(() => table.stock('ada.food') === 6);
    table.play({ type: 'encounter', choice: 'run', ending: 'fled' });
    night(table.play({ type: 'travelOn' }).set({ encounters: 'off' }));
    expect([table.party.kept.counters.daysOut, table.stock('ada.food')]).toEqual([1, 6]);
  });
});

describe('a stay', () => {
  test('stops at a reminder, and is resumed', () => {
    const table = start('cairn').play({ type: 'stay', days: 3, lodgings: false, board: false });
    expect([table.party.day, table.lines.at(-1).text]).toEqual([1, 'They come on something useful.']);
    expect(table.step.label).toBe('Resume the stay · 3 more days');
    expect(table.press().party.day).toBe(2);
  });

  test('pauses on the day that the food would run out', () => {
    const table = start('wwn', undefined, 2).play({ type: 'stay', days: 5, lodgings: false, board: false });
    expect([table.party.day, table.lines.at(-1).text]).toEqual([3, 'The stay pauses: the food has run out.']);
    expect(table.press().party).toMatchObject({ day: 6, stay: null });
  });
});

describe('Why?', () => {
  const quoted = (table: Table, line) =>
    citedBy([line], table.campaign).map(({ sentences, since }) => [sentences.map(plainText).join(' '), since]);

  test('quotes a rule as it was when it fired, even once it is gone', () => {
    const table = start('mausritter').setOut().go('plains');
    const first = table.lines.find(({ rules }) => rules?.includes('R1'));
    change(table, (all) => withPart(all, ['rules', 0, 'roll', 'dice'], { dice: 1, sides: 8 }));
    const second = table.go('plains', 2).lines.findLast(({ rules }) => rules?.includes('R1'));
    expect(quoted(table, first)).toEqual([[expect.stringContaining('roll a d6'), 'changed']]);
    expect(quoted(table, second)).toEqual([[expect.stringContaining('roll a d8'), undefined]]);
    change(table, (all) => withoutPart(all, 'rules', 'R1'));
    expect(quoted(table, second)).toEqual([[expect.stringContaining('roll a d8'), 'changed']]);
  });

  test('every earlier edition comes back whole, until the oldest are forgotten', () => {
    const games = GAME_IDS.map((game) => start(game).campaign.settings.procedure);
    const [base] = games;
    const all = [
      base,
      withTrack(base, 'Dread'),
      withRuleOff(base, 'R2', true),
      withoutPart(base, 'rules', 'R1'),
      ...games,
    ];
    const editionsOf = (list) => list.slice(1).reduce((kept, now, at) => nextEdition(list[at], now, kept), undefined);
    expect(all.map((_, at) => inEdition(all.at(-1), editionsOf(all), at))).toEqual(all);
    const many = Array(8).fill(games).flat();
    expect(inEdition(many.at(-1), editionsOf(many), 0)).toBeNull();
    expect(inEdition(many.at(-1), editionsOf(many), many.length - 3)).toEqual(many.at(-3));
  });
});

test('an effect that follows a reminder counts once on a sheet that two phones have played', () => {
  const gm = new Gm('cairn');
  const effects = [
    { do: 'remind', text: 'Crows.' },
    { do: 'add', name: 'fatigue', amount: 1 },
  ];
  gm.set({
    procedure: { ...gm.campaign.settings.procedure, rules: [{ id: 'R1', name: 'Dread', on: 'dawn', effects }] },
  });
  const ada = Player.of(gm, 'ada');
  for (const phone of [ada, gm]) phone.play({ type: 'weather', pick: MILD }, { type: 'eat', share: true });
  gm.scan(ada.show());
  expect(trackOn(gm.campaign.creatures.ada, onSheet('fatigue'))).toBe(1);
});

test.each([
  ['strain', ['Level 1', 'save', 'survival', 'perception']],
  ['cairn', []],
  ['mausritter', ['Level 1', 'STR']],
  ['classic', ['Level 1', 'Movement rate']],
  ['srd52', ['Level 1', 'Speed', 'save', 'survival', 'perception']],
])('%s: a sheet asks for what the game uses, and the numbers start as printed', (game, asked) => {
  const { campaign } = start(game);
  const figures = figuresAsked(campaign, 'character').map(({ name }) => name);
  expect([levelWords(campaign, { level: 1 }) || [], figures, bonusesAsked(campaign)].flat()).toEqual(asked);
  expect(hasOwnNumbers(campaign)).toBe(false);
});

test('the figures that a player and the GM each change on one sheet both stand', () => {
  const gm = new Gm('wwn');
  const ada = Player.of(gm, 'ada');
  gm.edit('ada', { figures: { con: 14 } });
  ada.edit('ada', { figures: { survive: 2 } });
  gm.scan(ada.show());
  ada.scan(gm.show());
  for (const phone of [gm, ada]) expect(phone.sheet('ada').figures).toEqual({ con: 14, survive: 2 });
});

test('a new word for the weather can be picked at once, and leaves the chances as they were', () => {
  const table = change(start('classic'), (all) => ({ ...all, weather: [{ id: 'cinders', name: 'Cinders' }] }));
  for (const { rows } of Object.values(table.campaign.weatherTables))
    expect(rows.at(-1)).toMatchObject({ name: 'Cinders', words: ['cinders'], weight: 0 });
});

test.each([
  ['classic', 2],
  ['wwn', 2],
  ['mausritter', 3],
  ['cairn', 12],
  ['srd52', 12],
])('%s: twelve turns in a site stop for the game’s own check, after %i', (game, turns) => {
  const table = start(game).setOut();
  table.dice = () => 1;
  table.rule((draft) => enterSite(draft, planHere(draft.scene, 'Barrow'))).play({ type: 'turns', turns: 12 });
  expect([table.party.site.turns, table.party.awake, table.party.tally?.spent ?? 0]).toEqual([turns, turns * 10, 0]);
  expect(table.dues.map(({ kind }) => kind)).toEqual(turns < 12 ? ['encounter'] : []);
});

test.each([
  ['cairn', '3 watches', 3],
  ['mausritter', '4 watches', 4],
  ['srd52', '12 hours', 12],
  ['classic', null, 24],
  ['wwn', null, 10],
])('%s: a route that pushes on goes as far as it says (%s)', (game, words, spent) => {
  const table = headFor(place(start(game), drawn(...Array(12).fill('f'.repeat(12))), 6, 11), [[6, 0]]);
  table.rule((draft) => setRoute(draft, { ...table.party.route, hours: 12 })).dice = (key, sides) =>
    key.includes('/weather/') ? 1 : sides;
  expect([daysMarch(table.campaign, 8), daysMarch(table.campaign, 12)]).toEqual([null, words]);
  table.until(() => table.party.phase === 'account');
  expect(table.party.tally.spent).toBe(spent);
  expect(table.party.travelled).toBe(table.rules.travel.ownDay.stretches(table.campaign)[spent === 24 ? 7 : spent - 1]);
});

test('a hunt is told in hours, though the day is counted in miles', () => {
  const table = start('classic')
    .setOut()
    .play({ type: 'activity', activity: 'hunt', who: ['ada', 'bram'] });
  expect(table.journal).toContain('Hunt, 8 h.');
});
