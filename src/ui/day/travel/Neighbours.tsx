import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import type { Scene } from '../../../model/campaign';
import { beside, compass, type Hex, isOn } from '../../../model/map/hex';
import { knownName, whereabouts } from '../../../model/map/mapLayers';
import type { CommandOf } from '../../../rules/engine/commands';
import { moveTo } from '../../../rules/travel/map/passage';
import { movesAhead } from '../../../rules/travel/route';
import { Choice } from '../Step';
import { MovePrice } from './MovePrice';

export type StepCommand = CommandOf<'move' | 'approach'>;

/** The sides in reading order, so that each tile sits where its hex does. */
const FLAT_ORDER = [3, 2, 1, 4, 5, 0];
const POINTY_ORDER = [2, 1, 3, 0, 4, 5];

/** The way into each neighbour that is on the map. */
export function neighbourMoves(now: Scene): StepCommand[] {
  const where = whereabouts(now);
  if (!where) return [];
  return FLAT_ORDER.map((side) => beside(where.hex, side))
    .filter((hex) => isOn(where.map.grid, hex))
    .map((hex) => {
      return { type: where.land(hex) ? 'move' : 'approach', move: moveTo(now, where, where.hex, hex) };
    });
}

/** "NE" */
export function shortCompass(pointy: boolean, side: number): string {
  return compass(pointy, side)
    .replace(/(\w)\w+-?/g, '$1')
    .toUpperCase();
}

export function Neighbours({ pointy, hex }: { pointy: boolean; hex: Hex }): JSX.Element {
  const moves = neighbourMoves(campaign.value);
  const [where, [ahead]] = [whereabouts(campaign.value), movesAhead(campaign.value)];
  return (
    <div class={`tiles around ${pointy ? '' : 'flat'}`}>
      {(pointy ? POINTY_ORDER : FLAT_ORDER).map((side) => {
        const step = moves.find(({ move }) => move.to === beside(hex, side));
        if (!step) return <span key={side} />;
        return (
          <Choice key={side} class={`tile move ${step.move.to === ahead?.to ? 'ahead' : ''}`} command={step}>
            <MovePrice
              move={step.move}
              unpainted={step.type === 'approach'}
              known={where ? knownName(where, beside(hex, side)) : undefined}
            >
              <span class="bearing">
                <b>{shortCompass(pointy, side)}</b> {step.move.label}
              </span>
            </MovePrice>
          </Choice>
        );
      })}
    </div>
  );
}
