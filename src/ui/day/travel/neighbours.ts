import type { Scene } from '../../../model/campaign';
import { beside, compass, isOn } from '../../../model/map/hex';
import { knownName, whereabouts } from '../../../model/map/mapLayers';
import type { CommandOf } from '../../../rules/engine/commands';
import { moveTo } from '../../../rules/travel/map/passage';
import { movesAhead } from '../../../rules/travel/route';
import { faceOf, type MoveFace } from './MovePrice';

export type StepCommand = CommandOf<'move' | 'approach'>;

/** The sides in reading order, so that each tile sits where its hex does. */
const FLAT_ORDER = [3, 2, 1, 4, 5, 0];
const POINTY_ORDER = [2, 1, 3, 0, 4, 5];

const UNPAINTED: MoveFace = { glyph: { name: 'well' }, name: 'Unpainted' };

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

export interface Tile {
  command: StepCommand;
  face: MoveFace;
  /** The primary button goes this way. */
  ahead?: boolean;
}

/** A tile for each side, or null where the map ends. */
export function tilesAround(now: Scene, where: NonNullable<ReturnType<typeof whereabouts>>): (Tile | null)[] {
  const { pointy } = where.map.grid;
  const [moves, [ahead]] = [neighbourMoves(now), movesAhead(now)];
  return (pointy ? POINTY_ORDER : FLAT_ORDER).map((side) => {
    const hex = beside(where.hex, side);
    const command = moves.find(({ move }) => move.to === hex);
    if (!command) return null;
    const face = command.type === 'approach' ? UNPAINTED : faceOf(now, command.move);
    const name = knownName(where, hex) ?? face.name;
    return {
      command,
      face: { ...face, name, bearing: [shortCompass(pointy, side), command.move.label] },
      ahead: hex === ahead?.to,
    };
  });
}
