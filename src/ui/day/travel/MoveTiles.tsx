import type { JSX } from 'preact';
import { slice } from '../../../app/slices';
import type { Scene } from '../../../model/campaign';
import { whereabouts } from '../../../model/map/mapLayers';
import type { Move } from '../../../model/party/party';
import { currentDue } from '../../../rules/engine/dues';
import { phaseNow } from '../../../rules/engine/phases';
import { rulesOf } from '../../../rules/engine/ruleset';
import { nextMove } from '../../../rules/travel/moves';
import type { Element } from '../../../rules/travel/seats';
import { elementOf } from '../../../rules/travel/seats';
import { alongShore, groundOf } from '../../../rules/world/terrain';
import { Choice } from '../Step';
import { Face, faceOf } from './MovePrice';
import { type Tile, tilesAround } from './neighbours';

const MOVES: Record<Element, Move[]> = {
  land: [
    { terrain: 'plains', way: 'road' },
    ...['plains', 'hills', 'forest', 'swamp', 'mountains'].map((terrain): Move => ({ terrain, way: 'land' })),
  ],
  water: [
    { terrain: 'plains', way: 'boat', current: 'with' },
    { terrain: 'plains', way: 'boat', current: 'against' },
    { terrain: 'water', way: 'boat', current: 'with' },
    { terrain: 'water', way: 'boat', current: 'still' },
    { terrain: 'plains', way: 'portage' },
  ],
  rail: [{ terrain: 'plains', way: 'rail' }],
};

/** A ruleset's own terrains get tiles while they fill no more than one row. */
const MOST_ADDED = 3;
/** More than this go three to a row, so that the step is no taller. */
const MOST_WIDE = 6;

/** The usual moves for how the party travels. If the last terrain entered is a custom one, it is offered too. */
function movesOnOffer(now: Scene): Move[] {
  const last = nextMove(now);
  const ground = groundOf(now, last.terrain);
  const on = elementOf(now);
  const own = on === 'land' ? (rulesOf(now).terrains ?? []).filter(({ id }) => now.terrains[id]) : [];
  const added = own.length > MOST_ADDED ? [] : own.map(({ id }): Move => ({ terrain: id, way: 'land' }));
  const usual = [...MOVES[on].map((move) => alongShore(now, move)), ...added];
  const isOffered = ground === last.terrain || added.some(({ terrain }) => terrain === last.terrain);
  return last.way === 'land' && !isOffered && on === 'land'
    ? [...usual, { terrain: last.terrain, way: 'land' }]
    : usual;
}

const offered = slice((now): { look: string; tiles: (Tile | null)[] } => {
  // Each price plays a move through the rules, so none is worked out for a step that shows none.
  if (phaseNow(now).part !== 'travel' || currentDue(now) || now.about.role === 'player') return { look: '', tiles: [] };
  const where = whereabouts(now);
  if (where) return { look: where.map.grid.pointy ? 'around' : 'around flat', tiles: tilesAround(now, where) };
  const tiles = movesOnOffer(now).map((move): Tile => ({ command: { type: 'move', move }, face: faceOf(now, move) }));
  return { look: tiles.length > MOST_WIDE ? 'thirds' : '', tiles };
});

export function MoveTiles(): JSX.Element {
  const { look, tiles } = offered.value;
  return (
    <div class={`tiles ${look}`}>
      {tiles.map((tile, index) =>
        tile ? (
          <Choice key={index} class={`tile move ${tile.ahead ? 'ahead' : ''}`} command={tile.command}>
            <Face {...tile.face} />
          </Choice>
        ) : (
          <span key={index} />
        ),
      )}
    </div>
  );
}
