import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { campaign, group, opened } from '../../app/session';
import { isCorrection } from '../../model/journal/corrections';
import { currentLines } from '../../model/journal/reading';
import { type Hex, sideTo } from '../../model/map/hex';
import type { HexMap } from '../../model/map/map';
import { threadHexes } from '../../model/world/threads';
import { asksForGround } from '../../rules/day/steps';
import { waiting } from '../../rules/engine/dues';
import { isDuring } from '../../rules/engine/phases';
import { characters } from '../../rules/sheets/members';
import { placeParty } from '../../rules/travel/map/maps';
import { keyAt, plainParts } from '../../rules/world/telling';
import { Announcer } from '../day/Announcer';
import { MattersLine } from '../day/matters/MattersLine';
import { OF_THE_WAY } from '../day/matters/matters';
import { primaryAction } from '../day/primaryAction';
import { Question } from '../day/Question';
import { Opener } from '../day/Step';
import { neighbourMoves } from '../day/travel/neighbours';
import { priceOf } from '../day/travel/price';
import { TravelNotices } from '../day/travel/TravelNotices';
import { Lines } from '../journal/Lines';
import { followAction } from '../journey/follow';
import { actBy, play } from '../kit/act';
import { setter } from '../kit/setter';
import { PartsTelling } from '../place/PlaceTelling';
import { startThread } from '../time/sheets';
import { type Action, Board } from './Board';
import { HexCanvas } from './canvas/HexCanvas';
import type { Pins } from './canvas/overlay';
import { showMap } from './changing';
import { openHex } from './HexSheet';
import { spokenHex } from './hexWords';
import { markerPins } from './markers/markerPins';
import { startMarker } from './markers/openMarker';
import { usePlotting } from './markers/usePlotting';
import { hasTrip, TripPanel } from './TripPanel';
import { useScene } from './useScene';
import { useTrip } from './useTrip';

function prices(): Pins['prices'] {
  return neighbourMoves(campaign.value).map((command) => {
    const hex = command.move.to as Hex;
    if (command.type === 'approach') return { hex, time: '?', risk: '' };
    return { hex, ...priceOf(campaign.value, command).onHex };
  });
}

function Latest(): JSX.Element | null {
  const { today = [], head } = opened.value ?? {};
  const { at } = group.value;
  const lines = currentLines(today.filter((line) => line.n === head || isCorrection(line)));
  return (
    <div class="latest">
      <PartsTelling place={at} parts={plainParts(keyAt(campaign.value, at), false)} told={false} />
      {lines.length > 0 ? (
        <Lines
          lines={lines.slice(
            Math.max(
              0,
              lines.findLastIndex(({ topic, knownTo }) => topic === 'move' && knownTo !== 'players'),
            ),
          )}
          latestFirst
        />
      ) : (
        <Hint />
      )}
    </div>
  );
}

function Hint(): JSX.Element {
  return (
    <small>
      {isDuring(campaign.value, 'travel') ? 'Tap a neighbouring hex to enter it, or hold it to look. ' : ''}Tap a far
      hex for a route.
    </small>
  );
}

/** The GM's map during play. */
export function PlayBoard({
  map,
  beside,
  children,
}: {
  map: HexMap;
  beside?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const now = campaign.value;
  const scene = useScene(now, map, 'gm');
  const trip = useTrip(now, map);
  const { party: here } = trip.pins;
  const plotting = usePlotting(now, map);
  const { day } = group.value;
  const busy = waiting(now) || asksForGround(now);
  const moving =
    here !== undefined &&
    isDuring(campaign.value, 'travel') &&
    !busy &&
    !hasTrip(trip) &&
    !plotting &&
    characters(now).length > 0;
  const priced = useMemo(() => (moving ? prices() : []), [moving, now]);
  const threads = useMemo(() => threadHexes(now, map.id), [now.cues, map.id]);
  const stepInto = (hex: Hex): ReturnType<typeof neighbourMoves>[number] | undefined =>
    here !== undefined && sideTo(here, hex) >= 0 ? neighbourMoves(now).find(({ move }) => move.to === hex) : undefined;
  const tap = (hex: Hex): void => {
    const step = moving && stepInto(hex);
    if (step) play(step);
    else trip.pick(hex);
  };
  const hex = trip.picked.value;
  const markers = useMemo(() => markerPins(map, day, hex), [map, day, hex]);
  const put = async (): Promise<void> => {
    if (hex !== null) await actBy((draft) => placeParty(draft, { map: map.id, hex }), trip.clear);
  };

  const action = (): Action | null => {
    if (trip.planning.value && trip.journey.chosen) return followAction(trip.journey.chosen, trip.clear);
    if (trip.route && typeof trip.route !== 'string')
      return { label: 'Can we make it?', run: () => setter(trip.planning)(true) };
    if (hex !== null && here === undefined) return { label: 'Put the party here', run: put };
    const { at } = group.value;
    if (at && here === undefined) return { label: "Back to the party's map", run: () => showMap(at.map) };
    if (beside || characters(now).length === 0) return null;
    return primaryAction();
  };
  const panel = hasTrip(trip) ? (
    <TripPanel campaign={now} layers={scene} trip={trip} gm>
      {hex !== null && <Opener open={() => openHex(map, hex)}>Edit…</Opener>}
      {hex !== null && <Opener open={() => startThread('job', '', { places: [`${map.id}/${hex}`] })}>Thread…</Opener>}
      {hex !== null && <Opener open={() => startMarker({ map: map.id, hex })}>Marker…</Opener>}
      {here !== undefined && hex !== here && <Opener open={put}>Put the party here</Opener>}
    </TripPanel>
  ) : here === undefined ? (
    <small>The party is not on this map. Tap a hex to put it there.</small>
  ) : beside ? null : busy ? (
    <Question />
  ) : (
    <>
      <MattersLine only={OF_THE_WAY} />
      <TravelNotices />
      <Latest />
    </>
  );
  return (
    <Board
      beside={beside}
      tall={trip.planning.value}
      panel={plotting?.panel ?? panel}
      action={plotting ? plotting.action : action()}
    >
      <HexCanvas
        scene={scene}
        pins={{ ...trip.pins, prices: priced, threads, markers, ...plotting?.pins }}
        framed={trip.framed}
        onTap={plotting?.tap ?? tap}
        onHold={plotting?.tap ?? trip.pick}
        describe={(spoken) => spokenHex(now, scene, spoken)}
      >
        {!trip.planning.value && children}
        {!beside && <Announcer />}
      </HexCanvas>
    </Board>
  );
}
