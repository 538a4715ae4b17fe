import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { DANGERS, type Settings, SettingsSchema } from '../../model/settings';
import { capital } from '../../model/words';
import { DANGER } from '../../rules/constants';
import { Chips, type Option, Select } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { choose, enter } from './controls';
import { EncounterDetails } from './EncounterDetails';
import { RulePage } from './HouseRules';

const METHODS = [
  ['percent', 'Percent'],
  ['inDie', 'Flat chance'],
  ['remind', 'Remind me'],
  ['off', 'Off'],
] as const;

const METHOD_HINTS = {
  percent: 'A secret d100, at or under hours × danger.',
  inDie: 'The same chance on every roll, however long it covers.',
  remind: 'The journal says when to roll.',
  off: 'Nothing is rolled. You can still call an encounter.',
} as const;

export function encounterRollWords({ encounters, danger, encounterIn, encounterDie }: Settings): string {
  if (encounters === 'off') return 'Off';
  const method = { percent: 'Percent', inDie: `${encounterIn} in ${encounterDie}`, remind: 'Reminders only' };
  return `${method[encounters]} · ${danger}`;
}

export function EncounterRolls(): JSX.Element {
  const { settings, encounterTables } = campaign.value;
  const { encounters, danger, encounterIn, encounterDie } = settings;
  const current = encounterTables[settings.encounterTable ?? ''];
  const tables = inOrder(encounterTables).map(({ id, name }): Option<string | null> => [id, name]);
  const dangerHint =
    encounters === 'percent' && danger !== 'safe'
      ? `${DANGER[danger]}% for each hour of risk.`
      : 'Safe country has no Encounter Rolls.';
  return (
    <RulePage title="Encounter Rolls" cites={['S25', 'S26', 'C8']}>
      <Section title="Method">
        <Chips
          label="Method"
          bare
          hint={METHOD_HINTS[encounters]}
          options={METHODS}
          value={encounters}
          onPick={(picked) => choose({ encounters: picked })}
        />
        {encounters === 'inDie' && (
          <div class="card pair">
            <NumberField
              label="Encounter at or under"
              value={encounterIn}
              schema={SettingsSchema.entries.encounterIn}
              onCommit={(typed) => enter(() => ({ encounterIn: typed }))}
            />
            <NumberField
              label="Sides of the die"
              value={encounterDie}
              schema={SettingsSchema.entries.encounterDie}
              onCommit={(typed) => enter(() => ({ encounterDie: typed }))}
            />
          </div>
        )}
      </Section>
      {encounters !== 'off' && (
        <Section title="Danger">
          <Chips
            label="Danger"
            bare
            hint={dangerHint}
            options={DANGERS.map((level) => [level, capital(level)] as const)}
            value={danger}
            onPick={(picked) => choose({ danger: picked })}
          />
        </Section>
      )}
      <Section title="What is met">
        <Select
          label="Current table"
          options={[[null, "The terrain's own"], ...tables]}
          value={current?.id ?? null}
          onPick={(picked) => choose({ encounterTable: picked })}
        />
        <small>
          {current
            ? 'Every encounter is drawn from it, in any terrain.'
            : 'Each hex draws from its own table, by day or night.'}
        </small>
      </Section>
      <EncounterDetails />
    </RulePage>
  );
}
