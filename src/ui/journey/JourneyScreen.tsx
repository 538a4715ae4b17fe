import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { link } from '../../app/route';
import { campaign, isPlayer, opened } from '../../app/session';
import { preference } from '../../device/preferences';
import { byId, groupOf, inOrder } from '../../model/campaign';
import type { Route } from '../../model/party/party';
import { LIMITS } from '../../model/values';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { faultInLegs, readLegs, writeLegs } from '../../rules/forecast/legList';
import { atPace } from '../../rules/forecast/paces';
import { legsAhead } from '../../rules/travel/route';
import { conveyanceName } from '../../rules/travel/seats';
import { paceWords } from '../../rules/world/ownNumbers';
import { Primary } from '../kit/Primary';
import { Screen } from '../kit/Screen';
import { visit } from '../kit/sheets';
import { followAction } from './follow';
import { Report } from './Report';
import { useJourney } from './useJourney';
import '../map/map.css';
import type { Scene } from '../../model/campaign';
import { characters } from '../../rules/sheets/members';

/** The key of a campaign, and on the next line the legs last typed in it and not yet followed. */
const draftLegs = preference<string>('legs', '');

/** A player plans with what they know of the party, or on their own with their sheet, as if they ran the day. */
function planner(own: Scene): Scene {
  const known = own.player.table ? knownCampaign(own.player.table) : own;
  const group = groupOf(known);
  // A player's own vehicles only stand in for the party's, so they count only while sat in.
  const vehicles =
    own.about.role === 'player' && !own.player.table
      ? byId(inOrder(own.vehicles).filter(({ id }) => Object.values(group.seats).includes(id)))
      : known.vehicles;
  return { ...known, vehicles, about: { ...known.about, role: 'gm' }, groups: { [group.id]: { ...group, at: null } } };
}

function routeOf(known: Scene, list: string): Route | string | null {
  const legs = readLegs(known, list);
  if (typeof legs === 'string' || legs.length === 0) return legs.length === 0 ? null : (legs as string);
  if (characters(known).length === 0) return 'Nobody is travelling. Add a character first.';
  return faultInLegs(known, legs) ?? { stops: [], path: [], unpainted: 'plains', legs, hours: 8 };
}

/** A journey without a map, from a list of its legs. */
export function JourneyScreen(): JSX.Element {
  const known = useMemo(() => planner(campaign.value), [campaign.value]);
  const prefix = `${opened.value?.key}\n`;
  const typed = draftLegs.value.startsWith(prefix)
    ? draftLegs.value.slice(prefix.length)
    : writeLegs(known, legsAhead(groupOf(known)));
  const route = useMemo(() => routeOf(known, typed), [known, typed]);
  const setOut = (): void => {
    draftLegs.value = '';
    visit(link('day'));
  };
  const journey = useJourney(known, typeof route === 'string' ? null : route);
  const follow = !isPlayer.value && journey.chosen && followAction(journey.chosen, setOut);
  return (
    <Screen
      title="Can we make it?"
      back={link('')}
      primary={follow && <Primary onClick={follow.run}>{follow.label}</Primary>}
    >
      <div class="field">
        <label class="label" for="legs">
          The legs of the journey
        </label>
        <input
          id="legs"
          type="text"
          autocomplete="off"
          autocapitalize="none"
          placeholder="6 road, 3 forest"
          maxLength={LIMITS.row}
          value={typed}
          aria-describedby="legs-hint"
          onInput={({ currentTarget }) => {
            draftLegs.value = prefix + currentTarget.value;
          }}
        />
        <small id="legs-hint" class={typeof route === 'string' ? 'fault' : ''} aria-live="polite">
          {typeof route === 'string'
            ? route
            : `Hexes of each kind, in order. The party sets out as it is: ${conveyanceName(known)}${paceWords(atPace(known, journey.pace))}.`}
        </small>
      </div>
      {route && typeof route !== 'string' && <Report campaign={known} journey={journey} gm={!isPlayer.value} />}
    </Screen>
  );
}
