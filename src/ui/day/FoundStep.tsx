import type { JSX } from 'preact';
import { campaign, party, rules } from '../../app/session';
import type { DueOf } from '../../model/due';
import { hexNumber, sideTo } from '../../model/hex';
import { whereabouts } from '../../model/mapLayers';
import { isFound, stillHidden } from '../../rules/map/finds';
import { inSight } from '../../rules/map/fog';
import { act } from '../kit/act';
import { Chips } from '../kit/choices';
import { KeyText, Prose } from '../place/KeyText';
import { writtenHere } from '../place/Place';
import { neighbourMoves, shortCompass } from './Neighbours';
import { Choice, Step } from './Step';

const KEEP_BACK = <Choice command={{ type: 'report', tell: false }}>Keep it back</Choice>;

/** What a search has turned up. */
export function FoundStep(): JSX.Element {
  const where = whereabouts(campaign.value);
  const { notes } = writtenHere(campaign.value);
  return (
    <Step title="Found" note="the players do not know yet">
      {stillHidden(campaign.value).map(({ name }, index) => (
        <p key={index} class="aloud card">
          <Prose whole text={name} map={where?.map} />
        </p>
      ))}
      <KeyText written={{ notes }} map={where?.map} isFound={() => true} />
      <div class="buttons">{KEEP_BACK}</div>
    </Step>
  );
}

/** What a scout has seen of a neighbour. */
export function ScoutedStep({ due: { hex } }: { due: DueOf<'scouted'> }): JSX.Element | null {
  const where = whereabouts(campaign.value);
  if (!where) return null;
  const { grid } = where.map;
  const written = where.key(hex) ?? {};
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
        <KeyText
          whole
          written={written}
          map={where.map}
          isFound={(feature) => isFound(party.value, where, hex, feature)}
        />
        {!inSight(written) && !written.text && <p class="faint">Nothing of note is in plain sight.</p>}
      </div>
      <small>Telling them gives its name and what is in plain sight, and nothing hidden.</small>
      <div class="buttons">{KEEP_BACK}</div>
    </Step>
  );
}
