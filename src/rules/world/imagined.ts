import type { Campaign } from '../../model/campaign';
import type { Hex } from '../../model/map/hex';
import { isOn, SIDES } from '../../model/map/hex';
import { ENTERED, SEEN } from '../../model/map/map';
import type { MapLayers } from '../../model/map/mapLayers';
import { knownName } from '../../model/map/mapLayers';
import type { Group } from '../../model/party/party';

// The map that a secretly lost party thinks it is making (F9).

type Adrift = NonNullable<Group['adrift']>;

/** Why the party might notice, on coming to a hex that it takes for another. */
function doubtAt(
  campaign: Campaign,
  where: MapLayers,
  truly: Hex,
  believed: Hex,
  imagined: NonNullable<Adrift['imagined']>,
): string | undefined {
  if (truly === believed) return undefined;
  const name = knownName(where, truly);
  if (name || (where.fog(truly) ?? 0) & ENTERED)
    return `The party has come to ${name ?? 'a hex'}${name ? ', which it knows' : ' where it has been before'}.`;
  for (const step of [0, ...SIDES]) {
    const hex = believed + step;
    const [mapped, seen] = [
      (where.fog(hex) ?? 0) & SEEN ? where.land(hex) : imagined[hex]?.terrain,
      where.land(truly + step),
    ];
    const [expected, found] = [mapped, seen].map((terrain) => campaign.terrains[terrain ?? '']?.name);
    if (expected && found && mapped !== seen)
      return `Their map has ${expected} ${step ? 'beside them' : 'here'}, where they see ${found}.`;
  }
  return undefined;
}

/** Unseen hexes around where the party thinks it is take the terrain, roads and rivers that lie around it in truth. */
export function imagineAround(
  campaign: Campaign,
  where: MapLayers,
  adrift: Pick<Adrift, 'imagined'>,
  truly: Hex,
  believed: Hex,
): Pick<Adrift, 'imagined' | 'doubt'> {
  const imagined = { ...adrift.imagined };
  const doubt = doubtAt(campaign, where, truly, believed, imagined);
  for (const step of [0, ...SIDES]) {
    const [hex, real] = [believed + step, truly + step];
    if (!isOn(where.map.grid, hex)) continue;
    const terrain = isOn(where.map.grid, real) ? where.land(real) : where.land(truly);
    const first = imagined[hex] ?? { ...(terrain && { terrain }), links: where.links(real) ?? 0, fog: 0 };
    imagined[hex] = { ...first, fog: first.fog | SEEN | (step === 0 ? ENTERED : 0) };
  }
  return { imagined, ...(doubt && { doubt }) };
}

/** Camping or searching marks the hex that the players think they are in. */
export function imagineHere(adrift: Adrift, bits: number): Adrift {
  const hex = adrift.believed.at(-1) as Hex;
  const here = adrift.imagined?.[hex];
  return here ? { ...adrift, imagined: { ...adrift.imagined, [hex]: { ...here, fog: here.fog | bits } } } : adrift;
}
