import '../storage/phone';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../src/app/keeping/backups';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { sceneInView } from '../../src/model/campaign';
import { hexNumbered } from '../../src/model/map/hex';
import type { MapData } from '../../src/model/map/mapData';
import { mapDataOf } from '../../src/rules/travel/map/maps';
import { keyDifferences } from '../../src/rules/world/differences';
import { allParts } from '../../src/rules/world/fingerprints';
import { type KeyChoices, keyedOver } from '../../src/rules/world/keyedOver';
import { listCampaigns } from '../../src/storage/campaigns';
import { open } from '../../src/storage/log';
import { printed } from './support';

// The first release imported this key and wrote the backup, after the GM had added a line to 0102.
const KEY = `Hex,Terrain,Name,Notes,Landmark,Hidden location,Region
0101,Forest village,Owlden,"Shy flok, good cider.",,,North
0102,Hills,Mill,Flour.,A white sail,,North
0103,Hills,,Bones.,,Old mine,South
0201,Tower,Greywatch,"A ruin.
Crows nest here.",,A cellar,South
0202,Swamp,,,A dead oak,,`;
const BACKUP = readFileSync(new URL('../fixtures/keyed-in-format-1.wayworn', import.meta.url));

test('a key that the first release imported is corrected, and nothing doubles', async () => {
  await restoreBackup(new Blob([BACKUP]));
  const { campaign } = await open((await listCampaigns())[0].key);
  const stored = mapDataOf(sceneInView(campaign), campaign.maps.vale);
  const { grid } = stored;
  const over = (under: MapData, text: string, choices: KeyChoices = {}) => {
    const reading = readHexKey(text, grid);
    const keying = { ...reading, keys: new Map([...reading.hexes].map((hex) => [hex, reading.keys.get(hex) ?? {}])) };
    const { mapData, doubtful } = keyedOver(under, keying, choices);
    const shown = keyDifferences(under, mapData, keying, campaign.terrains);
    return { mapData, doubtful, kinds: shown.map(({ title, kind }) => `${title} ${kind}`).sort() };
  };
  const words = ({ keys }: MapData) =>
    printed(grid, new Map([...keys].map(([hex, key]) => [hex, allParts(key).filter(Boolean).join(' / ')])));

  const same = over(stored, KEY);
  expect([words(same.mapData), same.kinds]).toEqual([words(stored), []]);

  const corrected = KEY.replace('flok', 'folk')
    .replace('A cellar', 'A wine cellar')
    .replace(/0103.*/, '0203,Water,Eelwick,,,,');
  const { doubtful } = over(stored, corrected);
  expect(Object.keys(printed(grid, doubtful))).toEqual(['0102', '0103']);
  const { mapData, kinds } = over(stored, corrected, { disowned: new Set([hexNumbered(grid, '0103')]) });
  expect(kinds).toEqual(['0101 changed', '0103 gone', '0201 changed', '0203 new']);
  expect(words(mapData)).toEqual({
    '0101': 'Owlden / Shy folk, good cider. / Region: North',
    '0102': 'Mill / Flour. / Region: North / Ada owes the miller / A white sail',
    '0103': '',
    '0201': 'Greywatch / A ruin. / Crows nest here. / Region: South / A wine cellar',
    '0202': 'A dead oak',
    '0203': 'Eelwick',
  });
  expect(over(mapData, corrected)).toMatchObject({ mapData, kinds: [] });
});
