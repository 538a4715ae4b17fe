import type { JSX } from 'preact';
import { campaign, group, rules } from '../../app/session';
import { vehicles } from '../../model/groups';
import { isAnimal } from '../../model/party/creature';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { TRAVEL_DAY } from '../../rules/constants';
import { isOwedDice } from '../../rules/day/sheetStep';
import type { Command } from '../../rules/engine/commands';
import { openDues } from '../../rules/engine/dues';
import { characters, present } from '../../rules/sheets/members';
import { marchTime } from '../../rules/travel/crossingWords';
import { mountOf, vehicleOf } from '../../rules/travel/seats';
import { rollsAmong } from '../day/rolls/owedRolls';
import { openRoll } from '../day/sheets';
import { act, play } from '../kit/act';
import { Chips } from '../kit/choices';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { Primary } from '../kit/Primary';
import { closeSheet, openSheet } from '../kit/sheets';

const LONGEST_MARCH = 16;

export function OwnSeat(): JSX.Element {
  const now = campaign.value;
  const [me] = characters(now);
  const seat = me && (vehicleOf(now, me)?.id ?? (mountOf(now, me) ? 'mounted' : 'foot'));
  const seats = [
    ['foot', 'Walk'] as const,
    ...(present(now).some(isAnimal) ? [['mounted', 'Ride'] as const] : []),
    ...vehicles(now).map(({ id, name }) => [id, name] as const),
  ];
  return (
    <Chips
      bare
      label="You travel by"
      options={seats}
      value={seat ?? 'foot'}
      onPick={(by) => act({ type: 'travelBy', by })}
    />
  );
}

/** Plays a command, and goes straight on to the first roll that it calls for. */
export function playToRoll(command: Command): unknown {
  return ignoringDoubleTap(async () => {
    closeSheet();
    const [first] = (await act(command)) ? rollsAmong(openDues(campaign.value)) : [];
    if (first) openRoll(first.ask.title, first.due.id);
  }, true);
}

/** A key for each whole number of hours that the day's travel can still come to. */
function Hours({ most }: { most: number }): JSX.Element {
  const { travelled } = group.value;
  const hours = Array.from({ length: most }, (_, hour) => hour + 1).filter((hour) => hour * HOUR > travelled);
  return (
    <div class="pad hours">
      {hours.map((hour) => (
        <button
          key={hour}
          type="button"
          class={hour * HOUR > TRAVEL_DAY ? 'key forced' : 'key'}
          onClick={() => playToRoll({ type: 'follow', minutes: hour * HOUR - travelled })}
        >
          {hour} h
        </button>
      ))}
    </div>
  );
}

/** The same for a day that is counted in units of its own. */
function Stretches({ all }: { all: number[] }): JSX.Element {
  const { travelled } = group.value;
  return (
    <div class="tiles thirds">
      {all
        .filter((minutes) => minutes > travelled)
        .map((minutes) => (
          <button
            key={minutes}
            type="button"
            class="button"
            onClick={() => playToRoll({ type: 'follow', minutes: minutes - travelled })}
          >
            {marchTime(campaign.value, minutes)}
          </button>
        ))}
    </div>
  );
}

export function Travelled(): JSX.Element {
  const { travelled } = group.value;
  const own = rules.value.travel.ownDay?.stretches(campaign.value);
  const soFar = rules.value.day.inUnits?.(campaign.value, travelled) ?? duration(travelled);
  return (
    <>
      <OwnSeat />
      <p>How long has the party travelled today, in all?{travelled > 0 && ` You have ${soFar} so far.`}</p>
      {own ? <Stretches all={own} /> : <Hours most={LONGEST_MARCH} />}
      {!own && (
        <small>
          Past {duration(TRAVEL_DAY)},{' '}
          {rules.value.saves.forEachMove
            ? 'each move has a save: enter the hours as each one ends.'
            : 'the saves are asked for at once.'}
        </small>
      )}
    </>
  );
}

/** Comes before a rider's rest, which would lose them their dice (S18). */
function OwedDice({ rest }: { rest: Command }): JSX.Element {
  return (
    <>
      <p>Each hour that you were carried earns a recovery die. How long was that today, in all?</p>
      <Hours most={TRAVEL_DAY / HOUR} />
      <Primary inSheet onClick={() => play(rest)}>
        Rest without them
      </Primary>
    </>
  );
}

export function takeRest(rest: Command): void {
  if (isOwedDice(campaign.value)) openSheet('Before you rest', <OwedDice rest={rest} />);
  else play(rest);
}
