import type { ComponentChildren, JSX } from 'preact';
import { link } from '../../app/route';
import { campaign, rules } from '../../app/session';
import type { RuleId } from '../../model/journal/line';
import { type Recovery, type Settings, SettingsSchema } from '../../model/settings';
import { HOUR } from '../../model/values';
import { duration } from '../../model/words';
import { PORTAGE } from '../../rules/constants';
import { Chips, Toggle } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { RuleNotes } from '../kit/lazyRules';
import { Screen, Section } from '../kit/Screen';
import { choose, enter, hasSetting } from './controls';
import { TravelOptions } from './TravelOptions';

const SCHEMAS = SettingsSchema.entries;

/** A page of settings, with the rules that they shape at its foot. */
export function RulePage({
  title,
  cites,
  children,
}: {
  title: string;
  cites?: RuleId[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Screen title={title} back={link('settings')}>
      {children}
      {cites && <RuleNotes ids={cites} folded />}
      <small class="footnote">A change never rewrites past days.</small>
    </Screen>
  );
}

const ROLLERS = [
  ['ask', 'Ask each time'],
  ['app', 'The app rolls'],
] as const;

export function Dice(): JSX.Element {
  const { playerDice, encounterDice } = campaign.value.settings;
  const hint = (dice: Settings['playerDice']): string =>
    dice === 'ask' ? 'The day waits for a real die, an outcome or a tap.' : 'Rolled at once, without stopping the day.';
  return (
    <RulePage title="Dice">
      <Section title="The players' rolls">
        <Chips
          label="The players' rolls"
          bare
          hint={hint(playerDice)}
          options={ROLLERS}
          value={playerDice}
          onPick={(picked) => choose({ playerDice: picked })}
        />
      </Section>
      <Section title="Encounter Rolls">
        <Chips
          label="Encounter Rolls"
          bare
          hint={hint(encounterDice)}
          options={ROLLERS}
          value={encounterDice}
          onPick={(picked) => choose({ encounterDice: picked })}
        />
      </Section>
    </RulePage>
  );
}

export function Travel(): JSX.Element {
  const { portage, criticals } = campaign.value.settings;
  const { criticalMargin } = rules.value.saves;
  return (
    <RulePage title="Travel" cites={hasSetting('criticals') ? ['S11', 'S14'] : ['S11']}>
      <TravelOptions />
      <Section title="Portage">
        <Chips
          label="The hour of carrying"
          hint={`A portage takes ${duration(PORTAGE)} a hex${portage === 'adds' ? ", on top of the boat's time" : ' in all'}.`}
          options={[
            ['replaces', 'Replaces boat time'],
            ['adds', 'Adds to it'],
          ]}
          value={portage}
          onPick={(picked) => choose({ portage: picked })}
        />
      </Section>
      {hasSetting('criticals') && (
        <Section title="Forced March">
          <Chips
            label="A critical failure is"
            hint={
              criticals === 'margin'
                ? 'A natural 1 or 20 also moves the result one step.'
                : 'Any other miss is a plain failure, however wide.'
            }
            options={[
              ['margin', `A miss by ${criticalMargin}`],
              ['natural', 'Only a natural 1'],
            ]}
            value={criticals}
            onPick={(picked) => choose({ criticals: picked })}
          />
        </Section>
      )}
    </RulePage>
  );
}

const CLEARED = [
  ['all', 'All'],
  ['half', 'Half'],
  ['none', 'None'],
] as const;

function LongRest({
  kind,
  title,
  when,
}: {
  kind: 'fullRest' | 'halvedRest';
  title: string;
  when: string;
}): JSX.Element {
  const { strain, exhausted } = campaign.value.settings[kind];
  const change = (set: Partial<Recovery>): Promise<string | null> =>
    enter((now) => ({ [kind]: { ...now[kind], ...set } }));
  return (
    <Section title={title} aside={<small>{when}</small>}>
      <div class="card recovery">
        <Chips
          label="Strain cleared"
          hint={strain === 'half' && 'Half is rounded up.'}
          options={CLEARED}
          value={strain}
          onPick={(picked) => change({ strain: picked })}
        />
        <NumberField
          label="Exhausted removed"
          value={exhausted}
          schema={SCHEMAS[kind].entries.exhausted}
          onCommit={(typed) => change({ exhausted: typed })}
        />
      </div>
    </Section>
  );
}

export function Rest(): JSX.Element {
  const { supplyCheckDc, supplyCheckUse } = campaign.value.settings;
  return (
    <RulePage title="Rest and supplies" cites={['S24', 'S30']}>
      <LongRest kind="fullRest" title="A full Long Rest" when="With shelter" />
      <LongRest kind="halvedRest" title="A halved Long Rest" when="Without shelter" />
      <Section title="Supply Check" aside={<small>On an emptied item</small>}>
        <div class="card pair">
          <NumberField
            label="DC"
            hint="On a flat d20."
            value={supplyCheckDc}
            schema={SCHEMAS.supplyCheckDc}
            onCommit={(typed) => enter(() => ({ supplyCheckDc: typed }))}
          />
          <NumberField
            label="A success gives"
            hint="Pounds or gallons."
            value={supplyCheckUse}
            schema={SCHEMAS.supplyCheckUse}
            onCommit={(typed) => enter(() => ({ supplyCheckUse: typed }))}
          />
        </div>
      </Section>
    </RulePage>
  );
}

const TIMED = [
  ['shortRest', 'Short Rest', 'with a break'],
  ['forage', 'Foraging', 'food or water'],
  ['scout', 'Scouting', 'a nearby hex'],
  ['fortify', 'Fortifying', 'a preparation'],
] as const;

export function Activities(): JSX.Element {
  const { takes } = campaign.value.settings;
  const change = (set: Partial<Settings['takes']>): Promise<string | null> =>
    enter((now) => ({ takes: { ...now.takes, ...set } }));
  const field = (activity: keyof Settings['takes'], name: string, gives: string, minutes: number): JSX.Element => (
    <NumberField
      key={activity}
      label={`${name}, minutes`}
      hint={`${duration(minutes)}; ${gives}.`}
      step={15}
      value={minutes}
      schema={SCHEMAS.takes.entries.scout}
      onCommit={(typed) => change({ [activity]: typed })}
    />
  );
  return (
    <RulePage title="Free Hours" cites={['S23']}>
      <div class="card pair">
        {TIMED.map(([activity, name, gives]) => field(activity, name, gives, takes[activity]))}
      </div>
      <div class="card stack tight">
        <Toggle
          label="Searching takes the hex's walking time"
          hint="Turn off to give it a fixed time."
          value={takes.search === null}
          onChange={(on) => change({ search: on ? null : HOUR })}
        />
        {takes.search !== null && field('search', 'Searching', 'finds hidden locations', takes.search)}
      </div>
    </RulePage>
  );
}
