import '../storage/phone';
import { describe, expect, test } from 'vitest';
import { joinTable, showTable } from '../../src/app/exchange';
import { journalDays, saveNote } from '../../src/app/journal';
import { campaign, openCampaign } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { packCode, unpackCode } from '../../src/formats/envelope';
import { journalMarkdown } from '../../src/formats/journalMarkdown';
import { shrinkTableCode, TABLE_CODE_BYTES } from '../../src/formats/shrinkTableCode';
import { isOlder } from '../../src/model/exchange/codes';
import { leftOutOf } from '../../src/model/exchange/leftOut';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { journalFor } from '../../src/rules/exchange/journalFor';
import { changeCharacter } from '../../src/rules/exchange/playerSide';
import { publicLines } from '../../src/rules/exchange/playersView';
import { recap } from '../../src/rules/exchange/recap';
import { sampleOnMap } from '../../src/rules/setup/sampleRegion';
import { foundingFacts, playerCampaign } from '../../src/rules/setup/start';
import { provisions } from '../../src/rules/sheets/presets';
import { found } from '../../src/storage/log';
import { character, founding } from '../support/table';
import { Gm, Player } from './phones';

// What reaches a player's phone, and what it says of the rest.

const daysOf = ({ lines, party }: Gm | Player) =>
  Array.from({ length: party.day }, (_, at) => ({ day: at + 1, lines: lines.filter(({ day }) => day === at + 1) }));
const recapOf = (phone: Gm | Player, from = 1) =>
  recap(phone.campaign, from, phone.party.day, daysOf(phone).slice(from - 1), daysOf(phone));
const texts = (phone: Gm | Player, day: number) => publicLines(daysOf(phone)[day - 1].lines).map(({ text }) => text);

/** Twelve hexes a day, with a forced march's rolls, up to the evening of the last. */
function marched(gm: Gm, days: number) {
  gm.set({ playerDice: 'app' });
  for (let day = 1; day <= days; day++) {
    if (day > 1) gm.sleep().press();
    gm.setOut();
    for (let hex = 0; hex < 12; hex++)
      gm.go({ terrain: 'plains', way: 'road', minutes: 50 + hex }, 1, 'rule').until(() => gm.dues.length === 0);
  }
  return gm;
}

/** The sample as the app starts it, with its map. */
function sample() {
  const gm = new Gm();
  gm.campaign = sampleOnMap(founding());
  return gm.set({ encounters: 'off' });
}

function ofSix() {
  const gm = sample();
  for (const creature of [character('k3j9x2'), character('p0d7qm')])
    gm.play({ type: 'join', creature, items: provisions(gm.rules, creature, 7) });
  return gm;
}

describe('a table code for the camera', () => {
  test.each([
    ['the sample party', sample],
    ['six characters', ofSix],
  ])('has the story of three days for %s, and says what it left out', (_, party) => {
    const gm = party();
    const ada = Player.of(gm, 'ada');
    const code = shrinkTableCode(marched(gm, 3).show());
    expect(packCode(code).length).toBeLessThanOrEqual(TABLE_CODE_BYTES);
    expect(leftOutOf(code)).toMatch(/leaves out some bookkeeping of day/);
    ada.scan(code);
    expect(recapOf(ada)).toEqual(recapOf(gm));
    expect(recapOf(ada).story).toContain('36 hexes');
  });

  test('takes away no line that an earlier code brought', () => {
    const gm = marched(ofSix(), 3);
    const ada = Player.of(gm, 'ada');
    ada.scan(shrinkTableCode(gm.show()));
    const cut = shrinkTableCode(gm.show());
    expect([ada.scan(cut), cut.view.journal[0].lines.includes('routine')]).toEqual([null, true]);
    for (const day of [1, 2, 3]) expect(texts(ada, day)).toEqual(texts(gm, day));
  });

  test("of a story that is too long says so, and so does the player's recap until the whole comes", () => {
    const gm = new Gm();
    const ada = Player.of(gm, 'ada');
    for (let n = 0; n < 400; n++) gm.lines.push({ day: 1, time: 400, topic: 'place', text: `${Math.sin(n)}` });
    const code = shrinkTableCode(gm.show());
    expect(leftOutOf(code)).toContain('some of the story of day 1');
    ada.scan(code);
    expect(recapOf(ada).story).toContain('only part of day 1');
    ada.scan(gm.show());
    expect(recapOf(ada)).toEqual(recapOf(gm));
  });
});

