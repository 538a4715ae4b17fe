import type { Campaign } from '../../model/campaign';
import { byId, groupOf, inOrder, type Scene } from '../../model/campaign';
import type { VehicleKind } from '../../model/party/creature';
import type { Move } from '../../model/party/party';
import type { Settings } from '../../model/settings';
import type { Id } from '../../model/values';
import { HOUR, ONE, same } from '../../model/values';
import { count } from '../../model/words';
import type { Gait } from '../../model/world/ownNumbers';
import { PRINTED } from '../../model/world/ownNumbers';
import { MILES_A_HEX, TRAVEL_DAY } from '../constants';
import { rulesOf } from '../engine/ruleset';

// Where the GM's own numbers take the place of the printed ones (C14). Each function is given the printed figure.

/** A terrain without a figure of its own has that of the ground it travels as. */
function ownFigure<T>(campaign: Campaign, figures: Record<Id, T>, terrain: Id): T | undefined {
  return figures[terrain] ?? figures[campaign.terrains[terrain]?.travelsAs ?? ''];
}

function isRoad({ way }: Move): boolean {
  return way === 'road' || way === 'rail';
}

/** The miles a hex that the campaign's times are for, in thousandths. */
function usualMiles({ settings: { scale, numbers } }: Campaign): number {
  return (scale === 'regional' && numbers.miles) || MILES_A_HEX[scale] * ONE;
}

export function milesHere(scene: Scene): number {
  return scene.maps[groupOf(scene).at?.map ?? '']?.miles ?? usualMiles(scene);
}

/** A printed time grows with the hex. The GM's own is for the campaign's usual Regional hex, and grows only from that. */
function scaled(scene: Scene, printed: number, own: number | undefined): number {
  const { scale } = scene.settings;
  return own && scale === 'regional'
    ? (own * milesHere(scene)) / usualMiles(scene)
    : (printed * milesHere(scene)) / (MILES_A_HEX[scale] * ONE);
}

export function walkingMinutes(scene: Scene, move: Move, printed: number): number {
  const { minutes } = scene.settings.numbers;
  return scaled(scene, printed, isRoad(move) ? minutes.road : ownFigure(scene, minutes, move.terrain));
}

export function vehicleMinutes(scene: Scene, kind: VehicleKind | 'portage', printed: number): number {
  return scaled(scene, printed, scene.settings.numbers.minutes[kind]);
}

export function mountsHelp(campaign: Campaign, move: Move, printed: boolean): boolean {
  const { mountsHelp: own } = campaign.settings.numbers;
  return (isRoad(move) ? own.road : ownFigure(campaign, own, move.terrain)) ?? printed;
}

export function ownNavigationDc(campaign: Campaign, terrain: Id): number | undefined {
  return ownFigure(campaign, campaign.settings.numbers.navigationDc, terrain);
}

export function forageModifier(campaign: Campaign, terrain: Id): number {
  return ownFigure(campaign, campaign.settings.numbers.forage, terrain) ?? 0;
}

/** The chosen pace, or until one is chosen the one that changes nothing. */
export function gaitOf(scene: Scene): Gait | undefined {
  const { gaits } = scene.settings.numbers;
  return gaits.find(({ id }) => id === groupOf(scene).gait) ?? gaits.find(({ multiplier }) => multiplier === ONE);
}

/** Whether a hex can be begun one day and finished on another. */
export function keepsProgress(campaign: Campaign): boolean {
  const { scale, numbers } = campaign.settings;
  return scale === 'world' || numbers.keepsProgress || rulesOf(campaign).travel.ownDay !== undefined;
}

/** The numbers that a new campaign of its ruleset has. */
export function printedNumbers(campaign: Campaign): Settings['numbers'] {
  return rulesOf(campaign).settings.defaults.numbers ?? PRINTED;
}

/** The campaign as it would be with no numbers of the GM's own. */
export function asPrinted(scene: Scene): Scene {
  const maps = byId(inOrder(scene.maps).map((map) => ({ ...map, miles: null })));
  return { ...scene, maps, settings: { ...scene.settings, numbers: printedNumbers(scene) } };
}

export function hasOwnNumbers(campaign: Campaign): boolean {
  const { settings, maps } = campaign;
  return (
    !same(settings.numbers, printedNumbers(campaign)) ||
    settings.encounterHours.length > 0 ||
    inOrder(maps).some(({ miles }) => miles)
  );
}

/** "12 miles", where the GM has said how wide a hex is. */
export function ownDistance(scene: Scene, hexes: number): string | null {
  const miles = milesHere(scene);
  if (miles === MILES_A_HEX[scene.settings.scale] * ONE) return null;
  return `${count(hexes, 'hex', 'hexes')} (${count((hexes * miles) / ONE, 'mile')})`;
}

const MOST_DAYS_A_HEX = 60;

/** Numbers that are each sound can still multiply into a hex that takes years. */
export function faultInNumbers(scene: Scene): string | null {
  const group = groupOf(scene);
  const [slowest] = [...scene.settings.numbers.gaits].sort((a, b) => a.multiplier - b.multiplier);
  for (const map of [null, ...inOrder(scene.maps).filter(({ miles }) => miles)]) {
    const settings = { ...scene.settings, scale: map?.scale ?? 'regional' };
    const there = { ...scene, settings, groups: { [group.id]: { ...group, at: map && { map: map.id, hex: 0 } } } };
    for (const { id, name } of inOrder(scene.terrains)) {
      const minutes =
        (rulesOf(scene).travel.landMinutes(there, { terrain: id, way: 'land' }, true) * ONE) /
        Math.min(ONE, slowest?.multiplier ?? ONE);
      const days = Math.ceil(minutes / TRAVEL_DAY);
      const how = `${map ? ` on ${map.name}` : ''}${slowest && slowest.multiplier < ONE ? ` at the ${slowest.name} pace` : ''}`;
      if (days > MOST_DAYS_A_HEX)
        return `That would make a hex of ${name}${how} take ${days} days. The limit is ${MOST_DAYS_A_HEX}.`;
    }
  }
  return null;
}

/** Six-mile hexes, three paces and three checks a day. Whatever else the GM has set stays, paces and hours too. */
export function sixMileHexes({ encounters, numbers, encounterHours }: Settings): Partial<Settings> {
  const gaits = [
    { id: 'slow', name: 'Slow', multiplier: 750, navigation: 3 },
    { id: 'normal', name: 'Normal', multiplier: ONE, navigation: 0 },
    { id: 'fast', name: 'Fast', multiplier: 1500, navigation: -3 },
  ];
  return {
    numbers: {
      ...numbers,
      miles: 6 * ONE,
      gaits: numbers.gaits.length > 0 ? numbers.gaits : gaits,
      keepsProgress: true,
    },
    encounterHours: encounterHours.length > 0 ? encounterHours : [2 * HOUR, 10 * HOUR, 18 * HOUR],
    ...(encounters === 'off' && { encounters: 'percent' }),
  };
}

/** ", Slow pace", where the GM has paces of their own. */
export function paceWords(scene: Scene): string {
  const gait = gaitOf(scene);
  return gait ? `, ${gait.name} pace` : '';
}
