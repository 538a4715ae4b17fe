import fc from 'fast-check';
import { type Campaign, inOrder, type RulesetId } from '../../src/model/campaign';
import { isSplit, leftGroups, otherGroups } from '../../src/model/groups';
import { OUTCOMES } from '../../src/model/journal/roll';
import { neighbours } from '../../src/model/map/hex';
import { whereabouts } from '../../src/model/map/mapLayers';
import { SUPPLIES, VEHICLE_KINDS } from '../../src/model/party/creature';
import { CURRENTS, WAYS } from '../../src/model/party/party';
import { DETAILS } from '../../src/model/settings';
import { EDGES } from '../../src/model/values';
import { ENDINGS } from '../../src/rules/day/encounterCommands';
import { primaryStep } from '../../src/rules/day/together';
import { MILD } from '../../src/rules/day/weather';
import type { Command, CommandType } from '../../src/rules/engine/commands';
import { openDues } from '../../src/rules/engine/dues';
import type { Decision } from '../../src/rules/play/decide';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { ACTIVITIES } from '../../src/rules/rulesets/strain/freeHours';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { characters, isDead } from '../../src/rules/sheets/members';
import { newSupply, newVehicle, provisions } from '../../src/rules/sheets/presets';
import { membersOf } from '../../src/rules/travel/leftBehind';
import { moveTo } from '../../src/rules/travel/map/passage';
import { CALENDARS, calendarFrom } from '../../src/rules/world/calendars';
import { sixMileHexes } from '../../src/rules/world/ownNumbers';
import { onMap, patchwork, wanderers } from '../support/maps';
import { character, founding, horse, Table, withTracks } from '../support/table';

/** One random tap. Its numbers become choices only against the campaign as it then stands, so most taps make sense. */
type Tap = [kind: number, choices: number[]];
export interface Play {
  ruleset: RulesetId;
  seed: number;
  taps: Tap[];
}

