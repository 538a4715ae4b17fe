import type { JSX } from 'preact';
import { rules } from '../../app/session';
import type { Creature } from '../../model/creature';
import { DEADLY_EXHAUSTION } from '../../rules/engine/constants';
import { Pips } from '../kit/Pips';

/** Strain and Exhausted in as little room as will hold them. */
export function Condition({ creature: { strain, maxStrain, exhausted } }: { creature: Creature }): JSX.Element {
  const { sheet } = rules.value;
  return (
    <span class="condition">
      {sheet.strain ? (
        <Pips name="Strain" filled={strain} of={maxStrain} />
      ) : (
        <Pips name={sheet.exhausted} filled={exhausted} of={DEADLY_EXHAUSTION} />
      )}
      {sheet.strain && exhausted > 0 && (
        <span class="tag harm" role="img" aria-label={`${sheet.exhausted} ${exhausted}`}>
          E{exhausted}
        </span>
      )}
    </span>
  );
}
