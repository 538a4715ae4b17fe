import type { ComponentChildren, JSX } from 'preact';
import { isDuring } from '../../rules/engine/phases';
import { daylight } from '../../rules/travel/clock';
import { groundOf, terrainHere } from '../../rules/world/terrain';
import { Header } from '../shell/Header';
import { lightAt, outsideIn } from './look';
import { Sky, type View } from './Sky';
import { SKYLINES } from './scenery';
import './sky.css';
import { slice } from '../../app/slices';
import { groupOf, type Scene } from '../../model/campaign';
import { playedClock } from '../../rules/travel/encounters/encounter';

interface Props {
  /** What stands on the ground under the sky. */
  children: ComponentChildren;
}

function view(now: Scene): View {
  const { weather, camped, crossing, here } = groupOf(now);
  const terrain = crossing?.move.terrain ?? terrainHere(now);
  const land = here.way === 'boat' && !camped ? 'water' : terrain in SKYLINES ? terrain : groundOf(now, terrain);
  // The day's weather ends with it.
  const outside = outsideIn(isDuring(now, 'account') ? null : weather);
  return { land, light: lightNow(now).light, outside, camped };
}

function lightNow(now: Scene): ReturnType<typeof lightAt> {
  const { sunrise, sunset } = daylight(now);
  return lightAt(playedClock(now), sunrise, sunset);
}

const seen = slice(view);
const along = slice((now) => lightNow(now).along);

export function SkyHeader({ children }: Props): JSX.Element {
  const { land, light, outside } = seen.value;
  return (
    <Header
      look={`sky at-${light} in-${land} ${outside === 'clear' ? '' : 'dull'} ${outside === 'snow' ? 'snowy' : ''}`}
    >
      <Sky {...seen.value} along={along} />
      <div class="ground">{children}</div>
    </Header>
  );
}