function makers(table: Table, choices: number[]) {
  const { campaign, rules } = table;
  let used = 0;
  const upTo = (n: number) => choices[used++ % choices.length] % n;
  const pick = (list) => list[upTo(Math.max(1, list.length))];
  const flip = () => upTo(2) === 0;
  const some = (list) => list.filter(flip);
  const ids = (part) => inOrder(campaign[part]).map(({ id }) => id);
  const one = (part) => pick(ids(part)) ?? 'gone';
  const open = openDues(campaign).map(({ id }) => id);
  const fresh = `n${choices[0]}`;
  const where = whereabouts(campaign);
  const step = () => (where ? moveTo(campaign, where, where.hex, pick(neighbours(where.hex))) : table.party.here);
  const switched = (procedure) => ({
    procedure: { ...procedure, rules: procedure.rules.map((rule) => ({ ...rule, off: upTo(5) === 0 })) },
  });
  return {
    ...(rules.day.choices && { choose: () => ({ choices: some(rules.day.choices.map(({ id }) => id)) }) }),
    weather: () => pick([{}, { face: 1 + upTo(9) }, { pick: { ...MILD, extreme: true } }]),
    eat: () => ({ share: flip() }),
    move: () => ({
      move:
        where && upTo(4)
          ? step()
          : {
              terrain: one('terrains'),
              way: pick(['land', 'land', 'road', ...WAYS]),
              current: pick(CURRENTS),
              ...(upTo(3) === 0 && { minutes: 1 + upTo(700) }),
            },
    }),
    approach: () => ({ move: step() }),
    keepGoing: () => ({}),
    nameGround: () => ({ terrain: one('terrains') }),
    moor: () => ({ leave: flip() }),
    turnBack: () => ({}),
    resume: () => ({}),
    endStay: () => ({}),
    leave: () => ({
      ids: [one('creatures'), one('vehicles'), one('creatures')].filter(flip),
      goods: flip() ? [[one('items'), 500 * upTo(20)]] : [],
      selfFed: flip(),
    }),
    takeUp() {
      const left = pick(leftGroups(campaign));
      return {
        ids: left
          ? membersOf(campaign, left)
              .map(({ id }) => id)
              .filter(() => upTo(4))
          : [],
      };
    },
    feedLeft: () => ({ id: one('groups'), selfFed: flip() }),
    splitUp() {
      const chosen = [pick(characters(campaign))?.id, ...some(ids('vehicles'))];
      return {
        ids: upTo(4) ? withTheirOwn(campaign, chosen) : chosen,
        ...(upTo(4) === 0 && { shares: [[one('items'), 500 * upTo(20)]] }),
      };
    },
    joinUp: () => ({ id: pick(otherGroups(campaign))?.id ?? 'gone' }),
    viewGroup: () => ({ id: one('groups') }),
    letWait: () => ({ id: pick(otherGroups(campaign))?.id ?? 'gone' }),
    takeOut: () => ({ id: ids('creatures').find((id) => isDead(campaign, campaign.creatures[id])) ?? 'gone' }),
    halt: () => ({}),
    travelOn: () => ({}),
    makeCamp: () => ({}),
    skipCamp: () => ({}),
    activity: () => ({
      activity: pick(
        campaign.settings.procedure?.activities.map(({ id }) => id) ?? [
          ...ACTIVITIES.map(({ id }) => id),
          'scout',
          'scout',
        ],
      ),
      who: some(ids('creatures')),
    }),
    untilBedtime: () => ({}),
    rest: () => ({ lodgings: flip(), board: flip() }),
    newDay: () => ({ roll: flip() }),
    stay: () => ({ days: upTo(4), lodgings: flip(), board: flip(), pay: flip() }),
    answer: () => ({
      due: pick(open),
      answer: pick([
        { by: 'app' },
        { by: 'waived' },
        { by: 'table', face: upTo(8) },
        { by: 'total', total: upTo(25), ...(flip() && { natural: pick([1, 20]) }) },
        { by: 'outcome', outcome: pick(OUTCOMES) },
      ]),
    }),
    rollRest: () => ({}),
    adjustRolls: () => ({ dues: [one('dues')], ...pick([{ dc: upTo(30) }, { edge: pick(EDGES) }]) }),
    overflow: () => ({ dues: some(open), take: flip() }),
    encounter: () => ({
      choice: pick(['run', 'ignore', 'reroll', 'pick']),
      row: upTo(5),
      ending: pick(ENDINGS),
    }),
    encounterTelling: () => pick([{ kept: flip() }, { shown: 'Riders' }]),
    encounterDetail: () => ({ detail: pick([...DETAILS, 'text']), ...(flip() && { text: 'Asleep' }) }),
    rollOnTable: () => ({ table: pick(['mood', one('encounterTables')]) }),
    report: () => ({ tell: flip() }),
    scoutInto: () => ({ hex: step().to ?? 0 }),
    callEncounter: () => ({}),
    passTime: () => ({ minutes: upTo(600) }),
    setClock: () => ({ time: upTo(1500) }),
    setDay: () => ({ day: upTo(20) }),
    editDay: () => ({
      set: pick([
        { wind: flip() },
        { gait: pick(['slow', 'fast']) },
        { secretly: true },
        { shore: one('terrains') },
        {
          chores: {
            ada: [{ kind: 'forage' }],
            isolde: [{ kind: 'craft', project: 'cloak' }],
            tam: [
              { kind: 'scout', skill: 'perception' },
              { kind: 'other', note: '' },
            ],
          },
        },
        { pace: 250 * upTo(12) },
        { slowed: flip() },
        { sheltered: flip() },
        { animalsSuffer: true },
        { preparations: some(ids('preparations')) },
        { watch: some(ids('creatures')) },
      ]),
    }),
    travelBy: () => ({ by: pick(['foot', 'mounted', ...ids('vehicles')]) }),
    seat: () => ({ creature: one('creatures'), seat: pick([null, one('creatures'), one('vehicles')]) }),
    lose: () => ({ ids: [one('creatures'), one('vehicles')], cargo: flip(), stores: flip() }),
    provide: () => ({ needs: [pick(['food', 'water'])], who: some(ids('creatures')) }),
    share: () => ({ who: ids('creatures') }),
    fillWater: () => ({}),
    restock: () => ({ days: upTo(10), water: flip(), pay: flip() }),
    supplyCheck: () => ({ item: pick(ids('items').filter((id) => campaign.items[id].amount === 0)) }),
    join() {
      const creature = pick([character, horse])(fresh, { strain: upTo(5), trained: flip() });
      return { creature, items: provisions(rules, creature, upTo(3)), fed: upTo(4) === 0 };
    },
    editCreature: () => ({
      id: one('creatures'),
      set: withTracks(
        pick([
          { strain: upTo(6) },
          { strain: 4, maxStrain: 4 },
          { exhausted: pick([0, 2, 3, 5, 99]) },
          { level: upTo(21) },
          { status: pick(['present', 'away', 'lost']) },
          { keep: pick(['supplies', 'fed', 'none']) },
          { food: 250 * upTo(50) },
          { numbers: [{ id: 'own-luck', name: 'Luck', maximum: 3, restores: 1 }], tracks: { 'own-luck': upTo(4) } },
        ]),
      ),
    }),
    addItem: () => ({
      item: newSupply(rules, fresh, pick(['stores', one('creatures'), one('vehicles')]), pick(SUPPLIES), upTo(9000)),
    }),
    editItem: () => ({
      id: one('items'),
      set: pick([{ amount: 0 }, { amount: upTo(3000) - 500 }, { owner: 'stores' }, { kind: pick(SUPPLIES) }]),
    }),
    putVehicle: () => ({ vehicle: newVehicle(`v${upTo(3)}`, pick(VEHICLE_KINDS)) }),
    remove() {
      const part = pick([
        'creatures',
        'items',
        'vehicles',
        'terrains',
        'weatherTables',
        'encounterTables',
        'preparations',
      ]);
      return { in: part, id: one(part) };
    },
    putListed: () =>
      pick([
        { in: 'preparations', value: { id: one('preparations'), order: 0, name: 'Ward', hours: upTo(20) - 10 } },
        { in: 'terrains', value: { ...campaign.terrains[one('terrains')], offers: some(['water', 'grazing']) } },
      ]),
    settings: () => ({
      set:
        (campaign.settings.procedure && upTo(3) === 0 && switched(campaign.settings.procedure)) ||
        pick([
          { playerDice: pick(['ask', 'app']) },
          { encounterDice: pick(['ask', 'app']) },
          { encounters: pick(['percent', 'inDie', 'remind', 'off']) },
          { danger: pick(['safe', 'deadly']) },
          { navigation: upTo(3) > 0 },
          { scale: pick(['world', 'world', 'regional']) },
          { waterAndFeed: upTo(3) > 0, exhaustion: pick(['2014', '2024']) },
          { portage: 'adds' },
          { criticals: 'natural' },
          sixMileHexes(campaign.settings),
          { calendar: calendarFrom(pick(CALENDARS), table.party.day), purse: true, load: true },
          { riverOffers: pick([['fresh'], ['water', 'grazing']]) },
        ]),
    }),
    follow: () => ({ minutes: upTo(400) }),
    callSave: () => ({ who: some(ids('creatures')), dc: 8 + upTo(10) }),
    fedByParty: () => ({}),
    explore: () => ({}),
    downtime: () => ({ skip: flip() }),
    skipAhead: () => ({ days: upTo(5), toNextHex: flip() }),
    steer: () =>
      pick([
        { leader: one('creatures') },
        {
          move: {
            ...table.party.here,
            ...pick([
              { label: `${upTo(3)}` },
              { guide: 'edge' },
              { guide: 'tracks' },
              { skill: { name: 'Perception' } },
              { skill: { name: 'Nature', bonus: 9 } },
            ]),
          },
        },
      ]),
    strayInto: () => ({ move: { terrain: one('terrains'), way: 'land' } }),
    stray: () => ({}),
    ownUp: () => ({}),
    callCheck: () => ({
      who: some(ids('creatures')),
      skill: pick(['survival', 'perception', 'save', 'otherSave']),
      name: 'Will',
      dc: upTo(25),
    }),
    countdown: () => ({
      countdown: {
        id: fresh,
        order: 0,
        name: 'Doom',
        day: table.party.day + upTo(3),
        every: pick([null, 1, 2]),
        knownTo: flip() ? 'all' : 'gm',
        creature: pick([null, one('creatures')]),
      },
    }),
    thread: () => ({
      thread: {
        id: pick(['job', fresh]),
        order: 0,
        name: 'A job',
        day: pick([null, table.party.day + upTo(3)]),
        every: null,
        knownTo: flip() ? 'all' : 'gm',
        creature: null,
        clock: { steps: 2, filled: upTo(4) },
        ...(where && { places: [`${where.map.id}/${pick(neighbours(where.hex))}`] }),
        ...(flip() && { ended: pick(['done', 'failed']) }),
      },
    }),
    marker() {
      const near = () => pick([where?.hex ?? 0, ...neighbours(where?.hex ?? 0)]);
      const route = { stops: [near(), near()], round: flip(), flies: flip() };
      const made = { name: 'Warband', hex: near(), pace: 500 * upTo(6), route };
      return {
        map: one('maps'),
        id: pick(['band', 'band', fresh]),
        set: pick([made, made, { route }, { tell: 'Riders' }, { tell: null }, { thread: 'job' }, null]),
      };
    },
    heed: () => ({}),
    turns: () => ({ turns: upTo(14) }),
    comeOut: () => ({}),
    purse: () => ({ owner: pick(['stores', one('creatures')]), amount: 1000 * upTo(200) }),
    rename: () => ({ name: pick(['', 'Ærø <b>']) }),
  } satisfies Record<CommandType, () => object>;
}

