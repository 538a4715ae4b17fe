import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { turnToTable } from '../../app/campaigns';
import { viewOf } from '../../app/playersView';
import { campaign, turnedToTable } from '../../app/session';
import type { PlayersView } from '../../model/exchange/view';
import { playersPicture } from '../../model/map/map';
import { knownCampaign } from '../../rules/exchange/knownCampaign';
import { Lines } from '../journal/Lines';
import { lazy } from '../kit/lazy';
import { Screen, Section } from '../kit/Screen';
import { setter } from '../kit/setter';
import { KnownParty } from './KnownParty';
import './table.css';

const KnownBoard = lazy(async () => (await import('../map/KnownBoard')).KnownBoard);

const HOLD_MS = 1200;
const DAYS_SHOWN = 3;

/** Only a long press leaves, by finger or by key, so a stray tap cannot show the GM's screen. */
function HoldToLeave(): JSX.Element {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const held = useSignal(false);
  const leave = (): Promise<void> => turnToTable(turnedToTable.value, false);
  const press = (): void => {
    if (held.value) return;
    held.value = true;
    timer.current = setTimeout(leave, HOLD_MS);
  };
  const release = (): void => {
    held.value = false;
    clearTimeout(timer.current);
  };
  return (
    <button
      type="button"
      class={`button hold ${held.value ? 'held' : ''}`}
      onPointerDown={press}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && press()}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      GM: hold to leave
    </button>
  );
}

/** The GM's phone turned to the table. Everything on it is drawn from the players' view. */
export function PlayerView(): JSX.Element | null {
  const view = useSignal<PlayersView | null>(null);
  const onMap = useSignal(false);
  const now = campaign.value;
  useEffect(() => {
    void viewOf(now, DAYS_SHOWN).then((made) => {
      view.value = made;
    });
  }, [now, view]);
  if (!view.value) return null;
  const { table, journal } = view.value;
  return (
    <>
      <header class="top">
        <div class="top-line turned">
          <h1>Day {table.party.day}</h1> <p>{table.campaign.name}</p>
          {table.maps.length > 0 && (
            <button type="button" class="button quiet" onClick={() => setter(onMap)(!onMap.value)}>
              {onMap.value ? 'Party and journal' : 'Map'}
            </button>
          )}
        </div>
      </header>
      {onMap.value && table.maps.length > 0 ? (
        <>
          <KnownBoard known={knownCampaign(table)} pictureOf={(id) => playersPicture(now.maps[id]?.picture)} />
          <footer class="thumb turned-foot">
            <HoldToLeave />
          </footer>
        </>
      ) : (
        <Screen primary={<HoldToLeave />}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus. */}
          <div class="stack" tabIndex={0}>
            <KnownParty table={table} />
            {[...journal].reverse().map(({ day, lines }) => (
              <Section key={day} level={2} title={day === table.party.day ? 'Today' : `Day ${day}`}>
                <Lines lines={lines.map((line) => ({ ...line, day }))} latestFirst plain />
              </Section>
            ))}
          </div>
        </Screen>
      )}
    </>
  );
}
