import fc from 'fast-check';
import { expect, test } from 'vitest';
import { journalMarkdown } from '../../src/formats/journalMarkdown';
import { allHexes } from '../../src/model/map/hex';
import { SIGHTS } from '../../src/model/map/hexKey';
import { journalFor } from '../../src/rules/exchange/journalFor';
import { playersView } from '../../src/rules/exchange/playersView';
import { recap, recapText } from '../../src/rules/exchange/recap';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { onMap, patchwork } from '../support/maps';
import { EVERY_RULESET, founding, GAME_IDS, Table } from '../support/table';

const MARK = 'ZZSECRET';

/** Everything that the GM can mark as their own carries the mark, and every way out is searched for it. */
function playMarked(ruleset, seed: number, taps: number[]) {
  const mapData = patchwork(seed, undefined, false);
  for (const hex of allHexes(mapData.grid))
    mapData.keys.set(hex, {
      ...(hex % 2 ? { name: `Hex ${hex}`, knownTo: 'onSight' } : { name: MARK }),
      notes: MARK,
      features: SIGHTS.map((sight) => ({ name: MARK, kind: 'cave', sight })),
    });
  const sample = sampleCampaign(founding(ruleset, `s${seed}`));
  const table = new Table(seed % 3 ? onMap(sample, mapData, 4, 4, [[7, 7]]) : sample).set({
    encounters: 'percent',
    danger: 'deadly',
  });
  const activity = sample.settings.procedure?.activities[0].id ?? 'search';
  const search = ruleset === '5e' ? { type: 'explore' } : { type: 'activity', activity, who: ['ada'] };
  for (const tap of taps) {
    const kind = table.dues[0]?.kind;
    if (kind === 'encounter') {
      const secret = tap % 2 === 0;
      table.play({ type: 'encounterDetail', detail: secret ? 'text' : 'mood', text: MARK });
      table.play({ type: 'encounterTelling', kept: secret });
      table.play({ type: 'encounter', choice: tap % 3 ? 'run' : 'ignore', ending: 'fought' });
    } else if (kind === 'found' || kind === 'scouted') table.play({ type: 'report', tell: false });
    else if (tap === 0) table.attempt(search);
    else if (tap === 1) table.attempt({ type: 'activity', activity: 'scout', who: ['ada'] });
    else if (tap === 2) table.rule((draft) => writePlace(draft, { name: 'Owl Ford', notes: MARK }));
    else if (tap === 3) {
      const rows = [{ text: MARK, weight: 1, range: null, calls: null }];
      const value = { id: 'own', order: 0, name: MARK, dice: null, terrain: null, time: 'any', rows };
      table.play({ type: 'putListed', in: 'encounterTables', value }, { type: 'rollOnTable', table: 'own' });
    } else if (tap === 4)
      table.lines.push({
        day: table.party.day,
        time: 0,
        topic: 'note',
        text: MARK,
        open: true,
        ...(seed % 2 ? { knownTo: 'gm' } : { deleted: true }),
      });
    else table.press();
  }
  return table;
}

test.each(EVERY_RULESET)(
  'nothing marked for the GM reaches the view, a recap or an export (%s)',
  (ruleset) => {
    const numRuns = GAME_IDS.includes(ruleset) ? 6 : 30;
    let marked = 0;
    fc.assert(
      fc.property(fc.nat(999), fc.array(fc.nat(11), { minLength: 40, maxLength: 40 }), (seed, taps) => {
        const { campaign, lines, party } = playMarked(ruleset, seed, taps);
        const days = Array.from({ length: party.day }, (_, n) => ({
          day: n + 1,
          lines: lines.filter(({ day }) => day === n + 1),
        }));
        const exported = (reader) => journalMarkdown({ title: 'Test', days: journalFor(days, reader, true) });
        marked += Number(exported('gm').includes(MARK));
        const out = [
          JSON.stringify(playersView(campaign, days)),
          recapText('Test', recap(campaign, 1, party.day, days, days)),
          exported('players'),
        ];
        for (const text of out) expect(text).not.toContain(MARK);
      }),
      { seed: 5, numRuns },
    );
    expect(marked).toBeGreaterThan((numRuns * 2) / 3);
  },
  60_000,
);
