import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Light, Outside } from './look';
import { BOLT, clouds, FIRE, mist, rain, SKYLINES, snow, stars, TENT, TILE } from './scenery';

export interface View {
  land: string;
  light: Light;
  outside: Outside;
  camped: boolean;
}

const FALLING: Partial<Record<Outside, () => string>> = { rain, storm: rain, snow, mist };

interface Props extends View {
  /** How far the sun or the moon has come. Only they are drawn again when it changes. */
  along: ReadonlySignal<number>;
}

function Sun({ light, along: { value: along } }: Pick<Props, 'light' | 'along'>): JSX.Element {
  return (
    <svg x={`${Math.round(8 + 84 * along)}%`} y={Math.round(62 - 17 * Math.sin(Math.PI * along))} aria-hidden="true">
      <path class="sun" d={light === 'night' ? 'M2-7a7 7 0 1 0 5 11 6.5 6.5 0 0 1-5-11z' : 'M0-8a8 8 0 1 0 .01 0z'} />
    </svg>
  );
}

/** It never moves, so it costs no frames. The sun keeps below the header's first line, and the title is below it all. */
export function Sky({ land, light, along, outside, camped }: Props): JSX.Element {
  const tile = useMemo(
    () => (
      <pattern id="scenery" {...TILE} patternUnits="userSpaceOnUse">
        {outside === 'clear' ? (
          light === 'night' && <path class="stars" d={stars()} />
        ) : (
          <path class="clouds" d={clouds()} />
        )}
        {outside === 'storm' && <path class="bolt" d={BOLT} />}
        {SKYLINES[land]?.().map((shapes, layer) => (
          <g key={layer} class={`layer-${layer}`}>
            {shapes.map((shape) => (
              <path key={shape} d={shape} />
            ))}
          </g>
        ))}
        {FALLING[outside] && <path class={`falling is-${outside}`} d={FALLING[outside]()} />}
      </pattern>
    ),
    [land, outside, light === 'night'],
  );
  return (
    <svg class="scenery" height={TILE.height} aria-hidden="true">
      {tile}
      {(outside === 'clear' || outside === 'cloud') && <Sun light={light} along={along} />}
      <rect width="100%" height="100%" fill="url(#scenery)" />
      {camped && (
        <svg x="80%" aria-hidden="true">
          <path class="tent" d={TENT} />
          <path class="fire" d={FIRE} />
        </svg>
      )}
    </svg>
  );
}