const OFTEN = [
  ...Array(20).fill('primary'),
  ...Array(12).fill('move'),
  ...Array(4).fill(['answer', 'activity', 'editCreature']).flat(),
  ...Array(2).fill(['weather', 'putVehicle', 'travelBy']).flat(),
];

export function commandFor(table: Table, [kind, choices]: Tap): Command {
  const make = makers(table, choices);
  const types = [...OFTEN, ...Object.keys(make)];
  // Left to chance, the commands that need a rare moment would hardly ever meet it.
  const timely =
    {
      navigate: ['steer'],
      lost: ['strayInto'],
      moor: ['moor'],
      countdown: ['heed'],
      encounter: ['encounterDetail', 'encounterTelling', 'encounter'],
      interrupted: ['heed', 'travelOn'],
      scouted: ['scoutInto', 'report'],
    }[table.dues[0]?.kind] ??
    (inOrder(table.campaign.creatures).some((one) => one.status === 'present' && isDead(table.campaign, one))
      ? ['takeOut']
      : table.party.stay
        ? [kind % 2 ? 'endStay' : 'resume']
        : table.party.crossing && kind % 2
          ? ['turnBack']
          : table.campaign.settings.scale === 'world' && table.party.phase === 'travel'
            ? ['skipAhead']
            : table.party.astray
              ? ['ownUp']
              : table.sheet('bram')?.ate?.short && kind % 2
                ? ['share']
                : []);
  if (table.party.site && table.dues.length === 0) timely.push('turns', 'comeOut', 'turns');
  if (isSplit(table.campaign) && kind % 5 === 0) timely.push('viewGroup', 'joinUp', 'letWait');
  if (table.party.phase.match(/rations|supplies/) && kind % 4 === 1) return { type: 'eat', share: false };
  if (table.party.phase === 'camp' && table.dues.length === 0 && kind % 4 === 1) return { type: 'skipCamp' };
  const type = ((kind % 3 === 0 || timely.length > 1) && timely[kind % timely.length]) || types[kind % types.length];
  if (type === 'primary') return choices[1] % 4 ? table.step.command : primaryStep(table.campaign).command;
  return { type, ...make[type](), force: [undefined, 'warning', 'rule'][choices.at(-1) % 3] };
}

