import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { groupOf, type Scene } from '../../../model/campaign';
import type { Hex } from '../../../model/map/hex';
import type { HexMap } from '../../../model/map/map';
import { hexOn } from '../../../model/map/marker';
import { ONE } from '../../../model/values';
import { count } from '../../../model/words';
import { type MarkerEdit, type MarkerRoute, markerPath } from '../../../rules/travel/markers/markerCommands';
import { Opener } from '../../day/Step';
import { act } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { setter } from '../../kit/setter';
import type { Action } from '../Board';
import type { Pins } from '../canvas/overlay';
import { routing } from '../changing';

interface Plotting {
  pins: Pins;
  panel: JSX.Element;
  action: Action | null;
  tap: (hex: Hex) => void;
}

/** What the map shows and does while a marker's route is tapped out. Null at other times. */
export function usePlotting(scene: Scene, map: HexMap): Plotting | null {
  const plot = routing.value?.map === map.id ? routing.value : null;
  const marker = map.markers?.find(({ id }) => id === plot?.id);
  const from = marker && hexOn(marker, groupOf(scene).day);
  const path = useMemo(() => plot && from !== undefined && markerPath(scene, map, from, plot), [scene, plot]);
  const close = (): void => setter(routing)(null);
  useEffect(() => close, []);
  if (!plot || !marker || !path) return null;
  const { stops, round, flies } = plot;
  const change = (set: Partial<MarkerRoute>): void => setter(routing)({ ...plot, ...set });
  const save = async (set: MarkerEdit): Promise<void> => {
    if (await act({ type: 'marker', map: map.id, id: marker.id, set })) close();
  };
  const line = typeof path === 'string' ? [] : [...path, ...(round ? path.slice(0, 1) : [])];
  const length = line.length - 1;
  const isSet = typeof path !== 'string' && path.length > 1;
  const days = count(Math.ceil((length * ONE) / marker.pace), 'day');
  return {
    pins: { route: line, stops },
    tap: (hex) => change({ stops: hex === stops.at(-1) ? stops.slice(0, -1) : [...stops, hex] }),
    action: isSet ? { label: 'Set its route', run: () => save({ route: { stops, round, flies } }) } : null,
    panel: (
      <>
        <p class={typeof path === 'string' ? 'notice' : ''}>
          <b dir="auto">{marker.name}</b>:{' '}
          {typeof path === 'string'
            ? path
            : isSet
              ? `${count(length, 'hex', 'hexes')} in ${days}. Tap to go further.`
              : 'tap where it goes.'}
        </p>
        <Chips
          bare
          label="How it goes"
          options={[
            ['round', 'Round and round'],
            ['flies', 'Over any ground'],
          ]}
          value={(how: 'round' | 'flies') => plot[how]}
          onPick={(how) => change({ [how]: !plot[how] })}
        />
        <div class="buttons">
          <Opener open={close}>Cancel</Opener>
          {stops.length > 0 && <Opener open={() => change({ stops: stops.slice(0, -1) })}>Back one</Opener>}
          {stops.length === 1 && <Opener open={() => save({ hex: stops[0] })}>Move it</Opener>}
        </div>
      </>
    ),
  };
}
