import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, isPlayer, rules } from '../../../app/session';
import { groupOf } from '../../../model/campaign';
import type { Creature, Project } from '../../../model/party/creature';
import type { Chore } from '../../../model/party/party';
import { type Id, LIMITS, text } from '../../../model/values';
import { amount } from '../../../model/words';
import type { Downtime } from '../../../rules/engine/ruleset';
import { characters } from '../../../rules/sheets/members';
import { edit } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { TextField } from '../../kit/fields';
import { setter } from '../../kit/setter';
import { openSheet } from '../../kit/sheets';
import { Choice, Opener, Step } from '../Step';
import { openProject, openStay } from '../sheets';

const COLUMNS = [
  ['forage', 'Forage', '4 h'],
  ['scout', 'Scout', '2 h'],
  ['other', 'Other', '2 h'],
  ['mundane', 'Craft', 'mundane'],
  ['magic', 'Craft', 'magic'],
] as const;
type Column = (typeof COLUMNS)[number][0];

const SKILLS = [
  [null, 'No check'],
  ['survival', 'Survival'],
  ['perception', 'Perception'],
] as const;

/** Only a ruleset that has downtime reaches this step. */
const downtime = (): Downtime => rules.value.day.downtime as Downtime;

function plan(id: Id, chores: Chore[]): Promise<string | null> {
  return edit((now) => ({ type: 'editDay', set: { chores: { ...groupOf(now).chores, [id]: chores } } }));
}

function columnOf(character: Creature, chore: Chore): Column {
  if (chore.kind !== 'craft') return chore.kind;
  return character.projects.find(({ id }) => id === chore.project)?.magic ? 'magic' : 'mundane';
}

const projectFor = ({ projects }: Creature, column: Column): Project | undefined =>
  projects.find(({ magic, daysLeft }) => magic === (column === 'magic') && daysLeft > 0);

/** Crafting is offered only to someone who has something to work on. */
function isOpenTo(character: Creature, chores: readonly Chore[], column: Column): boolean {
  if (column !== 'mundane' && column !== 'magic') return true;
  return Boolean(projectFor(character, column)) || chores.some((chore) => columnOf(character, chore) === column);
}

/** If the new chore does not fit beside the others, it replaces them. */
function add(character: Creature, chore: Chore): unknown {
  const chores = [...downtime().choresOf(campaign.value, character), chore];
  return plan(character.id, downtime().minutesFor(chores) > downtime().minutes ? [chore] : chores);
}

function startCrafting(character: Creature): void {
  openProject(character.id, {}, (project) => add(character, { kind: 'craft', project }));
}

function askWhoCrafts(): void {
  const everyone = characters(campaign.value);
  if (everyone.length === 1) startCrafting(everyone[0] as Creature);
  else
    openSheet(
      'Who makes it?',
      <div class="buttons">
        {everyone.map((character) => (
          <Opener key={character.id} open={() => startCrafting(character)}>
            <bdi>{character.name}</bdi>
          </Opener>
        ))}
      </div>,
    );
}

function toggle(character: Creature, column: Column): void {
  const chores = downtime().choresOf(campaign.value, character);
  const others = chores.filter((chore) => columnOf(character, chore) !== column);
  const project = projectFor(character, column);
  if (others.length < chores.length) void plan(character.id, others);
  else if (column === 'forage') add(character, { kind: 'forage' });
  else if (column === 'scout') add(character, { kind: 'scout', skill: null });
  else if (column === 'other') add(character, { kind: 'other', note: '' });
  else if (project) add(character, { kind: 'craft', project: project.id });
}

function Details({ character, chore }: { character: Creature; chore: Chore }): JSX.Element | null {
  const revise = (to: Chore): Promise<string | null> =>
    plan(
      character.id,
      downtime()
        .choresOf(campaign.value, character)
        .map((own) => (own.kind === to.kind ? to : own)),
    );
  if (chore.kind === 'scout')
    return (
      <Chips
        label={`${character.name} scouts ahead`}
        options={SKILLS}
        value={chore.skill}
        onPick={(skill) => revise({ ...chore, skill })}
      />
    );
  if (chore.kind === 'other') {
    return (
      <TextField
        label={`What ${character.name} does`}
        value={chore.note}
        schema={text(LIMITS.row)}
        onCommit={(note) => revise({ ...chore, note })}
      />
    );
  }
  if (chore.kind !== 'craft') return null;
  const open = character.projects
    .filter(({ daysLeft }) => daysLeft > 0)
    .map(({ id, name, daysLeft }) => [id, `${name} · ${amount(daysLeft)} d left`] as const);
  return (
    <Chips
      label={`${character.name} works on`}
      options={open}
      value={chore.project}
      onPick={(project) => revise({ ...chore, project })}
    />
  );
}

/** Each character's chores for the evening. They carry over from day to day. */
export function DowntimePlan(): JSX.Element {
  const party = characters(campaign.value).map((character) => ({
    character,
    chores: downtime().choresOf(campaign.value, character),
  }));
  return (
    <>
      <div class="list chores">
        {party.map(({ character, chores }) => (
          <fieldset key={character.id} aria-label={character.name}>
            <bdi>{character.name}</bdi>
            {COLUMNS.filter(([column]) => isOpenTo(character, chores, column)).map(([column, name, hint]) => (
              <button
                key={column}
                type="button"
                aria-pressed={chores.some((chore) => columnOf(character, chore) === column)}
                onClick={() => toggle(character, column)}
              >
                {name} <span>{hint}</span>
              </button>
            ))}
          </fieldset>
        ))}
      </div>
      {party.flatMap(({ character, chores }) =>
        chores.map((chore) => <Details key={character.id + chore.kind} character={character} chore={chore} />),
      )}
    </>
  );
}

export function DowntimeStep(): JSX.Element {
  const lost = downtime().isForfeited(campaign.value);
  const unfolded = useSignal(false);
  const shown = !lost || unfolded.value;
  const planned = characters(campaign.value).some(
    (character) => downtime().choresOf(campaign.value, character).length > 0,
  );
  return (
    <Step title="Downtime" note={lost ? 'forfeited' : '4 h each'} rules={['F14', 'F16', 'F17', 'F18', 'F19']}>
      {lost && <p class="notice">The party marched beyond 8 hours, so it has none tonight.</p>}
      {shown && <DowntimePlan />}
      <div class="buttons">
        {!shown && <Opener open={() => setter(unfolded)(true)}>Allow downtime…</Opener>}
        {shown && <Opener open={askWhoCrafts}>New project…</Opener>}
        {shown && planned && (
          <Choice command={{ type: 'downtime', skip: !lost }}>{lost ? 'Allow it' : 'None tonight'}</Choice>
        )}
        {!isPlayer.value && <Opener open={openStay}>Lodgings…</Opener>}
        <Choice command={{ type: 'travelOn' }}>Travel on</Choice>
      </div>
    </Step>
  );
}