export function randomPlay(ruleset: RulesetId): fc.Arbitrary<Play> {
  const number = fc.noBias(fc.nat(99_999));
  const tap = fc.tuple(number, fc.array(number, { minLength: 12, maxLength: 12 }));
  return fc.record({
    ruleset: fc.constant(ruleset),
    seed: number,
    taps: fc.array(tap, { maxLength: 150, size: 'max' }),
  });
}

export interface Turn extends Decision {
  before: Campaign;
  command: Command;
  after: Campaign;
}

/** Plays the taps from the sample party. Refused taps change nothing and are left out of the turns. */
export function playOut({ ruleset, seed, taps }: Play) {
  const sample = sampleCampaign(founding(ruleset, `s${seed}`));
  const start = structuredClone(
    seed % 5 < 2
      ? onMap(
          sample,
          patchwork(seed),
          4,
          4,
          seed % 5
            ? [
                [7, 7],
                [0, 1],
              ]
            : [],
        )
      : sample,
  );
  Object.assign(start.groups.party, { secretly: seed % 2 === 0 });
  start.settings.navigation ||= seed % 3 === 0;
  // Rare states need a head start: deadly country interrupts stays, and a long World hex can be turned back from.
  if (seed % 7 === 1) Object.assign(start.settings, { encounters: 'percent', danger: 'deadly' });
  if (ruleset === '5e' && seed % 5 === 4) {
    start.settings.scale = 'world';
    start.groups.party.here = { terrain: 'forest', way: 'land' };
  }
  if (seed % 5 < 2) start.groups.party.chores = { tam: [{ kind: 'scout', skill: null }] };
  if (seed % 6 === 5) Object.assign(start.settings, sixMileHexes(start.settings));
  if (seed % 4 === 3) {
    const check = { chance: 2, die: 6, every: 2, table: null };
    start.groups.party.site = { id: 'barrow', name: 'Barrow', turn: 10, check, turns: 0, into: 0, minutes: 0 };
    start.groups.party.phase = 'travel';
    start.groups.party.timers = [25, 900, 1100, 3000].map((left) => ({ id: `t${left}`, name: 'Ward', left }));
  }
  // A stay that was interrupted, and is yet to be taken up.
  if (seed % 8 === 6) start.groups.party.stay = { kind: 'camp', board: false, toNextHex: false, from: 1, until: 2 };
  if (seed % 10 === 2) start.groups.party.astray = start.groups.party.here;
  // Some parties set out with a companion who has nothing, so that there is something to share.
  if (seed % 4 === 0) start.items['bram.food'].amount = 0;
  if (seed % 5 < 2 && seed % 3 > 0) start.maps.map.markers = wanderers();
  const table = new Table(start);
  const turns: Turn[] = [];
  for (const tap of taps) {
    const before = table.campaign;
    const command = commandFor(table, tap);
    const result = table.attempt(command);
    if (result.ok) turns.push({ ...result, before, command, after: table.campaign });
  }
  return { start, turns, table };
}
