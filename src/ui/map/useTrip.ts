import { type Signal, useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { route as address } from '../../app/route';
import { groupOf, type Scene } from '../../model/campaign';
import { groupName, leftGroups, otherGroups } from '../../model/groups';
import type { Hex } from '../../model/map/hex';
import { isOn, neighbours } from '../../model/map/hex';
import type { HexMap } from '../../model/map/map';
import { believedPlace, type Group, type Route } from '../../model/party/party';
import type { Id } from '../../model/values';
import { routeThrough } from '../../rules/forecast/routing';
import { type Journey, useJourney } from '../journey/useJourney';
import type { Pins } from './canvas/overlay';

/** The hex that has been picked on a map, and the journey to it. */
export interface Trip {
  picked: Signal<Hex | null>;
  via: Signal<Hex[]>;
  unpainted: Signal<Id>;
  planning: Signal<boolean>;
  /** Another group that is in the picked hex, and whether the route follows it when it moves. */
  other: Group | undefined;
  aimed: Signal<boolean>;
  /** The way there, what blocks it, or null when there is nowhere to go. */
  route: Route | string | null;
  journey: Journey;
  pins: Pins;
  framed: Hex[] | undefined;
  pick: (hex: Hex) => void;
  clear: () => void;
}

export function useTrip(campaign: Scene, map: HexMap): Trip {
  // `map/MAP/HEX` opens on that hex.
  const [id, number] = address.value.rest;
  const sought = id === map.id && isOn(map.grid, Number(number)) ? Number(number) : null;
  const [picked, via, unpainted, planning] = [
    useSignal<Hex | null>(sought),
    useSignal<Hex[]>([]),
    useSignal('plains'),
    useSignal(false),
  ];
  const { at, adrift, route: followed, along } = groupOf(campaign);
  const party = at?.map === map.id ? at.hex : undefined;
  const stops = picked.value === null ? via.value : [...via.value, picked.value];
  const aimed = useSignal(true);
  const others = otherGroups(campaign).filter((group) => group.at?.map === map.id);
  // A lost group is followed to where it is believed to be.
  const other = others.find((group) => believedPlace(group)?.hex === picked.value);
  const towards = aimed.value ? other?.id : undefined;
  const route = useMemo(() => {
    if (party === undefined || stops.every((hex) => hex === party)) return null;
    const way = routeThrough(campaign, stops, unpainted.value);
    return typeof way !== 'string' && towards ? { ...way, towards } : way;
  }, [campaign, party, stops.join(), unpainted.value, towards]);
  const found = typeof route === 'string' ? null : route;
  const journey = useJourney(campaign, planning.value ? found : null);
  const path = found?.path ?? (route ? undefined : followed?.path.slice(along));
  const line = party === undefined ? undefined : path && [party, ...path];
  const camps = (journey.chosen?.plan.days ?? [])
    .slice(0, -1)
    .flatMap(({ camp, day }) => (camp === null ? [] : { hex: camp, day }));
  const pins =
    party === undefined
      ? {}
      : {
          party,
          believed: adrift?.believed,
          route: line,
          stops: route ? found?.stops : followed?.stops.slice(-1),
          camps,
        };
  return {
    picked,
    via,
    unpainted,
    planning,
    other,
    aimed,
    route,
    journey,
    pins: {
      ...pins,
      left: leftGroups(campaign).flatMap((left) => (left.at?.map === map.id ? left.at.hex : [])),
      groups: others.flatMap(({ id: whose, at: place, adrift: lost }) => {
        const [name, believed] = [groupName(campaign, whose), lost?.believed.at(-1)];
        const astray = believed !== undefined && believed !== place?.hex;
        return place ? [{ hex: place.hex, name }, ...(astray ? [{ hex: believed, name: `? ${name}` }] : [])] : [];
      }),
      picked: picked.value,
    },
    framed: useMemo(
      () =>
        planning.value && found ? line : sought !== null && picked.value === sought ? neighbours(sought) : undefined,
      [planning.value, found?.path.join()],
    ),
    pick(hex) {
      picked.value = hex;
    },
    clear() {
      [picked.value, via.value, planning.value] = [null, [], false];
    },
  };
}
