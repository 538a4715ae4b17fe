import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import type { Settings } from '../../model/settings';
import { SettingsSchema } from '../../model/settings';
import { AmountSchema, ONE, PoundsSchema } from '../../model/values';
import { VEHICLE_NAMES } from '../../rules/sheets/presets';
import { payer } from '../../rules/sheets/purse';
import { unitOf } from '../../rules/sheets/stock';
import { Toggle } from '../kit/choices';
import { NumberField, TextField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { Purse } from '../party/Burden';
import { choose, enter } from './controls';
import { RulePage } from './HouseRules';

const CARRIERS = { character: 'A character', animal: 'A horse', ...VEHICLE_NAMES } as const;

export function LoadPage(): JSX.Element {
  const { load, capacities, bodies, purse, coin, prices } = campaign.value.settings;
  const priced = {
    food: `Food, a ${unitOf(rules.value, 'food', ONE)}`,
    water: 'Water, a gal',
    feed: 'Feed, a lb',
    character: "A day's board",
    animal: "A day's stabling",
  } as const;
  const pounds = <P extends 'capacities' | 'bodies'>(part: P, figures: Settings[P]): JSX.Element => (
    <div class="card pair">
      {(Object.entries(figures) as [keyof typeof CARRIERS, number][]).map(([kind, value]) => (
        <NumberField
          key={kind}
          step={10}
          label={`${CARRIERS[kind]}${part === 'bodies' ? ' weighs' : ''}`}
          value={value}
          schema={PoundsSchema}
          onCommit={(to) => enter((now) => ({ [part]: { ...now[part], [kind]: to } }))}
        />
      ))}
    </div>
  );
  return (
    <RulePage title="Load and purse" cites={['C12']}>
      <Toggle
        label="Count the load"
        hint="Too much is only a warning"
        value={load}
        onChange={(on) => choose({ load: on })}
      />
      {load && (
        <Section title="Usual capacities" aside={<small>Pounds. A sheet can have its own</small>}>
          {pounds('capacities', capacities)}
          {pounds('bodies', bodies)}
        </Section>
      )}
      <Toggle
        label="Keep a purse"
        hint="To pay for supplies and board"
        value={purse}
        onChange={(on) => choose({ purse: on })}
      />
      {purse && (
        <Section title="Prices">
          <Purse owner={payer(campaign.value)} label="The purse holds" />
          <div class="card pair">
            <TextField
              label="The coin"
              value={coin}
              schema={SettingsSchema.entries.coin}
              onCommit={(typed) => enter(() => ({ coin: typed }))}
            />
            {(Object.keys(priced) as (keyof typeof priced)[]).map((what) => (
              <NumberField
                key={what}
                decimal
                step={0}
                label={priced[what]}
                value={prices[what]}
                schema={AmountSchema}
                onCommit={(to) => enter((now) => ({ prices: { ...now.prices, [what]: to } }))}
              />
            ))}
          </div>
        </Section>
      )}
    </RulePage>
  );
}
