import type { JSX } from 'preact';
import { rules } from '../../app/session';
import type { Creature } from '../../model/party/creature';
import { Pips } from '../kit/Pips';

/** A creature's tracks in little room: pips for one that has a maximum, and a tag such as "E2" for one that has none. */
export function Condition({ creature }: { creature: Creature }): JSX.Element {
  return (
    <span class="condition">
      {rules.value.tracks[creature.kind].map(({ field, name, maximum }) =>
        maximum ? (
          <Pips key={field} name={name} filled={creature[field]} of={maximum(creature)} />
        ) : (
          creature[field] > 0 && (
            <span key={field} class="tag harm" role="img" aria-label={`${name} ${creature[field]}`}>
              {name[0]}
              {creature[field]}
            </span>
          )
        ),
      )}
    </span>
  );
}
