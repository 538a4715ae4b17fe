import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { NameSchema } from '../../model/values';
import { MILES_A_HEX } from '../../rules/engine/constants';
import { Chips, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { Section } from '../kit/Screen';
import { choose, enter } from './controls';

const SCALES = [
  ['regional', 'Regional'],
  ['world', 'World'],
] as const;
const EDITIONS = [
  ['2014', '2014 rules'],
  ['2024', '2024 rules'],
] as const;

/** The choices that come from the 5e rules. A Strain campaign can take Navigation alone. */
export function FifthRules(): JSX.Element {
  const { scale, unit, navigation, waterAndFeed, exhaustion } = campaign.value.settings;
  const { handlers, sheet } = rules.value;
  return (
    <>
      {handlers.skipAhead && (
        <Section title="Scale">
          <Chips
            bare
            label="Scale"
            hint={`${MILES_A_HEX[scale]} miles a hex. Change it between days.`}
            options={SCALES}
            value={scale}
            onPick={(picked) => choose({ scale: picked })}
          />
          <TextField
            label="A Regional hex is called a"
            value={unit}
            schema={NameSchema}
            onCommit={(typed) => enter(() => ({ unit: typed }))}
          />
        </Section>
      )}
      <Toggle
        label="Navigation Checks"
        hint="The party can get lost in forest, swamp and mountains."
        value={navigation}
        onChange={(on) => choose({ navigation: on })}
      />
      {!sheet.strain && (
        <>
          <Toggle
            label="Count water and feed"
            hint="Beside the characters' rations."
            value={waterAndFeed}
            onChange={(on) => choose({ waterAndFeed: on })}
          />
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
        </>
      )}
    </>
  );
}
