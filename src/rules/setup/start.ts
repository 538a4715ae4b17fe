import { blankCampaign, byId, type Campaign, type Scene } from '../../model/campaign';
import { difference } from '../../model/log/difference';
import type { Fact } from '../../model/log/facts';
import { BONUSES } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { Draft } from '../engine/draft';
import { loadedRuleset, rulesOf } from '../engine/ruleset';
import { perform } from '../rolls/perform';
import { newCharacter, newVehicle, provisions } from '../sheets/presets';
import { ENCOUNTER_TABLES } from './content/encounters';
import { PREPARATIONS } from './content/preparations';
import { WEATHER_TABLES } from './content/weather';
import { bareCampaign, type Founding } from './defaults';

/** A GM's campaign on its first morning, with our tables and no party yet. */
export function newCampaign(founding: Founding): Scene {
  return {
    ...bareCampaign(founding),
    weatherTables: byId(loadedRuleset(founding.ruleset).weather ?? WEATHER_TABLES),
    encounterTables: byId(ENCOUNTER_TABLES),
    preparations: byId(PREPARATIONS),
  };
}

/** A player's campaign, still without its sheet. Two vehicles stand in for whatever the party has. */
export function playerCampaign(founding: Founding, character: Id): Scene {
  const bare = bareCampaign(founding);
  return {
    ...bare,
    settings: { ...bare.settings, encounters: 'off' },
    player: { ...bare.player, character },
    vehicles: byId([
      newVehicle('wagon', 'wagon'),
      { ...newVehicle('rowboat', 'rowboat'), name: 'Boat or train', order: 1 },
    ]),
  };
}

/** A player on their own, whose character has the campaign's name and a week of supplies. */
export function soloCampaign(founding: Founding, character: Id): Scene {
  const empty = playerCampaign(founding, character);
  const draft = new Draft(empty, null);
  const creature = newCharacter(character, founding.name, { blank: [...BONUSES] });
  perform(draft, { type: 'join', creature, items: provisions(rulesOf(draft.scene), creature, 7) });
  return draft.scene;
}

/** The first entry's facts. Defaults are logged as data, so changing them later never changes a campaign. */
export function foundingFacts(campaign: Campaign): Fact[] {
  return difference(blankCampaign(), campaign);
}
