import type { ComponentChildren, JSX } from 'preact';
import { campaign, group } from '../../app/session';
import { daylight } from '../../rules/travel/clock';
import { groundOf, terrainHere } from '../../rules/world/terrain';
import { Header } from '../shell/Header';
import { lightAt, outsideIn } from './look';
import { Sky } from './Sky';
import { SKYLINES } from './scenery';
import './sky.css';
import { playedClock } from '../../rules/travel/encounters/encounter';

interface Props {
  /** What stands on the ground under the sky. */
  children: ComponentChildren;
}

export function SkyHeader({ children }: Props): JSX.Element {
  const now = campaign.value;
  const { weather, camped, crossing, here } = group.value;
  const terrain = crossing?.move.terrain ?? terrainHere(now);
  const land = here.way === 'boat' && !camped ? 'water' : terrain in SKYLINES ? terrain : groundOf(now, terrain);
  const { sunrise, sunset } = daylight(now);
  const { light, along } = lightAt(playedClock(now), sunrise, sunset);
  const outside = outsideIn(weather);
  return (
    <Header
      look={`sky at-${light} in-${land} ${outside === 'clear' ? '' : 'dull'} ${outside === 'snow' ? 'snowy' : ''}`}
    >
      <Sky land={land} light={light} along={along} outside={outside} camped={camped} />
      <div class="ground">{children}</div>
    </Header>
  );
}
