import { signal, useSignal } from '@preact/signals';
import { Bookmark, Eye, Hourglass, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { campaign, opened } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { dueOf } from '../../../rules/engine/dues';
import { isNight } from '../../../rules/travel/clock';
import { encounter, playedClock } from '../../../rules/travel/encounters/encounter';
import { DETAIL_TABLES, isDetailTable } from '../../../rules/world/details';
import { tableFor } from '../../../rules/world/encounterTables';
import { act, playToday } from '../../kit/act';
import { Select } from '../../kit/choices';
import { ignoringDoubleTap } from '../../kit/doubleTap';
import { GmOnly } from '../../kit/GmOnly';
import { Primary } from '../../kit/Primary';
import { Row } from '../../kit/Row';
import { setter } from '../../kit/setter';
import { WithoutRepeats } from '../../threads/WithoutRepeats';
import { openCountdown, startThread } from '../../time/sheets';
import { Opener } from '../Step';
import { openCallCheck } from '../sheets';

const lastTable = signal('');

/** What the GM can call for at any time: a roll, an encounter, or a draw from any table. */
export function CallSheet(): JSX.Element {
  const now = campaign.value;
  const details = Object.values(DETAIL_TABLES).filter(({ id }) => !now.encounterTables[id]);
  const tables = [...inOrder(now.encounterTables), ...details];
  const table =
    tables.find(({ id }) => id === lastTable.value) ??
    tableFor(now, isNight(now, playedClock(now)), false) ??
    tables[0];
  const { today = [], head } = opened.value ?? {};
  const drawn = today.find(({ n, meaning }) => n === head && meaning?.kind === 'tableRoll');
  const rolled = drawn?.meaning?.kind === 'tableRoll' && drawn.meaning.table === table?.name ? drawn.key : undefined;
  const teller = useSignal('');
  const meeting = dueOf(now, encounter) !== undefined;
  return (
    <>
      <div class="list">
        <Row icon={<Eye />} title="A check or a save" hint="For anyone, at any DC" onClick={openCallCheck} />
        <Row
          icon={<Hourglass />}
          title="A countdown"
          hint="A deadline, a fever, a ferry"
          onClick={() => openCountdown()}
        />
        <Row
          icon={<Bookmark />}
          title="A thread"
          hint="A job, a person, a rumour, a faction"
          onClick={() => startThread('job')}
        />
        {!meeting && (
          <Row
            icon={<Swords />}
            title="An encounter"
            hint="From the table for here and now"
            onClick={() => playToday({ type: 'callEncounter' })}
          />
        )}
      </div>
      {table && (
        <>
          <Select
            label="Or any table"
            options={tables.map(({ id, name }) => [id, name] as const)}
            value={table.id}
            onPick={setter(lastTable)}
          />
          {now.encounterTables[table.id] && !isDetailTable(table.id) && (
            <WithoutRepeats table={table} teller={teller} />
          )}
          <div role="status">
            {drawn && (
              <p class="working">
                {drawn.text} <GmOnly /> <small>{drawn.why}</small>
              </p>
            )}
          </div>
          <div class="buttons">
            {drawn && rolled && (
              <Opener
                open={() => startThread('rumour', drawn.text.slice(table.name.length + 2), { from: teller.value })}
              >
                Thread…
              </Opener>
            )}
            {!meeting && !isDetailTable(table.id) && !table.once && (
              <Opener open={() => playToday({ type: 'callEncounter', table: table.id, rolled })}>
                {rolled ? 'Make it an encounter' : 'Roll an encounter'}
              </Opener>
            )}
            <Primary
              inSheet
              onClick={() => ignoringDoubleTap(() => act({ type: 'rollOnTable', table: table.id, by: teller.value }))}
            >
              Just roll
            </Primary>
          </div>
        </>
      )}
    </>
  );
}