test('after 48 hexes in 4 days, a recap says which day the phone has not heard', () => {
  const gm = marched(new Gm(), 4);
  const ada = new Player(playerCampaign({ ...gm.campaign.about, role: 'player' }, 'ada'));
  ada.scan(shrinkTableCode(gm.show()));
  expect(recapOf(ada).story).toMatch(/heard nothing of day 1 from the GM.*36 hexes/);
  expect(recapOf(ada, 2).story).toBe(recapOf(gm, 2).story);
});

test.each(['code', 'file'])("the GM's note on the day in progress arrives whole by %s", async (way) => {
  const text = Array.from({ length: 200 }, (_, n) => Math.sin(n)).join(' ');
  await openCampaign((await found(way, foundingFacts(ofSix().campaign))).key);
  expect(await saveNote({ id: 'note', day: 1, text, secret: false, open: true })).toBeNull();
  const shown = await showTable();
  await joinTable(readCode(unpackCode(way === 'code' ? shown.code : await shown.file()), 'table'), 'ada');
  const days = await journalDays([1]);
  const { rows } = recap(campaign.value, 1, 1, days, days);
  expect(rows.filter(({ entries }) => entries.includes(text)).map(({ name }) => name)).toEqual(['Open']);
  expect(campaign.value.player.scanned.at).toBeGreaterThan(0);
});

test("of two sheet codes from one phone, the older is known, also once the newer's changes are read", () => {
  const gm = new Gm();
  const [ada, bram] = [Player.of(gm, 'ada'), Player.of(gm, 'bram')];
  const [older, newer] = [ada.edit('ada', { strain: 1 }).show(), ada.edit('ada', { strain: 2 }).show()];
  expect([isOlder(older, newer), isOlder(newer, older), isOlder(bram.show(), newer)]).toEqual([true, false, false]);
  gm.scan(newer);
  ada.scan(gm.show());
  expect(isOlder(older, ada.show())).toBe(true);
});

describe('a player who picked the wrong character', () => {
  const change = (phone: Player) => phone.run((draft) => changeCharacter(draft, 'bram'));

  test('takes another, and the first is left as it was', () => {
    const gm = new Gm();
    const phone = Player.of(gm, 'ada').edit('ada', { strain: 3 });
    phone.show();
    expect(change(phone)).toBeNull();
    expect(phone.sheetsOf('bram')).toEqual(gm.sheetsOf('bram'));
    expect([gm.scan(phone.edit('bram', { strain: 1 }).show()), phone.scan(gm.show())]).toEqual([null, null]);
    expect([gm.sheet('ada').strain, gm.sheet('bram').strain, phone.campaign.creatures.ada]).toEqual([0, 1, undefined]);
  });

  test("needs the GM's yes, which frees the first for its own player", () => {
    const gm = new Gm();
    const phone = Player.of(gm, 'ada');
    gm.scan(phone.show());
    change(phone);
    expect(reviewSheet(gm.campaign, phone.show())).toMatchObject({ name: 'Bram', claim: 'changes' });
    gm.scan(phone.show());
    expect(reviewSheet(gm.campaign, Player.of(gm, 'ada').show())).toMatchObject({ claim: 'first' });
  });
});

test("what came from one player's phone is not in another's journal", () => {
  const gm = new Gm();
  gm.scan(Player.of(gm, 'bram').edit('bram', { strain: 2 }).show());
  expect(gm.journal).toContain("From Bram's phone");
  expect(Player.of(gm, 'ada').journal).not.toContain("Bram's phone");
});

test("an export has the days before joining apart from the table's, in order", () => {
  const [gm, wren] = [marched(new Gm(), 2), Player.solo('wren')];
  wren.setOut().play({ type: 'rest', called: 'full', force: 'rule' }).setOut();
  gm.scan(wren.show());
  wren.scan(gm.show());
  const written = journalMarkdown({ title: 'Wren', days: journalFor(daysOf(wren), 'gm', false) });
  expect(written.match(/(?<=^## ).*/gm)).toEqual(['Before joining: day 1', 'Before joining: day 2', 'Day 1', 'Day 2']);
  expect(written.split('## Day 1')[0]).not.toContain('Bram');
});
