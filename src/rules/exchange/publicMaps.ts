import { groupOf, inOrder, type Scene } from '../../model/campaign';
import type { Table } from '../../model/exchange/view';
import { playedGroups } from '../../model/groups';
import { type Hex, isOn, sideTo } from '../../model/map/hex';
import type { HexKey } from '../../model/map/hexKey';
import { MOST_FEATURES, wordsOf } from '../../model/map/hexKey';
import type { KnownHex } from '../../model/map/knownMap';
import { type KnownMap, withHexes } from '../../model/map/knownMap';
import { cellsOf, ENTERED, type HexMap, SEEN, TRAIL } from '../../model/map/map';
import { knownKey, layersOf } from '../../model/map/mapLayers';
import { believedPlace } from '../../model/party/party';
import { blazedOn } from '../world/blazes';

/** A secretly lost party's map keeps to the words that it had before. */
function asBefore(key: HexKey, knew: readonly string[] | undefined): HexKey {
  if (!knew) return key;
  const { name, features = [], ...rest } = key;
  const known = features.filter((one) => knew.includes(one.name));
  return { ...(name && knew.includes(name) && { name }), ...(known.length > 0 && { features: known }), ...rest };
}

function publicMap(scene: Scene, map: HexMap): KnownMap {
  const { id, name, grid, scale } = map;
  const { land, links, key, fog } = layersOf(scene, map);
  const isSeen = (hex: Hex): boolean => ((fog(hex) ?? 0) & SEEN) !== 0;
  const blazes = inOrder(scene.creatures)
    .map((creature) => [creature.id, blazedOn(scene, id, creature.id, false).filter(isSeen)] as const)
    .filter(([, hexes]) => hexes.length > 0);
  const onIt = playedGroups(scene).flatMap(({ at, adrift }) => (at?.map === id && adrift) || []);
  const falseTrail = new Map<Hex, number>();
  for (const { believed } of onIt)
    believed.forEach((hex, step) => {
      const sides = [believed[step - 1], believed[step + 1]]
        .map((other) => sideTo(hex, other ?? hex))
        .filter((side) => side >= 0);
      falseTrail.set(
        hex,
        sides.reduce((bits, side) => bits | (1 << (TRAIL + side)), falseTrail.get(hex) ?? 0),
      );
    });
  const imagined = Object.fromEntries(onIt.flatMap((adrift) => Object.entries(adrift.imagined ?? {})));
  const withHeard = (hex: Hex, had: HexKey): HexKey =>
    onIt
      .flatMap(({ heard = [] }) => heard)
      .filter(({ believed: there }) => there === hex)
      .reduce((all, heard) => {
        const words = heard.words.filter((one) => !wordsOf(all).includes(one));
        const told = asBefore(knownKey(key(heard.hex) ?? {}, SEEN | ENTERED), words);
        const features = [...(all.features ?? []), ...(told.features ?? [])].slice(0, MOST_FEATURES);
        const name = all.name ?? told.name;
        return { ...had, ...(name && { name }), ...(features.length > 0 && { features }) };
      }, had);
  const hexes = [...new Set([...cellsOf(scene.fog, id).keys(), ...Object.keys(imagined).map(Number)])].flatMap(
    (hex): KnownHex[] => {
      const [bits, made] = [fog(hex) ?? 0, imagined[hex]];
      const shown = bits | (made?.fog ?? 0) | (falseTrail.get(hex) ?? 0);
      if (!isSeen(hex))
        return made ? [{ hex, terrain: made.terrain, links: made.links, fog: shown, key: withHeard(hex, {}) }] : [];
      const terrain = onIt.some(({ painted }) => painted.includes(hex)) ? made?.terrain : land(hex);
      const known = asBefore(knownKey(key(hex) ?? {}, bits), onIt.find(({ knew }) => knew?.[hex])?.knew?.[hex]);
      return [{ hex, terrain, links: links(hex) ?? 0, fog: shown, key: withHeard(hex, known) }];
    },
  );
  const righted = playedGroups(scene).flatMap(({ corrected }) => (corrected?.map === id ? corrected : []));
  const put = righted.length > 0 && { corrected: [...new Set(righted.flatMap((one) => one.hexes))] };
  const sightings = (map.markers ?? []).flatMap(({ told }) => (told && isOn(grid, told.hex) ? told : []));
  return withHexes(
    {
      id,
      name,
      grid,
      scale,
      ...put,
      ...(sightings.length > 0 && { sightings }),
      ...(map.miles && { miles: map.miles }),
      blazes: Object.fromEntries(blazes),
    },
    hexes,
  );
}

/** The maps of which the players have seen something, and where they believe they are. */
export function publicMaps(scene: Scene): Pick<Table, 'maps' | 'at'> {
  return {
    maps: inOrder(scene.maps)
      .map((map) => publicMap(scene, map))
      .filter(({ id, steps }) => steps.length > 0 || playedGroups(scene).some(({ at }) => at?.map === id)),
    at: believedPlace(groupOf(scene)),
  };
}
