import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { type Creature, isOwnNumber, NEEDS, trackOn } from '../../model/party/creature';
import { LIMITS, whole } from '../../model/values';
import { capital } from '../../model/words';
import type { Command } from '../../rules/engine/commands';
import type { Track } from '../../rules/engine/ruleset';
import { measure, mildDays, ownDaysLeft, shortOf, supplyFor } from '../../rules/sheets/stock';
import { boxesOf, tracksOf } from '../../rules/sheets/tracks';
import { act, edit } from '../kit/act';
import { NumberField } from '../kit/fields';
import { OwnNumbers } from './OwnNumbers';

const MOST_BOXES = 12;

interface BoxesProps {
  name: string;
  value: number;
  boxes: number;
  onSet: (value: number) => unknown;
}

/** Tap a box to fill the track up to it, or the last filled one to clear it. */
function Boxes({ name, value, boxes, onSet }: BoxesProps): JSX.Element {
  return (
    <fieldset class="field">
      <legend class="label">
        {name} <b>{value}</b>
      </legend>
      <div class="track">
        {Array.from({ length: boxes }, (_, box) => (
          <button
            key={box}
            type="button"
            aria-label={`${name} ${box + 1}`}
            aria-pressed={box < value}
            onClick={() => onSet(value === box + 1 ? box : box + 1)}
          >
            {box + 1}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

function TrackField({ track, creature }: { track: Track; creature: Creature }): JSX.Element {
  const { id, whenFull } = track;
  const name = capital(track.name);
  const value = trackOn(creature, id);
  const boxes = boxesOf(track, creature);
  const setTo = (to: number): Command => ({ type: 'editCreature', id: creature.id, set: { tracks: { [id]: to } } });
  return (
    <>
      {boxes > MOST_BOXES ? (
        <NumberField
          label={name}
          value={value}
          schema={whole(name, 0, LIMITS.track)}
          onCommit={(to) => edit(setTo(to))}
        />
      ) : (
        <Boxes name={name} value={value} boxes={boxes} onSet={(to) => act(setTo(to))} />
      )}
      {whenFull && value === boxes && <small>{whenFull}</small>}
    </>
  );
}

export function Tracks({ creature }: { creature: Creature }): JSX.Element {
  const condition = rules.value.sheet.condition(campaign.value, creature);
  return (
    <div class="card stack">
      {tracksOf(campaign.value, creature)
        .filter(({ id }) => !isOwnNumber(id))
        .map((track) => (
          <TrackField key={track.id} track={track} creature={creature} />
        ))}
      {condition && <p class="notice harm">{capital(condition)}.</p>}
      <OwnNumbers creature={creature} />
    </div>
  );
}

/** Days left in the creature's own pack, and what it lacks today. */
export function Provisions({ creature }: { creature: Creature }): JSX.Element {
  const needs = NEEDS.flatMap((need) => {
    const days = ownDaysLeft(campaign.value, creature, need);
    return days === null ? [] : [{ supply: supplyFor(creature, need), days }];
  });
  return (
    <>
      {needs.length > 0 && (
        <dl class="figures">
          {needs.map(({ supply, days }) => (
            <div key={supply}>
              <dt>{capital(supply)} carried</dt>
              <dd>{mildDays(campaign.value, days)}</dd>
            </div>
          ))}
        </dl>
      )}
      <Shortages creature={creature} />
    </>
  );
}

export function Shortages({ creature }: { creature: Creature }): JSX.Element {
  return (
    <>
      {NEEDS.map((need) => {
        const short = shortOf(campaign.value, creature, need);
        return (
          short > 0 && (
            <p key={need} class="notice harm">
              Short today by {measure(rules.value, supplyFor(creature, need), short)}.
            </p>
          )
        );
      })}
    </>
  );
}
