import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { NameSchema } from '../../model/values';
import { amount } from '../../model/words';
import { milesHere } from '../../rules/world/ownNumbers';
import { Chips, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { choose, enter, hasSetting } from './controls';

const SCALES = [
  ['regional', 'Regional'],
  ['world', 'World'],
] as const;
const EDITIONS = [
  ['2014', '2014 rules'],
  ['2024', '2024 rules'],
] as const;

/** Scale, Navigation, water and exhaustion, each where the ruleset has it. */
export function TravelOptions(): JSX.Element {
  const { scale, unit, navigation, waterAndFeed, exhaustion } = campaign.value.settings;
  return (
    <>
      {rules.value.settings.scales.length > 1 && (
        <Section title="Scale">
          <Chips
            bare
            label="Scale"
            hint={`${amount(milesHere(campaign.value))} miles a hex. Change it between days.`}
            options={SCALES}
            value={scale}
            onPick={(picked) => choose({ scale: picked })}
          />
          {hasSetting('unit') && (
            <TextField
              label="A Regional hex is called a"
              value={unit}
              schema={NameSchema}
              onCommit={(typed) => enter(() => ({ unit: typed }))}
            />
          )}
        </Section>
      )}
      <Toggle
        label="Navigation Checks"
        hint="The party can get lost in forest, swamp and mountains."
        value={navigation}
        onChange={(on) => choose({ navigation: on })}
      />
      {hasSetting('waterAndFeed') && (
        <Toggle
          label="Count water and feed"
          hint="Beside the characters' rations."
          value={waterAndFeed}
          onChange={(on) => choose({ waterAndFeed: on })}
        />
      )}
      {hasSetting('exhaustion') && (
        <Section title="Exhaustion">
          <Chips
            bare
            label="Exhaustion"
            hint={exhaustion === '2014' ? 'Disadvantage on checks, then on saves.' : '−2 a level on every d20.'}
            options={EDITIONS}
            value={exhaustion}
            onPick={(picked) => choose({ exhaustion: picked })}
          />
        </Section>
      )}
    </>
  );
}
