import type { JSX } from 'preact';
import { campaign, group } from '../../../app/session';
import { type Move, MoveSchema } from '../../../model/party/party';
import { LIMITS, text } from '../../../model/values';
import { signed } from '../../../model/words';
import { navigationEffects } from '../../../rules/day/weather';
import { askFor } from '../../../rules/rolls/rolls';
import { characters } from '../../../rules/sheets/members';
import { blazers, leaderOf, type NavigateDue, navigationDc } from '../../../rules/travel/navigation';
import { gaitOf } from '../../../rules/world/ownNumbers';
import { hexName } from '../../../rules/world/terrain';
import { act, edit } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { NumberField, TextField } from '../../kit/fields';
import { openSheet } from '../../kit/sheets';
import { Choice, Opener, Step } from '../Step';
import { openRoll } from '../sheets';
import { LeaderSheet } from './LeaderSheet';

const GUIDES = [
  ['landmark', 'Landmark'],
  ['tracks', 'Tracks'],
  ['edge', 'River, coast, tree line'],
] as const;

const MOST_BLAZES = 6;

/** The labels of hexes of this terrain that someone in the party has blazed. */
function blazedLabels(terrain: string): string[] {
  const blazes = characters(campaign.value).flatMap(({ id }) => Object.values(campaign.value.blazes[id] ?? {}));
  return [...new Set(blazes.filter((blaze) => blaze.terrain === terrain && blaze.label).map(({ label }) => label))];
}

export function NavigateStep({ due }: { due: NavigateDue }): JSX.Element {
  const { move } = due;
  const leader = leaderOf(campaign.value);
  const ask = askFor(campaign.value, due);
  const [blazer] = blazers(campaign.value, move);
  const { weather } = group.value;
  const effects = weather ? navigationEffects(weather) : [];
  const gait = gaitOf(campaign.value);
  const mapped = move.to !== undefined;
  const labels = mapped ? [] : blazedLabels(move.terrain);
  const steered = (set: Partial<Move>): { type: 'steer'; move: Move } => ({ type: 'steer', move: { ...move, ...set } });
  return (
    <Step
      title="Navigation"
      note={`into ${hexName(campaign.value, move)}`}
      aside={
        <Opener picks open={() => openSheet('Who leads?', <LeaderSheet />)}>
          {leader?.name} leads
        </Opener>
      }
    >
      {blazer && (
        <div class="notice with-button">
          <span>{blazer.name} has blazed this hex.</span>
          <Choice command={{ type: 'steer', leader: blazer.id }}>Let {blazer.name} lead</Choice>
        </div>
      )}
      <div class="pair">
        <NumberField
          label="DC"
          value={due.dc ?? navigationDc(campaign.value, move)}
          schema={MoveSchema.entries.dc.wrapped}
          onCommit={(dc) => edit(due.dc ? { type: 'adjustRolls', dues: [due.id], dc } : steered({ dc }))}
        />
        {!mapped && (
          <TextField
            label="Hex label, to blaze it"
            placeholder="0304"
            value={move.label ?? ''}
            schema={text(LIMITS.name)}
            onCommit={(label) => edit(steered({ label }))}
          />
        )}
      </div>
      {labels.length > 0 && labels.length <= MOST_BLAZES && (
        <Chips
          bare
          label="Blazed hexes"
          options={labels.map((label) => [label, `Blazed: ${label}`] as const)}
          value={move.label ?? ''}
          onPick={(label) => act(steered({ label }))}
        />
      )}
      <Chips<Move['guide'] & string>
        bare
        label="Following"
        options={GUIDES}
        value={(guide) => guide === move.guide}
        onPick={(guide) => act(steered({ guide: guide === move.guide ? undefined : guide }))}
      />
      <div class="with-button">
        <small class="row-text">
          {ask?.label}
          {ask?.blank ? ', no bonus entered' : ` ${signed((ask?.bonus ?? 0) - (ask?.unknown ?? 0))}`}
          {ask?.edge !== 'none' && `, with ${ask?.edge}`}
          {effects.length > 0 && ` · ${weather?.name}: ${effects.join(', ')}`}
          {Boolean(gait?.navigation) && ` · ${gait?.name} pace: ${signed(gait?.navigation ?? 0)}`}
        </small>
        <Opener open={() => openRoll('Navigation Check', due.id)}>Enter a roll…</Opener>
      </div>
    </Step>
  );
}
