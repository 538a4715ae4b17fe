import { useSignal } from '@preact/signals';
import { Pencil, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaign, group, opened } from '../../../app/session';
import { isBlank } from '../../../model/party/creature';
import type { Detail } from '../../../model/settings';
import { DETAILS } from '../../../model/settings';
import { LIMITS } from '../../../model/values';
import { capital, duration, signed, timeOfDay } from '../../../model/words';
import { isKept, playersWords } from '../../../rules/day/encounterCommands';
import type { Command } from '../../../rules/engine/commands';
import { nightHour, onWatch } from '../../../rules/travel/encounters/encounters';
import { isDetailTable, tableWithId } from '../../../rules/world/details';
import { act, play, saveOnClose } from '../../kit/act';
import { Chips, Toggle } from '../../kit/choices';
import { Form, TextField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { setter } from '../../kit/setter';
import { openSheet } from '../../kit/sheets';
import { Choice, Opener, Step } from '../Step';
import { openCallCheck, openPassTime, openPickEncounter } from '../sheets';
import './encounter.css';
import { text as limited } from '../../../model/values';
import { ENDINGS } from '../../../rules/day/encounterCommands';
import type { EncounterDue } from '../../../rules/travel/encounters/encounter';
import { startThread } from '../../time/sheets';

/** Picks a row of the detail's table, or takes the GM's own words. */
function Reword({ detail, was }: { detail: Detail | 'text' | 'shown'; was: string }): JSX.Element {
  const words = useSignal(was);
  const set = (text: string): Command =>
    detail === 'shown' ? { type: 'encounterTelling', shown: text } : { type: 'encounterDetail', detail, text };
  const rows = isDetailTable(detail) ? (tableWithId(campaign.value, detail)?.rows ?? []) : [];
  const offered =
    detail === 'distance' ? [10, 30, 60, 120, 300].map((feet) => `${feet} ft`) : rows.map(({ text }) => text);
  return (
    <Form onSubmit={() => play(set(words.value))} onClose={() => saveOnClose(() => act(set(words.value)))}>
      {offered.length > 0 && (
        <div data-discard>
          <Chips
            bare
            label="Choose one"
            options={[...new Set(offered)].map((text) => [text, text] as const)}
            value={was}
            onPick={(text) => play(set(text))}
          />
        </div>
      )}
      <TextField
        label="In your own words"
        lines={2}
        value={words.value}
        schema={limited(LIMITS.row)}
        onCommit={setter(words)}
      />
      <Primary inSheet>Use these words</Primary>
    </Form>
  );
}

function DetailRow({ due, detail }: { due: EncounterDue; detail: Detail }): JSX.Element {
  const [name, value] = [capital(detail), due.details?.[detail] ?? ''];
  return (
    <li>
      <button type="button" class="detail" onClick={() => openSheet(name, <Reword detail={detail} was={value} />)}>
        <small>{name}</small> <span dir="auto">{value || 'Not rolled'}</span>
      </button>
      <button
        type="button"
        class="icon faint"
        aria-label={`Reroll ${detail}`}
        onClick={() => act({ type: 'encounterDetail', detail })}
      >
        <RotateCw size={18} />
      </button>
    </li>
  );
}

/** When it comes, and who is awake to see it. */
function occasion({ hour, during, at, lasted }: EncounterDue): string {
  const watcher = hour === null ? undefined : onWatch(campaign.value, hour);
  const sharp = watcher && !isBlank(watcher, 'perception') ? ` (Perception ${signed(watcher.perception)})` : '';
  const night =
    hour !== null && `${capital(nightHour(campaign.value, hour))}${watcher ? sharp : ', with no watch set'}`;
  const day = during && `At ${timeOfDay(group.value.dawn + at)}, during ${during}`;
  return [night, day, lasted && `${duration(lasted)} so far`].filter(Boolean).join(' · ');
}

export function EncounterStep({ due }: { due: EncounterDue }): JSX.Element {
  const kept = isKept(due);
  const rolls = (opened.value?.today ?? []).filter(({ key }) => due.rolls?.includes(key ?? ''));
  return (
    <Step
      title="Encounter"
      note="for the GM"
      rules={['C8', 'S26', 'S25']}
      aside={<Choice command={{ type: 'encounter', choice: 'ignore' }}>Ignore</Choice>}
    >
      <div class="encounter">
        <button
          type="button"
          class="met"
          dir="auto"
          onClick={() => openSheet('What is met', <Reword detail="text" was={due.text} />)}
        >
          {due.text}
        </button>
        {occasion(due) && <p class="occasion">{occasion(due)}</p>}
        <ul>
          {DETAILS.filter((detail) => campaign.value.settings.details.includes(detail)).map((detail) => (
            <DetailRow key={detail} due={due} detail={detail} />
          ))}
        </ul>
      </div>
      {rolls.length > 0 && <p class="working">{rolls.map(({ text }) => text).join(' ')}</p>}
      <div class="buttons">
        <Choice command={{ type: 'encounter', choice: 'reroll' }}>Reroll</Choice>
        <Opener open={() => openPickEncounter(due.table)}>Pick…</Opener>
        <Opener open={openCallCheck}>Check…</Opener>
        <Opener open={openPassTime}>Pass time…</Opener>
      </div>
      <fieldset class="endings">
        <legend class="unseen">How did it end?</legend>
        {kept ? (
          <p class="players-words">
            <span class="label">Only you will know how it ends</span>
          </p>
        ) : (
          <button
            type="button"
            class="players-words"
            onClick={() => openSheet('What the players read', <Reword detail="shown" was={playersWords(due)} />)}
          >
            <span class="label">Players will read</span> <q dir="auto">{playersWords(due)}</q>{' '}
            <Pencil size={16} class="faint" />
          </button>
        )}
        <div class="buttons">
          {ENDINGS.map((ending) => (
            <Choice key={ending} command={{ type: 'encounter', choice: 'run', ending }}>
              {capital(ending)}
            </Choice>
          ))}
        </div>
      </fieldset>
      <Toggle
        label="Keep it from the players"
        value={kept}
        onChange={(on) => act({ type: 'encounterTelling', kept: on })}
      />
      <Opener open={() => startThread('person', playersWords(due), { notes: due.text })}>Make it a thread…</Opener>
      <small>{due.why}</small>
    </Step>
  );
}
