import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import type { Creature } from '../../model/party/creature';
import { isOwnNumber, trackOn } from '../../model/party/creature';
import { maximumOf, tracksOf } from '../../rules/sheets/tracks';
import { Pips } from '../kit/Pips';

/** A creature's harm in little room: pips for one that has a maximum, and a tag such as "E2" for one that has none. */
export function Condition({ creature }: { creature: Creature }): JSX.Element {
  return (
    <span class="condition">
      {tracksOf(campaign.value, creature)
        .filter(({ id }) => !isOwnNumber(id))
        .map((track) => {
          const [{ id, name }, value, maximum] = [track, trackOn(creature, track.id), maximumOf(track, creature)];
          return maximum ? (
            <Pips key={id} name={name} filled={value} of={maximum} />
          ) : (
            value > 0 && (
              <span key={id} class="tag harm" role="img" aria-label={`${name} ${value}`}>
                {name[0]}
                {value}
              </span>
            )
          );
        })}
    </span>
  );
}
