import type { Scene } from '../../model/campaign';
import type { Supply } from '../../model/party/creature';
import { ONE } from '../../model/values';
import { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { setCreature } from '../sheets/deeds';
import { HORSE, newAnimal, newCharacter, provisions, STARTING_DAYS } from '../sheets/presets';
import { dailyNeed } from '../sheets/stock';
import type { Founding } from './defaults';
import { newCampaign } from './start';

const CLOAK = { id: 'cloak', name: 'Moth-wing cloak', magic: true, daysLeft: 3 * ONE };

const RIDERS = [
  { name: 'Ada', level: 3, save: 2, survival: 5, perception: 4, horse: 'Thistle' },
  { name: 'Bram', level: 5, save: 4, survival: 1, perception: 1, horse: 'Anvil' },
  { name: 'Isolde', level: 4, save: 1, survival: 2, perception: 3, horse: 'Moth' },
  { name: 'Tam', level: 3, save: 3, survival: 3, perception: 2, horse: 'Biscuit' },
];

/** Four characters and their horses, stocked for a week. */
export function sampleCampaign(founding: Founding): Scene {
  const empty = newCampaign(founding);
  const draft = new Draft(empty, null);
  const creatures = [
    ...RIDERS.map(({ horse: _horse, name, ...sheet }) => newCharacter(name.toLowerCase(), name, sheet)),
    ...RIDERS.map(({ horse, name }) =>
      newAnimal(horse.toLowerCase(), HORSE, { name: horse, owner: name.toLowerCase() }),
    ),
  ];
  for (const creature of creatures)
    perform(draft, {
      type: 'join',
      creature,
      items: provisions(rulesOf(draft.scene), creature, STARTING_DAYS).filter(
        (item) => dailyNeed(empty, creature, item.kind as Supply) > 0,
      ),
    });
  if (rulesOf(draft.scene).sheet.projects) setCreature(draft, 'isolde', { projects: [CLOAK] });
  draft.setGroup({ watch: RIDERS.map(({ name }) => name.toLowerCase()) });
  return draft.scene;
}
