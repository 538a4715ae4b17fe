import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { link } from '../../app/route';
import { campaign, isPlayer, rules } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { belongs, leftWith } from '../../model/groups';
import { BONUSES, type Creature, CreatureSchema, isAnimal, isBlank, isCharacter } from '../../model/party/creature';
import type { Id } from '../../model/values';
import { LIMITS, PoundsSchema, whole } from '../../model/values';
import { bonusesAsked, bonusLabel } from '../../rules/sheets/asked';
import { maximumOf, tracksOf } from '../../rules/sheets/tracks';
import { openProject } from '../day/sheets';
import { Add } from '../kit/Add';
import { act, actUndoably, edit } from '../kit/act';
import { Chips, Select, Toggle } from '../kit/choices';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { visit } from '../kit/sheets';
import { dayLink } from '../player/following';
import { CountdownRows } from '../time/Countdowns';
import { knownCountdowns } from '../time/dates';
import { openCountdown } from '../time/sheets';
import { NamedBonuses, openNewBonus } from './Bonuses';
import { CarrierLoad, Purse } from './Burden';
import { Figures } from './Figures';
import { Items } from './Items';
import { openNumber } from './OwnNumbers';
import { PrintSheets } from './PrintSheets';
import { Projects } from './Projects';
import { SeatOf } from './Seats';
import { Provisions, Tracks } from './Tracks';

const FIELDS = CreatureSchema.entries;

const KEEPS = [
  ['supplies', 'Uses supplies'],
  ['fed', 'Fed by others'],
  ['none', 'Needs none'],
] as const;

type Figure = 'level' | 'save' | 'survival' | 'perception' | 'food' | 'water' | 'daysHungry' | 'daysThirsty';

