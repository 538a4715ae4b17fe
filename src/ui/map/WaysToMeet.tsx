import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Forecast } from '../../app/forecastMessages';
import type { Scene } from '../../model/campaign';
import { groupName } from '../../model/groups';
import { hexNumber } from '../../model/map/hex';
import type { HexMap } from '../../model/map/map';
import type { Group } from '../../model/party/party';
import { type Tryst, waysToMeet } from '../../rules/forecast/meetingUp';
import { Section } from '../kit/Screen';

const IF_THEY: Record<Tryst['they'], string> = {
  wait: 'If they wait',
  come: 'If they come this way',
  goOn: 'If they keep to their route',
};

interface Props {
  campaign: Scene;
  map: HexMap;
  other: Group;
  forecast: Forecast;
}

export function WaysToMeet({ campaign, map, other, forecast: { route, plan } }: Props): JSX.Element | null {
  // A forecast comes anew as its odds are worked out, and its plan does not change.
  const ways = useMemo(
    () => waysToMeet(campaign, other, route, plan),
    [campaign, other, route.hours, route.path.join()],
  );
  if (ways.length === 0) return null;
  return (
    <Section title={`Where and when can we meet ${groupName(campaign, other.id)}?`}>
      {ways.map(({ they, hex, day }) => (
        <p key={they}>
          {IF_THEY[they]}: <b>{`${hexNumber(map.grid, hex)} on day ${day}`}</b>
        </p>
      ))}
      <small>These count on mild weather, and on nobody getting lost.</small>
    </Section>
  );
}
