import { type Campaign, groupOf, inOrder, type Scene } from '../../model/campaign';
import { RIVERS } from '../../model/map/mapData';
import { whereabouts } from '../../model/map/mapLayers';
import type { Creature, Need } from '../../model/party/creature';
import { isAnimal } from '../../model/party/creature';
import { listed } from '../../model/words';
import type { Offers } from '../../model/world/tables';
import type { Draft } from '../engine/draft';
import { doDeed, onItem } from './deeds';
import { provide } from './meals';
import { present } from './members';
import { carried, mealToday, needToday } from './stock';

// Water and grazing that the land gives for nothing (C13).

export function offerWords(offers: Offers): string {
  return listed(
    [
      offers.includes('fresh') ? 'fresh water' : offers.includes('water') && 'water',
      offers.includes('grazing') && 'grazing',
    ].filter((one) => one !== false),
  );
}

export function landOffersAny({ settings, terrains }: Campaign): boolean {
  return settings.riverOffers.length > 0 || inOrder(terrains).some(({ offers }) => offers?.length);
}

/** What the party's hex offers, or the one that it is part of the way into. Without a map, a boat inland is on a river. */
export function offeredHere(scene: Scene): Offers {
  const { riverOffers } = scene.settings;
  if (!landOffersAny(scene)) return [];
  const [where, { crossing, here }] = [whereabouts(scene), groupOf(scene)];
  const move = crossing?.move ?? here;
  const terrain = scene.terrains[crossing ? move.terrain : where ? (where.land(where.hex) ?? '') : here.terrain];
  const afloat = (move.way === 'boat' || move.way === 'portage') && terrain?.travelsAs !== 'water';
  const river = where ? (where.links(crossing?.move.to ?? where.hex) ?? 0) & RIVERS : afloat;
  return [...(terrain?.offers ?? []), ...(river ? riverOffers : [])];
}

export function fillSkins(draft: Draft): boolean {
  const skins = carried(draft.scene, 'water').filter(({ foraged }) => !foraged);
  // One that is full here may not be on another phone.
  for (const item of skins) doDeed(draft, { does: 'fill', ...onItem(draft, item), to: item.full });
  return skins.some((item) => item.amount < item.full);
}

/** Called as a day starts and as a hex is entered. */
export function drinkAndGraze(draft: Draft): void {
  const offers = offeredHere(draft.scene);
  if (offers.length === 0) return;
  const fresh = offers.includes('fresh');
  const wanting = (need: Need): Creature[] =>
    present(draft.scene).filter(
      (creature) => needToday(draft.scene, creature, need) > 0 && !mealToday(draft.scene, creature, need)?.covered,
    );
  const drinking = fresh || offers.includes('water') ? wanting('water') : [];
  const grazing = offers.includes('grazing') ? wanting('food').filter(isAnimal) : [];
  provide(draft, ['water'], drinking, { toTheBrim: fresh });
  provide(draft, ['food'], grazing);
  const found = listed(
    [drinking.length > 0 && 'water', grazing.length > 0 && 'grazing'].filter((one) => one !== false),
  );
  const text = [found && `The land gives today's ${found}.`, fresh && fillSkins(draft) && 'The water is filled up.']
    .filter(Boolean)
    .join(' ');
  if (text) draft.tell({ topic: 'supplies', text, rules: ['C13', 'C4'] });
}
