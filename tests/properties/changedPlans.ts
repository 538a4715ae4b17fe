// What must hold after every tap, however the table changes its mind. Each check reads only the states and the facts,
// and works out what is right by itself for the group that the tap was for.
import { expect } from 'vitest';
import { groupOf } from '../../src/model/campaign';
import { belongs, creaturesIn, groupName, leftGroups, leftWith, vehiclesIn } from '../../src/model/groups';
import { duesOf } from '../../src/rules/engine/dues';

const party = groupOf;
const all = (records = {}) => Object.values(records);
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
const told = (facts) => facts.flatMap(({ line }) => line ?? []);
const overridden = ({ facts }) => told(facts).some(({ text }) => text.startsWith('The GM overrides'));
const isFifth = (campaign) => campaign.about.ruleset === '5e';
const isDead = (campaign, { kind, tracks: { exhausted = 0 } }) =>
  isFifth(campaign) && kind === 'character' && exhausted >= 6;
const travellers = (campaign) =>
  all(campaign.creatures).filter((one) => one.status === 'present' && belongs(campaign, one) && !isDead(campaign, one));
const leftAt = leftWith;
const vehiclesAlong = (campaign) => all(campaign.vehicles).filter((one) => !one.lost && belongs(campaign, one));
const ground = (campaign, terrain) => campaign.terrains[terrain]?.travelsAs;

function needOf(campaign, creature, need) {
  const { weather, animalsSuffer, phase } = party(campaign);
  const ration = isFifth(campaign) && need === 'food' && creature.kind === 'character';
  const notYet = ration ? ['rations'] : ['rations', 'weather', 'supplies'];
  if (notYet.includes(phase) || phase === 'account') return null;
  if (creature.keep !== 'supplies' || (isFifth(campaign) && !ration && !campaign.settings.waterAndFeed)) return 0;
  return creature[need] * (weather?.extreme && !ration && (creature.kind === 'character' || animalsSuffer) ? 2 : 1);
}

const paidOn = (day, meal) => (meal?.day === day ? total(meal.took.map(([, amount]) => amount)) : 0);
/** Commands that neither buy, find, spill nor edit supplies. */
const ONLY_MEALS = [
  'weather',
  'eat',
  'provide',
  'share',
  'setDay',
  'editDay',
  'editCreature',
  'settings',
  'leave',
  'takeUp',
  'travelBy',
  'feedLeft',
];

export function everyonePaysOnce({ before, command, after, facts }) {
  const { day } = party(after);
  for (const creature of travellers(after)) {
    for (const [need, field] of [
      ['food', 'ate'],
      ['water', 'drank'],
    ]) {
      const [owed, meal] = [needOf(after, creature, need), creature[field]?.day === day ? creature[field] : null];
      const covered = meal && (meal.covered ?? (meal.short === 0 && meal.took.length === 0));
      if (owed !== null && !covered)
        expect(paidOn(day, meal) + (meal?.short ?? 0), `${creature.name}'s ${need}`).toBe(owed);
    }
  }
  for (const creature of all(before.creatures).filter((one) => isDead(before, one))) {
    const now = after.creatures[creature.id];
    if (now?.ate && isDead(after, now)) expect(now.ate, 'a meal of the dead').toEqual(creature.ate);
  }
  // Fresh water fills the skins at breakfast.
  if (after.settings.riverOffers?.includes('fresh')) return;
  if (!ONLY_MEALS.includes(command.type) || told(facts).some(({ roll }) => roll)) return;
  const stock = (campaign) => total(all(campaign.items).map(({ amount }) => amount));
  const paid = (campaign) =>
    total(all(campaign.creatures).map(({ ate, drank }) => paidOn(day, ate) + paidOn(day, drank)));
  expect(stock(after) + paid(after), 'what is in the packs and what was paid').toBe(stock(before) + paid(before));
}

/** The least that a Regional hex takes beside a wagon. */
function wagonMinutes(campaign, { way, terrain }) {
  const open = ['plains', 'hills'].includes(ground(campaign, terrain));
  if (!isFifth(campaign)) return way === 'road' ? 40 : open ? 60 : 240;
  return way === 'road' ? 60 : open ? 120 : 240;
}

