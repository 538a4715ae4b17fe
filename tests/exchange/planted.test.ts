import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packCode, unpackCode } from '../../src/formats/envelope';
import { journalMarkdown } from '../../src/formats/journalMarkdown';
import { shrinkTableCode } from '../../src/formats/shrinkTableCode';
import { type Campaign, groupInView, groupOf, type Scene, sceneInView } from '../../src/model/campaign';
import { newLink } from '../../src/model/exchange/codes';
import type { JournalDay } from '../../src/model/journal/line';
import { allHexes } from '../../src/model/map/hex';
import { SIGHTS } from '../../src/model/map/hexKey';
import { whereabouts } from '../../src/model/map/mapLayers';
import type { Command } from '../../src/rules/engine/commands';
import { seededDice } from '../../src/rules/engine/dice';
import { tableCode } from '../../src/rules/exchange/gmSide';
import { journalFor } from '../../src/rules/exchange/journalFor';
import { playersView } from '../../src/rules/exchange/playersView';
import { recap, recapText } from '../../src/rules/exchange/recap';
import { carryOut, type Rule } from '../../src/rules/play/decide';
import { enterSite, planHere, startTimer } from '../../src/rules/play/siteEdits';
import { perform } from '../../src/rules/rolls/perform';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { foundingFacts } from '../../src/rules/setup/start';
import { moveTo } from '../../src/rules/travel/map/passage';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { CALENDARS, calendarFrom } from '../../src/rules/world/calendars';
import { wholeJournal } from '../../src/storage/journal';
import { append, found, type Opened, open, redo, undo } from '../../src/storage/log';
import { writeNote } from '../../src/storage/notes';
import { commandFor, type Play, randomPlay } from '../properties/randomPlay';
import { wipe } from '../storage/phone';
import { at, onMap, patchwork, wanderers } from '../support/maps';
import { EVERY_RULESET, founding, GAME_IDS, Table } from '../support/table';
import { fieldsFoundIn, type MayRead, plant, TEXT_FIELDS, wordFor } from './planting';

/** What is the players' by its nature. Every other text field, today's or a later one, must stay with the GM. */
const THE_PLAYERS = `
  about.name maps.name maps.markers.told.name settings.unit settings.coin settings.numbers.gaits.name preparations.name
  settings.calendar.months.name settings.calendar.weekdays settings.calendar.moons.name settings.calendar.seasons.name
  settings.calendar.earlier.months.name settings.calendar.earlier.weekdays
  creatures.name creatures.breed creatures.notes creatures.projects.name creatures.bonuses.name creatures.numbers.name items.name items.unit vehicles.name
  groups.weather.name weatherTables.rows.name groups.chores.note dues.name move.skill.name
  groups.untold.text groups.untold.place groups.untold.meaning.what groups.adrift.knew groups.adrift.heard.words
  line.meaning.reason line.shown line.roll.label line.place line.group
  line.meaning.through line.meaning.summary line.meaning.what line.meaning.table line.meaning.result line.meaning.words`.split(
  /\s+/,
);

/** These are theirs only where the record bears the mark. */
const BY_THE_MARK = ['dues.shown', 'threads.name', 'threads.text', 'keys.name', 'keys.features.name', 'spots.name'];

const mayRead: MayRead = (field, record) => {
  if (BY_THE_MARK.includes(field)) return (record.knownTo ?? 'gm') !== 'gm';
  if (field === 'line.text') return record.shown === undefined;
  return field === 'terrains.name' ? record.id !== 'unseen' : THE_PLAYERS.includes(field);
};

/** The table file and Player view are the whole view. Print is the same copy of the journal as the export. */
function waysOut(campaign: Scene, days: JournalDay[]) {
  const code = tableCode(campaign, newLink('gm'), playersView(campaign, days));
  return {
    file: JSON.stringify(code),
    recap: recapText(campaign.about.name, recap(campaign, 1, groupOf(campaign).day, days, days)),
    export: journalMarkdown({ title: campaign.about.name, days: journalFor(days, 'players', true) }),
    code: () => JSON.stringify(unpackCode(packCode(shrinkTableCode(code)))),
  };
}

/** Left to chance, a party is seldom lost on a map without knowing it. */
function secretlyLost(campaign: Campaign): Campaign {
  const table = new Table(campaign).set({ encounters: 'off' }).setOut();
  const into = (hex: number) => moveTo(table.campaign, whereabouts(table.campaign), at(4, 4), hex);
  table.play({ type: 'move', move: into(at(4, 5)), force: 'rule' }).answer({ by: 'outcome', outcome: 'failure' });
  table.play({ type: 'editDay', set: { secretly: true } });
  table.play({ type: 'strayInto', move: into(at(5, 4)) }, { type: 'stray', force: 'rule' });
  return table.roll(20).set({ encounters: 'percent' }).campaign;
}

