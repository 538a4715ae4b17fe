import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { type Creature, CreatureSchema, NEEDS } from '../../model/creature';
import { capital, count } from '../../model/words';
import { DEADLY_EXHAUSTION } from '../../rules/engine/constants';
import { measure, ownDaysLeft, shortOf, supplyFor } from '../../rules/supplies/stock';
import { act, edit } from '../kit/act';
import { NumberField } from '../kit/fields';

const MOST_BOXES = 12;

interface TrackProps {
  name: string;
  value: number;
  boxes: number;
  onSet: (value: number) => unknown;
}

/** Tap a box to fill the track up to it, or the last filled one to clear it. */
function Track({ name, value, boxes, onSet }: TrackProps): JSX.Element {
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

export function exhaustedBoxes({ exhausted }: Creature): number {
  return rules.value.sheet.strain ? Math.max(4, exhausted + 1) : Math.max(DEADLY_EXHAUSTION, exhausted);
}

export function Tracks({ creature }: { creature: Creature }): JSX.Element {
  const { id, strain, maxStrain } = creature;
  const { sheet } = rules.value;
  const condition = rules.value.condition(campaign.value, creature);
  const track = (field: 'strain' | 'exhausted', name: string, boxes: number): JSX.Element =>
    boxes > MOST_BOXES ? (
      <NumberField
        label={name}
        value={creature[field]}
        schema={CreatureSchema.entries[field]}
        onCommit={(to) => edit({ type: 'editCreature', id, set: { [field]: to } })}
      />
    ) : (
      <Track
        name={name}
        value={creature[field]}
        boxes={boxes}
        onSet={(to) => act({ type: 'editCreature', id, set: { [field]: to } })}
      />
    );
  return (
    <div class="card stack">
      {sheet.strain && track('strain', 'Strain', maxStrain)}
      {sheet.strain && strain === maxStrain && <small>Strain is at its maximum. Mark any more as Exhausted.</small>}
      {track('exhausted', capital(sheet.exhausted), exhaustedBoxes(creature))}
      {condition && <p class="notice">{capital(condition)}.</p>}
    </div>
  );
}

/** Days left in the creature's own pack, and what it lacks today. */
export function Provisions({ creature }: { creature: Creature }): JSX.Element {
  const needs = NEEDS.flatMap((need) => {
    const days = ownDaysLeft(campaign.value, rules.value, creature, need);
    return days === null
      ? []
      : [{ supply: supplyFor(creature, need), days, short: shortOf(campaign.value, creature, need) }];
  });
  return (
    <>
      {needs.length > 0 && (
        <dl class="figures">
          {needs.map(({ supply, days }) => (
            <div key={supply}>
              <dt>{capital(supply)} carried</dt>
              <dd>{count(days, 'day')}</dd>
            </div>
          ))}
        </dl>
      )}
      {needs.map(
        ({ supply, short }) =>
          short > 0 && (
            <p key={supply} class="notice">
              Short today by {measure(rules.value, supply, short)}.
            </p>
          ),
      )}
    </>
  );
}
