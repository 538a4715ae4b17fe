import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { link } from '../../app/route';
import { campaign, group, rules } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder, type Scene } from '../../model/campaign';
import type { Move } from '../../model/party/party';
import type { Id } from '../../model/values';
import { BonusSchema, ONE, PaceSchema } from '../../model/values';
import { amount, duration, signed, timeOfDay } from '../../model/words';
import type { Gait, OwnNumbers } from '../../model/world/ownNumbers';
import { HexMinutesSchema, MilesSchema, OwnDcSchema } from '../../model/world/ownNumbers';
import type { Command } from '../../rules/engine/commands';
import type { Draft } from '../../rules/engine/draft';
import { perform } from '../../rules/rolls/perform';
import { editMap } from '../../rules/travel/map/maps';
import { hasOwnNumbers, milesHere, printedNumbers, sixMileHexes } from '../../rules/world/ownNumbers';
import { Opener } from '../day/Step';
import { Add } from '../kit/Add';
import { act, actBy, actUndoably, undoable } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { NumberField, TextField } from '../kit/fields';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { readTimes } from '../time/readTime';
import { Editor, enter, places } from './controls';
import { RulePage } from './HouseRules';
import { NameField } from './NameField';

type ByTerrain = 'minutes' | 'mountsHelp' | 'navigationDc' | 'forage';

function change(set: (numbers: OwnNumbers) => Partial<OwnNumbers>): Promise<string | null> {
  return enter(({ numbers }) => ({ numbers: { ...numbers, ...set(numbers) } }));
}

/** Undefined puts the printed figure back. */
function setTerrainNumber(id: Id, part: ByTerrain, to: number | boolean | undefined): Promise<string | null> {
  return change((numbers) => {
    const { [id]: _old, ...others } = numbers[part];
    return { [part]: to === undefined ? others : { ...others, [id]: to } };
  });
}

/** The campaign as its numbers are written: at Regional scale, off any map, with no pace of the day. */
function baselineCampaign(): Scene {
  const now = campaign.value;
  const numbers = { ...now.settings.numbers, gaits: [] };
  return {
    ...now,
    settings: { ...now.settings, numbers, scale: 'regional' },
    groups: { [group.value.id]: { ...group.value, at: null, pace: ONE, slowed: false } },
  };
}

function moveInto(id: Id): Move {
  return id === 'road' ? { terrain: 'plains', way: 'road' } : { terrain: id, way: 'land' };
}

const walkingTime = (id: Id): number =>
  Math.round(rules.value.travel.landMinutes(baselineCampaign(), moveInto(id), true));

const PARTS: ByTerrain[] = ['minutes', 'mountsHelp', 'navigationDc', 'forage'];
const isOwn = (id: Id): boolean => PARTS.some((part) => id in campaign.value.settings.numbers[part]);

function AsPrinted({ id }: { id: Id }): JSX.Element | null {
  const reset = async (): Promise<void> => {
    await change((numbers) =>
      Object.fromEntries(
        PARTS.map((part) => [part, Object.fromEntries(Object.entries(numbers[part]).filter(([key]) => key !== id))]),
      ),
    );
  };
  return isOwn(id) ? <Opener open={reset}>Back to the book's numbers</Opener> : null;
}

function GroundSheet({ id }: { id: Id }): JSX.Element {
  const { mountsHelp: mounts, navigationDc: dcs, forage } = campaign.value.settings.numbers;
  const mountChoices = [
    [null, 'By the book'],
    [true, 'Halve the time'],
    [false, 'No help'],
  ] as const;
  return (
    <>
      <NumberField
        label="Minutes a hex, on foot"
        hint={duration(walkingTime(id))}
        step={30}
        value={walkingTime(id)}
        schema={HexMinutesSchema}
        onCommit={(to) => setTerrainNumber(id, 'minutes', to)}
      />
      <Chips
        label="Mounts"
        options={mountChoices}
        value={mounts[id] ?? null}
        onPick={(to) => setTerrainNumber(id, 'mountsHelp', to ?? undefined)}
      />
      {id !== 'road' && (
        <div class="pair">
          <NumberField
            label="Navigation DC"
            optional
            placeholder="By the book"
            hint={!campaign.value.settings.navigation && 'Navigation is off.'}
            value={dcs[id] ?? null}
            schema={OwnDcSchema}
            onCommit={(to) => setTerrainNumber(id, 'navigationDc', to)}
          />
          <NumberField
            label="Foraging modifier"
            value={forage[id] ?? 0}
            schema={BonusSchema}
            onCommit={(to) => setTerrainNumber(id, 'forage', to)}
          />
        </div>
      )}
      <AsPrinted id={id} />
    </>
  );
}

const VEHICLES = [
  ['wagon', 'Wagon', 'On a road'],
  ['rowboat', 'Rowboat', 'With the current'],
  ['sailboat', 'Sailboat', 'With the wind'],
  ['train', 'Train', 'On rails'],
  ['portage', 'Portage', 'Carrying the boat'],
] as const;

function VehicleSheet({ id, when }: { id: Id; when: string }): JSX.Element {
  const own = campaign.value.settings.numbers.minutes[id];
  return (
    <>
      <NumberField
        label="Minutes a hex"
        optional
        placeholder="By the book"
        hint={when}
        step={10}
        value={own ?? null}
        schema={HexMinutesSchema}
        onCommit={(to) => setTerrainNumber(id, 'minutes', to)}
      />
      <AsPrinted id={id} />
    </>
  );
}

