import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { hexNumber } from '../../../model/map/hex';
import { whereabouts } from '../../../model/map/mapLayers';
import { moveTo } from '../../../rules/travel/map/passage';
import type { TerrainDue } from '../../../rules/travel/moves';
import { Glyph } from '../../kit/Glyph';
import { GLYPHS } from '../../kit/glyphs';
import { Choice, Step } from '../Step';
import { MovePrice } from './MovePrice';

/** An unpainted hex asks its terrain once. */
export function TerrainStep({ due: { move } }: { due: TerrainDue }): JSX.Element | null {
  const where = whereabouts(campaign.value);
  const { to } = move;
  if (!where || to === undefined) return null;
  return (
    <Step title={`What is ${move.label}?`} note="The map will remember.">
      <div class="tiles">
        {inOrder(campaign.value.terrains).map(({ id }) => {
          const into = { ...moveTo(campaign.value, where, where.hex, to, id), terrain: id };
          return (
            <Choice key={id} class="tile move" command={{ type: 'move', move: into }}>
              <MovePrice move={into} />
            </Choice>
          );
        })}
      </div>
    </Step>
  );
}

/** The same for the hex that the party stands in. */
export function GroundStep(): JSX.Element | null {
  const where = whereabouts(campaign.value);
  if (!where) return null;
  return (
    <Step title={`What is ${hexNumber(where.map.grid, where.hex)}?`} note="The party is in it.">
      <div class="tiles">
        {inOrder(campaign.value.terrains).map(({ id, name, travelsAs }) => (
          <Choice key={id} class="tile slim" command={{ type: 'nameGround', terrain: id }}>
            <Glyph name={id in GLYPHS ? id : travelsAs} />
            <b>{name}</b>
          </Choice>
        ))}
      </div>
    </Step>
  );
}
