import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isPlayer } from '../../app/session';
import { groupOf, inOrder, type Scene } from '../../model/campaign';
import type { HexMap, Picture } from '../../model/map/map';
import type { Id } from '../../model/values';
import { Chips } from '../kit/choices';
import { setter } from '../kit/setter';
import { Board } from './Board';
import { HexCanvas } from './canvas/HexCanvas';
import { spokenHex } from './hexWords';
import { markerPins } from './markers/markerPins';
import { PinnedNotes, usePinnedNotes } from './PinnedNotes';
import { hasTrip, TripPanel } from './TripPanel';
import { useScene } from './useScene';
import { useTrip } from './useTrip';

interface Props {
  /** Made from the players' view, so it holds no secret to show. */
  known: Scene;
  /** On the GM's own phone, the pictures to show through the fog. */
  pictureOf?: (map: Id) => Picture | null;
}

function OneMap({ known, map, children }: { known: Scene; map: HexMap; children: ComponentChildren }): JSX.Element {
  const scene = useScene(known, map, 'players');
  const trip = useTrip(known, map);
  const { route, planning, picked } = trip;
  const pinned = usePinnedNotes(map.id, isPlayer.value);
  const here = pinned.flatMap(({ hex, note }) => (hex === picked.value ? note : []));
  const panel = hasTrip(trip) ? (
    <TripPanel campaign={known} layers={scene} trip={trip}>
      {isPlayer.value && <PinnedNotes notes={here} pin={`${map.id}/${picked.value}`} />}
    </TripPanel>
  ) : (
    <>
      {children}
      <small>Tap a hex to see what you know of it, and the way there.</small>
    </>
  );
  const ask = route && typeof route !== 'string' && !planning.value;
  return (
    <Board
      tall={planning.value}
      panel={panel}
      action={ask ? { label: 'Can we make it?', run: () => setter(planning)(true) } : null}
    >
      <HexCanvas
        scene={scene}
        pins={{ ...trip.pins, markers: markerPins(map, groupOf(known).day, null), notes: pinned.map(({ hex }) => hex) }}
        framed={trip.framed}
        onTap={trip.pick}
        describe={(hex) => spokenHex(known, scene, hex)}
      />
    </Board>
  );
}

/** The maps as the players know them. */
export function KnownBoard({ known, pictureOf }: Props): JSX.Element {
  const chosen = useSignal(groupOf(known).at?.map ?? '');
  const maps = inOrder(known.maps);
  const plain = known.maps[chosen.value] ?? (maps[0] as HexMap);
  const map = useMemo(() => ({ ...plain, picture: pictureOf?.(plain.id) ?? null }), [plain]);
  return (
    <OneMap key={map.id} known={known} map={map}>
      {maps.length > 1 && (
        <Chips
          bare
          label="Map"
          options={maps.map(({ id, name }) => [id, name] as const)}
          value={map.id}
          onPick={setter(chosen)}
        />
      )}
    </OneMap>
  );
}