const takenFrom = (campaign, item, day) =>
  total(
    all(campaign.creatures)
      .flatMap(({ ate, drank }) => [ate, drank].flatMap((meal) => (meal?.day === day ? meal.took : [])))
      .map(([source, amount]) => (source === item ? amount : 0)),
  );

export function nothingMovesByItself(turn) {
  const { before, command, after } = turn;
  const [was, is] = [party(before), party(after)];
  const marched = is.day === was.day ? is.travelled - was.travelled : 0;
  const move = command.type === 'move' && marched > 0 && !is.astray ? command.move : null;
  if (move && (move.way === 'land' || move.way === 'road')) {
    for (const { id, kind, name } of vehiclesAlong(after)) {
      const seated = travellers(after).filter((creature) => is.seats[creature.id] === id);
      if (kind !== 'wagon') expect(is.hauled?.includes(id) || seated.length > 0, `${name} is carried`).toBe(true);
      else if (!overridden(turn))
        expect(
          seated.map((one) => one.kind),
          `${name} is pulled`,
        ).toContain('animal');
      if (
        kind === 'wagon' &&
        !move.minutes &&
        after.settings.scale === 'regional' &&
        !after.settings.numbers?.miles &&
        !was.crossing
      )
        expect(marched).toBeGreaterThanOrEqual(Math.round((wagonMinutes(after, move) * 1000) / is.pace));
    }
  }
  if (
    move &&
    was.crossing &&
    is.crossing &&
    is.hexes === was.hexes &&
    is.crossing.move.terrain !== was.crossing.move.terrain
  )
    expect(is.crossing.total - is.crossing.left, 'the way back').toBe(
      marched - (was.crossing.total - was.crossing.left),
    );
  const wagonLost =
    command.type === 'lose' &&
    vehiclesAlong(before).some(({ id, kind }) => kind === 'wagon' && command.ids.includes(id));
  if (wagonLost && !isFifth(after)) expect(is.slowed, 'held to a walk').toBe(true);

  for (const item of command.type === 'editItem' ? [] : all(before.items)) {
    const [left, now] = [leftAt(before, item.owner), after.items[item.id]];
    const gone =
      before.vehicles[item.owner]?.lost || before.creatures[item.owner]?.status === 'lost' || left?.selfFed === false;
    const still =
      after.vehicles[item.owner]?.lost ||
      after.creatures[item.owner]?.status === 'lost' ||
      leftAt(after, item.owner)?.selfFed === false;
    // Only a refund of what today's meals took from it reaches it there (C4).
    const refund = takenFrom(before, item.id, was.day) - takenFrom(after, item.id, was.day);
    if (gone && still && now?.owner === item.owner) {
      expect(now.amount, `${item.name}, which is elsewhere`).toBeGreaterThanOrEqual(item.amount);
      expect(now.amount, `${item.name}, which is elsewhere`).toBeLessThanOrEqual(item.amount + refund);
    }
  }
  for (const left of leftGroups(before).filter(({ at }) => at && was.at && at.hex !== was.at.hex)) {
    const here = [...travellers(after), ...vehiclesAlong(after)].map(({ id }) => id);
    if (!overridden(turn))
      expect(
        [...creaturesIn(before, left.id), ...vehiclesIn(before, left.id)]
          .map(({ id }) => id)
          .filter((id) => here.includes(id)),
      ).toEqual([]);
  }
}