export function CreatureSheet({ id }: { id: Id }): JSX.Element {
  const creature = campaign.value.creatures[id] as Creature;
  const { sheet } = rules.value;
  const animal = isAnimal(creature);
  const change = (set: Partial<Creature>): Promise<boolean> => act({ type: 'editCreature', id, set });
  const figure = (field: Figure, label: string): JSX.Element => (
    <NumberField
      key={field}
      label={label}
      decimal={field === 'food' || field === 'water'}
      optional
      placeholder="?"
      value={BONUSES.some((bonus) => bonus === field && isBlank(creature, bonus)) ? null : creature[field]}
      schema={FIELDS[field]}
      onCommit={(to) => edit({ type: 'editCreature', id, set: { [field]: to } })}
    />
  );
  const { load, capacities, bodies } = campaign.value.settings;
  const pounds = (field: 'capacity' | 'body', label: string, usual: number): JSX.Element => (
    <NumberField
      label={label}
      step={10}
      value={creature[field] ?? usual}
      schema={PoundsSchema}
      onCommit={(to) => edit({ type: 'editCreature', id, set: { [field]: to } })}
    />
  );
  const owners = inOrder(campaign.value.creatures).filter(
    (other) => isCharacter(other) && other.id !== id && other.owner === null,
  );
  const countdowns = knownCountdowns().filter((countdown) => countdown.creature === id);
  // Decided once, so that the field does not move while it is in use.
  const hasNotes = useRef(isPlayer.value || creature.notes !== '').current;
  const notes = (
    <TextField
      label={isPlayer.value ? 'Notes' : 'Notes that the players read'}
      hint={isPlayer.value && 'The table can see these.'}
      lines={3}
      value={creature.notes}
      schema={FIELDS.notes}
      onCommit={(notes) => edit({ type: 'editCreature', id, set: { notes } })}
    />
  );
  const statuses = [
    ['present', 'Travelling'],
    ['away', leftWith(campaign.value, id) ? 'Left behind' : 'Sitting out'],
    ...(creature.status === 'lost' ? [['lost', 'Lost'] as const] : []),
  ] as const;
  return (
    <Screen
      title={creature.name}
      back={link(isPlayer.value ? 'sheet' : 'party')}
      primary={<Primary onClick={() => visit(dayLink())}>Back to the day</Primary>}
    >
      <div class="two-up">
        <div class="stack">
          {tracksOf(campaign.value, creature).length > 0 && <Tracks creature={creature} />}
          <Provisions creature={creature} />
          <CarrierLoad carrier={creature} />
          {!animal && <Purse owner={id} />}
          <Items title="Items" owner={id} />
          {countdowns.length > 0 && (
            <Section
              title="Countdowns"
              aside={<Add what="a countdown" onClick={() => openCountdown({ creature: id })} />}
            >
              <CountdownRows among={countdowns} />
            </Section>
          )}
          {sheet.projects && creature.projects.length > 0 && <Projects creature={creature} />}
        </div>
        <div class="stack">
          <Section title="Today">
            <Chips<Creature['status']>
              bare
              label="Status"
              options={statuses}
              value={creature.status}
              onPick={(status) => change({ status })}
            />
            {creature.status === 'present' && belongs(campaign.value, creature) && (
              <SeatOf creature={creature} label="Travels by" />
            )}
          </Section>
          <Section title="Sheet">
            <div class="pair">
              {!animal && !sheet.hasNoLevels && figure('level', 'Level')}
              {tracksOf(campaign.value, creature).map(
                (track) =>
                  track.ownMaximum && (
                    <NumberField
                      key={track.id}
                      label={`Maximum ${track.name}`}
                      value={maximumOf(track, creature) ?? null}
                      schema={whole(`Maximum ${track.name}`, 1, LIMITS.track)}
                      onCommit={(to) => edit({ type: 'editCreature', id, set: { maxima: { [track.id]: to } } })}
                    />
                  ),
              )}
              <Figures creature={creature} />
              {bonusesAsked(campaign.value, creature).map((bonus) => figure(bonus, bonusLabel(campaign.value, bonus)))}
              {load && pounds('capacity', 'Can carry, lb', capacities[creature.kind])}
              {load && pounds('body', 'Weighs, lb', bodies[creature.kind])}
            </div>
            {!isPlayer.value && (
              <TextField
                label="GM's notes"
                hint="These stay on this phone, and off the printed sheet."
                lines={3}
                value={creature.gmNotes ?? ''}
                schema={FIELDS.notes}
                onCommit={(gmNotes) => edit({ type: 'editCreature', id, set: { gmNotes } })}
              />
            )}
            {hasNotes && notes}
          </Section>
          {Boolean(creature.bonuses?.length) && <NamedBonuses creature={creature} />}
          <details class="rule">
            <summary>Name, needs and more</summary>
            <div class="stack">
              {' '}
              <TextField
                label="Name"
                value={creature.name}
                schema={FIELDS.name}
                onCommit={(name) => edit({ type: 'editCreature', id, set: { name } })}
              />
              {animal && (
                <Toggle
                  label="Trained for riding"
                  hint="An untrained animal carries at a walk"
                  value={creature.trained}
                  onChange={(trained) => change({ trained })}
                />
              )}
              {!isPlayer.value && (
                <Select<Id | null>
                  label={animal ? 'Belongs to' : 'Follower of'}
                  options={[
                    [null, animal ? 'The party' : 'Nobody'],
                    ...owners.map((other) => [other.id, other.name] as const),
                  ]}
                  value={creature.owner}
                  onPick={(owner) => change({ owner })}
                />
              )}
              {!hasNotes && notes}
              <div class="list">
                <Row title="Add a number, such as hit points" onClick={() => openNumber(id)} />
                {!animal && <Row title="Add a bonus" onClick={() => openNewBonus(id)} />}
                <Row title="Add a countdown" onClick={() => openCountdown({ creature: id })} />
                {sheet.projects && !animal && (
                  <Row title="Add something to craft" onClick={() => openProject(id, {})} />
                )}
              </div>{' '}
              <Section title="Daily needs">
                <Chips
                  bare
                  label="Food and water"
                  options={KEEPS}
                  value={creature.keep}
                  onPick={(keep) => change({ keep })}
                />
                <div class="pair">
                  {figure('food', animal ? 'Feed, lb' : `Food, ${sheet.food}`)}
                  {figure('water', 'Water, gal')}
                  {figure('daysHungry', `Days short of ${animal ? 'feed' : 'food'}`)}
                  {figure('daysThirsty', 'Days short of water')}
                </div>
              </Section>
              <PrintSheets creatures={[creature]} />
              {id !== campaign.value.player.character && (
                <button
                  type="button"
                  class="button quiet"
                  onClick={() => actUndoably({ type: 'remove', in: 'creatures', id }, `Removed ${creature.name}.`)}
                >
                  Remove from the campaign
                </button>
              )}
            </div>
          </details>
        </div>
      </div>
    </Screen>
  );
}
