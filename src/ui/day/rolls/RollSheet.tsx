import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { campaign, opened, undo } from '../../../app/session';
import { DcSchema } from '../../../model/party/due';
import type { Edge, Id } from '../../../model/values';
import { signed } from '../../../model/words';
import type { Natural } from '../../../rules/engine/commands';
import { inClockOrder, openDues } from '../../../rules/engine/dues';
import { act, edit } from '../../kit/act';
import { Chips, Toggle } from '../../kit/choices';
import { ignoringDoubleTap } from '../../kit/doubleTap';
import { NumberField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { setter } from '../../kit/setter';
import { closeSheet, retitleSheet } from '../../kit/sheets';
import { toast } from '../../kit/toast';
import { Opener } from '../Step';
import { type Owed, rollerOf, rollsAmong, target } from './owedRolls';
import { RollEntry } from './RollEntry';
import './roll.css';
import { arithmetic } from '../../../model/journal/roll';

const EDGES = [
  ['none', 'Neither'],
  ['advantage', 'Advantage'],
  ['disadvantage', 'Disadvantage'],
] as const;

function Rulings({ due, ask }: Owed): JSX.Element {
  const everyone = useSignal(false);
  const alike = rollsAmong(inClockOrder(campaign.value)).filter(
    (other) => other.due.kind === due.kind && other.ask.label === ask.label,
  );
  const dues = everyone.value ? alike.map((other) => other.due.id) : [due.id];
  return (
    <div class="stack">
      {alike.length > 1 && (
        <Toggle label={`For everyone (${ask.label})`} value={everyone.value} onChange={setter(everyone)} />
      )}
      {ask.dc !== null && (
        <NumberField
          label={ask.under ? 'Roll at or under' : 'DC'}
          value={ask.dc}
          schema={DcSchema}
          onCommit={(dc) => edit({ type: 'adjustRolls', dues, dc })}
        />
      )}
      <Chips<Edge>
        label="The GM grants"
        options={EDGES}
        value={due.edge ?? 'none'}
        onPick={(edge) => act({ type: 'adjustRolls', dues, edge })}
      />
    </div>
  );
}

/** A total that was taken as no natural roll, though with its bonus unknown it may have been one. */
interface Doubt {
  due: Id;
  total: number;
  naturals: Natural[];
}

async function answerAgainWithNatural({ due, total }: Doubt, natural: Natural): Promise<void> {
  if (!(await undo())) await act({ type: 'answer', due, answer: { by: 'total', total, natural } });
}

/** Takes one roll after another, and closes when none is left. */
export function RollSheet({ first }: { first: string }): JSX.Element | null {
  const typing = useRef(false);
  const doubt = useRef<Doubt | null>(null);
  const open = rollsAmong(openDues(campaign.value));
  // It goes on only to the players' rolls: a secret one is opened on purpose.
  const owed = open.find(({ due }) => due.id === first) ?? open.find(({ ask }) => !ask.secret);
  const { today = [], head } = opened.value ?? {};
  const last = today.find(({ n, roll }) => n === head && roll && !campaign.value.dues[first]);
  const unsure = last && last.key === doubt.current?.due && last.roll?.face === null ? doubt.current : null;
  useLayoutEffect(() => {
    if (owed) return retitleSheet(owed.ask.title);
    closeSheet();
    // The sheet is not kept open for a question that is seldom answered.
    const natural = unsure?.naturals.find(
      (face) => unsure.naturals.length === 1 || face === (unsure.total > 12 ? 20 : 1),
    );
    if (unsure && natural && last)
      toast(last.text, {
        label: `Natural ${natural}?`,
        run: () => void answerAgainWithNatural(unsure, natural),
        stale: () => opened.value?.head !== head,
      });
  }, [owed]);
  if (!owed) return null;
  return (
    <>
      <div class="stack" role="status">
        {last?.roll && (
          <div class={`working with-button ${last.topic}`}>
            <p class="row-text">
              {last.text} <small>{arithmetic(last.roll)}</small>
            </p>
            {unsure?.naturals.map((natural) => (
              <Opener key={natural} open={() => ignoringDoubleTap(() => answerAgainWithNatural(unsure, natural))}>
                Natural {natural}?
              </Opener>
            ))}
          </div>
        )}
        <p class="asking">
          <bdi>{rollerOf(owed.due, owed.ask)}</bdi>{' '}
          <small>
            {owed.ask.label} · {target(owed.ask)}
          </small>
        </p>
      </div>
      <RollEntry
        key={owed.due.id}
        {...owed}
        typing={typing}
        onDoubt={(total, naturals) => {
          doubt.current = { due: owed.due.id, total, naturals };
        }}
      />
      <details>
        <summary>{owed.ask.dc === null ? 'Advantage or not' : 'Another DC, or advantage'}</summary>
        <Rulings {...owed} />
      </details>
      {owed.ask.blank && (
        <Primary
          inSheet
          onClick={() => ignoringDoubleTap(() => act({ type: 'answer', due: owed.due.id, answer: { by: 'app' } }))}
        >
          No total: roll at {signed(owed.ask.bonus)}
        </Primary>
      )}
    </>
  );
}
