import type { JSX } from 'preact';
import { campaign, group, rules } from '../../../app/session';
import { hexNumber, sideTo } from '../../../model/map/hex';
import { whereabouts } from '../../../model/map/mapLayers';
import type { ScoutedDue } from '../../../rules/travel/map/finds';
import { hiddenParts, plainParts } from '../../../rules/world/telling';
import { act } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { KeyText } from '../../place/KeyText';
import { writtenHere } from '../../place/Place';
import { PartsTelling } from '../../place/PlaceTelling';
import { Choice, Step } from '../Step';
import { neighbourMoves, shortCompass } from './neighbours';

const KEEP_BACK = <Choice command={{ type: 'report', tell: false }}>Keep it secret</Choice>;

/** What a search has turned up. The main button tells of all that is left. */
export function FoundStep(): JSX.Element {
  const where = whereabouts(campaign.value);
  const written = writtenHere(campaign.value);
  const hidden = hiddenParts(written);
  return (
    <Step title="Found" note="the players do not know yet">
      {hidden.map((index) => (
        <PartsTelling
          key={index}
          place={group.value.at}
          parts={[index]}
          told={false}
          label={hidden.length > 1 ? 'Tell just this' : null}
        />
      ))}
      <KeyText written={{ notes: written.notes }} map={where?.map} />
      <div class="buttons">{KEEP_BACK}</div>
    </Step>
  );
}

/** What a scout has seen of a neighbour. */
export function ScoutedStep({ due: { hex } }: { due: ScoutedDue }): JSX.Element | null {
  const where = whereabouts(campaign.value);
  if (!where) return null;
  const { grid } = where.map;
  const written = where.key(hex) ?? {};
  const untold = plainParts(written, false);
  const terrain = campaign.value.terrains[where.land(hex) ?? '']?.name ?? 'Unpainted';
  const ways = neighbourMoves(campaign.value).map(
    ({ move: { to = hex } }) => [to, shortCompass(grid.pointy, sideTo(where.hex, to))] as const,
  );
  return (
    <Step title="Scouting" note="the players do not know yet" rules={rules.value.cites.scout}>
      <Chips
        bare
        label="The way that the scout went"
        options={ways}
        value={hex}
        onPick={(to) => act({ type: 'scoutInto', hex: to })}
      />
      <div class="card stack tight">
        <h3 dir="auto">
          {written.name ?? terrain}{' '}
          <small>{[written.name && terrain, hexNumber(grid, hex)].filter(Boolean).join(' · ')}</small>
        </h3>
        <PartsTelling place={{ map: where.map.id, hex }} parts={untold} told={false} label={null} />
        <KeyText
          whole
          written={{ ...written, features: written.features?.filter((_, index) => !untold.includes(index)) }}
          map={where.map}
        />
        {Object.keys(written).length === 0 && <p class="faint">Nothing is written for this hex.</p>}
      </div>
      <small>Telling them gives its name and what is in plain sight, and nothing hidden.</small>
      <div class="buttons">{KEEP_BACK}</div>
    </Step>
  );
}
