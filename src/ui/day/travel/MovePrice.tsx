import type { ComponentChildren, JSX } from 'preact';
import { campaign } from '../../../app/session';
import type { Move } from '../../../model/party/party';
import { groundOf, moveName } from '../../../rules/world/terrain';
import { Glyph } from '../../kit/Glyph';
import { GLYPHS } from '../../kit/glyphs';
import { priceOf } from './price';

function MoveGlyph({ move: { terrain, way, current } }: { move: Move }): JSX.Element {
  const land = terrain in GLYPHS ? terrain : groundOf(campaign.value, terrain);
  if (way === 'boat')
    return <Glyph name={land === 'water' || current === 'still' ? 'water' : (current ?? 'with')} tint="water" />;
  return way === 'land' ? <Glyph name={land} /> : <Glyph name={way} tint="road" />;
}

interface Props {
  move: Move;
  /** Its terrain is still to be asked, so it has no price yet. */
  unpainted?: boolean;
  /** The name that the players know the hex by. */
  known?: string;
  /** Where it lies, which takes the place of the name beside the glyph. */
  children?: ComponentChildren;
}

export function MovePrice({ move, unpainted, known, children }: Props): JSX.Element {
  const { time, risks, leaves, noWay, barred } = priceOf(campaign.value, { type: 'move', move });
  const name = <b dir="auto">{known ?? (unpainted ? 'Unpainted' : moveName(campaign.value, move))}</b>;
  return (
    <>
      <span class="heading">
        {unpainted ? <Glyph name="well" /> : <MoveGlyph move={move} />}
        {children ?? name}
      </span>{' '}
      {children && name} {!unpainted && noWay && <small>{noWay}</small>}
      {!unpainted && !noWay && (
        <small>
          <b class="time">{time}</b>
          {risks.length > 0 && <span class="risk"> · {risks.join(' · ')}</span>}
          {leaves && !children && !barred && (
            <>
              {' · '}
              <span class="leaves">{leaves}</span>
            </>
          )}
        </small>
      )}
    </>
  );
}
