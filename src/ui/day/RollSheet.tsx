import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { campaign, opened } from '../../app/session';
import { DcSchema } from '../../model/due';
import { arithmetic } from '../../model/journal';
import { type Edge, whole } from '../../model/values';
import { signed } from '../../model/words';
import type { Answer } from '../../rules/engine/commands';
import { inClockOrder, openDues } from '../../rules/engine/dues';
import { act, edit } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { settling, singly } from '../kit/doubleTap';
import { Form, NumberField } from '../kit/fields';
import { setter } from '../kit/setter';
import { closeSheet, retitleSheet } from '../kit/sheets';
import { type Owed, rollerOf, rollsAmong, target } from './owedRolls';
import './roll.css';

const MOST_KEYS = 20;
const FINDS = [1, 2, 3, 4];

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
          label={ask.under ? 'Hits at or under' : 'DC'}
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

/** If the last face was typed, the field keeps the focus for the next roll. */
function Entry({ due, ask, typing }: Owed & { typing: { current: boolean } }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (typing.current) box.current?.querySelector('input')?.focus();
  }, []);
  const typed = useSignal<number | null>(null);
  const give = (answer: Answer): unknown => {
    typing.current = answer.by === 'table' && document.activeElement instanceof HTMLInputElement;
    return singly(() => act({ type: 'answer', due: due.id, answer }));
  };
  const key = (words: string | number, answer: Answer, look = 'button'): JSX.Element => (
    <button key={words} type="button" class={look} aria-disabled={settling.value} onClick={() => give(answer)}>
      {words}
    </button>
  );
  const kept = { none: 'The face', advantage: 'The higher face', disadvantage: 'The lower face' }[ask.edge];
  const faces = Array.from({ length: ask.die <= MOST_KEYS ? ask.die : 0 }, (_, index) => index + 1);
  return (
    <>
      <p tabIndex={-1} data-anchor>
        <b>
          {kept} on {ask.edge === 'none' ? 'the' : 'two'} d{ask.die}
        </b>
        {ask.bonus !== 0 && `, not the total: the app adds ${signed(ask.bonus)}`}
      </p>
      {faces.length > 0 && <div class="pad">{faces.map((face) => key(face, { by: 'table', face }, 'key'))}</div>}
      <Form onSubmit={() => give({ by: 'table', face: typed.value ?? 0 })}>
        <div ref={box} class="typed-face">
          <NumberField
            bare
            label={`Face on the d${ask.die}`}
            placeholder="Or type it"
            step={0}
            value={typed.value}
            schema={whole(`The face of a d${ask.die}`, 1, ask.die)}
            onCommit={setter(typed)}
          />
          <button type="submit" class="button">
            Enter
          </button>
          {key('App rolls', { by: 'app' })}
        </div>
      </Form>
      <div class="buttons outcomes">
        {ask.outcomes.map(([outcome, words]) =>
          ask.yields && outcome === 'success'
            ? FINDS.map((found) => key(`Finds ${found}`, { by: 'outcome', outcome, found }))
            : key(words, { by: 'outcome', outcome }),
        )}
        {key('No roll', { by: 'waived' })}
      </div>
    </>
  );
}

/** Takes one roll after another, and closes when none is left. */
export function RollSheet({ first }: { first: string }): JSX.Element | null {
  const typing = useRef(false);
  const open = rollsAmong(openDues(campaign.value));
  // It goes on only to the players' rolls: a secret one is opened on purpose.
  const owed = open.find(({ due }) => due.id === first) ?? open.find(({ ask }) => !ask.secret);
  useLayoutEffect(() => {
    if (owed) retitleSheet(owed.ask.title);
    else closeSheet();
  }, [owed]);
  if (!owed) return null;
  const { today = [], head } = opened.value ?? {};
  const last = today.find(({ n, roll }) => n === head && roll && !campaign.value.dues[first]);
  return (
    <>
      <div class="stack" role="status">
        {last?.roll && (
          <p class={`working ${last.topic}`}>
            {last.text} <small>{arithmetic(last.roll)}</small>
          </p>
        )}
        <p class="asking">
          <bdi>{rollerOf(owed.due, owed.ask)}</bdi>{' '}
          <small>
            {owed.ask.label} · {target(owed.ask)}
          </small>
        </p>
      </div>
      <Entry key={owed.due.id} {...owed} typing={typing} />
      <details>
        <summary>Another DC, or advantage</summary>
        <Rulings {...owed} />
      </details>
    </>
  );
}
