import type { ComponentChildren, JSX } from 'preact';
import { groupOf, inOrder, type Scene } from '../../model/campaign';
import { groupName, otherGroups } from '../../model/groups';
import type { Hex } from '../../model/map/hex';
import type { MapLayers } from '../../model/map/mapLayers';
import { markersAt } from '../../model/map/marker';
import type { Route } from '../../model/party/party';
import { count, duration } from '../../model/words';
import { markerCrossings } from '../../rules/forecast/crossings';
import { atPace } from '../../rules/forecast/paces';
import { routeMinutes } from '../../rules/forecast/routing';
import { marchDays } from '../../rules/travel/crossingWords';
import { conveyanceName } from '../../rules/travel/seats';
import { paceWords } from '../../rules/world/ownNumbers';
import { Report } from '../journey/Report';
import { Select, Toggle } from '../kit/choices';
import { GmOnly } from '../kit/GmOnly';
import { setter } from '../kit/setter';
import { HexCard, Mark } from './HexCard';
import { MarkerRows } from './markers/MarkerRows';
import { crossingWords } from './markers/markerWords';
import type { Trip } from './useTrip';
import { WaysToMeet } from './WaysToMeet';

function routeWords(campaign: Scene, route: Route): string {
  const minutes = routeMinutes(campaign, route);
  const time = campaign.settings.scale === 'world' ? marchDays(minutes) : `${duration(minutes)} of travel`;
  const stops = route.stops.length > 1 ? ` · ${count(route.stops.length - 1, 'waypoint')}` : '';
  return `${count(route.path.length, 'hex', 'hexes')} · ${time} · ${conveyanceName(campaign)}${paceWords(campaign)}${stops}`;
}

interface Props {
  campaign: Scene;
  layers: MapLayers;
  trip: Trip;
  /** It is the GM's own map, where the report can buy supplies. */
  gm?: boolean;
  /** More buttons for the picked hex. */
  children?: ComponentChildren;
}

/** The picked hex with the way to it, or the forecast of that journey. */
export function TripPanel({ campaign, layers, trip, gm, children }: Props): JSX.Element {
  const { picked, via, route, planning, unpainted, other, aimed } = trip;
  const found = typeof route === 'string' ? null : route;
  const guessed = found?.path.filter((hex) => !layers.land(hex)).length ?? 0;
  const guess = guessed > 0 && (
    <Select
      label={`${count(guessed, 'hex', 'hexes')} of unknown terrain, counted as`}
      options={inOrder(campaign.terrains).flatMap(({ id, name, travelsAs }) =>
        travelsAs === 'water' ? [] : [[id, name] as const],
      )}
      value={unpainted.value}
      onPick={setter(unpainted)}
    />
  );
  if (planning.value && found) {
    const { chosen } = trip.journey;
    return (
      <Report campaign={campaign} journey={trip.journey} gm={gm} onClose={() => setter(planning)(false)}>
        <small>{routeWords(atPace(campaign, trip.journey.pace), found)}</small>
        {guess}
        {chosen && other && <WaysToMeet campaign={campaign} map={layers.map} other={other} forecast={chosen} />}
        {chosen &&
          markerCrossings(campaign, chosen.route, chosen.plan).map((crossing) => (
            <p key={crossing.marker.id} class={gm && crossing.day !== null ? 'notice' : ''}>
              {gm && <GmOnly />} <b dir="auto">{crossing.marker.name}</b>
              {crossingWords(layers.map, crossing, gm)}
            </p>
          ))}
      </Report>
    );
  }
  const hex = picked.value ?? (via.value.at(-1) as Hex);
  const markers = markersAt(layers.map.markers, groupOf(campaign).day, hex);
  const goOn = (): void => {
    [via.value, picked.value] = [[...via.value, hex], null];
  };
  return (
    <HexCard campaign={campaign} layers={layers} hex={hex} onClose={trip.clear}>
      {otherGroups(campaign)
        .filter(({ at }) => at?.map === layers.map.id && at.hex === hex)
        .map(({ id }) => (
          <p key={id} class="feature">
            <Mark name="party" /> <span dir="auto">{groupName(campaign, id)}</span>
          </p>
        ))}
      {gm ? (
        <MarkerRows map={layers.map} markers={markers} />
      ) : (
        markers.map(({ id, name, told }) => (
          <p key={id} class="feature">
            <Mark name="marker" />
            <span>
              <bdi>{name}</bdi>, on day {told?.day}
            </span>
          </p>
        ))
      )}
      {typeof route === 'string' && <p class="notice">No route. {route}</p>}
      {found && <p class="route-words">{routeWords(campaign, found)}</p>}
      {guess}
      {gm && found && other && <Toggle label="Follow them if they move" value={aimed.value} onChange={setter(aimed)} />}
      {picked.value === null ? (
        <p class="notice">This is a waypoint. Tap where to go from it.</p>
      ) : (
        <div class="buttons">
          {children}
          {found && (
            <button type="button" class="button" onClick={goOn}>
              Waypoint
            </button>
          )}
        </div>
      )}
    </HexCard>
  );
}

export function hasTrip({ picked, via }: Trip): boolean {
  return picked.value !== null || via.value.length > 0;
}