function GaitSheet({ gait, fresh }: { gait: Gait; fresh?: boolean }): JSX.Element {
  const draft = useSignal(gait);
  const { numbers } = campaign.value.settings;
  const withGaits = (gaits: Gait[]): Command => ({ type: 'settings', set: { numbers: { ...numbers, gaits } } });
  const others = numbers.gaits.filter(({ id }) => id !== gait.id);
  return (
    <Editor
      onSave={() => act(withGaits([...others, draft.value].sort((a, b) => a.multiplier - b.multiplier)))}
      onDelete={fresh ? undefined : () => actUndoably(withGaits(others), `Deleted ${gait.name}.`)}
    >
      <NameField of={draft} first={fresh} />
      <div class="pair">
        <NumberField
          decimal
          step={0.25}
          label="Speed ×"
          value={draft.value.multiplier}
          schema={PaceSchema}
          onCommit={fieldSetter(draft, 'multiplier')}
        />
        <NumberField
          label="Navigation modifier"
          value={draft.value.navigation}
          schema={BonusSchema}
          onCommit={fieldSetter(draft, 'navigation')}
        />
      </div>
    </Editor>
  );
}

const TimesSchema = v.pipe(
  v.string(),
  v.check((typed) => !readTimes(typed).includes(null), 'Enter times such as 10:00, 6 pm.'),
);

function printAll(draft: Draft): string {
  perform(draft, { type: 'settings', set: { numbers: printedNumbers(draft.scene), encounterHours: [] } });
  for (const { id, miles } of inOrder(draft.scene.maps)) if (miles) editMap(draft, id, { miles: null });
  return "going back to the book's numbers";
}

export function NumbersPage(): JSX.Element {
  const now = campaign.value;
  const { numbers, encounterHours, encounters } = now.settings;
  const yours = (id: Id): JSX.Element | undefined => (isOwn(id) ? <span class="tag own">Your rule</span> : undefined);
  const grounds = places(now).filter(([id]) => now.terrains[id]?.travelsAs !== 'water');
  // A procedure has its own say on terrain and on part of a hex.
  const isTimed = !rules.value.travel.ownDay;
  const addGait = (): void =>
    openSheet('New pace', <GaitSheet fresh gait={{ id: newId(6), name: '', multiplier: ONE, navigation: 0 }} />);
  return (
    <RulePage title="Your own numbers" cites={['C14']}>
      <div class="list">
        {!isTimed && <Row to={link('rules')} title="What a hex costs" hint="Tap its numbers on the Rules screen" />}
        {isTimed && (
          <Row
            title="Use six-mile hexes"
            hint="With three paces, and three Encounter Rolls a day, unless you have your own"
            onClick={() =>
              actUndoably({ type: 'settings', set: sixMileHexes(now.settings) }, 'The campaign now has six-mile hexes.')
            }
          />
        )}
        {hasOwnNumbers(now) && (
          <Row
            title="Back to the book's numbers"
            onClick={async () => (await actBy(printAll)) && undoable("The book's numbers are back.")}
          />
        )}
      </div>
      <NumberField
        decimal
        label="Miles a hex"
        hint={`${isTimed ? "The book's times grow with it. " : ''}A map can have its own.`}
        value={milesHere(baselineCampaign())}
        schema={MilesSchema}
        onCommit={(miles) => change(() => ({ miles }))}
      />
      {isTimed && (
        <Toggle
          label="Keep progress overnight"
          hint="A hex that does not fit the day is finished the next"
          value={numbers.keepsProgress}
          onChange={(on) => change(() => ({ keepsProgress: on }))}
        />
      )}
      <TextField
        label="Encounter Rolls at"
        placeholder="10:00, 18:00, 02:00"
        hint={
          encounters === 'off'
            ? 'Encounter Rolls are switched off.'
            : 'Leave it empty for a roll with each hex, activity and night.'
        }
        value={encounterHours.map(timeOfDay).join(', ')}
        schema={TimesSchema}
        onCommit={(typed) =>
          enter(() => ({ encounterHours: [...new Set(readTimes(typed) as number[])].sort((a, b) => a - b) }))
        }
      />
      <Section title="Paces" aside={<Add what="a pace" onClick={addGait} />}>
        {numbers.gaits.length > 0 && (
          <div class="list">
            {numbers.gaits.map((gait) => (
              <Row
                key={gait.id}
                title={gait.name}
                hint={gait.navigation !== 0 && `Navigation ${signed(gait.navigation)}`}
                value={`×${amount(gait.multiplier)}`}
                onClick={() => openSheet(gait.name, <GaitSheet gait={gait} />)}
              />
            ))}
          </div>
        )}
      </Section>
      {isTimed && (
        <Section title="Terrain">
          <div class="list">
            {grounds.map(([id, name]) => (
              <Row
                key={id}
                title={name}
                hint={`${duration(walkingTime(id))} on foot`}
                value={yours(id)}
                onClick={() => openSheet(name, <GroundSheet id={id} />)}
              />
            ))}
          </div>
        </Section>
      )}
      <Section title="Vehicles">
        <div class="list">
          {VEHICLES.map(([id, name, when]) => (
            <Row
              key={id}
              title={name}
              hint={numbers.minutes[id] ? duration(numbers.minutes[id]) : 'By the book'}
              value={yours(id)}
              onClick={() => openSheet(name, <VehicleSheet id={id} when={when} />)}
            />
          ))}
        </div>
      </Section>
    </RulePage>
  );
}
