import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import type { Scene } from '../../../model/campaign';
import type { Move } from '../../../model/party/party';
import { groundOf, moveName } from '../../../rules/world/terrain';
import { Glyph } from '../../kit/Glyph';
import { GLYPHS } from '../../kit/glyphs';
import { type PriceTag, priceOf } from './price';

/** What a move's tile says. */
export interface MoveFace {
  glyph: { name: string; tint?: string };
  name: string;
  /** Absent while its terrain is still to be asked. */
  price?: PriceTag;
  /** Where it lies, which takes the place of the name beside the glyph. */
  bearing?: [compass: string, hex: string | undefined];
}

function glyphOf(now: Scene, { terrain, way, current }: Move): MoveFace['glyph'] {
  const land = terrain in GLYPHS ? terrain : groundOf(now, terrain);
  if (way === 'boat')
    return { name: land === 'water' || current === 'still' ? 'water' : (current ?? 'with'), tint: 'water' };
  return way === 'land' ? { name: land } : { name: way, tint: 'road' };
}

export function faceOf(now: Scene, move: Move): MoveFace {
  return { glyph: glyphOf(now, move), name: moveName(now, move), price: priceOf(now, { type: 'move', move }) };
}

export function Face({ glyph, name: words, price, bearing }: MoveFace): JSX.Element {
  const name = <b>{words}</b>;
  return (
    <>
      <span class="heading">
        <Glyph {...glyph} />
        {bearing ? (
          <span class="bearing">
            <b>{bearing[0]}</b> {bearing[1]}
          </span>
        ) : (
          name
        )}
      </span>{' '}
      {bearing && name} {price?.noWay && <small>{price.noWay}</small>}
      {price && !price.noWay && (
        <small>
          <b class="time">{price.time}</b>
          {price.risks.length > 0 && <span class="risk"> · {price.risks.join(' · ')}</span>}
          {price.leaves && !bearing && !price.barred && (
            <>
              {' · '}
              <span class="leaves">{price.leaves}</span>
            </>
          )}
        </small>
      )}
    </>
  );
}

export function MovePrice({ move }: { move: Move }): JSX.Element {
  return <Face {...faceOf(campaign.value, move)} />;
}