export function eventsKeepTheirOwn({ before, command, after, facts }) {
  const [was, is] = [party(before), party(after)];
  const fresh = duesOf(after).find((due) => due.kind === 'encounter' && !before.dues[due.id]);
  if (fresh) {
    const time = (is.dawn + fresh.at) % 1440;
    if (!after.settings.calendar) expect(fresh.night, `night at minute ${time}`).toBe(time >= 1200 || time < 360);
    const table = after.encounterTables[fresh.table];
    const stopped = ['activity', 'untilBedtime', 'rest'].includes(command.type) && !is.crossing && !is.at;
    const ashore = stopped && !after.settings.encounterTable && ground(after, is.here.terrain) !== 'water';
    if (table && ashore && table.terrain !== 'road')
      expect([is.here.terrain, ground(after, is.here.terrain)]).toContain(table.terrain);
  }
  if (fresh && command.type === 'activity' && !after.settings.encounterHours?.length) {
    const { time, text } = told(facts).find(({ topic }) => topic === 'activity');
    const [, hours = 0, minutes = 0] = /, (?:(\d+) h)? ?(?:(\d+) min)?:/.exec(text);
    expect(is.dawn + fresh.at - time, text).toBeGreaterThanOrEqual(0);
    expect(is.dawn + fresh.at - time, text).toBeLessThan(60 * hours + Number(minutes));
  }
  if (fresh && command.type === 'untilBedtime' && fresh.hour === null)
    expect([fresh.at >= was.awake, fresh.at <= 960, is.awake]).toEqual([true, true, fresh.at]);
  if (command.type === 'downtime' && !command.onward)
    expect(is.awake - was.awake, 'minutes of downtime').toBeLessThanOrEqual(240);
  if (!after.settings.navigation) expect(duesOf(after).map(({ kind }) => kind)).not.toContain('navigate');

  for (const { roll, text } of told(facts).filter(({ key, roll }) => roll && before.dues[key]?.kind === 'navigate')) {
    const leader = travellers(before).find(({ name }) => text.startsWith(`${name} `));
    const own = { Survival: leader?.survival, Perception: leader?.perception }[roll.label];
    const penalty = isFifth(before) && before.settings.exhaustion === '2024' ? 2 * (leader?.tracks.exhausted ?? 0) : 0;
    if (own !== undefined && roll.by !== 'total')
      expect(roll.bonus, text).toBe(
        own -
          penalty +
          (was.weather?.modifier ?? 0) +
          (before.settings.numbers?.gaits.find(({ id }) => id === was.gait)?.navigation ?? 0),
      );
  }
}

const CHANGES_NO_RESULT = ['playerDice', 'encounterDice', 'unit'];

/** `begun` remembers, from one tap to the next, the day and the waking minute at which a stay began. */
export function nothingDroppedOrClaimed({ before, command, after, facts }, begun: { day?: number; awake?: number }) {
  const [was, is, lines] = [party(before), party(after), told(facts)];
  const isOurs = ({ group }) => !group || [before, after].some((one) => group === groupName(one, was.id));
  const lengths = lines.filter(isOurs).flatMap(({ text, day }) => {
    const [, days] = /^(?:The party stays|The stay in \w+ lasted|Skipped ahead) (\d+) day/.exec(text) ?? [];
    return days ? { days: Number(days), day, text } : [];
  });
  // Some plays open on the first morning with a stay under way.
  if (was.stay && begun.day === undefined) Object.assign(begun, { day: 1, awake: 0 });
  if (command.type === 'stay' || command.type === 'skipAhead') {
    begun.day = was.day + Number(was.phase === 'account');
    begun.awake = was.phase === 'account' ? 0 : was.awake;
    // One that was under way has been written down first.
    if (was.stay) lengths.length = 0;
    const explained = lines.some(({ text }) => text.includes('and stopped:'));
    if (is.day < begun.day + command.days && !explained)
      expect(is.stay?.until, 'the days still to come').toBe(begun.day + command.days);
  }
  for (const { days, day, text } of lengths) {
    const slept = day === was.day && ['resting', 'account'].includes(was.phase);
    // A skip's last march counts, unless it began after a day's march. Setting the day leaves the one that was marched.
    const end = is.day === day && command.type !== 'setDay' ? is : was;
    const marched =
      text.startsWith('Skipped') &&
      end.day === day &&
      end.travelled > 0 &&
      begun.awake < 480 &&
      (day > begun.day || end.awake > begun.awake);
    const counted = (text.includes('stays') ? is.day : day + Number(slept || marched)) - begun.day;
    if (text.includes('by the clock')) expect(days, text).toBeGreaterThanOrEqual(counted);
    else expect(days, text).toBe(counted);
  }

  const settings = Object.keys(after.settings).filter(
    (one) => JSON.stringify(before.settings[one]) !== JSON.stringify(after.settings[one]),
  );
  const shelter = was.camped && is.camped && was.sheltered !== is.sheltered;
  if (shelter || settings.some((one) => !CHANGES_NO_RESULT.includes(one)))
    expect(lines, 'lines for a changed rule or shelter').not.toEqual([]);
  if (command.type === 'weather' && was.weather && was.weather.name !== is.weather.name)
    expect(lines[0].text).toContain(`from ${was.weather.name} to ${is.weather.name}`);
}