/** Dangerous country, mostly on a map whose every hex has a key that came from a file. */
function start({ ruleset, seed }: Play): Campaign {
  const table = new Table(sampleCampaign(founding(ruleset, `s${seed}`)));
  table.set({ encounters: 'percent', danger: 'deadly', navigation: true, calendar: calendarFrom(CALENDARS[0], 1) });
  table.play(
    { type: 'editDay', set: { secretly: true } },
    { type: 'putListed', in: 'terrains', value: { id: 'unseen', order: 0, name: 'Blight', travelsAs: 'plains' } },
    {
      type: 'countdown',
      countdown: { id: 'doom', order: 0, name: 'Doom', day: 2, every: 1, knownTo: 'gm', creature: 'ada' },
    },
  );
  const [mapData, isLost] = [patchwork(seed), ruleset === '5e' && seed % 3 === 1];
  if (isLost) {
    // With no road, river or tree line to follow, the way has to be found.
    mapData.links.clear();
    for (const hex of allHexes(mapData.grid)) mapData.land.set(hex, 'forest');
  }
  for (const hex of allHexes(mapData.grid))
    mapData.keys.set(hex, {
      features: SIGHTS.map((sight) => ({ name: wordFor('keys.features.name'), kind: 'cave', sight })),
    });
  // A change to a procedure keeps what it replaced, the GM's reminders included.
  const { procedure } = table.campaign.settings;
  if (procedure) table.set({ procedure: { ...procedure, readings: [] } });
  if (seed % 6 === 0) {
    table.setOut().rule((draft) => enterSite(draft, { ...planHere(draft.scene), name: 'Barrow' }));
    for (const left of [5, 500]) table.rule((draft) => startTimer(draft, { id: `t${left}`, name: 'Ward', left }));
    table.pass(5);
  }
  if (seed % 3 === 0) return table.rule((draft) => writePlace(draft, { notes: 'A ford' })).campaign;
  const campaign = onMap(table.campaign, mapData, 4, 4, [[7, 7]]);
  const picture = { id: 'sketch', x: 0, y: 0, width: 8, height: 8, groups: ['ab'] };
  const pictured = { ...campaign, maps: { map: { ...campaign.maps.map, picture, markers: wanderers() } } };
  return isLost ? secretlyLost(pictured) : pictured;
}

/** This GM never tells what was theirs, and never leads the party into the terrain that it has not seen. */
function discreet(command: Command): Command {
  // A told thread never takes the place of a secret one, whose words it would tell.
  if (command.type === 'countdown' && command.countdown.knownTo === 'all')
    return { ...command, countdown: { ...command.countdown, id: `${command.countdown.id}.told` } };
  if (command.type === 'report') return { ...command, tell: false };
  if (command.type === 'encounterTelling') return { type: command.type, kept: true };
  // Editing that terrain shows it to nobody, where the same edit to the hills would give them its name.
  if (command.type === 'putListed') return command;
  return JSON.parse(JSON.stringify(command).replaceAll('"unseen"', '"hills"'));
}

function played(opened: Opened, rule: Rule, force?: Command['force']): Opened | Promise<Opened> {
  const planting: Rule = (draft) => {
    const label = rule(draft);
    if (label) plant(draft, mayRead);
    return label;
  };
  const decision = carryOut(sceneInView(opened.campaign), seededDice(opened.campaign.about.seed), planting, force);
  return decision.ok && decision.facts.length > 0 ? append(opened, decision.label, decision.facts) : opened;
}

async function step(opened: Opened, tap: Play['taps'][number]): Promise<Opened> {
  const [kind, choices] = tap;
  const aside = choices[5] % 20;
  if (aside < 2) return open(opened.key);
  // The first planting is never undone.
  if (aside < 4 && opened.head > 2) return undo(opened);
  if (aside === 4 && opened.redo) return redo(opened);
  if (aside === 5) {
    const note = { id: `note${kind}`, day: groupInView(opened.campaign).day, text: wordFor('gmLine.text'), open: true };
    return writeNote(opened, { ...note, secret: kind % 2 === 0, deleted: kind % 2 === 1 });
  }
  const command: Command =
    aside === 6 ? { type: 'callEncounter' } : discreet(commandFor(new Table(opened.campaign), tap));
  return played(opened, (draft) => perform(draft, command), command.force);
}

test('no word planted in a text field of the GM’s takes any way out, through restarts and Undo', async () => {
  const planted = new Set<string>();
  const keepsSecrets = async (play: Play): Promise<void> => {
    await wipe();
    let opened = await played(await found('planted', foundingFacts(start(play))), () => 'planting');
    for (const [n, tap] of play.taps.entries()) {
      opened = await step(opened, tap);
      const days = await wholeJournal(opened.key);
      const { code, ...ways } = waysOut(sceneInView(opened.campaign), days);
      // Packing is slow, and a code only leaves out parts of the file.
      for (const [way, text] of Object.entries(n % 20 ? ways : { ...ways, code: code() }))
        expect(fieldsFoundIn(text), `in the ${way}`).toEqual([]);
      for (const field of fieldsFoundIn(JSON.stringify([opened.campaign, days]))) planted.add(field);
    }
  };
  for (const ruleset of EVERY_RULESET)
    await fc.assert(fc.asyncProperty(randomPlay(ruleset), keepsSecrets), {
      seed: 7,
      numRuns: Number(process.env.RUNS ?? (GAME_IDS.includes(ruleset) ? 2 : 10)),
      endOnFailure: true,
    });
  // The kept deeds copy every field of a sheet. They are planted where play makes them, which is not everywhere.
  const own = TEXT_FIELDS.filter((field) => !/^(deeds|earlier)\./.test(field) && !THE_PLAYERS.includes(field));
  expect([...own, 'deeds.deeds.set.gmNotes'].filter((field) => !planted.has(field))).toEqual([]);
}, 600_000);
